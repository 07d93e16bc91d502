import { beforeAll, beforeEach, describe, expect, test } from "vitest"
import { ENGINES } from "../../support/engines.ts"
import { type Game, usePluginPage } from "./plugin-page.ts"

const start = usePluginPage()

describe.each(ENGINES)("the combat HUD on %s", (engine) => {
  let game: Game
  /** Runs the game, and then finds what is red, what is white, and all that is not the blue ground. */
  const lookAfter = (seconds: number) =>
    game.inPage.evaluate(({ k, frame, find }, seconds) => {
      k.debug.timeScale = seconds * 10
      frame(0.1)
      return {
        red: find((red, green) => red > green + 100),
        gold: find((red, green, blue) => red > 230 && green > 180 && blue < 100),
        white: find((red, green, blue) => Math.min(red, green, blue) > 190),
        drawn: find((red, green, blue) => red + green > 0 || blue < 255),
      }
    }, seconds)
  /** How bright each quarter of a square at 0, 0 is, clockwise from the top right. */
  const quarters = (side: number) =>
    game.inPage.evaluate(({ k }, side) => {
      const copy = new OffscreenCanvas(side, side).getContext("2d") as OffscreenCanvasRenderingContext2D
      copy.drawImage(k.canvas, 0, 0)
      const spots = [
        [0.78, 0.22],
        [0.78, 0.78],
        [0.22, 0.78],
        [0.22, 0.22],
      ] as const
      return spots.map(([x, y]) => copy.getImageData(x * side, y * side, 1, 1).data[1] ?? 0)
    }, side)
  const shaded = async (side: number) => {
    const all = await quarters(side)
    return all.map((brightness) => brightness < Math.max(...all) * 0.7)
  }
  /** A bare icon, for a stand-in whose fields a test sets. */
  const addIcon = (style: object = {}) =>
    game.inPage.evaluateHandle(({ k }, style) => {
      const usable = {
        blockedBy: undefined as string | undefined,
        remaining: 0,
        casting: false,
        castProgress: 0,
      }
      k.add([k.cooldownIcon(usable, style)])
      return usable
    }, style)

  beforeAll(async () => {
    game = await start(engine, { width: 260, height: 150, background: [0, 0, 255], debug: false })
    // Two white frames of 64 pixels: the left half of a square, and the whole of one.
    await game.inPage.evaluate(async ({ k }) => {
      const sheet = Object.assign(document.createElement("canvas"), { width: 128, height: 64 })
      const pen = sheet.getContext("2d") as CanvasRenderingContext2D
      pen.fillStyle = "#ffffff"
      pen.fillRect(0, 0, 32, 64)
      pen.fillRect(64, 0, 64, 64)
      await new Promise((done) => k.loadSprite("icons", sheet.toDataURL(), { sliceX: 2 }).onLoad(done))
    })
  })
  beforeEach(() =>
    game.inPage.evaluate(({ k, frame }) => {
      k.scene("blank", () => {})
      k.go("blank")
      frame()
    }),
  )

  test("an icon draws its frame of a sheet, in its tint", async () => {
    const icon = await game.inPage.evaluateHandle(({ k }) =>
      k.add([k.cooldownIcon({ blockedBy: undefined, remaining: 0 }, { icon: { sprite: "icons" } })]),
    )
    const { white, drawn } = await lookAfter(0)
    expect(drawn).toMatchObject({ left: 0, top: 0, right: 60, bottom: 60 })
    expect(white).toMatchObject({ left: 8, top: 8, right: 30, bottom: 52 })
    await icon.evaluate(({ style }) => (style.icon = { sprite: "icons", frame: 1, tint: "#ff0000" }))
    expect((await lookAfter(0)).red).toMatchObject({ left: 8, right: 52, count: 44 * 44 })
  })

  test("an icon waits for its sprite and its font, and follows a sprite that is loaded again", async () => {
    const page = await game.inPage.evaluateHandle(() => {
      const square = (color: string) => {
        const canvas = Object.assign(document.createElement("canvas"), { width: 8, height: 8 })
        const pen = canvas.getContext("2d") as CanvasRenderingContext2D
        pen.fillStyle = color
        pen.fillRect(0, 0, 8, 8)
        return canvas.toDataURL()
      }
      const loaded = (asset: { onLoad(action: () => void): unknown }) =>
        new Promise<void>((done) => asset.onLoad(() => done()))
      return { square, loaded }
    })
    const whileLoading = await game.inPage.evaluate(async ({ k, frame, find }, { square, loaded }) => {
      const assets = [
        k.loadSprite("late", square("#ff0000")),
        k.loadBitmapFont("blocks", square("#ffffff"), 8, 8, { chars: "Q" }),
      ]
      const style = { icon: { sprite: "late" }, key: "Q", font: "blocks" }
      k.add([k.cooldownIcon({ blockedBy: undefined, remaining: 0 }, style)])
      frame()
      const { count } = find((red) => red > 200)
      await Promise.all(assets.map(loaded))
      return count
    }, page)
    expect(whileLoading).toBe(0)
    const { red, white } = await lookAfter(0)
    expect(red).toMatchObject({ right: 52, bottom: 52 })
    expect(white.count).toBeGreaterThan(50)
    await game.inPage.evaluate(
      ({ k }, { square, loaded }) => loaded(k.loadSprite("late", square("#f5c451"))),
      page,
    )
    expect(await lookAfter(0)).toMatchObject({ red: { count: 0 }, gold: { right: 52, bottom: 52 } })
  })

  test.each(["own", "shared", "weapon"])("the sweep clears clockwise: %s cooldown", async (kind) => {
    await game.inPage.evaluate(({ k }, kind) => {
      const { abilities, weapon } = k.add([
        k.abilities({ own: { cooldown: 8 } }),
        k.weapon({ parts: { bow: { rate: 1 / 8 } } }),
      ])
      const { shared } = k.add([k.abilities({ shared: { shares: [abilities.own] } })]).abilities
      const shown = kind === "weapon" ? weapon : kind === "own" ? abilities.own : shared
      k.add([k.cooldownIcon(shown, { icon: { sprite: "icons", frame: 1 } })])
      shared.use()
      weapon.attack()
    }, kind)
    await lookAfter(0)
    await lookAfter(2)
    expect(await shaded(60)).toEqual([false, true, true, true])
    await lookAfter(4)
    expect(await shaded(60)).toEqual([false, false, false, true])
  })

  test("it flashes when a charge comes back, and not when its slot changes", async () => {
    const slot = await game.inPage.evaluateHandle(({ k }) => {
      const { abilities } = k.add([k.abilities({ dash: { cooldown: 1 }, bolt: { charges: 3 } })])
      const slot = { name: "dash" as "dash" | "bolt" }
      k.add([k.cooldownIcon(() => abilities[slot.name])])
      abilities.dash.use()
      return slot
    })
    await lookAfter(0.5)
    expect((await lookAfter(0.5)).white.count).toBeGreaterThan(2500)
    expect((await lookAfter(0.4)).white.count).toBe(0)
    await slot.evaluate((slot) => (slot.name = "bolt"))
    expect((await lookAfter(0.01)).white.count).toBeLessThan(100)
  })

  test("too costly and blocked differ in shape: a flat gauge and a cross", async () => {
    const usable = await addIcon()
    expect((await lookAfter(0)).red.count).toBe(0)
    await usable.evaluate((usable) => (usable.blockedBy = "cost"))
    const gauge = (await lookAfter(0)).red
    await usable.evaluate((usable) => (usable.blockedBy = "blockingTag"))
    const cross = (await lookAfter(0)).red
    expect(gauge.right - gauge.left).toBeGreaterThan(2.5 * (gauge.bottom - gauge.top))
    expect(cross.right - cross.left).toBe(cross.bottom - cross.top)
    expect(Math.min(gauge.count, cross.count)).toBeGreaterThan(100)
  })

  test("a cast fills a bar", async () => {
    const usable = await addIcon()
    const filled: number[] = []
    for (const castProgress of [0.1, 0.5, 0.9]) {
      await usable.evaluate(
        (usable, castProgress) => Object.assign(usable, { casting: true, castProgress }),
        castProgress,
      )
      filled.push((await lookAfter(0)).gold.count)
    }
    const [little = 0, half = 0, most = 0] = filled
    expect(Math.min(half - little, most - half)).toBeGreaterThan(70)
  })

  test("the sweep keeps inside a round icon", async () => {
    const usable = await addIcon({ radius: 30 })
    const before = (await lookAfter(0)).drawn
    await usable.evaluate((usable) => Object.assign(usable, { blockedBy: "cooldown", remaining: 5 }))
    expect((await lookAfter(0)).drawn).toEqual(before)
    expect(before.count).toBeLessThan(0.83 * 60 * 60)
  })

  test("an effect darkens as its time passes, and the row closes up towards its anchor", async () => {
    await game.inPage.evaluate(({ k }) => {
      const { effects } = k.add([k.effects({}, { slow: { duration: 8 }, tank: {} })])
      effects.apply("slow")
      effects.apply("tank")
      const icons = () => ({ sprite: "icons", frame: 1 })
      k.add([k.pos(84, 0), k.anchor("topright"), k.effectsRow(effects, { icons })])
    })
    expect((await lookAfter(2)).drawn).toMatchObject({ left: 0, right: 84 })
    expect(await shaded(40)).toEqual([true, false, false, false])
    expect((await lookAfter(6)).drawn).toMatchObject({ left: 44, top: 0, right: 84, bottom: 40 })
  })

  test("a tooltip grows away from its anchor, and long names keep inside it", async () => {
    const stats = await game.inPage.evaluateHandle(({ k }) => {
      const { stats } = k.add([k.stats({ speed: 5 })])
      k.add([
        k.pos(200, 140),
        k.anchor("botright"),
        k.statTooltip(stats, "speed", { width: 180, height: 20 }),
      ])
      return stats
    })
    expect(await lookAfter(0)).toMatchObject({
      drawn: { left: 20, top: 78, right: 200, bottom: 140 },
      red: { count: 0 },
    })
    await stats.evaluate((stats) => stats.setModifiers("a very long name for a curse", { speed: -3 }))
    const { drawn, red } = await lookAfter(0)
    expect(drawn).toMatchObject({ left: 20, top: 58, right: 200, bottom: 140 })
    expect(red.left).toBeGreaterThan(170)
  })

  test("with no opacity, none of them draws anything", async () => {
    await game.inPage.evaluate(({ k }) => {
      const { stats, effects } = k.add([k.stats({ speed: 5 }), k.effects({}, { slow: { duration: 8 } })])
      effects.apply("slow")
      const icon = k.cooldownIcon(
        { blockedBy: "missingTag", remaining: 2 },
        { icon: { sprite: "icons" }, key: "1" },
      )
      for (const widget of [icon, k.effectsRow(effects), k.statTooltip(stats, "speed")])
        k.add([k.opacity(0), widget])
    })
    expect((await lookAfter(1)).drawn.count).toBe(0)
  })
})
