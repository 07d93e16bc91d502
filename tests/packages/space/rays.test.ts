import { type Point, Space, sweepAgainst, type Wall } from "@wickwork/space"
import { describe, expect, it } from "vitest"
import {
  along,
  at,
  demand,
  distance,
  forSeeds,
  randomScene,
  reachOfRay,
  ring,
  roundGap,
  splits,
  toward,
  wall,
} from "./brute-force.ts"

describe("a ray", () => {
  it("reports the tile or the wall that it meets first", () => {
    const walls = [{ ...wall(40, 0, 40, 16), name: "door" }]
    const space = new Space({ tileSize: 16, tiles: [".-H#"], walls })
    const [from, to] = [at(0, 8), at(80, 8)]
    const facing = { normal: at(-1, 0), tile: undefined, wall: undefined }
    const stop = (x: number) => ({ ...facing, fraction: x / 80, point: at(x, 8), position: at(x, 8) })
    expect(space.raycast(from, to)).toEqual({ ...stop(40), wall: "door" })
    space.setWallOpen("door", true)
    expect(space.raycast(from, to)).toEqual({ ...stop(48), tile: { column: 3, row: 0 } })
    space.setTileOpen(3, 0, true)
    expect(space.raycast(from, to)).toBeUndefined()
  })

  it("agrees with trying every edge", () => {
    forSeeds(200, (random) => {
      const scene = randomScene(random)
      for (let ray = 0; ray < 30; ray++) {
        const from = scene.spot()
        const angle = random.range(0, 2 * Math.PI)
        const length = random.pick([random.range(0.1, 12), 1e6]) * scene.size
        const hit = scene.space.raycast(from, toward(from, angle, length))
        const reach = reachOfRay(scene, from, angle)
        const evidence = { from, angle, reach, hit }
        demand((hit !== undefined) === reach <= length, "both hit or both miss", evidence)
        if (!hit) continue
        demand(distance(hit.point, toward(from, angle, reach)) < 1e-6, "they stop together", evidence)
        demand(hit.normal.x * Math.cos(angle) + hit.normal.y * Math.sin(angle) < 0, "it faces back", evidence)
      }
    })
  })

  it("aimed at corners and along edges, crosses nothing and stops only on something", () => {
    forSeeds(150, (random) => {
      const { space, spot, edges, inTile, size } = randomScene(random)
      const isDeepInTile = (point: Point) =>
        [1, 2, 3, 4].every((way) => inTile(toward(point, way * 1.5, 1e-6 * size)))
      for (let ray = 0; ray < 20; ray++) {
        const [from, to] = [spot(), spot()]
        const hit = space.raycast(from, to)
        const end = hit?.point ?? to
        const evidence = { from, to, hit }
        const crosses = (edge: Wall) =>
          splits(from, end, edge.from, edge.to) && splits(edge.from, edge.to, from, end)
        if (distance(from, end) > 1e-6) {
          demand(!edges.some(crosses), "it crosses no edge", evidence)
          const samples = [0.13, 0.37, 0.61, 0.89].map((share) => along(from, end, share))
          demand(!samples.some(isDeepInTile), "it passes through no tile", evidence)
        }
        const isOnEdge = edges.some((edge) => roundGap(end, edge.from, edge.to) < 1e-6)
        demand(!hit || isOnEdge || inTile(end), "it stops on something", evidence)
      }
    })
  })

  it.each([1, 0.1, 37.3])("never slips out between tiles or walls that only touch, at size %d", (size) => {
    const tiles = ["...#...", "..#.#..", ".#...#.", "#.....#", ".#...#.", "..#.#..", "...#..."]
    const corner = (x: number, y: number) => at(x * size, y * size)
    const walls = ring([corner(3, 0), corner(7, 3), corner(7, 5), corner(4, 7), corner(0, 4), corner(1, 1)])
    for (const space of [new Space({ tiles, tileSize: size }), new Space({ walls })]) {
      for (const from of [corner(3, 3), corner(3.5, 3.5), corner(4, 3), corner(2, 3.5), corner(2.5, 4)]) {
        for (let aim = 0; aim < 15 * 15; aim++) {
          const through = corner((aim % 15) / 2, Math.floor(aim / 15) / 2)
          if (distance(from, through) === 0) continue
          demand(space.raycast(from, along(from, through, 32)) !== undefined, "it is stopped", {
            from,
            through,
          })
        }
      }
    }
  })

  it("runs along the face of a floor, but not down the seam in one", () => {
    const space = new Space({ tiles: ["....", "####"] })
    expect(space.raycast(at(-1, 1), at(5, 1))).toBeUndefined()
    expect(space.raycast(at(2, 0), at(2, 5))).toMatchObject({ point: at(2, 1), normal: at(0, -1) })
  })

  it("stops a bullet whose steps add up to a hair short of a wall", () => {
    const space = new Space({ walls: [wall(1, -1, 1, 1)] })
    let x = 0
    while (x < 2 && !space.raycast(at(x, 0), at(x + 0.1, 0))) x += 0.1
    expect(x).toBeLessThan(1)
  })

  it("bounces from where it hit, and so never leaves a room", () => {
    const tiled = new Space({ tileSize: 0.7, tiles: ["#####", "#...#", "#..##", "#...#", "#####"] })
    const walled = new Space({ walls: ring([at(0, 0.1), at(3.3, 0), at(2.9, 3.1), at(0.2, 2.7)]) })
    for (const space of [tiled, walled]) {
      let from: Point = at(1, 1)
      let way = toward(at(0, 0), 0.377, 10)
      for (let bounce = 0; bounce < 500; bounce++) {
        const hit = space.raycast(from, at(from.x + way.x, from.y + way.y))
        demand(hit !== undefined && hit.fraction > 1e-9, "it flies on to another wall", { bounce, hit })
        const into = 2 * (way.x * hit.normal.x + way.y * hit.normal.y)
        way = at(way.x - into * hit.normal.x, way.y - into * hit.normal.y)
        from = hit.point
      }
    }
  })
})

describe("sweepAgainst", () => {
  it("hits at 35 when a bullet steps from 32 to 40 over a target that spans 35 to 37", () => {
    for (const shape of [{ width: 2, height: 2 }, { radius: 1 }]) {
      const hit = sweepAgainst(at(32, 0), at(8, 0), { x: 36, y: 0, ...shape })
      expect(hit).toMatchObject({ point: at(35, 0), normal: at(-1, 0), fraction: 3 / 8 })
    }
  })

  it("agrees with small steps, for every pair of shapes", () => {
    forSeeds(400, (random) => {
      const spot = () => at(random.range(-4, 4), random.range(-4, 4))
      const shape = () => {
        const [width, height, radius] = [random.range(0, 3), random.range(0, 3), random.range(0, 2)]
        return random.chance(0.5)
          ? { body: { ...spot(), width, height }, width, height, radius: 0 }
          : { body: { ...spot(), radius }, width: 0, height: 0, radius }
      }
      const gap = (one: typeof mover, centre: Point, other: typeof mover) => {
        const x = Math.abs(centre.x - other.body.x) - (one.width + other.width) / 2
        const y = Math.abs(centre.y - other.body.y) - (one.height + other.height) / 2
        return Math.hypot(Math.max(0, x), Math.max(0, y)) - one.radius - other.radius
      }
      const [mover, target, end] = [shape(), shape(), spot()]
      const hit = sweepAgainst(mover.body, at(end.x - mover.body.x, end.y - mover.body.y), target.body)
      for (let share = 0; share < (hit?.fraction ?? 1); share += 0.01) {
        demand(gap(mover, along(mover.body, end, share), target) > 0, "the way is free", {
          mover,
          target,
          end,
        })
      }
      if (!hit) return
      expect(gap(mover, hit.position, target)).toBeLessThan(1e-9)
      expect(gap({ ...mover, width: 0, height: 0, radius: 0 }, hit.point, target)).toBeLessThan(1e-9)
    })
  })
})
