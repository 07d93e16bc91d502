import { describe, expect, test } from "vitest"
import { COURSES } from "../../../examples/cube-bridge/content/courses.ts"
import { slab, wall } from "../../../examples/cube-bridge/content/pieces.ts"
import { middleOf } from "../../../examples/cube-bridge/rules/boxes.ts"
import { Bridge } from "../../../examples/cube-bridge/rules/bridge.ts"
import { currentCourse } from "../../../examples/cube-bridge/rules/progress.ts"
import { Camera } from "../../../examples/cube-bridge/view/camera.ts"
import { hold, PAVED, started, typesOf, until } from "./helpers.ts"

const START = { x: 0, y: 0, z: 0 }
const boxesOf = (bridge: Bridge) => Array.from(bridge.run.made, ({ data }) => data)

// The button itself, and the checkbox's label, are in the browser tests.
test("1. Start leads a new player to the first course, where the cube waits", () => {
  expect(currentCourse({})).toBe("gap")
  const bridge = new Bridge(COURSES.gap)
  expect([bridge.running, bridge.run.time, bridge.run.cube.at]).toEqual([false, 0, START])
})

describe("2. the checkbox", () => {
  test("until it is checked, the clock stands, the cube stays and nothing is made", () => {
    const bridge = new Bridge(COURSES.gap)
    const events = hold(bridge, 1, { x: 1, z: 1, jump: true, build: ["ahead", { x: 0, z: 9 }] })
    expect([bridge.run.time, bridge.run.cube.at, bridge.run.made.size]).toEqual([0, START, 0])
    expect(new Set(typesOf(events))).toEqual(new Set(["refused"]))
  })

  test("unchecking stops the cube, resets the clock and clears the platforms", () => {
    const bridge = started(PAVED)
    bridge.tick({ build: [{ x: 9, z: 9 }] })
    hold(bridge, 1, { z: 1 })
    expect([bridge.run.time, bridge.run.made.size]).toEqual([1.02, 1])
    bridge.tick({ running: false })
    hold(bridge, 1, { z: 1 })
    expect([bridge.run.time, bridge.run.cube.at, bridge.run.made.size]).toEqual([0, START, 0])
  })
})

describe("3. moving", () => {
  test.each([
    ["forward", 0, 1],
    ["back", 0, -1],
    ["left", -1, 0],
    ["right", 1, 0],
  ])("%s", (_, x, z) => {
    const bridge = started()
    hold(bridge, 0.4, { x, z })
    expect(bridge.run.cube.at).toEqual({ x: expect.closeTo(2 * x), y: 0, z: expect.closeTo(2 * z) })
  })

  test("a diagonal is no faster", () => {
    const bridge = started()
    hold(bridge, 0.4, { x: 1, z: 1 })
    expect(Math.hypot(bridge.run.cube.at.x, bridge.run.cube.at.z)).toBeCloseTo(2)
  })

  test("the cube jumps from the ground, and not again in the air", () => {
    const bridge = started()
    expect(typesOf(hold(bridge, 0.36, { jump: true }))).toEqual(["jump"])
    expect(bridge.run.cube.at.y).toBeCloseTo(1.735)
    until(bridge, "land")
    expect(bridge.run.cube.at.y).toBeCloseTo(0)
  })

  test.each([
    [0.05, true],
    [0.15, false],
  ])("a jump %f s past an edge works: %s", (late, works) => {
    const bridge = started()
    while (bridge.run.cube.grounded) bridge.tick({ z: 1 })
    hold(bridge, late, { z: 1 })
    expect(typesOf(bridge.tick({ jump: true })).includes("jump")).toBe(works)
  })
})

test.each([
  [640, 360],
  [0, 0],
  [1280, 0],
  [0, 720],
  [1280, 720],
])("4. a click at %i, %i makes a platform under the cursor, in the plane of play", (x, y) => {
  const bridge = started()
  const camera = new Camera(bridge.run.cube.at)
  hold(bridge, 0.3, { jump: true })
  bridge.tick({ build: [camera.pick({ x, y }, bridge.run.cube.level)] })
  const tops = boxesOf(bridge).map((box) => ({ ...middleOf(box), y: box.max.y }))
  expect(tops.map((top) => top.y)).toEqual([0])
  expect(tops.map((top) => camera.project(top))).toEqual([{ x: expect.closeTo(x), y: expect.closeTo(y) }])
})

test.each([0.5, 2])("5. a platform is made straight ahead of a cube of size %f, just clear of it", (size) => {
  const bridge = started()
  hold(bridge, 0.2, { x: 1, size })
  bridge.tick({ build: ["ahead"] })
  const { at } = bridge.run.cube
  expect(boxesOf(bridge)).toEqual([slab([at.x, at.z + size / 2 + 0.1 + 1.2])])
  expect([...bridge.run.made].map(({ stage }) => stage)).toEqual([undefined])
})

test("6. a platform is white until touched, then green, yellow and red, and gone 6 s after that touch", () => {
  const bridge = started()
  bridge.tick({ build: [{ x: 0, z: 3.7 }] })
  const stages = () => Array.from(bridge.run.made, ({ stage }) => stage ?? "white")
  hold(bridge, 20)
  expect(stages()).toEqual(["white"])

  until(bridge, "stage", { z: 1 })
  // Leaving it saves nothing. The tick of the touch is the first hundredth of its six seconds.
  hold(bridge, 0.3, { z: -1 })
  const seen = [1.68, 0.01, 1.99, 0.01, 1.99, 0.01].map((seconds) => {
    hold(bridge, seconds)
    return stages()[0]
  })
  expect(seen).toEqual(["green", "yellow", "yellow", "red", "red", undefined])
})

test("7. a fall returns the cube to the start and counts one death, while the clock runs on", () => {
  const bridge = started()
  const seconds = until(bridge, "fell", { z: 1 })
  expect([bridge.deaths, bridge.run.cube.at]).toEqual([1, START])
  expect(bridge.run.time).toBeCloseTo(seconds + 0.01)
  until(bridge, "fell", { x: -1 })
  expect(bridge.deaths).toBe(2)
})

describe("8. winning", () => {
  test("the end platform raises the sign, and sends the cube back for a fresh run", () => {
    const bridge = started(PAVED)
    bridge.tick({ build: [{ x: 9, z: 9 }] })
    until(bridge, "won", { z: 1 })
    const { won, running, run } = bridge
    expect([won, running, run.time, run.cube.at, run.made.size]).toEqual([true, false, 0, START, 0])
    bridge.tick({ running: true })
    expect(bridge.won).toBe(false)
  })

  test("only a faster run becomes the best", () => {
    const bridge = started(PAVED)
    const bests = [1, 2, 0].map((dawdle) => {
      hold(bridge, dawdle)
      until(bridge, "won", { z: 1 })
      bridge.tick({ running: true })
      return bridge.best?.time
    })
    expect(bests).toEqual([8.32, 8.32, 7.32])
  })

  test.each([
    [52.68, 60],
    [52.69, undefined],
  ])("setting off after %f s gives a best of %s", (dawdle, best) => {
    const bridge = started(PAVED)
    hold(bridge, dawdle)
    hold(bridge, 10, { z: 1 })
    expect(bridge.best?.time).toBe(best)
  })
})

test("9. after 60 s the cube cannot move, jump or build, until the clock is reset", () => {
  const bridge = started()
  until(bridge, "timeUp")
  expect(hold(bridge, 1, { x: 1, z: 1, jump: true, build: ["ahead"] })).toEqual([])
  expect([bridge.run.time, bridge.run.cube.at]).toEqual([60, START])
  bridge.tick({ running: false })
  hold(bridge, 0.2, { running: true, z: 1 })
  expect(bridge.run.cube.at.z).toBeCloseTo(1)
})

test("10. the cube spins once round, however often the button is pressed meanwhile", () => {
  const bridge = new Bridge(COURSES.gap)
  const angles = [0.2, 0.2, 0.2, 0.19, 0.01].map((seconds) => {
    hold(bridge, seconds, { spin: true })
    return Math.round(bridge.spin * 10) / 10
  })
  expect(angles).toEqual([90, 180, 270, 355.5, 0])
  expect(bridge.run.cube.at).toEqual(START)
})

describe("11. size", () => {
  const KEYHOLE = { ...PAVED, walls: [wall([0, 5], 0.9)] }

  test.each([
    [0.5, 10],
    [1, 3.9],
    [2, 3.4],
  ])("a cube of size %f that runs at a small opening gets to %f", (size, z) => {
    const bridge = started(KEYHOLE)
    hold(bridge, 2, { z: 1, size })
    expect(bridge.run.cube.at.z).toBeCloseTo(z)
  })

  test("in an opening, the cube grows only once it is out", () => {
    const bridge = started(KEYHOLE)
    hold(bridge, 1, { z: 1, size: 0.5 })
    hold(bridge, 1, { size: 2 })
    expect(bridge.run.cube.size).toBe(0.5)
    hold(bridge, 1, { z: 1 })
    expect([bridge.run.cube.size, bridge.deaths]).toEqual([2, 0])
  })

  test("it changes between runs too, within the slider's range", () => {
    const bridge = new Bridge(COURSES.gap)
    const sizes = [1.5, 99, -1].map((size) => {
      bridge.tick({ size })
      return bridge.run.cube.size
    })
    expect(sizes).toEqual([1.5, 2, 0.5])
  })
})

test("12. each new colour is random, and plainly not the last", () => {
  const bridge = started()
  const hues = new Set<number>()
  for (let press = 0; press < 100; press++) {
    const before = bridge.settings.hue
    bridge.tick({ recolour: true })
    const change = Math.abs(bridge.settings.hue - before)
    expect(Math.min(change, 360 - change)).toBeGreaterThanOrEqual(40)
    hues.add(bridge.settings.hue)
  }
  expect(hues.size).toBeGreaterThan(70)
})

test("13. each of the three steps moves the cube further", () => {
  const distances = (["short", "medium", "long"] as const).map((step) => {
    const bridge = started(PAVED)
    hold(bridge, 1, { z: 1, step })
    return bridge.run.cube.at.z
  })
  expect(distances).toEqual([5, 6, 7].map((distance) => expect.closeTo(distance)))
})
