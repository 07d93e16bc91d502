import type { Random } from "@wickwork/core"
import { type Body, inputDirection, Space } from "@wickwork/space"
import { describe, expect, it } from "vitest"
import {
  along,
  at,
  clearance,
  demand,
  distance,
  forSeeds,
  halvesOf,
  randomScene,
  ring,
  roundGap,
  type Scene,
  toward,
  wall,
} from "./brute-force.ts"

/** Bodies may sink this far: the package's skin, with room for the brute force's own rounding. */
const SUNK = -3e-6
const SHAPES = [{ width: 1, height: 1 }, { radius: 0.5 }]

function shapeOf(random: Random, size: number) {
  const side = () => random.pick([1, 0.5, 0.02, random.range(0.1, 2)]) * size
  return random.chance(0.5) ? { width: side(), height: side() } : { radius: side() / 2 }
}

function freeBody(random: Random, { spot, size, edges, inTile }: Scene): Body {
  for (;;) {
    const body = { ...spot(), ...shapeOf(random, size) }
    if (!inTile(body) && clearance(edges, body) > -1e-12) return body
  }
}

function stepOf(random: Random, size: number) {
  const length = random.pick([1e-7, 1e-6, 0.01, 0.3, 1, 1, 4, 20, 1e4, 1e9]) * size
  if (random.chance(0.5)) return toward(at(0, 0), random.range(0, 2 * Math.PI), length)
  return at(random.int(-2, 2) * length, random.int(-2, 2) * length)
}

describe("against trying every edge", () => {
  it("a sweep's way is free, and ends touching what it reports", () => {
    forSeeds(120, (random) => {
      const scene = randomScene(random)
      const { space, edges, size } = scene
      for (let sweep = 0; sweep < 15; sweep++) {
        const [body, step] = [freeBody(random, scene), stepOf(random, size)]
        const hit = space.sweep(body, step)
        const evidence = { body, step, hit }
        const inWorld = Math.min(1, (30 * size) / distance(at(0, 0), step))
        const end = hit?.position ?? along(body, at(body.x + step.x, body.y + step.y), inWorld)
        demand(clearance(edges, body, end) > SUNK, "the way is free", evidence)
        if (!hit) continue
        const { point, normal, position } = hit
        const [halfWidth, halfHeight] = halvesOf(body)
        const outside = Math.max(
          Math.abs(point.x - position.x) - halfWidth,
          Math.abs(point.y - position.y) - halfHeight,
        )
        demand(clearance(edges, { ...body, ...position }) < 1e-5, "it touches", evidence)
        demand(
          edges.some(({ from, to }) => roundGap(point, from, to) < 1e-4),
          "the point is on an edge",
          evidence,
        )
        demand(outside < 1e-4, "the point is on the body", evidence)
        demand(normal.x * step.x + normal.y * step.y < 0, "the normal faces back", evidence)
      }
    })
  })

  it("a body that slides about never ends in a wall", () => {
    forSeeds(150, (random) => {
      const scene = randomScene(random)
      let body = freeBody(random, scene)
      for (let move = 0; move < 25; move++) {
        const [before, step] = [{ ...body }, stepOf(random, scene.size)]
        scene.space.move(body, step)
        const evidence = { before, step, body }
        demand(
          distance(before, body) <= distance(at(0, 0), step) * 1.000001 + 1e-12,
          "it gains no speed",
          evidence,
        )
        if (distance(before, body) > 30 * scene.size) body = freeBody(random, scene)
        demand(!scene.inTile(body) && clearance(scene.edges, body) > SUNK, "it is clear", evidence)
        demand(!scene.space.overlaps(body), "it overlaps nothing", evidence)
      }
    })
  })

  it("overlaps says whether a body is in a wall", () => {
    forSeeds(100, (random) => {
      const { space, spot, size, edges, inTile } = randomScene(random)
      for (let tries = 0; tries < 20; tries++) {
        const body = { ...spot(), ...shapeOf(random, size) }
        const gap = clearance(edges, body)
        if (gap > SUNK && gap < -1e-7) continue
        const expected = inTile(body) || gap <= SUNK
        demand(space.overlaps(body) === expected, `it is ${expected}`, body)
      }
    })
  })
})

it("nothing leaves a jagged room at any speed, or gets stuck in it", () => {
  forSeeds(100, (random) => {
    const count = random.int(5, 14)
    const turn = (2 * Math.PI) / count
    const corners = Array.from({ length: count }, (_, index) =>
      toward(at(0, 0), index * turn, random.range(3, 12)),
    )
    const walls = ring(corners)
    const space = new Space({ walls })
    const body = { x: 0, y: 0, ...shapeOf(random, 1) }
    for (let move = 0; move < 40; move++) {
      const step = random.chance(0.1)
        ? at(random.range(-1, 1) * 1e100, random.range(-1, 1) * 1e100)
        : stepOf(random, 1)
      const before = { ...body }
      space.move(body, step)
      const crossings = walls.filter(({ from, to }) => {
        const share = (body.y - from.y) / (to.y - from.y)
        return from.y > body.y !== to.y > body.y && along(from, to, share).x > body.x
      })
      demand(crossings.length % 2 === 1 && clearance(walls, body) > SUNK, "it is inside", {
        before,
        step,
        body,
      })
    }
    const stuck = { ...body }
    const canMove = Array.from({ length: 64 }, (_, way) => toward(at(0, 0), (way * Math.PI) / 32, 0.01))
    demand(
      canMove.some((step) => !space.sweep(stuck, step)),
      "it can move",
      stuck,
    )
  })
})

describe.each(SHAPES)("a body of %o", (shape) => {
  it("slides over the seams of tiles and of walls without losing speed", () => {
    const tiled = new Space({ tileSize: 0.1, tiles: [...Array(10).fill(""), "#".repeat(900)] })
    const walled = new Space({
      walls: Array.from({ length: 300 }, (_, n) => wall(n * 0.3, 1, (n + 1) * 0.3, 1)),
    })
    for (const space of [tiled, walled]) {
      for (const press of [0, 1e-7, 1e-6, 0.1, 50]) {
        const body = { x: 1, y: 0.5, ...shape }
        for (let move = 0; move < 100; move++) space.move(body, at(0.7, press))
        expect([body.x, body.y]).toEqual([expect.closeTo(71, 6), expect.closeTo(0.5, 5)])
      }
    }
  })

  it("slides along a slope of many walls as along one", () => {
    const pieces = Array.from({ length: 100 }, (_, n) => wall(n * 0.7, n * 0.3, (n + 1) * 0.7, (n + 1) * 0.3))
    const [one, many] = [[wall(0, 0, 70, 30)], pieces].map((walls) => {
      const [space, body] = [new Space({ walls }), { x: 2, y: -1, ...shape }]
      for (let move = 0; move < 200; move++) space.move(body, at(0.05, 0.4))
      return body.x
    })
    expect(one).toBeGreaterThan(30)
    expect(many).toBeCloseTo(one as number, 4)
  })

  it("fits a gap of just its own width, and rests in a corner", () => {
    const space = new Space({ tiles: ["#.##", "#.##", "#..#", "####"] })
    const body = { x: 1.5, y: -3, ...shape }
    expect(space.move(body, at(0, 99))?.tile).toEqual({ column: 1, row: 3 })
    space.move(body, at(99, 99))
    space.move(body, at(99, 99))
    expect(body).toMatchObject(at(2.5, 2.5))
  })

  it.each(["-", "H"])("is held by %s only from above, however gently it presses", (symbol) => {
    const space = new Space({ tiles: ["", symbol.repeat(3)] })
    const body = { x: 1.5, y: 5, ...shape }
    expect(space.move(body, at(0, -8))).toBeUndefined()
    expect(space.sweep({ ...body, x: -2, y: 1.5 }, at(8, 0.1))).toBeUndefined()
    space.move(body, at(0, 1e6))
    for (const press of [1e-6, 1e-7, 1e-7, 5]) space.move(body, at(0, press))
    expect(body.y).toBeCloseTo(0.5, 5)
    expect(space.move(body, at(0, 5), { dropThrough: true })).toBeUndefined()
  })

  it("can leave a door that closed on it, but go no deeper", () => {
    for (const space of [new Space({ tiles: [".#"] }), new Space({ walls: [wall(1, -5, 1, 5)] })]) {
      const body = { x: 0.75, y: 0.5, ...shape }
      expect(space.overlaps(body)).toBe(true)
      space.move(body, at(3, 0))
      expect(body.x).toBe(0.75)
      space.move(body, at(-3, 0))
      expect(body.x).toBe(-2.25)
    }
  })
})

it("covers 70.71 on each axis in a second at speed 100 with input 1, 1, and then stands still", () => {
  const [space, body] = [new Space(), { x: 0, y: 0, radius: 1 }]
  for (const tilt of [1, 0]) {
    const { x, y } = inputDirection(tilt, tilt)
    for (let tick = 0; tick < 60; tick++) space.move(body, at((x * 100) / 60, (y * 100) / 60))
    expect([body.x.toFixed(2), body.y.toFixed(2)]).toEqual(["70.71", "70.71"])
  }
  expect([inputDirection(0.5, 0), inputDirection(Number.NaN, -1e300)]).toEqual([at(0.5, 0), at(0, -1)])
})
