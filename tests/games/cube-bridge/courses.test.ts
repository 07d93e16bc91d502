import { describe, expect, test } from "vitest"
import { brittle, island, piston, soft, tidal, under } from "../../../examples/cube-bridge/content/pieces.ts"
import type { Bridge } from "../../../examples/cube-bridge/rules/bridge.ts"
import { hold, PAVED, started, typesOf, until } from "./helpers.ts"

const build = (bridge: Bridge, x: number) => typesOf(bridge.tick({ build: [{ x, z: 9 }] }))

describe("limits on building", () => {
  test("a spent budget refuses more, and a fall gives it back", () => {
    const bridge = started({ limits: { budget: 2 } })
    expect([10, 20, 30].map((x) => build(bridge, x))).toEqual([["built"], ["built"], ["refused"]])
    until(bridge, "fell", { z: 1 })
    expect([bridge.run.made.budget, bridge.run.made.size]).toEqual([2, 0])
  })

  test("with no budget, platforms outlast a fall", () => {
    const bridge = started()
    build(bridge, 10)
    until(bridge, "fell", { z: 1 })
    expect(bridge.run.made.size).toBe(1)
  })

  test("past the cap, the oldest goes", () => {
    const bridge = started({ limits: { capacity: 2 } })
    for (const x of [10, 20, 30]) build(bridge, x)
    expect(Array.from(bridge.run.made, ({ data }) => Math.round(data.min.x + 1.2))).toEqual([20, 30])
  })

  test("a click in the cooldown costs nothing", () => {
    const bridge = started({ limits: { budget: 2, cooldown: 0.3 } })
    expect([build(bridge, 10), build(bridge, 20)]).toEqual([["built"], ["refused"]])
    hold(bridge, 0.3)
    expect(build(bridge, 20)).toEqual(["built"])
  })
})

describe("heights", () => {
  test("a step stops the cube until it jumps, and platforms are then made at the new height", () => {
    const bridge = started({ islands: [island([0, 5.5, 1.2], 6)] })
    hold(bridge, 1, { z: 1 })
    expect(bridge.run.cube.at.z).toBeCloseTo(2)
    bridge.tick({ jump: true })
    until(bridge, "land", { z: 1 })
    build(bridge, 10)
    expect(Array.from(bridge.run.made, ({ data }) => data.max.y)).toEqual([1.2])
  })

  test("a platform made on a cube that has begun to fall catches it", () => {
    const bridge = started()
    while (bridge.run.cube.at.y > -0.5) bridge.tick({ z: 1 })
    bridge.tick({ build: [{ x: 0, z: bridge.run.cube.at.z }] })
    hold(bridge, 1)
    expect([bridge.run.cube.at.y, bridge.deaths]).toEqual([expect.closeTo(0), 0])
  })
})

describe("pistons", () => {
  test("one shoves the cube off the start platform", () => {
    const bridge = started({ pistons: [piston([1, 0], 8, 0.5)] })
    hold(bridge, 1.5)
    expect(bridge.run.cube.at).toEqual({ x: expect.closeTo(2, 1), y: 0, z: 0 })
    expect(typesOf(hold(bridge, 1.5))).toEqual(["fell"])
  })

  test("one is too tall to jump", () => {
    const bridge = started({ ...PAVED, pistons: [{ ...piston([0, 4], 4), reach: 0 }] })
    hold(bridge, 3, { z: 1, jump: true })
    expect(bridge.run.cube.at.z).toBeCloseTo(2.7)
  })

  test("a cube with no way out is crushed", () => {
    const bridge = started({
      islands: [under([2, 0, 9], 2, 20, 9), under([-4, 0, 9], 10, 20, 7)],
      pistons: [{ box: under([-4, 0, 2], 6, 20, 2), reach: 2, period: 4, phase: 0.5 }],
    })
    until(bridge, "fell")
    expect(bridge.deaths).toBe(1)
  })
})

describe("platforms that return", () => {
  const NEXT_TO_START = [0, 3.7] as const

  test("a brittle one goes 1.2 s after a touch, and is back 2 s later", () => {
    const bridge = started({ ledges: [brittle(NEXT_TO_START)] })
    expect(hold(bridge, 5)).toEqual([])
    until(bridge, "stage", { z: 1 })
    expect([until(bridge, "crumbled"), until(bridge, "restored")]).toEqual([1.19, 2])
  })

  test("a soft one wears only while it is stood on", () => {
    const bridge = started({ ledges: [soft(NEXT_TO_START)] })
    until(bridge, "stage", { z: 1 })
    hold(bridge, 0.2, { z: -1 })
    expect(hold(bridge, 10)).toEqual([])
    hold(bridge, 0.4, { z: 1 })
    expect(until(bridge, "crumbled")).toBeCloseTo(2.2, 1)
  })

  test("a tidal one comes and goes untouched, and starts over with each run", () => {
    const bridge = started({ ledges: [tidal([0, 9], 3)] })
    const cycle = () => [until(bridge, "crumbled"), until(bridge, "restored"), until(bridge, "crumbled")]
    expect(cycle()).toEqual([2.99, 1.2, 3])
    bridge.tick({ running: false })
    hold(bridge, 0.7)
    bridge.tick({ running: true })
    expect(cycle()).toEqual([2.99, 1.2, 3])
  })

  test("one waits for the cube to leave its space", () => {
    const bridge = started({ ...PAVED, ledges: [tidal([0, 3.7, 0.8], 1)] })
    until(bridge, "crumbled")
    hold(bridge, 0.7, { z: 1 })
    expect(hold(bridge, 5)).toEqual([])
    expect(until(bridge, "restored", { z: 1 })).toBeLessThan(0.5)
  })
})
