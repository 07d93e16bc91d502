import { expect, test } from "vitest"
import { expectInPage, useSite } from "../../support/site.ts"
import { choose, GAME, inLevel, menu, pressIn, slotKey, stored } from "./helpers.ts"

const visit = useSite()

test("a new game goes through the opening into level 1, where he dies and rises, and its slot can be erased", async () => {
  const page = await visit(GAME)
  await expect
    .poll(() => menu(page, "Key of Heaven").textContent(), { timeout: 60_000 })
    .toContain("game-icons.net")
  for (const name of ["Key of Heaven", "Choose a slot", "Story", "Miriam", "Elias"])
    await pressIn(page, name, "Enter")
  await menu(page, "World map").waitFor()
  expect(await page.getByRole("button", { name: /^Level 2,/ }).isDisabled()).toBe(true)
  await page.keyboard.press("Enter")
  await inLevel(page, 1)

  await page.evaluate(
    "mission.hero.statuses.apply('poisoned', { duration: 1.1, strength: 500, source: 'vampire' })",
  )
  await menu(page, "Game over").waitFor()
  expect(await menu(page, "Game over").textContent()).toContain("Vampire")
  await page.keyboard.press("Enter")
  await expectInPage(page, "[mission.phase, mission.deaths]").toEqual(["play", 1])

  await page.keyboard.press("Escape")
  expect(await menu(page, "Paused").textContent()).toMatch(/StrengthLevel 1.*HolyLevel 1/)
  await choose(page, "Quit to title")
  await pressIn(page, "Key of Heaven", "Enter")
  await choose(page, "Erase slot 1")
  await pressIn(page, "Erase slot 1?", "Enter")
  expect(await menu(page, "Choose a slot").textContent()).toContain("In level 1")
  await choose(page, "Erase slot 1")
  await choose(page, "Erase it")
  expect(JSON.parse((await stored(page))[slotKey(1)] as string).data).toBeNull()
})

test("each control works, and practice leaves storage as it was", async () => {
  // Even a damaged save, which opening the slots would set aside.
  const before = { [slotKey(1)]: "{ damaged" }
  const page = await visit(GAME, { stored: before })
  await choose(page, "Practice")
  await choose(page, /^8\./)
  await inLevel(page, 8)
  await page.evaluate(`window.seen = []
    const tick = mission.tick.bind(mission)
    mission.tick = (input) => {
      const events = tick(input)
      seen.push(...events)
      return events
    }
    mission.hero.fighter.protect(600)`)
  const eighths = (angle: string) => `(Math.round(${angle} / (Math.PI / 4)) + 8) % 8`
  const attacks = (weapon: string) =>
    expectInPage(
      page,
      `seen.splice(0).filter((e) => e.type === "attack" && e.weapon === "${weapon}").map((e) => ${eighths("e.angle")})`,
    )
  const hold = async (key: string, until: () => Promise<unknown>) => {
    await page.keyboard.down(key)
    await until()
    await page.keyboard.up(key)
  }

  for (const [way, move, strike, shoot] of [
    [0, "KeyD", "KeyL", "ArrowRight"],
    [2, "KeyS", "KeyK", "ArrowDown"],
    [4, "KeyA", "KeyJ", "ArrowLeft"],
    [6, "KeyW", "KeyI", "ArrowUp"],
  ] as const) {
    await hold(move, () =>
      expectInPage(page, `mission.hero.walking && ${eighths("mission.hero.facing")}`).toBe(way),
    )
    await hold(strike, () => attacks("living-word").toContain(way))
    await hold(shoot, () => attacks("holy").toContain(way))
  }

  const { x, y } = await page.evaluate<{ x: number; y: number }>(
    "({ ...scene.k.toScreen(scene.k.vec2(mission.hero.x * 48, mission.hero.y * 48)) })",
  )
  await page.mouse.move(x + 120, y - 144)
  await page.mouse.down()
  await attacks("holy").toContain(7)
  await page.mouse.up()

  const gun = () => expectInPage(page, "mission.hero.arsenal.inHand('gun').id")
  await page.keyboard.press("Digit3")
  await gun().toBe("freeze")
  await page.mouse.wheel(0, 100)
  await gun().toBe("death-penalty")

  await page.evaluate("mission.hero.mines.stock.add(1)")
  await page.keyboard.press("KeyP")
  await expectInPage(page, "seen.some(({ type }) => type === 'mine-armed')").toBe(true)
  await page.keyboard.press("KeyP")
  await expectInPage(page, "seen.some(({ look }) => look === 'explosion')").toBe(true)
  await page.keyboard.press("Space")
  await expectInPage(page, "seen.some(({ type }) => type === 'dash')").toBe(true)

  await page.evaluate(`window.pad = { connected: true, index: 0, mapping: "standard", axes: [-1, 0, 0, 1], buttons: Array.from({ length: 17 }, () => ({ pressed: false, value: 0 })) }
    navigator.getGamepads = () => [pad]
    pad.buttons[2] = { pressed: true, value: 1 }`)
  await attacks("living-word").toContain(2)
  await expectInPage(page, "mission.hero.heading.x").toBe(-1)
  await page.evaluate("pad.buttons[9] = { pressed: true, value: 1 }")
  await page.getByLabel("Frame rate").check()
  await choose(page, "Quit to title")
  await menu(page, "Key of Heaven").waitFor()
  expect(await stored(page)).toEqual(before)
})
