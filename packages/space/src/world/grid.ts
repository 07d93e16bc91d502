import { type Point, SKIN } from "../shapes.ts"
import type { Path } from "./path.ts"

/** What is told of each cell along a path that holds something. */
export interface CellVisitor {
  visit(column: number, row: number): void
}

/** Square cells over a rectangle. Tiles and the index of walls are both laid out on one. */
export class Grid {
  // Only declared, since a field that starts undefined has its type checked at each read.
  declare readonly left: number
  declare readonly top: number
  declare readonly size: number
  declare readonly columns: number
  declare readonly rows: number
  /** By rows. 0 is a cell with nothing in it. */
  declare readonly cells: Uint8Array

  constructor(corner: Point, size: number, columns: number, rows: number) {
    this.left = corner.x
    this.top = corner.y
    this.size = size
    this.columns = columns
    this.rows = rows
    this.cells = new Uint8Array(columns * rows)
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

  /** False if the cells in the bounds of a moving body are few and empty, which is quicker to see than to trace. */
  mayStop({ from, step, halfWidth, halfHeight }: Path): boolean {
    const { size, columns, rows, cells } = this
    const x = from.x - this.left
    const y = from.y - this.top
    // Cells that it only touches are left out.
    const reachX = halfWidth - SKIN / 2
    const reachY = halfHeight - SKIN / 2
    // The part of the step that goes right or down, with no branch to mispredict.
    const right = (step.x + Math.abs(step.x)) / 2
    const down = (step.y + Math.abs(step.y)) / 2
    const firstColumn = within((x + (step.x - right) - reachX) / size, columns)
    const endColumn = within((x + right + reachX) / size + 1, columns)
    const firstRow = within((y + (step.y - down) - reachY) / size, rows)
    const endRow = within((y + down + reachY) / size + 1, rows)
    const across = endColumn - firstColumn - 1
    const below = endRow - firstRow - 1
    if ((across | below) < 0) return false
    // Up to two by two, the corners are all of the cells, and reading them takes no loop to mispredict.
    const top = firstRow * columns + firstColumn
    const bottom = top + below * columns
    const upper = (cells[top] as number) | (cells[top + across] as number)
    const lower = (cells[bottom] as number) | (cells[bottom + across] as number)
    return (upper | lower | ((across | below) >> 1)) !== 0
  }

  /** Visits the cells that a path touches, nearest rows first. The cost follows the path, not its bounds. */
  trace(path: Path, visitor: CellVisitor): void {
    const { size, columns, rows, cells } = this
    const { x: stepX, y: stepY } = path.step
    const x = path.from.x - this.left
    const y = path.from.y - this.top
    const reachX = path.halfWidth + SKIN
    const reachY = path.halfHeight + SKIN
    const firstRow = within((y + Math.min(0, stepY) - reachY) / size, rows)
    const endRow = within((y + Math.max(0, stepY) + reachY) / size + 1, rows)
    for (let rowsDone = 0; rowsDone < endRow - firstRow; rowsDone++) {
      const row = stepY < 0 ? endRow - 1 - rowsDone : firstRow + rowsDone
      let enter = 0
      let leave = 1
      if (stepY !== 0) {
        const ahead = stepY < 0 ? y - (row + 1) * size : row * size - y
        enter = Math.max(0, (ahead - reachY) / Math.abs(stepY))
        leave = Math.min(1, (ahead + size + reachY) / Math.abs(stepY))
      }
      if (enter > path.limit) return

      const first = within((x + stepX * (stepX < 0 ? leave : enter) - reachX) / size, columns)
      const end = within((x + stepX * (stepX < 0 ? enter : leave) + reachX) / size + 1, columns)
      for (let done = 0; done < end - first; done++) {
        const column = stepX < 0 ? end - 1 - done : first + done
        if (cells[row * columns + column] === 0) continue
        const ahead = stepX < 0 ? x - (column + 1) * size : column * size - x
        if (ahead - reachX > Math.abs(stepX) * path.limit) break
        visitor.visit(column, row)
      }
    }
  }
}

/** Rounds down to a whole number from 0 to `count`. */
function within(cell: number, count: number): number {
  return cell < count ? (cell > 0 ? cell | 0 : 0) : count
}

/** Agrees with edges computed as `cell * size`, which division alone does not for a size such as 0.1. */
function cellAt(offset: number, size: number): number {
  const cell = Math.floor(offset / size)
  if (cell * size > offset) return cell - 1
  return (cell + 1) * size <= offset ? cell + 1 : cell
}
