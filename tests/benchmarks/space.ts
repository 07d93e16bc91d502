import { Random } from "@wickwork/core"
import { type Box, Light, type Point, Space, type Wall } from "@wickwork/space"
import { compute, type Vector2D } from "visibility-polygon"
import { count, type Race, type Runner } from "./race.ts"

const TILE = 16
/** Each step of a race with rays or bodies moves this many. */
const BATCH = 1000
/** Bare code checks no input, describes no hit and minds no seam, so the goal is only to stay near it. */
const NEAR_BARE_CODE = 0.25

/** The share of its plot that each obstacle may span. Among specks, nearly every wall is in view. */
const OBSTACLES = { blocks: 0.9, specks: 0.02 }
type Obstacles = keyof typeof OBSTACLES

/** A room with a turned square in each of its plots. No walls cross, which visibility-polygon cannot take. */
function hall(segments: number, obstacles: Obstacles): { walls: Wall[]; eyes: Point[] } {
  const random = new Random(3)
  const plots = Math.ceil(Math.sqrt(segments / 4))
  const square = (x: number, y: number, reach: number, angle: number): Wall[] => {
    const corners = [0, 1, 2, 3].map((corner) => ({
      x: x + reach * Math.cos(angle + (corner * Math.PI) / 2),
      y: y + reach * Math.sin(angle + (corner * Math.PI) / 2),
    }))
    return corners.map((from, corner) => ({ from, to: corners[(corner + 1) % 4] as Point }))
  }
  const walls = square(plots * 50, plots * 50, plots * 50 * Math.SQRT2, Math.PI / 4)
  for (let plot = 0; walls.length < segments; plot++) {
    const reach = 50 * OBSTACLES[obstacles] * random.range(0.3, 1)
    const within = () => random.range(reach + 2, 98 - reach)
    const [left, top] = [(plot % plots) * 100, Math.floor(plot / plots) * 100]
    walls.push(...square(left + within(), top + within(), reach, random.range(0, Math.PI)))
  }
  // On the lanes between plots, so that no eye is shut in.
  const eye = () => ({ x: random.int(1, plots - 1) * 100, y: random.range(1, plots * 100 - 1) })
  return { walls, eyes: Array.from({ length: BATCH }, eye) }
}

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

function visibility(segments: number, obstacles: Obstacles, goal: number): Race {
  return {
    job: `Visibility all round, among ${count(segments)} segments of ${obstacles}`,
    steps: 50_000 / segments,
    ours() {
      const { walls, eyes } = hall(segments, obstacles)
      const light = new Light(new Space({ walls }))
      return looking(eyes, (eye) => light.cast(eye).area)
    },
    peers: {
      "visibility-polygon"() {
        const { walls, eyes } = hall(segments, obstacles)
        const lines = walls.map(({ from, to }): Vector2D[] => [
          [from.x, from.y],
          [to.x, to.y],
        ])
        return looking(eyes, ({ x, y }) => areaOf(compute([x, y], lines)))
      },
    },
    goal,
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

/** The work is the free share of every ray. */
function casting(starts: Point[], length: number, freeShare: (from: Point, to: Point) => number): Runner {
  const random = new Random(4)
  const rays = starts.map((from) => {
    const angle = random.range(0, 2 * Math.PI)
    return { from, to: { x: from.x + length * Math.cos(angle), y: from.y + length * Math.sin(angle) } }
  })
  let free = 0
  return {
    step() {
      for (const { from, to } of rays) free += freeShare(from, to)
    },
    work: () => Number(free.toPrecision(8)),
  }
}

function tryEveryWall(walls: Wall[], from: Point, to: Point): number {
  const [x, y] = [to.x - from.x, to.y - from.y]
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
    steps: 5,
    ours: () => runner((walls) => freeShareIn(new Space({ walls }))),
    peers: { "a loop over the walls": () => runner((walls) => (from, to) => tryEveryWall(walls, from, to)) },
    goal,
  }
}

function freeShareIn(space: Space): (from: Point, to: Point) => number {
  return (from, to) => space.raycast(from, to)?.fraction ?? 1
}

/** A walled map of 64 by 64 tiles, an eighth of them solid, and places near the middles of free ones. */
function cave() {
  const random = new Random(5)
  const side = 64
  const cells = Uint8Array.from({ length: side * side }, (_, cell) => {
    const onEdge = [cell % side, Math.floor(cell / side)].some((index) => index === 0 || index === side - 1)
    return Number(onEdge || random.chance(1 / 8))
  })
  const isSolid = (column: number, row: number) => cells[row * side + column] === 1
  const places: Point[] = []
  while (places.length < BATCH) {
    const [column, row] = [random.int(0, side - 1), random.int(0, side - 1)]
    const place = { x: (column + random.range(0.4, 0.6)) * TILE, y: (row + random.range(0.4, 0.6)) * TILE }
    if (!isSolid(column, row)) places.push(place)
  }
  const at = (column: number, row: number) => (isSolid(column, row) ? "solid" : "empty")
  return { isSolid, places, space: new Space({ tileSize: TILE, tiles: { columns: side, rows: side, at } }) }
}

type IsSolid = (column: number, row: number) => boolean

function walkTiles(isSolid: IsSolid, from: Point, to: Point): number {
  const [x, y] = [to.x - from.x, to.y - from.y]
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
  goal: NEAR_BARE_CODE,
}

/** Boxes move along x and then y, as the plain code must, and bounce. The work is where they end. */
function bouncing(places: Point[], isStopped: (box: Box, step: Point) => boolean): Runner {
  const random = new Random(6)
  const boxes = places.map(({ x, y }) => ({
    box: { x, y, width: 10, height: 12 },
    steps: [
      { x: random.range(-4, 4), y: 0 },
      { x: 0, y: random.range(-4, 4) },
    ],
  }))
  return {
    step() {
      for (const { box, steps } of boxes) {
        for (const step of steps) {
          if (!isStopped(box, step)) continue
          step.x = -step.x
          step.y = -step.y
        }
      }
    },
    work: () => Math.round(boxes.reduce((sum, { box }) => sum + box.x + 3 * box.y, 0)),
  }
}

/** Moves, then backs out of any tile. It tunnels at a tile a step, so the race stays well under that. */
function moveAndBackOut(isSolid: IsSolid, box: Box, step: Point): boolean {
  box.x += step.x
  box.y += step.y
  const lastRow = Math.floor((box.y + box.height / 2 - 1e-6) / TILE)
  const lastColumn = Math.floor((box.x + box.width / 2 - 1e-6) / TILE)
  for (let row = Math.floor((box.y - box.height / 2 + 1e-6) / TILE); row <= lastRow; row++) {
    for (let column = Math.floor((box.x - box.width / 2 + 1e-6) / TILE); column <= lastColumn; column++) {
      if (!isSolid(column, row)) continue
      if (step.x !== 0) box.x = (column + 0.5) * TILE - (Math.sign(step.x) * (TILE + box.width)) / 2
      else box.y = (row + 0.5) * TILE - (Math.sign(step.y) * (TILE + box.height)) / 2
      return true
    }
  }
  return false
}

const boxesAtTiles: Race = {
  job: `${count(BATCH)} boxes moving among tiles`,
  steps: 20,
  ours() {
    const { space, places } = cave()
    return bouncing(places, (box, step) => space.move(box, step) !== undefined)
  },
  peers: {
    "moving and backing out, which can tunnel"() {
      const { isSolid, places } = cave()
      return bouncing(places, (box, step) => moveAndBackOut(isSolid, box, step))
    },
  },
  goal: NEAR_BARE_CODE,
}

export const space: Race[] = [
  ...[100, 1000, 10_000].map((segments) => visibility(segments, "blocks", 5)),
  ...[100, 1000, 10_000].map((segments) => visibility(segments, "specks", 5)),
  raysAtWalls(100, 1),
  raysAtWalls(1000, 5),
  raysAtTiles,
  boxesAtTiles,
]
