import { load, save } from "@wickwork/core"
import type { GameObj } from "kaboom"
import { describe, expect, expectTypeOf, test } from "vitest"
import { ENGINES } from "../../support/engines.ts"
import { crumbleScene, TOP } from "./crumble-scene.ts"

/** What the object was at each moment that it was drawn. */
function drawingsOf(object: GameObj) {
  const drawings: { color: string | undefined; opacity: number; x: number }[] = []
  object.onDraw(() => {
    drawings.push({ color: object.color?.toHex(), opacity: object.opacity ?? 1, x: object.pos?.x })
  })
  return drawings
}

describe.each(ENGINES)("crumble on %s", (name) => {
  test("tints by stage and shakes ever more, only while it is drawn", async () => {
    const { ledge, run } = await crumbleScene(name)
    const object = ledge({ duration: 3, stages: ["a", "b", "c"] }, 100, {
      colors: { b: "#123456" },
      shake: 6,
    })
    const drawings = drawingsOf(object)
    run(0.1)
    object.platform.touch()
    run(2.95)
    const colors = [...new Set(drawings.map(({ color }) => color))]
    expect(colors).toEqual(["#0a141e", "#5fd38d", "#123456", "#f2555a"])
    const reach = (color?: string) =>
      Math.max(...drawings.filter((drawn) => drawn.color === color).map(({ x }) => Math.abs(x - 100)))
    expect(colors.map((color) => Math.ceil(reach(color)))).toEqual([0, 2, 4, 6])
    expect([object.pos.x, object.pos.y, object.color.toHex()]).toEqual([100, TOP, "#0a141e"])
    expect(object.worldArea().bbox().pos.x).toBe(100)
  })

  test("shows a ghost, children and all, only if it will return, and looks right after a load", async () => {
    const { k, ledge, run } = await crumbleScene(name)
    const returning = ledge({ duration: 1, respawn: 5 }, 100, { ghost: 0.25, colors: false })
    const final = ledge({ duration: 1 }, 300)
    const child = returning.add([k.opacity(0.5)])
    const drawings = [returning, child, final].map(drawingsOf)
    const opacities = () => {
      for (const list of drawings) list.length = 0
      run(1 / 60)
      return drawings.map((list) => list[0]?.opacity)
    }
    const parts = { clock: k.sceneClock(), platforms: [returning.platform, final.platform] }
    const intact = save(parts)
    for (const platform of parts.platforms) platform.touch()
    run(1.5)
    expect(drawings[0]?.every(({ color }) => color === "#0a141e")).toBe(true)
    const gone = save(parts)
    expect([opacities(), child.opacity]).toEqual([[0.25, 0.125, undefined], 0.5])
    load(parts, intact)
    expect(opacities()).toEqual([1, 0.5, 1])
    load(parts, gone)
    expect(opacities()).toEqual([0.25, 0.125, undefined])
  })

  test("leaves the object as it was while intact, and once the component is taken off", async () => {
    const { k, solid, run } = await crumbleScene(name)
    const object: GameObj = k.add(solid(100))
    object.collisionIgnore = ["ghost"]
    const { draw } = object
    object.use(k.crumble({ duration: 1, respawn: 1 }))
    expect(object.draw).toBe(draw)
    for (const end of [() => run(1), () => object.unuse("crumble")]) {
      object.platform.touch()
      run(1.5)
      expect(object.draw).not.toBe(draw)
      end()
      expect([object.draw, object.collisionIgnore]).toEqual([draw, ["ghost"]])
    }
    expect(() => object.use(k.color(1, 2, 3))).not.toThrow()
  })

  test("is not held back by a body that ignores it, or is only within its bounding box", async () => {
    const { k, ledge, hero, run } = await crumbleScene(name)
    const options = { duration: 0.1, respawn: 0.5, decay: "creation" } as const
    const [flat, turned] = [ledge(options), ledge(options, 400)]
    flat.use("ledge")
    turned.use(k.rotate(45))
    hero(130, TOP + 50, 0).collisionIgnore = ["ledge"]
    hero(455, TOP + 30, 0)
    run(0.65)
    expect([flat.platform.solid, turned.platform.solid]).toEqual([true, true])
  })

  test("stops with an ancestor that is destroyed, and goes on when it is added again", async () => {
    const { k, solid, run } = await crumbleScene(name)
    const level = k.add([])
    const object = level.add([...solid(100), k.crumble({ duration: 1, decay: "creation" })])
    const drawings = drawingsOf(object)
    level.destroy()
    run(2)
    k.add(level)
    run(0.5)
    expect([object.platform.remaining, drawings.at(-1)?.color]).toEqual([0.5, "#f29250"])
  })

  test("describes itself", async () => {
    const { k, solid, run } = await crumbleScene(name)
    const component = k.crumble({ stages: { cracked: 1 }, respawn: 2 })
    k.add([...solid(100), component])
    expect(component.inspect()).toMatch(/intact$/)
    component.platform.touch()
    run(0.25)
    expect(component.inspect()).toMatch(/cracked, 0.75 s left$/)
    run(1)
    expect(component.inspect()).toMatch(/gone, back in 1.75 s$/)
  })

  test("infers its stages, and refuses bad input", async () => {
    const { k } = await crumbleScene(name)
    const { platform } = k.crumble({ duration: 1, stages: ["a", "b"] })
    expectTypeOf(platform.stage).toEqualTypeOf<"a" | "b" | undefined>()
    expectTypeOf(k.crumble(platform).platform).toEqualTypeOf(platform)
    // @ts-expect-error a misspelt stage
    expect(() => k.crumble(platform, { colors: { c: "#ffffff" } })).toThrow('Unknown stage "c"')
    expect(() => k.crumble(platform, { colors: { a: "reddish" } })).toThrow('"reddish"')
    expect(() => k.crumble(platform, { shake: -1 })).toThrow("shake")
    expect(() => k.crumble(platform, { ghost: 2 })).toThrow("ghost")
    expect(() => k.crumble({ duration: -1 })).toThrow("duration")
    expect(() => k.add([k.pos(), k.crumble(platform)])).toThrow('requires component "area"')
  })
})
