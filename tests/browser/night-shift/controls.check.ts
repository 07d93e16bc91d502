import { expect, test } from "vitest"
import { expectInPage, pixels, screenshot, useSite } from "../../support/site.ts"
import { ENTRANCE, item, LEFT_PAD, pressEnterToStart, RIGHT_PAD } from "./helpers.ts"

const visit = useSite()
const ON = "shift.power.consumers.filter((name) => shift.power.isOn(name))"
const TICKS_LATER =
  "{ const from = shift.night.remaining; new Promise((done) => setInterval(() => shift.night.remaining < from - 0.2 && done(), 20)) }"

test("the gallery leads to the game, which is played with the mouse", async () => {
  const page = await visit("/")
  await screenshot(page, "gallery")
  await page.getByRole("link", { name: "Night Shift" }).click()
  await page.getByText("Doors, or click the pad beside one").waitFor()
  await screenshot(page, "night-shift-title")
  await item(page, "Custom night").click()
  for (const level of await page.getByRole("slider").all()) await level.fill("0")
  await screenshot(page, "night-shift-custom")
  await item(page, "Start").click()
  await page.waitForFunction("window.shift")
  expect(
    await page.evaluate("shift.monsters.names.map((name) => shift.monsters.aggressionOf(name))"),
  ).toEqual([0, 0, 0, 0])

  await page.mouse.click(...LEFT_PAD)
  await expectInPage(page, ON).toEqual(["leftDoor"])
  await page.mouse.click(...RIGHT_PAD)
  await page.mouse.click(...LEFT_PAD)
  await expectInPage(page, ON).toEqual(["rightDoor"])
  await page.mouse.click(...RIGHT_PAD)

  // The light follows the button, wherever the cursor goes.
  await page.mouse.move(...ENTRANCE)
  await page.mouse.down()
  await page.mouse.move(...LEFT_PAD)
  await page.evaluate(TICKS_LATER)
  await expectInPage(page, ON).toEqual(["light"])
  await page.mouse.move(-40, 300)
  await page.mouse.up()
  await expectInPage(page, ON).toEqual([])

  // Hovering lights nothing, and nor does dragging in from elsewhere.
  await page.mouse.move(100, 300)
  await page.mouse.down()
  await page.mouse.move(...ENTRANCE)
  await page.evaluate(TICKS_LATER)
  expect(await page.evaluate(ON)).toEqual([])
  await page.mouse.up()

  // Buttons under the view switch cameras, and those of attack places are grey.
  const isGrey = async () => {
    const feed = await pixels(page, { x: 520, y: 460, width: 120, height: 80 })
    return feed.every((red, at) => at % 4 > 0 || Math.abs(red - (feed[at + 2] as number)) < 8)
  }
  const cameras = []
  for (let button = 0; button < 9; button++) {
    const before = await page.evaluate("shift.camera")
    await page.mouse.click(304 + 84 * button, 690)
    await expectInPage(page, "shift.camera").not.toBe(before)
    if (await isGrey()) cameras.push(await page.evaluate("shift.camera"))
  }
  expect(cameras).toEqual(["westDoor", "entrance", "eastDoor"])
})

test("keys work every control, and Escape or a loss of focus pauses", async () => {
  const page = await visit("/night-shift/?seed=1")
  await pressEnterToStart(page)
  await page.keyboard.press("KeyA")
  await page.keyboard.press("KeyD")
  await page.keyboard.down("KeyW")
  await page.keyboard.press("Digit9")
  await expectInPage(page, `[...${ON}, shift.camera]`).toEqual(["leftDoor", "rightDoor", "light", "eastDoor"])
  await page.keyboard.press("KeyE")
  await expectInPage(page, "shift.camera").toBe("workshop")

  await page.evaluate("window.dispatchEvent(new Event('blur'))")
  await item(page, "Resume").waitFor()
  const frozen = await page.evaluate("[shift.night.remaining, shift.power.value]")
  await page.keyboard.press("KeyA")
  await screenshot(page, "night-shift-paused")
  expect(await page.evaluate("[shift.night.remaining, shift.power.value]")).toEqual(frozen)

  // The key that was held when focus went is not stuck, and the one pressed in the pause does nothing.
  await page.keyboard.press("Escape")
  await page.evaluate(TICKS_LATER)
  expect(await page.evaluate(ON)).toEqual(["leftDoor", "rightDoor"])

  await page.keyboard.press("Escape")
  await page.keyboard.press("ArrowDown")
  await page.keyboard.press("Enter")
  await expectInPage(page, "[shift.power.value, shift.power.usage]").toEqual([100, 0])
})

test("it fits a phone, where one finger holds the light and another works a door", async () => {
  const page = await visit("/night-shift/?seed=1", { viewport: { width: 844, height: 360 }, hasTouch: true })
  await item(page, "Classic").tap()
  await page.waitForFunction("window.shift")
  expect(await page.locator("canvas").boundingBox()).toEqual({ x: 102, y: 0, width: 640, height: 360 })

  const screen = await page.context().newCDPSession(page)
  const finger = ([x, y]: readonly [number, number], id: number) => ({ x: 102 + x / 2, y: y / 2, id })
  await screen.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [finger(ENTRANCE, 1)] })
  await screen.send("Input.dispatchTouchEvent", {
    type: "touchStart",
    touchPoints: [finger(ENTRANCE, 1), finger(LEFT_PAD, 2)],
  })
  await expectInPage(page, ON).toEqual(["leftDoor", "light"])
  await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] })
  await expectInPage(page, ON).toEqual(["leftDoor"])

  await item(page, "Pause").tap()
  await item(page, "Resume").waitFor()
})
