import { Platformer, type PlatformerInput, type PlatformerOptions, Space, type Wall } from "@wickwork/space"
import { describe, expect, it } from "vitest"
import { at, demand, forSeeds, rectangle, wall } from "./brute-force.ts"

const TICK = 1 / 60
const RIGHT = { horizontal: 1 }
const UP = { vertical: -1 }
const DOWN = { vertical: 1 }
const JUMP = { jumpPressed: true, jumpHeld: true }
const HOLD = { jumpHeld: true }
const HEIGHT = 1.5

/** Puts its feet at the bottom of the tile marked @. */
function start(tiles: string[], options: Partial<PlatformerOptions> = {}, walls: Wall[] = []) {
  const space = new Space({ tiles, walls, legend: { "@": "empty" } })
  const row = tiles.findIndex((line) => line.includes("@"))
  const x = (tiles[row] ?? "").indexOf("@") + 0.5
  const boy = new Platformer(space, { x, y: row + 1 - HEIGHT / 2, width: 0.6, height: HEIGHT, ...options })
  const feet = () => boy.y + HEIGHT / 2
  const play = (ticks: number, input: PlatformerInput = {}) => {
    for (let tick = 0; tick < ticks; tick++) boy.step(TICK, input)
  }
  /** Returns how many ticks it took. */
  const until = (done: () => boolean, input: PlatformerInput = {}) => {
    let ticks = 0
    for (; !done(); ticks++) {
      demand(ticks < 600, `${done} comes true`, boy.snapshot())
      boy.step(TICK, input)
    }
    return ticks
  }
  return { space, boy, feet, play, until }
}

describe.each([20, 30, 60, 144])("at %d ticks a second", (rate) => {
  it("falls by the true parabola, up to its terminal speed", () => {
    const { boy, feet } = start(["@"], { gravity: 10, fallSpeed: 15 })
    for (let tick = 0; tick < 2 * rate; tick++) boy.step(1 / rate, {})
    expect([feet() - 1, boy.velocityY]).toEqual([expect.closeTo(11.25 + 7.5, 9), 15])
  })

  it("speeds up over the same distance", () => {
    const { boy } = start(["@", "#".repeat(20)], { speed: 7, acceleration: 20 })
    for (let tick = 0; tick < rate; tick++) boy.step(1 / rate, RIGHT)
    expect(boy.x - 0.5).toBeCloseTo(7 - 49 / 40, 9)
  })

  it.each([
    [true, 3],
    [false, 1],
  ])("with jump held %s, rises %d and lands once", (jumpHeld, height) => {
    const { boy, feet } = start(["@", "#"], { jumpHeight: 3 })
    const seen = { top: 1, jumps: 0, landings: 0 }
    for (let tick = 0; tick < 2 * rate; tick++) {
      boy.step(1 / rate, { jumpPressed: tick === 0, jumpHeld })
      seen.top = Math.min(seen.top, feet())
      seen.jumps += Number(boy.jumped)
      seen.landings += Number(boy.landed)
    }
    expect(seen).toEqual({ top: expect.closeTo(1 - height, 9), jumps: 1, landings: 1 })
  })
})

describe("jumping", () => {
  it.each([
    [0.1, 6, true],
    [0.1, 7, false],
    [0, 1, false],
  ])("with coyote time %d, a press %d ticks past the edge jumps: %s", (coyoteTime, late, jumps) => {
    const { boy, play, until } = start(["@", "##"], { coyoteTime })
    until(() => !boy.grounded, RIGHT)
    play(late - 1)
    play(1, JUMP)
    expect(boy.jumped).toBe(jumps)
    play(1, JUMP)
    expect(boy.jumped).toBe(false)
  })

  it.each([
    [0.1, 6, true],
    [0.1, 7, false],
    [0, 1, false],
  ])("with a buffer of %d, a press %d ticks early jumps: %s", (jumpBuffer, early, jumps) => {
    const { boy, play, until } = start(["@", "", "", "", "#"], { jumpBuffer })
    const top = boy.snapshot()
    const fall = until(() => boy.grounded)
    boy.restore(top)
    play(fall - early)
    play(1, JUMP)
    play(early, HOLD)
    expect(boy.jumped).toBe(jumps)
  })

  it("reaches a ledge of just its jump height, and stops at a ceiling", () => {
    const { boy, feet, play, until } = start([".###", "@###", "####"], { jumpHeight: 2 })
    play(1, JUMP)
    until(() => boy.landed, { ...HOLD, ...RIGHT })
    expect(feet()).toBeCloseTo(0, 5)
    const low = start(["#", "", "@", "#"])
    low.play(1, JUMP)
    low.until(() => low.boy.velocityY >= 0, HOLD)
    expect([low.feet(), low.boy.grounded]).toEqual([expect.closeTo(2.5, 9), false])
  })
})

describe("floors", () => {
  it("lets it up through a one-way floor, and down one floor for each press", () => {
    const { boy, feet, play } = start(["-", "-", "@", "#"], { jumpHeight: 3.5 })
    play(1, JUMP)
    play(60, HOLD)
    const stops = [feet()]
    for (let press = 0; press < 3; press++) {
      play(60, DOWN)
      play(1)
      stops.push(feet())
    }
    expect([stops, boy.grounded]).toEqual([[0, 1, 3, 3].map((row) => expect.closeTo(row, 9)), true])
  })

  it("stands on a floor that it was put a little way into, and walks off freely", () => {
    const { boy, feet, play } = start(["@", "########"], { y: 0.5 })
    expect([feet(), boy.grounded]).toEqual([1, true])
    boy.teleport(at(0.5, 0.9))
    play(30, RIGHT)
    expect([feet(), boy.velocityX]).toEqual([expect.closeTo(1, 9), 7])
  })

  it("names the tiles under it, and falls when they open", () => {
    const { space, boy, play } = start(["@", "#-#"], { x: 1 })
    expect(boy.tilesUnder().map(({ column, row }) => [column, row])).toEqual([
      [0, 1],
      [1, 1],
    ])
    for (const { column, row } of boy.tilesUnder()) space.setTileOpen(column, row, true)
    play(1)
    expect([boy.grounded, boy.tilesUnder(), boy.velocityY > 0]).toEqual([false, [], true])
  })

  it("stands on the tiles that its feet are on, and not on those that they only touch", () => {
    const { boy, play } = start([".@..", "#H-#", "#H##"], { x: 2, width: 2 })
    const held = () =>
      [0, 1, 2].flatMap((row) =>
        [-1, 0, 1, 2, 3, 4].filter((column) => boy.standsOn(column, row)).map((column) => [column, row]),
      )
    expect(held()).toEqual([
      [1, 1],
      [2, 1],
    ])
    play(1, JUMP)
    expect(held()).toEqual([])
    expect(() => boy.standsOn(1.5, 1)).toThrow("whole numbers, got 1.5")
  })

  it("keeps its feet over a hill of walls, and cannot walk up a steep one", () => {
    const hill = [
      wall(0, 1, 2, 1),
      wall(2, 1, 4, -1),
      wall(4, -1, 7, 1),
      wall(7, 1, 9, 1),
      wall(9, 1, 10, -3),
    ]
    const { boy, feet, play } = start(["@"], {}, hill)
    for (let tick = 0; tick < 120; tick++) {
      play(1, RIGHT)
      demand(boy.grounded, "it is grounded", boy.snapshot())
    }
    expect([boy.x, feet(), boy.velocityX]).toEqual([expect.closeTo(8.7, 5), expect.closeTo(1, 5), 0])
  })

  it("slides down a steep wall, and can jump out from between two", () => {
    const { boy, play, until } = start(["@"], {}, [wall(0, 1, 2, 9), wall(2, 9, 4, 1)])
    until(() => boy.grounded)
    expect(boy.x).toBeCloseTo(2, 5)
    play(20)
    play(1, JUMP)
    expect(boy.jumped).toBe(true)
  })
})

describe("ladders", () => {
  const shaft = ["", "##H##", "..H..", "..H..", ".@H..", "#####"]
  const atFoot = () => {
    const game = start(shaft)
    game.boy.teleport(at(2.1, game.boy.y))
    return game
  }

  it("lead up through a hole and down again, from off centre", () => {
    const { boy, feet, play, until } = atFoot()
    play(90, UP)
    expect([boy.x, feet(), boy.grounded, boy.climbing]).toEqual([2.5, expect.closeTo(1, 9), true, false])
    boy.teleport(at(2.95, boy.y))
    play(1, DOWN)
    until(() => !boy.climbing, DOWN)
    expect([feet(), boy.grounded, boy.landed]).toEqual([expect.closeTo(5, 9), true, false])
  })

  it("hold it still, until it steps off the side", () => {
    const { boy, feet, play, until } = atFoot()
    play(12, UP)
    play(60)
    expect([feet(), boy.climbing]).toEqual([expect.closeTo(4, 9), true])
    until(() => boy.landed, RIGHT)
    expect(feet()).toBeCloseTo(5, 9)
  })

  it("drop it from an end that hangs in the air, and catch it in a jump", () => {
    const { boy, feet, play, until } = start(["H", "H", "", "", "@", "#"])
    play(1, JUMP)
    until(() => boy.climbing, { ...HOLD, ...UP })
    until(() => boy.grounded, UP)
    expect(feet()).toBeCloseTo(0, 9)
    until(() => boy.landed, DOWN)
    expect(feet()).toBeCloseTo(5, 9)
  })

  it("take one key as both jump and climb", () => {
    const [press, hold] = [
      { ...JUMP, ...UP },
      { ...HOLD, ...UP },
    ]
    const { boy, feet, play, until } = atFoot()
    for (const where of ["at the foot", "part of the way up"]) {
      play(1, press)
      expect([where, boy.climbing, boy.jumped]).toEqual([where, true, false])
      play(5, hold)
      play(5)
    }
    const hanging = boy.snapshot()
    play(1, { ...press, ...RIGHT })
    play(2, { ...hold, ...RIGHT })
    expect([boy.climbing, boy.velocityY < 0]).toEqual([false, true])

    boy.restore(hanging)
    until(() => boy.grounded, press)
    play(30, hold)
    expect(feet()).toBeCloseTo(1, 9)
    play(1, press)
    expect(boy.jumped).toBe(true)
  })
})

it("in random levels, stays out of walls and replays from any snapshot bit for bit", () => {
  forSeeds(120, (random) => {
    const symbols = [..."......##-HH"]
    const tiles = Array.from({ length: 10 }, () =>
      Array.from({ length: 10 }, () => random.pick(symbols)).join(""),
    )
    const size = random.pick([1, 16, 0.3])
    const anywhere = () => random.range(0, 10 * size)
    const slopes = Array.from({ length: random.int(0, 4) }, () =>
      wall(anywhere(), anywhere(), anywhere(), anywhere()),
    )
    const space = new Space({
      tiles,
      tileSize: size,
      walls: [...rectangle(0, 0, 10 * size, 10 * size), ...slopes],
    })
    const box = { x: 0, y: 0, width: random.pick([0.6, 1]) * size, height: random.pick([0.9, 1, 1.4]) * size }
    while (space.overlaps(box)) Object.assign(box, at(anywhere(), anywhere()))
    const tuning = random.pick([{}, { acceleration: Infinity, fallSpeed: Infinity }, { speed: 900 * size }])
    const boy = new Platformer(space, { ...box, ...tuning })

    let held: PlatformerInput = {}
    const ticks = Array.from({ length: 200 }, () => {
      if (random.chance(0.1))
        held = { horizontal: random.int(-1, 1), vertical: random.int(-1, 1), jumpHeld: random.chance(0.5) }
      const input = { ...held, jumpPressed: random.chance(0.05) }
      const seconds = random.chance(0.03) ? random.pick([0, 1e-6, 2]) : TICK
      const before = boy.snapshot()
      boy.step(seconds, input)
      const inside = Math.min(boy.x, boy.y) > 0 && Math.max(boy.x, boy.y) < 10 * size
      demand(inside && !space.overlaps(boy), "it is clear", { before, input, seconds })
      demand(!(boy.grounded && boy.climbing), "it stands or climbs", { before, input, seconds })
      return { before, input, seconds }
    })
    const twin = new Platformer(space, { ...box, ...tuning })
    const replayed = ticks.slice(random.int(0, 199))
    twin.restore(JSON.parse(JSON.stringify(replayed[0]?.before)))
    for (const { seconds, input } of replayed) twin.step(seconds, input)
    expect(JSON.stringify(twin.snapshot())).toBe(JSON.stringify(boy.snapshot()))
  })
})

it("refuses bad options, input and states, and changes nothing", () => {
  expect(() => start(["@"], { width: 0 })).toThrow(/width.*got 0/)
  expect(() => start(["@"], { gravity: -9.8 })).toThrow(/gravity.*-9.8/)
  expect(() => start(["@"], { jumpHeight: 1, minJumpHeight: 2 })).toThrow(/minJumpHeight.*got 2/)
  const { boy } = start(["@", "#"])
  const before = boy.snapshot()
  expect(() => boy.step(-1, JUMP)).toThrow(/seconds.*-1/)
  expect(() => boy.step(1e300, { ...JUMP, ...RIGHT })).toThrow(/seconds.*1e\+300/)
  expect(() => boy.step(TICK, { ...JUMP, horizontal: 2 })).toThrow(/horizontal.*got 2/)
  expect(() => boy.step(TICK, { ...RIGHT, vertical: Number.NaN })).toThrow(/vertical.*NaN/)
  expect(() => boy.teleport(at(1, Infinity))).toThrow(/to\.y.*Infinity/)
  expect(() => boy.restore({ ...before, x: 9, facing: 0 })).toThrow(/facing.*got 0/)
  expect(() => boy.restore({ ...before, x: 9, grounded: 1 as never })).toThrow(/grounded.*got 1/)
  expect(() => boy.restore({ ...before, velocityX: 1e308 })).toThrow(/velocityX.*1e\+308/)
  expect(boy.snapshot()).toEqual(before)
})
