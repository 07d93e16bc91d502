import { beforeAll, beforeEach, describe, expect, test } from "vitest"
import { ENGINES } from "../../support/engines.ts"
import { type Game, usePluginPage } from "./plugin-page.ts"

const start = usePluginPage()
const WIDGETS = ["meterBar", "batteryIcon", "powerUsage", "nightClock"] as const

describe.each(ENGINES)("the HUD on %s", (engine) => {
  let game: Game
  const clear = () =>
    game.inPage.evaluate(({ k, frame }) => {
      k.scene("blank", () => {})
      k.go("blank")
      frame()
    })
  /** Runs the game, and then finds what is green, what is red, and all that is not the blue ground. */
  const lookAfter = (seconds: number) =>
    game.inPage.evaluate(({ k, frame, find }, seconds) => {
      k.debug.timeScale = seconds * 10
      frame(0.1)
      return {
        green: find((red, green) => green > red + 60),
        red: find((red, green) => red > green + 80),
        drawn: find((red, green, blue) => red + green > 0 || blue < 255),
      }
    }, seconds)

  beforeAll(async () => {
    // In debug mode, the engines draw the time scale in a corner.
    game = await start(engine, { width: 260, height: 150, background: [0, 0, 255], debug: false })
  })
  beforeEach(clear)

  test("the five-line example shows a bar that drains, turns red and empties", async () => {
    await game.inPage.evaluate(({ k }) => {
      const torch = k.add([k.battery({ lasts: 90 })])
      k.add([k.pos(16, 16), k.fixed(), k.meterBar(torch.battery)])
    })
    const full = await lookAfter(0)
    expect(full.drawn).toMatchObject({ left: 16, top: 16, right: 236, bottom: 42 })
    expect(full.green).toMatchObject({ left: 19, right: 233 })
    expect(await lookAfter(45)).toMatchObject({ green: { right: 126 }, red: { count: 0 } })
    expect(await lookAfter(36)).toMatchObject({ green: { count: 0 }, red: { left: 19, right: 40 } })
    expect(await lookAfter(9)).toMatchObject({ green: { count: 0 }, red: { count: 0 }, drawn: full.drawn })
  })

  test("a loss leaves a trail, which then closes", async () => {
    const trail = () => game.inPage.evaluate(({ find }) => find((red) => red > 170).count)
    const life = await game.inPage.evaluateHandle(({ k }) => {
      const { life } = k.add([k.meter("life", { max: 10 })])
      k.add([k.meterBar(life, { shows: "nothing" })])
      return life
    })
    await lookAfter(0)
    await life.evaluate((meter) => meter.add(-5))
    await lookAfter(0.1)
    expect(await trail()).toBeGreaterThan(1000)
    await lookAfter(1)
    expect(await trail()).toBe(0)
  })

  test.each(WIDGETS)("%s follows its mechanic, in a colour that is set later", async (widget) => {
    const office = await game.inPage.evaluateHandle(({ k }, widget) => {
      const office = k.add([
        k.power({ value: 40, rate: 6, consumers: { a: 0, b: 0, c: 0, d: 0 } }),
        k.night({ from: 22, to: 6, duration: 20 }),
      ])
      office.power.switchOn("a")
      const shown = widget === "nightClock" ? k.nightClock(office.night) : k[widget](office.power)
      k.add([shown])
      shown.style.color = widget === "meterBar" ? "#ff0000" : k.RED
      return office
    }, widget)
    const before = await lookAfter(0)
    await office.evaluate(({ power }) => power.switchOn("b"))
    const after = await lookAfter(10)
    expect(before.red.count).toBeGreaterThan(0)
    expect(after.red.count).toBeGreaterThan(1.8 * before.red.count)
    expect(after.green.count).toBe(0)
  })

  test.each(WIDGETS)("%s keeps to its box at any anchor, however small the box", async (widget) => {
    const corners = { topleft: [130, 75], center: [90, 65], botright: [50, 55] } as const
    for (const [anchor, [left, top]] of Object.entries(corners)) {
      await clear()
      await game.inPage.evaluate(
        ({ k }, { widget, anchor }) => {
          const meter = { value: 1, max: 1, fraction: 1, spares: 12, usage: 1, consumers: ["a", "b"] }
          const night = { label: "00:45", label12: "12:45 AM", progress: 1 }
          const style = { width: 80, height: 20, label: "Long label", hours: 12 } as const
          k.add([k.pos(130, 75), k.anchor(anchor as "center"), k[widget]({ ...meter, ...night }, style)])
        },
        { widget, anchor },
      )
      const { drawn } = await lookAfter(0)
      const margins = [drawn.left - left, drawn.top - top, left + 80 - drawn.right, top + 20 - drawn.bottom]
      expect(Math.min(...margins), anchor).toBeGreaterThanOrEqual(0)
      expect(Math.max(...margins), anchor).toBeLessThanOrEqual(3)
    }
  })

  test("with no opacity, no widget draws anything", async () => {
    await game.inPage.evaluate(({ k }) => {
      const { power, night } = k.add([
        k.power({ consumers: { a: 1 } }),
        k.night({ from: 0, to: 6, duration: 9 }),
      ])
      for (const widget of [
        k.meterBar(power),
        k.batteryIcon(power),
        k.powerUsage(power),
        k.nightClock(night),
      ])
        k.add([k.opacity(0), widget])
    })
    expect((await lookAfter(0)).drawn.count).toBe(0)
  })
})
