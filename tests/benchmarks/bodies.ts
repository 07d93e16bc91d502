import { createRequire } from "node:module"
import { Random } from "@wickwork/core"
import { type Box, type Circle, type Point, Space, sweepAgainst, type Wall } from "@wickwork/space"
import type Bump from "bump-ts"
import { System } from "check2d"
import type { Garbage } from "./garbage.ts"
import type { Growth } from "./growth.ts"
import { ourWalkers, platformers, rollback } from "./platformers.ts"
import { count, type Race, type Runner } from "./race.ts"
import {
  asking,
  BATCH,
  cave,
  hall,
  type IsSolid,
  indexed,
  moveAndBackOut,
  shareAmongTiles,
  shareToBox,
  stepsFor,
  TILE,
} from "./scenery.ts"

const bump: typeof Bump = createRequire(import.meta.url)("bump-ts").default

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

function ourBoxes(): Runner {
  const { space, places } = cave()
  return bouncing(places, (box, step) => space.move(box, step) !== undefined)
}

function forEachSolid({ side, isSolid }: ReturnType<typeof cave>, visit: (corner: Point) => void): void {
  for (let row = 0; row < side; row++) {
    for (let column = 0; column < side; column++) {
      if (isSolid(column, row)) visit({ x: column * TILE, y: row * TILE })
    }
  }
}

const boxesBesideBareCode: Race = {
  job: `${count(BATCH)} boxes moving among tiles`,
  steps: 20,
  ours: ourBoxes,
  peers: {
    "moving and backing out, which can tunnel"() {
      const { isSolid, places } = cave()
      return bouncing(places, (box, step) => moveAndBackOut(isSolid, box, step))
    },
  },
  goal: 2,
}

const boxesBesideLibrary: Race = {
  job: `${count(BATCH)} boxes moving among tiles, beside a library that sweeps`,
  steps: 3,
  ours: ourBoxes,
  peers: {
    "bump-ts"() {
      const scene = cave()
      const world = bump.newWorld(TILE)
      forEachSolid(scene, ({ x, y }) => world.add(`${x} ${y}`, x, y, TILE, TILE))
      // The boxes do not meet each other, so they are kept out of its index.
      return bouncing(scene.places, (box, step) => {
        const rect = { x: box.x - box.width / 2, y: box.y - box.height / 2, w: box.width, h: box.height }
        const [hit] = world.project(null, rect, rect.x + step.x, rect.y + step.y)
        box.x += step.x * (hit?.ti ?? 1)
        box.y += step.y * (hit?.ti ?? 1)
        return hit !== undefined
      })
    },
  },
  goal: 2,
}

/** Asks about a circle at each place, with a step of that length. */
function rolling(
  places: Point[],
  radius: number,
  length: number,
  answer: (circle: Circle, step: Point) => number,
): Runner {
  const rolls = stepsFor(places, length).map((step, index) => {
    const { x, y } = places[index] as Point
    return { circle: { x, y, radius }, step }
  })
  return asking(rolls, ({ circle, step }) => answer(circle, step))
}

function circlesAtTiles(length: number): Race {
  return {
    job: `${count(BATCH)} circles swept ${length / TILE} tiles`,
    steps: 20,
    ours() {
      const { space, places } = cave()
      return rolling(places, 6, length, (circle, step) => space.sweep(circle, step)?.fraction ?? 1)
    },
    peers: {
      "a test of each tile in its bounds"() {
        const { isSolid, places } = cave()
        return rolling(places, 6, length, (circle, { x, y }) => shareAmongTiles(isSolid, circle, x, y))
      },
    },
    goal: 2,
  }
}

/** Each wall is a box with no height, in a frame of its own. */
function tryWalls(walls: Wall[], isIndexed = false): (circle: Circle, step: Point) => number {
  const frames = walls.map(({ from, to }) => {
    const length = Math.hypot(to.x - from.x, to.y - from.y)
    const [cos, sin] = [(to.x - from.x) / length, (to.y - from.y) / length]
    return { middleX: (from.x + to.x) / 2, middleY: (from.y + to.y) / 2, cos, sin, half: length / 2 }
  })
  const near = isIndexed ? indexed(walls, frames) : () => frames
  return (circle, step) => {
    const reach = circle.radius + Math.abs(step.x) + Math.abs(step.y)
    let free = 1
    for (const { middleX, middleY, cos, sin, half } of near(circle, step, circle.radius)) {
      const x = circle.x - middleX
      const y = circle.y - middleY
      if (Math.abs(x) > half + reach || Math.abs(y) > half + reach) continue
      const along = step.x * cos + step.y * sin
      const across = step.y * cos - step.x * sin
      free = Math.min(
        free,
        shareToBox(x * cos + y * sin, y * cos - x * sin, along, across, circle.radius, half, 0),
      )
    }
    return free
  }
}

function circlesAtWalls(segments: number): Race {
  const runner = (prepare: (walls: Wall[]) => (circle: Circle, step: Point) => number) => {
    const { walls, eyes } = hall(segments, "blocks")
    return rolling(eyes, 0.9, 30, prepare(walls))
  }
  return {
    job: `${count(BATCH)} circles swept among ${count(segments)} segments`,
    steps: 3000 / segments,
    ours: () =>
      runner((walls) => {
        const space = new Space({ walls })
        return (circle, step) => space.sweep(circle, step)?.fraction ?? 1
      }),
    peers: {
      "a loop over the walls": () => runner(tryWalls),
      flatbush: () => runner((walls) => tryWalls(walls, true)),
    },
    goal: 2,
  }
}

/** Wide enough to reach a neighbouring tile from most places. */
const WIDE = 9

function ourOverlaps(): Runner {
  const { space, places } = cave()
  return rolling(places, WIDE, 0, (circle) => Number(space.overlaps(circle)))
}

function isInTile(isSolid: IsSolid, { x, y, radius }: Circle): boolean {
  for (let row = Math.floor((y - radius) / TILE); row * TILE < y + radius; row++) {
    for (let column = Math.floor((x - radius) / TILE); column * TILE < x + radius; column++) {
      if (!isSolid(column, row)) continue
      const gapX = Math.max(0, Math.abs(x - (column + 0.5) * TILE) - TILE / 2)
      const gapY = Math.max(0, Math.abs(y - (row + 0.5) * TILE) - TILE / 2)
      if (gapX * gapX + gapY * gapY < radius * radius) return true
    }
  }
  return false
}

const overlapsBesideBareCode: Race = {
  job: `${count(BATCH)} \`overlaps\` of a circle, among tiles`,
  steps: 50,
  ours: ourOverlaps,
  peers: {
    "a test of each tile in its bounds"() {
      const { isSolid, places } = cave()
      return rolling(places, WIDE, 0, (circle) => Number(isInTile(isSolid, circle)))
    },
  },
  goal: 2,
}

const overlapsBesideLibrary: Race = {
  job: `${count(BATCH)} \`overlaps\` of a circle, beside a library`,
  steps: 10,
  ours: ourOverlaps,
  peers: {
    check2d() {
      const scene = cave()
      const system = new System()
      forEachSolid(scene, (corner) => system.createBox(corner, TILE, TILE, { isStatic: true }))
      // Made once and kept out of the index, so that only the test is timed.
      const circles = scene.places.map((place) => system.createCircle(place, WIDE))
      for (const circle of circles) system.remove(circle)
      return asking(circles, (circle) => Number(system.checkOne(circle)))
    },
  },
  goal: 2,
}

const CRATE = { x: 500, y: 500, width: 200, height: 120 }

const loneSweeps: Race = {
  job: `${count(BATCH)} \`sweepAgainst\`, of a circle at a box`,
  steps: 100,
  ours: () =>
    rolling(cave().places, 6, 200, (circle, step) => sweepAgainst(circle, step, CRATE)?.fraction ?? 1),
  peers: {
    "a slab test with round corners": () =>
      rolling(cave().places, 6, 200, ({ x, y, radius }, step) =>
        shareToBox(x - CRATE.x, y - CRATE.y, step.x, step.y, radius, CRATE.width / 2, CRATE.height / 2),
      ),
  },
  goal: 2,
}

export const bodies: Race[] = [
  boxesBesideBareCode,
  boxesBesideLibrary,
  ...[8, 160].map(circlesAtTiles),
  ...[100, 1000].map(circlesAtWalls),
  overlapsBesideBareCode,
  overlapsBesideLibrary,
  loneSweeps,
  ...[1, 1000].map(platformers),
  rollback,
]

export const bodyGrowth: Growth[] = [
  { job: "A tick of `Platformer`s", size: 1000, steps: 30, start: ourWalkers, needs: 10 },
]

export const bodyGarbage: Garbage[] = [
  { job: "A tick of a `Platformer`", steps: 20_000, start: () => ourWalkers(1), goal: 100 },
  { job: `${count(BATCH)} \`overlaps\``, steps: 200, start: ourOverlaps, goal: BATCH },
]
