/** The worlds that the races of space are run in, and the geometry that their plain code shares. */
import { Random } from "@wickwork/core"
import { type Box, type Circle, type Point, Space, type Wall } from "@wickwork/space"
import Flatbush from "flatbush"
import type { Runner } from "./race.ts"

export const TILE = 16
/** Each step of a race with rays or bodies moves this many. */
export const BATCH = 1000

/** The share of its plot that each obstacle may span. Among specks, nearly every wall is in view. */
const OBSTACLES = { blocks: 0.9, specks: 0.02 }
export type Obstacles = keyof typeof OBSTACLES

/** A room with a turned square in each of its plots. No walls cross, which visibility-polygon cannot take. */
export function hall(segments: number, obstacles: Obstacles): { walls: Wall[]; eyes: Point[] } {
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

/** Puts an item for each wall in flatbush. Gives those whose walls may be near a path. */
export function indexed<Item>(
  walls: Wall[],
  items: Item[],
): (from: Point, step: Point, radius: number) => Item[] {
  const index = new Flatbush(walls.length, 8)
  for (const { from, to } of walls)
    index.add(Math.min(from.x, to.x), Math.min(from.y, to.y), Math.max(from.x, to.x), Math.max(from.y, to.y))
  index.finish()
  return ({ x, y }, step, radius) => {
    const [left, top] = [x + Math.min(0, step.x) - radius, y + Math.min(0, step.y) - radius]
    const [right, bottom] = [x + Math.max(0, step.x) + radius, y + Math.max(0, step.y) + radius]
    return index.search(left, top, right, bottom).map((id) => items[id] as Item)
  }
}

/** A walled map of tiles, an eighth of them solid, and places near the middles of free ones. */
export function cave(side = 64) {
  const random = new Random(5)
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
  return {
    side,
    isSolid,
    places,
    space: new Space({ tileSize: TILE, tiles: { columns: side, rows: side, at } }),
  }
}

export type IsSolid = (column: number, row: number) => boolean

/** A step of that length in a random direction, for each place. */
export function stepsFor(places: Point[], length: number): Point[] {
  const random = new Random(4)
  return places.map(() => {
    const angle = random.range(0, 2 * Math.PI)
    return { x: length * Math.cos(angle), y: length * Math.sin(angle) }
  })
}

/** Asks each question in every step. The work is the sum of the answers. */
export function asking<Question>(questions: Question[], answer: (question: Question) => number): Runner {
  let sum = 0
  return {
    step() {
      let answers = 0
      // By index, since an iterator's results would be counted as the garbage of what is asked.
      for (let at = 0; at < questions.length; at++) answers += answer(questions[at] as Question)
      sum += answers
    },
    work: () => Number(sum.toPrecision(7)),
  }
}

/** The free share of a step from `x`, `y`, with a circle at 0, 0 in the way. */
export function shareToCircle(x: number, y: number, stepX: number, stepY: number, radius: number): number {
  const outside = x * x + y * y - radius * radius
  if (outside <= 0) return 0
  const closing = -(x * stepX + y * stepY)
  const depth = closing * closing - (stepX * stepX + stepY * stepY) * outside
  return closing > 0 && depth >= 0 ? Math.min(1, outside / (closing + Math.sqrt(depth))) : 1
}

/** The same for a circle, with a box at 0, 0 in the way: the box grown by the radius, and then its corner. */
export function shareToBox(
  x: number,
  y: number,
  stepX: number,
  stepY: number,
  radius: number,
  halfWidth: number,
  halfHeight: number,
): number {
  const reachX = (halfWidth + radius) / Math.abs(stepX)
  const reachY = (halfHeight + radius) / Math.abs(stepY)
  const enter = Math.max(0, -x / stepX - reachX, -y / stepY - reachY)
  if (enter > Math.min(1, -x / stepX + reachX, -y / stepY + reachY)) return 1
  const atX = x + stepX * enter
  const atY = y + stepY * enter
  if (Math.abs(atX) <= halfWidth || Math.abs(atY) <= halfHeight) return enter
  return shareToCircle(x - Math.sign(atX) * halfWidth, y - Math.sign(atY) * halfHeight, stepX, stepY, radius)
}

/** Tries every solid tile in the bounds of a circle's step. */
export function shareAmongTiles(isSolid: IsSolid, circle: Circle, stepX: number, stepY: number): number {
  const { x, y, radius } = circle
  const firstColumn = Math.floor((x + Math.min(0, stepX) - radius) / TILE)
  const lastColumn = Math.floor((x + Math.max(0, stepX) + radius) / TILE)
  const lastRow = Math.floor((y + Math.max(0, stepY) + radius) / TILE)
  let free = 1
  for (let row = Math.floor((y + Math.min(0, stepY) - radius) / TILE); row <= lastRow; row++) {
    for (let column = firstColumn; column <= lastColumn; column++) {
      if (!isSolid(column, row)) continue
      const fromX = x - (column + 0.5) * TILE
      const fromY = y - (row + 0.5) * TILE
      free = Math.min(free, shareToBox(fromX, fromY, stepX, stepY, radius, TILE / 2, TILE / 2))
    }
  }
  return free
}

/** Moves, then backs out of any tile. It tunnels at a tile a step, so the race stays well under that. */
export function moveAndBackOut(isSolid: IsSolid, box: Box, step: Point): boolean {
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
