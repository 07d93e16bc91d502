import { checkPoint } from "../checks.ts"
import { lengthOf, type Point } from "../shapes.ts"
import { Grid } from "./grid.ts"
import { Path } from "./path.ts"

/** A straight wall with no thickness, which blocks from both sides. */
export interface Wall<Name extends string = string> {
  /** One end. */
  from: Point
  /** The other end. */
  to: Point
  /** Lets it open and close. Walls that share a name do so together. */
  name?: Name
}

/** A wall as it is kept. */
export interface Segment {
  readonly x1: number
  readonly y1: number
  readonly x2: number
  readonly y2: number
  readonly length: number
  readonly name: string | undefined
  open: boolean
  /** The last of the map's `looks` that met it. */
  lastLook: number
}

const WALLS_PER_CELL = 4

/** The walls of a world, indexed by the cells that they pass through. Opening one leaves the index alone. */
export class WallMap extends Grid {
  readonly named: Record<string, Segment[]> = Object.create(null)
  /** Counts the searches that lights have made, so that each can mark the walls that it has met. */
  looks = 0
  readonly #lists: Segment[][]

  constructor(walls: readonly Wall[]) {
    const segments = walls.map(toSegment)
    const { corner, width, height } = boundsOf(segments)
    // The count of cells follows the count of walls, even where all of them lie along one line.
    const count = Math.max(1, segments.length / WALLS_PER_CELL)
    const size = Math.max(Math.sqrt((width * height) / count), Math.max(width, height) / count) || 1
    const cellsOver = (length: number) => (segments.length > 0 ? Math.floor(length / size) + 1 : 0)
    super(corner, size, cellsOver(width), cellsOver(height))
    this.#lists = Array.from({ length: this.columns * this.rows }, () => [])
    // Until the walls are in, any cell may take one.
    this.cells.fill(1)
    const path = new Path()
    for (const segment of segments) this.#add(segment, path)
    this.cells.set(this.#lists.map((list) => Number(list.length > 0)))
  }

  /** The cell must be inside the grid. */
  at(column: number, row: number): readonly Segment[] {
    return this.#lists[row * this.columns + column] as Segment[]
  }

  #add(segment: Segment, path: Path): void {
    const { x1, y1, x2, y2, name } = segment
    if (name !== undefined) {
      this.named[name] ??= []
      this.named[name].push(segment)
    }
    if (segment.length === 0) return
    path.from.x = x1
    path.from.y = y1
    path.step.x = x2 - x1
    path.step.y = y2 - y1
    this.trace(path, {
      visit: (column, row) => this.#lists[row * this.columns + column]?.push(segment),
    })
  }
}

function toSegment({ from, to, name }: Wall, index: number): Segment {
  checkPoint(`walls[${index}].from`, from)
  checkPoint(`walls[${index}].to`, to)
  if (name !== undefined && typeof name !== "string") {
    throw new TypeError(`walls[${index}].name must be a string, got ${JSON.stringify(name)}`)
  }
  const length = lengthOf(to.x - from.x, to.y - from.y)
  return { x1: from.x, y1: from.y, x2: to.x, y2: to.y, length, name, open: false, lastLook: 0 }
}

function boundsOf(segments: Segment[]): { corner: Point; width: number; height: number } {
  const corner = { x: segments[0]?.x1 ?? 0, y: segments[0]?.y1 ?? 0 }
  const opposite = { ...corner }
  for (const { x1, y1, x2, y2 } of segments) {
    corner.x = Math.min(corner.x, x1, x2)
    corner.y = Math.min(corner.y, y1, y2)
    opposite.x = Math.max(opposite.x, x1, x2)
    opposite.y = Math.max(opposite.y, y1, y2)
  }
  return { corner, width: opposite.x - corner.x, height: opposite.y - corner.y }
}
