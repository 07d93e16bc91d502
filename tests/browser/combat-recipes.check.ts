import type { Page } from "playwright-core"
import { expect, test } from "vitest"
import { expectInPage, screenshot, useSite } from "../support/site.ts"

const visit = useSite()

// Kaboom makes its functions global by default, and the tests read the game through them.
async function open(recipe: string, speed: number): Promise<Page> {
  const page = await visit(`/recipes/?${recipe}`, { viewport: { width: 900, height: 560 } })
  await page.waitForFunction('window.get?.("*").length > 0')
  await page.evaluate(`debug.timeScale = ${speed}`)
  return page
}

/** An expression for what a widget says that it shows. */
const shown = (widget: string, index = 0) => `get("${widget}")[${index}].inspect().${widget}`

test("stats: gear goes on and off, and the hero runs", async () => {
  const page = await open("stats", 1)
  for (const key of ["Digit1", "Digit2"]) await page.keyboard.press(key)
  await expectInPage(page, shown("statTooltip")).toBe(
    "Speed 480, Base 180, Boots +80, Wings (x2) +260, Limit -40",
  )
  await screenshot(page, "stats-recipe")
  await page.keyboard.press("Digit2")
  await expectInPage(page, shown("statTooltip")).toBe("Speed 260, Base 180, Boots +80")
  await page.keyboard.down("ArrowRight")
  await expectInPage(page, 'get("stats")[0].pos.x').toBeGreaterThan(340)
})

test("abilities: a cast goes off, a zap takes a charge, and a hold waits for its key", async () => {
  const page = await open("abilities", 4)
  // No slime gets through to stun the mage.
  await page.evaluate(`{
    onUpdate("slime", destroy)
    window.seen = []
    const { zap, meteor, wave } = get("abilities", { recursive: true })[0].abilities
    zap.on("use", () => seen.push("zap " + zap.charges))
    meteor.on("finish", () => seen.push("meteor"))
    wave.on("full", () => seen.push("full"))
    wave.on("finish", (charge) => seen.push("wave " + charge))
  }`)
  await page.keyboard.press("Digit2")
  await expectInPage(page, "seen.join()").toBe("meteor")
  await page.keyboard.press("Digit1")
  await page.keyboard.down("Digit3")
  await expectInPage(page, "seen.join()").toBe("meteor,zap 2,full")
  await screenshot(page, "abilities-recipe")
  await page.keyboard.up("Digit3")
  await expectInPage(page, "seen.at(-1)").toBe("wave 1")
})

test("effects: poison stacks, and a ward cleanses it", async () => {
  const page = await open("effects", 3)
  // The hero stops in the pool that he is heading for, however slowly the keys come.
  await page.evaluate('onUpdate("stats", (hero) => (hero.pos.x = clamp(hero.pos.x, 130, 510)))')
  await page.keyboard.down("ArrowLeft")
  await expectInPage(page, shown("effectsRow")).toMatch(/^poison x[2-5]/)
  await page.keyboard.up("ArrowLeft")
  await page.keyboard.down("ArrowRight")
  await expectInPage(page, shown("effectsRow")).toMatch(/^ward [^,]*$/)
  await screenshot(page, "effects-recipe")
})

test("weapon: a gem does what its preview said, and shots hurt a drone", async () => {
  const page = await open("weapon", 4)
  const weapon = 'get("weapon", { recursive: true })[0].weapon'
  const promised = /→ ([\d.]+)/.exec(await page.evaluate<string>(shown("statTooltip")))?.[1]
  expect(promised).toBeDefined()
  await page.keyboard.press("KeyE")
  await expectInPage(page, `${weapon}.stats.get("damage")`).toBeCloseTo(Number(promised))
  await page.evaluate(`onUpdate("drone", (drone) => {
    drone.pos.y = 190
    window.hurt ||= drone.life.fraction < 1
  })`)
  await page.keyboard.down("Space")
  await expectInPage(page, "window.hurt").toBe(true)
  await screenshot(page, "weapon-recipe")
})

test("turns: time passes only with a move, plain hits lose, and good play wins", async () => {
  const page = await open("turns", 1)
  const log = 'get("log")[0].text'
  async function play(keys: string): Promise<void> {
    for (const key of keys) {
      const before = await page.evaluate(log)
      await page.keyboard.press(`Digit${key}`)
      await expectInPage(page, log).not.toBe(before)
    }
  }
  await play("21")
  expect(await page.evaluate(shown("cooldownIcon", 2))).toBe("cooldown (2 s)")
  await screenshot(page, "turns-recipe")
  await play("111111")
  expect(await page.evaluate(log)).toMatch(/^You lose/)
  await play("1" + "2113241124311")
  await play("1")
  expect(await page.evaluate(log)).toMatch(/^You win/)
})
