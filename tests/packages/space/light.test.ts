import type { Random } from "@wickwork/core"
import { type Beam, Light, type Point, Space } from "@wickwork/space"
import { describe, expect, it } from "vitest"
import {
  at,
  demand,
  distance,
  forSeeds,
  randomScene,
  reachOfRay,
  rectangle,
  SIDE,
  toward,
  wall,
} from "./brute-force.ts"

const TURN = 2 * Math.PI
const room = rectangle(0, 0, 10, 10)

/** How far the fan reaches in a direction, and how many of its triangles lie there. */
function reachOfFan({ eye, points }: Light, angle: number): { reach: number; layers: number } {
  const [x, y] = [Math.cos(angle), Math.sin(angle)]
  const result = { reach: 0, layers: 0 }
  for (let index = 1; index < points.length; index++) {
    const [from, to] = [points[index - 1] as Point, points[index] as Point]
    const sideOf = (point: Point) => x * (point.y - eye.y) - y * (point.x - eye.x)
    if (sideOf(from) > 0 === sideOf(to) > 0) continue
    const share = sideOf(from) / (sideOf(from) - sideOf(to))
    const ahead =
      (from.x + (to.x - from.x) * share - eye.x) * x + (from.y + (to.y - from.y) * share - eye.y) * y
    if (ahead < 1e-7) continue
    result.reach = Math.max(result.reach, ahead)
    result.layers++
  }
  return result
}

function beamOf(random: Random, size: number): Required<Beam> {
  return {
    aim: random.pick([random.range(-20, 20), (random.int(-8, 8) * Math.PI) / 4]),
    spread: random.pick([TURN, TURN, Math.PI, Math.PI / 2, random.range(0, TURN)]),
    range: random.pick([Infinity, random.int(1, 5), random.range(0.1, 12)]) * size,
  }
}

it("the fan and isLit agree with casting rays at every edge, on degenerate maps", () => {
  forSeeds(250, (random) => {
    const scene = randomScene(random)
    const light = new Light(scene.space)
    for (let cast = 0; cast < 5; cast++) {
      const [eye, beam] = [scene.spot(), beamOf(random, scene.size)]
      light.cast(eye, beam)
      demand(
        light.points.every(({ x, y }) => Number.isFinite(x + y)),
        "its points are finite",
        { eye, beam },
      )
      for (let ray = 0; ray < 20; ray++) {
        const angle = random.range(0, TURN)
        const inCone = Math.cos(angle - beam.aim) >= Math.cos(beam.spread / 2)
        const expected = inCone ? Math.min(beam.range, reachOfRay(scene, eye, angle)) : 0
        const { reach, layers } = reachOfFan(light, angle)
        const evidence = { eye, beam, angle, expected, reach, layers }
        demand(layers <= 1, "no triangles overlap", evidence)
        if (expected === Infinity) {
          const isPassed = ({ from }: { from: Point }) => distance(eye, from) < reach
          demand(scene.edges.every(isPassed), "it reaches past the world", evidence)
        } else {
          const slack = expected === beam.range ? 4e-4 * expected : 1e-6
          demand(reach < expected + 1e-6 && reach > expected - slack, "the fan ends there", evidence)
        }
        const length = random.range(0.01, SIDE) * scene.size
        demand(light.isLit(toward(eye, angle, length)) === length < expected, "isLit agrees", {
          ...evidence,
          length,
        })
      }
    }
  })
})

it("the fan agrees with them among hundreds of small walls, some of which hide others", () => {
  forSeeds(15, (random) => {
    const spot = () => at(random.range(0, 100), random.range(0, 100))
    const edges = Array.from({ length: 800 }, spot).map((from) => ({
      from,
      to: toward(from, random.range(0, TURN), random.pick([0.1, 0.1, 0.5, 3])),
    }))
    const scene = { space: new Space({ walls: edges }), size: 1, edges, inTile: () => false, spot }
    const light = new Light(scene.space)
    for (const eye of [spot(), spot()]) {
      light.cast(eye, { range: 200 })
      for (let ray = 0; ray < 60; ray++) {
        const angle = random.range(0, TURN)
        const [{ reach }, expected] = [reachOfFan(light, angle), reachOfRay(scene, eye, angle)]
        const agrees = expected === Infinity ? reach > 199 : Math.abs(reach - expected) < 1e-6
        demand(agrees, "the fan ends there", { eye, angle, reach, expected })
      }
    }
  })
})

describe("a light", () => {
  it("lights 50 of a room that two collinear walls cut in half", () => {
    const space = new Space({ walls: [...room, wall(0, 5, 5, 5), wall(5, 5, 10, 5)] })
    const light = new Light(space).cast(at(5, 1))
    expect(light.area).toBeCloseTo(50, 9)
    expect([at(5, 8), at(5, 5), at(9, 4)].map((point) => light.isLit(point))).toEqual([false, true, true])
    expect(light.points.at(-1)).toEqual(light.points[0])
  })

  it("shines through a door while it is open", () => {
    const space = new Space({ walls: [...room, { ...wall(0, 5, 10, 5), name: "door" }] })
    const light = new Light(space)
    const areas = [true, false].map((open) => {
      space.setWallOpen("door", open)
      return light.cast(at(5, 1)).area
    })
    expect(areas).toEqual([expect.closeTo(100, 9), expect.closeTo(50, 9)])
  })

  it("sees both sides of a wall that it is on, the open side of a tile, and nothing from inside one", () => {
    const walled = new Light(new Space({ walls: [...room, wall(0, 5, 10, 5)] }))
    expect(walled.cast(at(3, 5)).area).toBeCloseTo(100, 9)
    const tiled = new Light(new Space({ tiles: ["####", "#H-#", "####"] }))
    const areas = [at(1, 1.5), at(1, 1), at(2, 2), at(0.5, 0.5)].map((eye) => tiled.cast(eye).area)
    expect(areas).toEqual([2, 2, 2, 0].map((area) => expect.closeTo(area, 9)))
  })

  it("shines from the face of a tile that rounding has put it just behind", () => {
    const light = new Light(new Space({ tileSize: 0.3, tiles: ["###", "#.#", "###"] }))
    light.cast(at(0.7 - 0.4, 0.45))
    expect([light.area, light.isLit(at(0.5, 0.5))]).toEqual([expect.closeTo(0.09, 9), true])
  })

  it("is a sector in the open, and dark until cast or with no range or spread", () => {
    const light = new Light(new Space())
    expect([light.area, light.isLit(at(0, 0))]).toEqual([0, false])
    expect(light.cast(at(3, 3), { aim: 1, spread: 0.5, range: 2 }).area).toBeCloseTo(1, 2)
    for (const beam of [{ range: 0 }, { spread: 0 }]) {
      expect([light.cast(at(3, 3), beam).points, light.isLit(at(4, 3))]).toEqual([[], false])
    }
  })

  it("has only the points of its last cast, as its fan shrinks and grows again", () => {
    const space = new Space()
    const eye = { x: 0, y: 0 }
    const light = new Light(space)
    for (const spread of [6, 0.1, 3]) {
      const fresh = new Light(space).cast(eye, { spread, range: 9 })
      expect(light.cast(eye, { spread, range: 9 }).points).toEqual(fresh.points)
    }
  })

  it("outlines a thousand posts in plain view", () => {
    const posts = Array.from({ length: 1000 }, (_, post) => ({
      from: toward(at(0, 0), (post * TURN) / 1000, 1),
      to: toward(at(0, 0), ((post + 0.5) * TURN) / 1000, 1),
    }))
    expect(new Light(new Space({ walls: posts })).cast(at(0, 0), { range: 3 }).area).toBeCloseTo(
      5 * Math.PI,
      3,
    )
  })

  it("refuses a bad eye or beam, and keeps its last fan", () => {
    const light = new Light(new Space({ walls: room })).cast(at(5, 5))
    expect(() => light.cast(at(Number.NaN, 0))).toThrow(/eye\.x.*NaN/)
    expect(() => light.cast(at(1, 1), { spread: 60 })).toThrow(/spread.*60/)
    expect(() => light.cast(at(1, 1), { range: -1 })).toThrow(/range.*-1/)
    expect(() => light.cast(at(1, 1), { aim: Infinity })).toThrow(/aim.*Infinity/)
    expect([light.eye, light.area]).toEqual([at(5, 5), expect.closeTo(100, 9)])
  })
})
