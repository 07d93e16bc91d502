import { expect, test } from "vitest"
import { slab, under, type Vector } from "../../../examples/cube-bridge/content/pieces.ts"
import { GRAVITY, JUMP_SPEED, STEPS, TICK_RATE } from "../../../examples/cube-bridge/content/tuning.ts"
import { sweep } from "../../../examples/cube-bridge/rules/boxes.ts"
import type { Bridge, BridgeInput } from "../../../examples/cube-bridge/rules/bridge.ts"
import { startEngine } from "../../support/engines.ts"
import { PAVED, started } from "./helpers.ts"

/** Ticks a game from the real engine's frames, as the view does, and notes where the cube goes until it lands. */
async function runningJump(bridge: Bridge, first: BridgeInput = {}) {
  const engine = await startEngine("kaboom")
  const path: Vector[] = []
  let hasLanded = false
  engine.k.onTick(
    () => {
      const events = bridge.tick(
        hasLanded ? {} : { z: 1, ...(path.length === 0 && { ...first, jump: true }) },
      )
      if (!hasLanded) path.push(bridge.run.cube.at)
      hasLanded ||= events.some(({ type }) => type === "land")
    },
    { rate: TICK_RATE },
  )
  return { engine, path }
}

test("a jump is as high and as long at 20, 60 and 144 fps", async () => {
  const jumps = []
  for (const fps of [20, 60, 144]) {
    const { engine, path } = await runningJump(started(PAVED))
    engine.run(1, fps)
    jumps.push({ height: Math.max(...path.map(({ y }) => y)), distance: path.at(-1)?.z })
  }
  expect(jumps).toEqual([jumps[0], jumps[0], jumps[0]])
  expect(jumps[0]?.height).toBeCloseTo(JUMP_SPEED ** 2 / (2 * GRAVITY))
  expect(jumps[0]?.distance).toBeCloseTo((STEPS.short * 2 * JUMP_SPEED) / GRAVITY, 1)
})

test.each([0.5, 2])(
  "a cube of size %f lands on a thin platform, whenever in its jump the page stalls",
  async (size) => {
    for (const stallAt of [0.1, 0.35, 0.5, 0.6, 0.7]) {
      const bridge = started()
      const { engine } = await runningJump(bridge, { size, step: "long", build: [{ x: 0, z: 5.5 }] })
      engine.run(stallAt)
      engine.frame(30)
      engine.run(1)
      expect([bridge.deaths, bridge.run.cube.grounded]).toEqual([0, true])
      expect(bridge.run.cube.at).toEqual({ x: 0, y: expect.closeTo(0), z: expect.closeTo(5.18) })
    }
  },
)

test("no speed passes through a platform", () => {
  expect(sweep(under([0, 0, 3.5], 0.5, 0.5, 0.5), "y", -1e6, [slab([0, 0])])).toBe(-3)
})
