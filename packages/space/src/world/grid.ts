import { clamp, type Point, SKIN } from "../shapes.ts"

/** What is told of each cell along a path. */
export interface CellVisitor {
  /** Cells that are first reached after this fraction of the path are passed over. It may shrink on the way. */
  readonly limit: number
  visit(column: number, row: number): void
}

/** Square cells over a rectangle. Tiles and the index of walls are both laid out on one. */
export class Grid {
  readonly left: number
  readonly top: number
  readonly size: number
  readonly columns: number
  readonly rows: number

  constructor(corner: Point, size: number, columns: number, rows: number) {
    this.left = corner.x
    this.top = corner.y
    this.size = size
    this.columns = columns
    this.rows = rows
  }

  columnAt(x: number): number {
    return cellAt(x - this.left, this.size)
  }

  rowAt(y: number): number {
    return cellAt(y - this.top, this.size)
  }

  has(column: number, row: number): boolean {
    return column >= 0 && column < this.columns && row >= 0 && row < this.rows
  }

  /** Visits each cell that a moving box touches, nearest rows first. The cost follows the path, not its bounds. */
  trace(from: Point, step: Point, halfWidth: number, halfHeight: number, visitor: CellVisitor): void {
    if (this.rows === 0) return
    const reachX = halfWidth + SKIN
    const reachY = halfHeight + SKIN
    const topRow = Math.max(0, this.rowAt(from.y + Math.min(0, step.y) - reachY))
    const bottomRow = Math.min(this.rows - 1, this.rowAt(from.y + Math.max(0, step.y) + reachY))
    for (let rowsDone = 0; rowsDone <= bottomRow - topRow; rowsDone++) {
      const row = step.y < 0 ? bottomRow - rowsDone : topRow + rowsDone
      let enter = 0
      let leave = 1
      if (step.y !== 0) {
        const top = this.top + row * this.size - from.y
        const atTop = (top - reachY) / step.y
        const atBottom = (top + this.size + reachY) / step.y
        enter = clamp(Math.min(atTop, atBottom), 0, 1)
        leave = clamp(Math.max(atTop, atBottom), 0, 1)
      }
      if (enter > visitor.limit) return

      const first = Math.max(0, this.columnAt(from.x + Math.min(step.x * enter, step.x * leave) - reachX))
      const lastX = from.x + Math.max(step.x * enter, step.x * leave) + reachX
      const last = Math.min(this.columns - 1, this.columnAt(lastX))
      for (let done = 0; done <= last - first; done++) {
        const column = step.x < 0 ? last - done : first + done
        const left = this.left + column * this.size - from.x
        const gap = (step.x < 0 ? -left - this.size : left) - reachX
        if (gap > Math.abs(step.x) * visitor.limit) break
        visitor.visit(column, row)
      }
    }
  }
}

/** Agrees with edges computed as `cell * size`, which division alone does not for a size such as 0.1. */
function cellAt(offset: number, size: number): number {
  const cell = Math.floor(offset / size)
  if (cell * size > offset) return cell - 1
  return (cell + 1) * size <= offset ? cell + 1 : cell
}
