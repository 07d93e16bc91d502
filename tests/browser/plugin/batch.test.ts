import { join } from "node:path"
import { buildSync } from "esbuild"
import { describe, expect, test } from "vitest"
import { ENGINES } from "../../support/engines.ts"
import type { Swarm } from "./batch-fixture.ts"
import { usePluginPage } from "./plugin-page.ts"

const start = usePluginPage()
const entryPoints = [join(import.meta.dirname, "batch-fixture.ts")]
const content = buildSync({ entryPoints, bundle: true, write: false }).outputFiles[0]?.text ?? ""

/** The engines place corners in 64 bits and the batch in 32, so a rare pixel on an edge falls the other way. */
function expectAlike(results: Record<string, { covered: number; wrong: number }>): void {
  for (const [name, { covered, wrong }] of Object.entries(results)) {
    expect(covered, name).toBeGreaterThan(200)
    expect(wrong, name).toBeLessThan(0.002)
  }
}

describe.each(ENGINES)("a batch on %s", (engine) => {
  async function open(options: object = {}) {
    const { page } = await start(engine, { width: 400, height: 300, background: [20, 30, 40], ...options })
    await page.addScriptTag({ content })
    const swarm = await page.evaluateHandle<Swarm>("swarm")
    await swarm.evaluate(({ load }) => load())
    return swarm
  }

  test.each([
    ["plainly", {}],
    [
      "in a letterbox, dense and smooth",
      { height: 200, letterbox: true, pixelDensity: 2, texFilter: "linear" },
    ],
  ])("draws what drawSprite draws, %s", async (_, options) => {
    const swarm = await open(options)
    const results = await swarm.evaluate(({ k, scatter, drawEach, compare }) => {
      const both = (sprite: string, left = 0, extras = (): object[] => [], before = () => {}) => {
        const pool = scatter(150, left)
        const ours = k.add([k.batch(pool, { sprite }), k.opacity(0.9), ...extras()])
        return compare(ours, k.add([{ draw: () => drawEach(pool, sprite, 0.9) }, ...extras()]), before)
      }
      const sprites = { sheet: both("sheet"), atlas: both("cut"), uneven: both("uneven") }
      k.camPos(1e7 + 170, 120)
      k.camScale(1.7, 1.2)
      k.camRot(25)
      const far = both("sheet", 1e7)
      k.camPos(170, 120)
      const placed = both("sheet", 0, () => [k.pos(40, -20), k.rotate(-10), k.scale(0.8)])

      const pool = scatter()
      const fixed = compare(
        k.add([k.batch(pool, { sprite: "sheet" }), k.fixed()]),
        k.add([{ draw: () => drawEach(pool, "sheet") }, k.fixed()]),
      )
      // The same seed gives the same shake, and with no time passing it does not die down.
      k.debug.timeScale = 0
      k.shake(30)
      return { ...sprites, far, placed, fixed, shaken: both("sheet", 0, undefined, () => void k.randSeed(5)) }
    })
    expectAlike(results)
  })

  test("draws just its own items, after a smaller batch or a larger", async () => {
    const swarm = await open()
    const results = await swarm.evaluate(({ k, scatter, drawEach, compare }) => {
      const both = (count: number) => {
        const pool = scatter(count)
        return compare(
          k.add([k.batch(pool, { sprite: "sheet" })]),
          k.add([{ draw: () => drawEach(pool, "sheet") }]),
        )
      }
      return { first: both(103), grown: both(400), shrunk: both(103) }
    })
    expectAlike(results)
  })

  test("keeps its place among objects, in a mask and under darkness, and glides between ticks", async () => {
    const swarm = await open()
    const results = await swarm.evaluate(({ k, Pool, scatter, drawEach, compare }) => {
      const pool = scatter()
      k.add([k.sprite("sheet"), k.pos(150, 60), k.scale(12), k.opacity(0.8), k.z(3)])
      k.add([k.sprite("sheet", { frame: 1 }), k.pos(20, 20), k.scale(14), k.z(1)])
      k.add([k.batch(scatter(60), { sprite: "cut" }), k.z(4)])
      const pair = (ours: () => void, theirs: () => void) =>
        compare(k.add([{ draw: ours }, k.z(2)]), k.add([{ draw: theirs }, k.z(2)]))
      const each = () => drawEach(pool, "sheet")
      const batch = () => k.drawBatch(pool, { sprite: "sheet" })
      const ordered = compare(
        k.add([k.batch(pool, { sprite: "sheet" }), k.z(2)]),
        k.add([{ draw: each }, k.z(2)]),
      )
      const hole = () => k.drawCircle({ pos: k.center(), radius: 110 })
      const masked = pair(
        () => k.drawMasked(batch, hole),
        () => k.drawMasked(each, hole),
      )

      k.add([k.darkness({ ambient: 0.6 }), k.z(5)])
      const [flying, expected] = [new Pool(), new Pool()]
      flying.spawn({ x: 40, y: 200, velocityY: 80, spin: 2, scale: 4, lifetime: 1.5, frame: 2.7 })
      flying.step(1)
      expected.spawn({ x: 40, y: 220, rotation: 0.5 + Math.PI / 2, scale: 4, opacity: 0.5, frame: 2 })
      const look = { sprite: "sheet", ticker: { alpha: 0.25 }, faceForward: true, fadeOut: 1 }
      const between = pair(
        () => k.drawBatch(flying, look),
        () => drawEach(expected, "sheet"),
      )
      return { ordered, masked, between }
    })
    expectAlike(results)
  })

  test("waits for its sprite, adds light, puts WebGL's state back, and leaves nothing after a scene", async () => {
    const swarm = await open({ loadingScreen: false })
    const seen = await swarm.evaluate(async ({ k, frame, Pool, sheet, picture }) => {
      const gl = k.canvas.getContext("webgl") as WebGLRenderingContext
      const arrays = gl.getExtension("OES_vertex_array_object") as OES_vertex_array_object
      const made = new Set<unknown>()
      const track = (owner: object, kind: string) => {
        const [create, remove] = [Reflect.get(owner, `create${kind}`), Reflect.get(owner, `delete${kind}`)]
        Reflect.set(owner, `create${kind}`, () => [...made.add(create.call(owner))].at(-1))
        Reflect.set(
          owner,
          `delete${kind}`,
          (thing: unknown) => made.delete(thing) && remove.call(owner, thing),
        )
      }
      track(gl, "Buffer")
      track(gl, "Program")
      track(arrays, "VertexArrayOES")
      const state = () => [
        ...[
          gl.CURRENT_PROGRAM,
          gl.ARRAY_BUFFER_BINDING,
          gl.ELEMENT_ARRAY_BUFFER_BINDING,
          gl.TEXTURE_BINDING_2D,
          gl.FRAMEBUFFER_BINDING,
          gl.BLEND_SRC_RGB,
          gl.BLEND_DST_RGB,
          gl.BLEND_SRC_ALPHA,
          gl.BLEND_DST_ALPHA,
          arrays.VERTEX_ARRAY_BINDING_OES,
        ].map((name) => gl.getParameter(name)),
        ...[0, 1, 2, 3].flatMap((index) =>
          [gl.VERTEX_ATTRIB_ARRAY_ENABLED, gl.VERTEX_ATTRIB_ARRAY_STRIDE].map((name) =>
            gl.getVertexAttrib(index, name),
          ),
        ),
      ]

      const pool = new Pool()
      for (const tint of [0x400000, 0x402000]) pool.spawn({ x: 0, y: 10, scale: 4, tint })
      let changed = 0
      k.scene("sparks", () => {
        k.onDraw(() => {
          const before = state()
          k.drawBatch(pool, { sprite: "late", additive: true })
          changed += state().filter((value, index) => value !== before[index]).length
        })
      })
      k.scene("empty", () => {})
      const corner = () => [...picture().subarray(0, 3)]
      const visit = (scene: string) => {
        k.go(scene)
        frame()
        return [corner(), made.size]
      }
      const late = k.loadSprite("late", sheet(), { sliceX: 4 })
      const loading = visit("sparks")
      await new Promise((done) => late.onLoad(done))
      return {
        loading,
        visits: ["sparks", "empty", "sparks", "empty"].map(visit),
        changed,
        error: gl.getError(),
      }
    })
    const [bare, lit] = [
      [[20, 30, 40], 0],
      [[148, 62, 40], 4],
    ]
    expect(seen).toEqual({ loading: bare, visits: [lit, bare, lit, bare], changed: 0, error: 0 })
  })
})
