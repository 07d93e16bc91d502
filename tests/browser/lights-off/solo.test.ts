import { expect, test } from "vitest"
import { LEVELS } from "../../../examples/lights-off/content/levels.ts"
import { expectInPage, screenshot, useSite } from "../../support/site.ts"
import {
  ALL_WON,
  after,
  BOY,
  brightnessAt,
  hold,
  item,
  onScreen,
  openLevel,
  standAt,
  starting,
  stopTime,
  TWO_WINS,
} from "./helpers.ts"

const visit = useSite()
const BODY = `${BOY}.body`
const TO_GOLDEN_DOOR = `{
  const { x, y } = session.escape.doors.find((door) => door.golden).box
  ${BODY}.teleport({ x: x + 48, y })
}`
const DARK = 14
const LIT = 45

test("the first level is won with the keys, which banks its coins and score and unlocks the next", async () => {
  const page = await visit("/lights-off/")
  await page.getByText("Aim the torch").waitFor()
  await starting(page, () => page.keyboard.press("Enter"))
  await page.getByRole("heading", { name: "Children's Ward" }).waitFor()
  await stopTime(page)

  const walk = (key: string, column: number) =>
    hold(page, [key], `${BODY}.x ${key === "KeyD" ? ">" : "<"} ${column * 48} && ${BODY}.grounded`)
  const jump = (key: string) => hold(page, [key, "KeyW"], `${BODY}.landed`)
  const openDoor = async (key: string) => {
    await hold(page, [key], `session.escape.doorInReach(${BOY})`)
    expect(await page.locator(".prompt:visible").textContent()).toBe("EOpen")
    await hold(page, ["KeyE"], `!session.escape.doorInReach(${BOY})`)
  }
  await walk("KeyD", 12)
  await jump("KeyD")
  await jump("KeyD")
  await openDoor("KeyD")
  await walk("KeyD", 33.5)
  await jump("KeyD")
  await openDoor("KeyD")
  await walk("KeyD", 46.2)
  await hold(page, ["KeyW"], `${BODY}.y < 5 * 48 - 29`)
  await openDoor("KeyA")
  await walk("KeyA", 34)
  await jump("KeyA")
  await walk("KeyA", 25.3)
  await jump("KeyA")
  await openDoor("KeyA")
  await hold(page, ["KeyA"], "document.querySelector('.breakdown')")

  const { coins, score } = await page.evaluate<{
    coins: number
    score: { total: number; bonusCoins: number }
  }>("session.escape.result")
  const total = score.total.toLocaleString("en")
  expect(coins).toBeGreaterThan(0)
  expect(await page.locator(".total").textContent()).toBe(`ScoreA new best!${total}`)
  await page.evaluate("letTimeRun()")
  await screenshot(page, "lights-off-won")
  await starting(page, () => page.keyboard.press("Enter"))
  expect(await page.evaluate("session.escape.level.id")).toBe(LEVELS[1]?.id)

  await page.reload()
  expect(await item(page, "Shop").textContent()).toBe(`Shop ${coins + score.bonusCoins} coins`)
  await item(page, "Levels").click()
  expect(await item(page, "1. Children's Ward").textContent()).toContain(total)
  expect(await page.locator(".building button:enabled").count()).toBe(2)
})

test("rule 1: it is dark outside the beam, which follows the mouse and stops at a shut door", async () => {
  const page = await visit("/lights-off/")
  await item(page, "Start").waitFor()
  await starting(page, () => page.keyboard.press("Enter"))
  await standAt(page, BOY, 20, 10)
  await after(page, 1)
  const beyondDoor = [23.5 * 48, 10 * 48] as const
  const aboveHim = [19 * 48, 6.8 * 48] as const
  expect(await brightnessAt(page, 21.2 * 48, 10.2 * 48)).toBeGreaterThan(LIT)
  expect(await brightnessAt(page, ...beyondDoor)).toBeLessThan(DARK)
  await page.keyboard.press("KeyE")
  await after(page, 0.2)
  expect(await brightnessAt(page, ...beyondDoor)).toBeGreaterThan(LIT)
  expect(await brightnessAt(page, ...aboveHim)).toBeLessThan(DARK)

  // The camera leans the way that he aims, so the mouse follows the spot until both settle.
  for (let nudge = 0; nudge < 3; nudge++) {
    const { x, y } = await onScreen(page, ...aboveHim)
    await page.mouse.move(x, y)
    await after(page, 0.3)
  }
  expect(await brightnessAt(page, ...aboveHim)).toBeGreaterThan(LIT)
  expect(await brightnessAt(page, ...beyondDoor)).toBeLessThan(DARK)
})

test("a saved game opens; what is bought survives a reload; a spare goes in, and then the level is lost", async () => {
  const page = await visit("/lights-off/", { stored: TWO_WINS })
  await item(page, "Shop").click()
  await page.getByText("47 coins to spend").waitFor()
  await item(page, "Golden key").click()
  await page.keyboard.press("Enter")
  await page.getByText("You need 3 coins more.").waitFor()
  await item(page, "Spare battery").click()

  await page.reload()
  expect(await item(page, "Shop").textContent()).toBe("Shop 7 coins")
  await item(page, "Levels").click()
  expect(await item(page, "The Stairwell").textContent()).toContain("1,485 · 0:48")
  expect(await page.locator(".building button:enabled").count()).toBe(3)
  await starting(page, () => item(page, "The Stairwell").click())
  expect(await page.locator(".supplies .count").allTextContents()).toEqual(["1", "1", "0"])

  await page.evaluate(TO_GOLDEN_DOOR)
  await page.getByText("Use a golden key").waitFor()
  await page.keyboard.press("KeyE")
  await expectInPage(page, "session.escape.keys").toBe(0)

  await page.evaluate(`${BOY}.battery.value = 0.05`)
  await page.getByText("In goes a spare").waitFor()
  await page.evaluate(`${BOY}.battery.value = 0.05`)
  await page.getByText("Your torch has died").waitFor()
  await starting(page, () => page.keyboard.press("Enter"))
  expect(await page.evaluate("[session.escape.outcome, session.escape.keys]")).toEqual(["playing", 1])

  await page.evaluate("window.dispatchEvent(new Event('blur'))")
  const charge = await page.evaluate(`${BOY}.battery.value`)
  await item(page, "Settings").click({ delay: 100 })
  expect(await page.evaluate(`${BOY}.battery.value`)).toBe(charge)
})

test("every level opens, a building loads only when it is needed, and the last level has an ending", async () => {
  const page = await visit("/lights-off/", { stored: ALL_WON })
  const fetched: string[] = []
  page.on("request", (request) => request.resourceType() !== "script" && fetched.push(request.url()))
  const buildings = () =>
    new Set(fetched.flatMap((url) => /(\w+)\.(?:webp|mp3)$/.exec(url)?.[1]?.match(/hospital|hotel/) ?? []))
  await item(page, "Start").waitFor()
  expect(buildings()).toEqual(new Set())

  await openLevel(page, "Levels", "Children's Ward")
  const seen = new Set<string>()
  for (const level of LEVELS) {
    await after(page, 0.02)
    expect(await page.locator(".introduction h2").textContent()).toBe(level.name)
    expect(buildings()).toEqual(seen.add(level.theme))
    if (level === LEVELS.at(-1)) break
    await starting(page, () => page.evaluate("session.choices('won')[0].choose()"))
  }

  await page.evaluate(TO_GOLDEN_DOOR)
  await page.getByText("Needs a golden key").waitFor()
  await page.evaluate(`${BODY}.teleport(session.escape.exit)`)
  await item(page, "Step outside").click()
  await page.getByText("Morning at last").waitFor()
  await page.keyboard.press("Enter")
  await item(page, "Start").waitFor()
})
