import { join } from "node:path"
import { buildSync } from "esbuild"
import { describe, expect, test } from "vitest"
import { ENGINES } from "../../support/engines.ts"
import type { Fixture } from "./fixture.ts"
import type { Room } from "./flashlight-fixture.ts"
import { usePluginPage } from "./plugin-page.ts"

const start = usePluginPage()
const entryPoints = [join(import.meta.dirname, "flashlight-fixture.ts")]
const content = buildSync({ entryPoints, bundle: true, write: false }).outputFiles[0]?.text ?? ""

describe.each(ENGINES)("lights drawn on %s", (engine) => {
  async function open(options: object = {}) {
    const { page } = await start(engine, { width: 400, height: 300, background: [0, 0, 0], ...options })
    await page.addScriptTag({ content })
    return { page, room: await page.evaluateHandle<Room>("room") }
  }

  test("a beam fades, lights a door's face, casts its shadow, and leaves the HUD alone", async () => {
    const { page, room } = await open()
    const seen = await room.evaluate(({ k, space, build, reds, specks }) => {
      k.add([k.rect(30, 30), k.fixed(), k.z(2), k.color(200, 0, 0)])
      k.add([k.rect(30, 30), k.pos(40, 0), k.fixed(), k.z(2), k.color(200, 0, 0), k.opacity(0.5)])
      build()
      k.add([k.pos(60, 140), k.z(3), k.flashlight({ space, glow: 40 })])
      space.setTileOpen(5, 3, true)
      const beam = reds(...Array.from({ length: 28 }, (_, step): [number, number] => [110 + step * 10, 140]))
      const across = reds([160, 140], [160, 180], [160, 192], [160, 210])
      space.setTileOpen(5, 3, false)
      const door = reds([204, 140], [222, 140], [242, 140], [300, 140], [300, 200])
      return {
        beam,
        across,
        door,
        glow: reds([48, 140], [10, 140]),
        hud: reds([9, 9], [50, 9]),
        specks: specks(),
      }
    })
    await page.screenshot({
      path: join(import.meta.dirname, `../../../artifacts/screenshots/beam-${engine}.png`),
    })
    const falling = (levels: number[]) => [...new Set(levels)].sort((a, b) => b - a)
    expect(seen.beam).toEqual(falling(seen.beam))
    expect(seen.beam[0]).toBeGreaterThan(120)
    expect(seen.across).toEqual(falling(seen.across))
    expect(seen.across.at(-1)).toBe(0)
    const [face = 0, inside = 0, ...beyond] = seen.door
    expect(face).toBeGreaterThan(70)
    expect(inside).toBeGreaterThan(10)
    expect(inside).toBeLessThan(face / 2)
    expect(beyond.map((level) => level > 0)).toEqual([false, false, true])
    expect(seen.glow.map((level) => level > 0)).toEqual([true, false])
    expect(seen.hud[0]).toBe(200)
    expect(seen.hud[1]).toBeCloseTo(100, -0.5)
    expect(seen.specks).toBe(0)
  })

  test("lights add up with each other and the ambient, in colour", async () => {
    const { room } = await open()
    const seen = await room.evaluate(({ k, space, build, reds, read }) => {
      const night = build()
      const left = k.add([k.pos(40, 240), k.flashlight({ space })])
      const right = k.add([k.pos(360, 240), k.flashlight({ space, aim: Math.PI })])
      const middle = (): number => reds([200, 240])[0] ?? 0
      const both = middle()
      left.destroy()
      const one = middle()
      night.darkness.ambient = 0.2
      const withAmbient = middle()
      right.destroy()
      k.add([k.pos(200, 100), k.lamp({ color: "#0040ff", range: 100, squash: 0.5 })])
      const [red] = reds([250, 100])
      const blues = read(2, [
        [250, 100],
        [200, 125],
        [200, 155],
      ])
      night.opacity = 0.5
      return { both, one, withAmbient, red, blues, faded: middle() }
    })
    expect(seen.one).toBeGreaterThan(50)
    expect(seen.both).toBeCloseTo(seen.one * 2, -0.8)
    expect(seen.withAmbient).toBeCloseTo(seen.one + 20, -0.7)
    expect(seen.red).toBeLessThan(28)
    expect(seen.blues[0]).toBeGreaterThan(70)
    expect(seen.blues[1]).toBeCloseTo(seen.blues[0] ?? 0, -0.8)
    expect(seen.blues[2]).toBeCloseTo(20, -0.5)
    expect(seen.faded).toBeCloseTo(60, -0.5)
  })

  test("a colour may change in place, and a small light after a huge one shows none of its shape", async () => {
    const { room } = await open()
    const seen = await room.evaluate(({ k, space, build, reds }) => {
      const ambient = k.rgb(0, 0, 0)
      const color = k.rgb(255, 255, 255)
      build().darkness.ambient = ambient
      k.add([k.pos(60, 60), k.lamp({ color, range: 50 })])
      const read = () => reds([60, 60], [80, 70], [380, 280])
      const alone = read()
      const walls = Array.from({ length: 600 }, (_, index) => {
        const [x, y] = [300 + 70 * Math.cos(index / 96), 150 + 70 * Math.sin(index / 96)]
        return { from: { x, y }, to: { x: x + 0.2, y: y + 0.2 } }
      })
      const fenced = new (space.constructor as new (options: object) => typeof space)({ walls })
      const huge = k.add([k.pos(300, 150), k.lamp({ space: fenced, range: 90, wallDepth: 2 })])
      const around = reds([330, 150], [300, 180], [269, 150], [300, 119])
      huge.destroy()
      const after = read()
      color.r = 0
      ambient.r = 51
      return { alone, around, after, changed: read() }
    })
    for (const red of seen.around) expect(red).toBeGreaterThan(50)
    expect(seen.alone[0]).toBeGreaterThan(90)
    expect(seen.after).toEqual(seen.alone)
    expect(seen.changed[1]).toBeLessThan(seen.alone[1] as number)
    expect(seen.changed[2]).toBeCloseTo(20, -0.5)
  })

  test("a low battery shrinks and flickers, unless flicker is off, and a dead one is dark", async () => {
    const { room } = await open()
    const seen = await room.evaluate(({ k, frame, build, reds }) => {
      const { darkness } = build()
      const battery = { fraction: 1 }
      const { flashlight } = k.add([k.pos(20, 150), k.flashlight({ battery })])
      const levels = (): number =>
        new Set(
          Array.from({ length: 8 }, () => {
            frame(0.15)
            return reds([120, 150])[0]
          }),
        ).size
      const [full, [far]] = [levels(), reds([280, 150])]
      battery.fraction = 0.03
      const [low, [shrunk]] = [levels(), reds([280, 150])]
      darkness.flicker = false
      const calmed = levels()
      darkness.flicker = true
      flashlight.set({ flicker: false })
      const calmedAlone = levels()
      battery.fraction = 0
      return { full, far, low, shrunk, calmed, calmedAlone, dead: reds([25, 150], [120, 150]) }
    })
    expect(seen).toMatchObject({ full: 1, shrunk: 0, calmed: 1, calmedAlone: 1, dead: [0, 0] })
    expect(seen.far).toBeGreaterThan(20)
    expect(seen.low).toBeGreaterThan(2)
  })

  test.each([
    ["a plain canvas", {}],
    ["a letterbox at double density", { width: 300, height: 300, letterbox: true, pixelDensity: 2 }],
    ["a scaled canvas", { width: 200, height: 150, scale: 2 }],
  ])("light stays on its object as the camera moves, zooms, turns and shakes, on %s", async (_, options) => {
    const { page, room } = await open(options)
    const inPage = await page.evaluateHandle<Fixture>("fixture")
    const views = await room.evaluate(({ k, frame, build }, { find }) => {
      build()
      k.add([k.pos(900, 700), k.lamp({ range: 30, color: "#ff0000" })])
      // Green over the darkness, on the very spot.
      k.add([k.pos(900, 700), k.circle(3), k.color(0, 255, 0), k.z(2)])
      k.camPos(890, 710)
      const changes = [() => {}, () => k.camScale(k.vec2(1.5)), () => k.camRot(30), () => k.shake(8)]
      return changes.map((change) => {
        change()
        frame()
        return { light: find((red) => red > 50), spot: find((_, green) => green > 200) }
      })
    }, inPage)
    for (const { light, spot } of views) {
      expect(spot.count).toBeGreaterThan(0)
      expect(Math.abs(light.left + light.right - spot.left - spot.right)).toBeLessThanOrEqual(3)
      expect(Math.abs(light.top + light.bottom - spot.top - spot.bottom)).toBeLessThanOrEqual(3)
    }
    expect((views[1]?.light.count ?? 0) / (views[0]?.light.count ?? 0)).toBeCloseTo(1.5 ** 2, 0.6)
  })

  test("a scene's end frees all that the darkness made, and the next scene draws as usual", async () => {
    const { room } = await open()
    const seen = await room.evaluate(({ k, frame, build, reds }) => {
      const gl = k.canvas.getContext("webgl") as WebGLRenderingContext
      const live = new Set<unknown>()
      for (const kind of ["Buffer", "Framebuffer", "Program", "Shader", "Texture"]) {
        const [create, remove] = [Reflect.get(gl, `create${kind}`), Reflect.get(gl, `delete${kind}`)]
        Reflect.set(gl, `create${kind}`, (...args: unknown[]) => [...live.add(create.apply(gl, args))].at(-1))
        Reflect.set(gl, `delete${kind}`, (made: unknown) => live.delete(made) && remove.call(gl, made))
      }
      k.scene("night", () => [build(), k.add([k.pos(50, 50), k.lamp()])])
      k.scene("day", () => k.add([k.rect(400, 300), k.color(100, 100, 100)]))
      return ["night", "night", "day"].map((scene) => {
        k.go(scene)
        frame()
        return { levels: reds([130, 50], [350, 250]), live: live.size, error: gl.getError() }
      })
    })
    expect(seen[0]?.live).toBeGreaterThan(0)
    expect(seen[0]?.levels.map((level) => level > 0)).toEqual([true, false])
    expect(seen[1]).toEqual(seen[0])
    expect(seen[2]).toEqual({ levels: [100, 100], live: 0, error: 0 })
  })
})
