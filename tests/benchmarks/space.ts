import { type Beam, Light, type Point, Space, type Wall } from "@wickwork/space"
import { compute, inPolygon, type Vector2D } from "visibility-polygon"
import type { Garbage } from "./garbage.ts"
import type { Growth } from "./growth.ts"
import { count, type Race, type Runner } from "./race.ts"
import {
  asking,
  BATCH,
  cave,
  hall,
  type IsSolid,
  indexed,
  type Obstacles,
  stepsFor,
  TILE,
} from "./scenery.ts"

/** The work is the lit area, summed over the eyes. */
function looking(eyes: Point[], areaFrom: (eye: Point) => number): Runner {
  let frame = 0
  let area = 0
  return {
    step() {
      area += areaFrom(eyes[frame++ % eyes.length] as Point)
    },
    work: () => Number(area.toPrecision(6)),
  }
}

function lit(segments: number, obstacles: Obstacles): Runner {
  const { walls, eyes } = hall(segments, obstacles)
  const light = new Light(new Space({ walls }))
  return looking(eyes, (eye) => light.cast(eye).area)
}

function linesOf(walls: Wall[]): Vector2D[][] {
  return walls.map(({ from, to }) => [
    [from.x, from.y],
    [to.x, to.y],
  ])
}

function visibility(segments: number, obstacles: Obstacles, goal: number): Race {
  return {
    job: `Visibility all round, among ${count(segments)} segments of ${obstacles}`,
    steps: 30_000 / segments,
    ours: () => lit(segments, obstacles),
    peers: {
      "visibility-polygon"() {
        const { walls, eyes } = hall(segments, obstacles)
        const lines = linesOf(walls)
        return looking(eyes, ({ x, y }) => areaOf(compute([x, y], lines)))
      },
    },
    goal,
  }
}

/** Each block's first side is a door. One opens or closes in each frame, and the light is cast again. */
function doors(segments: number): Race {
  const runner = (prepare: (walls: Wall[]) => (door: number, open: boolean, eye: Point) => number) => {
    const { walls, eyes } = hall(segments, "blocks")
    const areaAfter = prepare(walls)
    const doorCount = segments / 4 - 1
    let frame = 0
    return looking(eyes, (eye) => {
      const open = Math.floor(frame / doorCount) % 2 === 0
      return areaAfter(4 + 4 * (frame++ % doorCount), open, eye)
    })
  }
  return {
    job: `A door opens or closes in a lit room of ${count(segments)} segments`,
    steps: 20_000 / segments,
    ours: () =>
      runner((walls) => {
        const names = walls.map((_, index) => `wall ${index}`)
        const space = new Space({ walls: walls.map((wall, at) => ({ ...wall, name: names[at] as string })) })
        const light = new Light(space)
        return (door, open, eye) => {
          space.setWallOpen(names[door] as string, open)
          return light.cast(eye).area
        }
      }),
    peers: {
      "visibility-polygon": () =>
        runner((walls) => {
          const lines = linesOf(walls)
          const isOpen = lines.map(() => false)
          return (door, open, { x, y }) => {
            isOpen[door] = open
            const closed = lines.filter((_, index) => !isOpen[index])
            return areaOf(compute([x, y], closed))
          }
        }),
    },
    goal: 5,
  }
}

/** The same among tiles: a pillar stands on every third tile of a walled room, and one sinks or rises in each frame. */
function tileDoors(across: number): Race {
  const side = 3 * across + 4
  const pillars = Array.from({ length: across ** 2 }, (_, n) => ({
    column: 3 + 3 * (n % across),
    row: 3 + 3 * Math.floor(n / across),
  }))
  const runner = (areaAfter: (pillar: number, open: boolean, eye: Point) => number) => {
    const eyes = pillars.map(({ column, row }) => ({ x: (column - 0.63) * TILE, y: (row + 1.71) * TILE }))
    let frame = 0
    return looking(eyes, (eye) => {
      const open = Math.floor(frame / pillars.length) % 2 === 0
      return areaAfter((7 * frame++) % pillars.length, open, eye)
    })
  }
  const sidesOf = (column: number, row: number, span = 1): Vector2D[][] => {
    const corners = [0, 1, 2, 3].map(
      (n): Vector2D => [(column + (n % 3 ? span : 0)) * TILE, (row + (n > 1 ? span : 0)) * TILE],
    )
    return corners.map((from, n) => [from, corners[(n + 1) % 4] as Vector2D])
  }
  return {
    job: `A tile opens or closes in a lit room of ${count(pillars.length)} pillars`,
    steps: Math.ceil(5000 / pillars.length),
    ours() {
      const onEdge = (index: number) => index === 0 || index === side - 1
      const at = (column: number, row: number) =>
        onEdge(column) || onEdge(row) || (column % 3 === 0 && row % 3 === 0) ? "solid" : "empty"
      const space = new Space({ tileSize: TILE, tiles: { columns: side, rows: side, at } })
      const light = new Light(space)
      return runner((pillar, open, eye) => {
        const { column, row } = pillars[pillar] as (typeof pillars)[number]
        space.setTileOpen(column, row, open)
        return light.cast(eye).area
      })
    },
    peers: {
      "visibility-polygon"() {
        const lines = [
          ...pillars.flatMap(({ column, row }) => sidesOf(column, row)),
          ...sidesOf(1, 1, side - 2),
        ]
        const isOpen = pillars.map(() => false)
        return runner((pillar, open, { x, y }) => {
          isOpen[pillar] = open
          const closed = lines.filter((_, index) => !isOpen[index >> 2])
          return areaOf(compute([x, y], closed))
        })
      },
    },
    goal: 5,
  }
}

function areaOf(corners: Vector2D[]): number {
  let doubled = 0
  let last = corners.at(-1) as Vector2D
  for (const corner of corners) {
    doubled += last[0] * corner[1] - last[1] * corner[0]
    last = corner
  }
  return Math.abs(doubled) / 2
}

/** The work is the sum of the answers, which is usually the free share of every ray. */
function casting(starts: Point[], length: number, answer: (from: Point, to: Point) => number): Runner {
  const rays = stepsFor(starts, length).map(({ x, y }, index) => {
    const from = starts[index] as Point
    return { from, to: { x: from.x + x, y: from.y + y } }
  })
  return asking(rays, ({ from, to }) => answer(from, to))
}

function tryEveryWall(walls: Wall[], from: Point, to: Point): number {
  const x = to.x - from.x
  const y = to.y - from.y
  let free = 1
  for (const wall of walls) {
    const wallX = wall.to.x - wall.from.x
    const wallY = wall.to.y - wall.from.y
    const turn = x * wallY - y * wallX
    const ahead = ((wall.from.x - from.x) * wallY - (wall.from.y - from.y) * wallX) / turn
    if (!(ahead >= 0 && ahead < free)) continue
    const share = ((wall.from.x - from.x) * y - (wall.from.y - from.y) * x) / turn
    if (share >= 0 && share <= 1) free = ahead
  }
  return free
}

function raysAtWalls(segments: number, goal: number): Race {
  const runner = (prepare: (walls: Wall[]) => (from: Point, to: Point) => number) => {
    const { walls, eyes } = hall(segments, "blocks")
    return casting(eyes, 400, prepare(walls))
  }
  return {
    job: `${count(BATCH)} rays among ${count(segments)} segments`,
    steps: 2000 / segments,
    ours: () => runner((walls) => freeShareIn(new Space({ walls }))),
    peers: {
      "a loop over the walls": () => runner((walls) => (from, to) => tryEveryWall(walls, from, to)),
      flatbush: () =>
        runner((walls) => {
          const near = indexed(walls, walls)
          return (from, to) => tryEveryWall(near(from, { x: to.x - from.x, y: to.y - from.y }, 0), from, to)
        }),
    },
    goal,
  }
}

function freeShareIn(space: Space): (from: Point, to: Point) => number {
  return (from, to) => space.raycast(from, to)?.fraction ?? 1
}

function walkTiles(isSolid: IsSolid, from: Point, to: Point): number {
  const x = to.x - from.x
  const y = to.y - from.y
  let column = Math.floor(from.x / TILE)
  let row = Math.floor(from.y / TILE)
  let nextX = ((column + Number(x > 0)) * TILE - from.x) / x
  let nextY = ((row + Number(y > 0)) * TILE - from.y) / y
  for (let share = Math.min(nextX, nextY); share < 1; share = Math.min(nextX, nextY)) {
    if (nextX < nextY) {
      column += Math.sign(x)
      nextX += TILE / Math.abs(x)
    } else {
      row += Math.sign(y)
      nextY += TILE / Math.abs(y)
    }
    if (isSolid(column, row)) return share
  }
  return 1
}

const raysAtTiles: Race = {
  job: `${count(BATCH)} rays among tiles`,
  steps: 20,
  ours: () => casting(cave().places, 200, freeShareIn(cave().space)),
  peers: {
    "a bare grid walk"() {
      const { isSolid, places } = cave()
      return casting(places, 200, (from, to) => walkTiles(isSolid, from, to))
    },
  },
  goal: 2,
}

const GAZE = { aim: 1, spread: 2, range: 150 } satisfies Beam

function watching(): Runner {
  const { space, places } = cave()
  return casting(places, 120, (eye, point) => Number(space.canSee(eye, point, GAZE)))
}

const canSee: Race = {
  job: `${count(BATCH)} \`canSee\` in a cone, among tiles`,
  steps: 50,
  ours: watching,
  peers: {
    "a cone test and a bare grid walk"() {
      const { isSolid, places } = cave()
      return casting(places, 120, (eye, point) => {
        const x = point.x - eye.x
        const y = point.y - eye.y
        const distance = Math.sqrt(x * x + y * y)
        const inCone = x * Math.cos(GAZE.aim) + y * Math.sin(GAZE.aim) >= distance * Math.cos(GAZE.spread / 2)
        return Number(distance <= GAZE.range && inCone && walkTiles(isSolid, eye, point) === 1)
      })
    },
  },
  goal: 2,
}

function isLit(segments: number): Race {
  const runner = (prepare: (walls: Wall[], eye: Point) => (point: Point) => boolean) => {
    const { walls, eyes } = hall(segments, "blocks")
    const eye = eyes[0] as Point
    const isLit = prepare(walls, eye)
    const points = eyes.map(({ x, y }) => ({ x: x + 1, y }))
    return asking(points, (point) => Number(isLit(point)))
  }
  return {
    job: `${count(BATCH)} \`isLit\` of one light, among ${count(segments)} segments`,
    steps: 10,
    ours: () =>
      runner((walls, eye) => {
        const light = new Light(new Space({ walls })).cast(eye)
        return (point) => light.isLit(point)
      }),
    peers: {
      "visibility-polygon": () =>
        runner((walls, eye) => {
          const outline = compute([eye.x, eye.y], linesOf(walls))
          return ({ x, y }) => inPolygon([x, y], outline)
        }),
    },
    goal: 2,
  }
}

export const space: Race[] = [
  ...[100, 1000, 10_000].map((segments) => visibility(segments, "blocks", 5)),
  ...[100, 1000, 10_000].map((segments) => visibility(segments, "specks", 5)),
  ...[100, 1000].map(doors),
  ...[5, 16].map(tileDoors),
  raysAtWalls(100, 2),
  raysAtWalls(1000, 5),
  raysAtTiles,
  canSee,
  ...[100, 1000].map(isLit),
]

export const spaceGrowth: Growth[] = [
  { job: "Visibility among specks", size: 4000, steps: 20, start: (size) => lit(size, "specks"), needs: 10 },
  {
    job: `${count(BATCH)} rays among segments`,
    size: 1000,
    steps: 100,
    start(size) {
      const { walls, eyes } = hall(size, "blocks")
      return casting(eyes, 400, freeShareIn(new Space({ walls })))
    },
    needs: 1,
  },
  {
    job: "Building a `Space` of segments",
    size: 1000,
    // Enough that each round of the larger pays for collecting its own garbage.
    steps: 200,
    start: (size) => asking([hall(size, "blocks")], ({ walls }) => new Space({ walls }).tileSize),
    needs: 10,
  },
]

export const spaceGarbage: Garbage[] = [
  { job: "A cast of a light among 1,000 segments", steps: 1000, start: () => lit(1000, "blocks"), goal: 100 },
  { job: `${count(BATCH)} \`canSee\``, steps: 200, start: watching, goal: BATCH },
]
