import { checkWhole } from "@wickwork/core"
import { MOST_CELLS } from "../shapes.ts"
import { readTextMap } from "../world/text-map.ts"
import { FlowGrid } from "./flow-grid.ts"

/** A grid drawn as text. */
export interface FlowMap {
  /** One string for each row, from the top. Trailing white space is ignored, and short rows end in spaces. */
  map: readonly string[]
  /** The symbols that block the way. Default `"#"`. */
  walls?: string
}

/** A grid described by a function. */
export interface FlowFunction {
  /** The width, in cells. */
  columns: number
  /** The height, in cells. */
  rows: number
  /** Asked once for each cell, when the field is made. By default, all are open. */
  isOpen?: (column: number, row: number) => boolean
}

/** How to make a {@link FlowField}. The top left corner of its grid is at 0, 0 in the world. */
export type FlowFieldOptions = (FlowMap | FlowFunction) & {
  /** The side of a cell, in world units. */
  cellSize: number
  /** Whether routes may take diagonal steps (8, the default) or not (4). */
  directions?: 4 | 8
}

export function readGrid(options: FlowFieldOptions): FlowGrid {
  const { directions = 8 } = options
  if (directions !== 4 && directions !== 8)
    throw new RangeError(`directions must be 4 or 8, got ${directions}`)
  const { columns, rows, isOpen = () => true } = "map" in options ? readMap(options) : options
  checkWhole("columns", columns, 1, MOST_CELLS)
  checkWhole("rows", rows, 1, Math.floor(MOST_CELLS / columns))
  if (typeof isOpen !== "function") throw new TypeError(`isOpen must be a function, got ${isOpen}`)
  const grid = new FlowGrid(columns, rows, directions === 8)
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++)
      grid.setOpen(grid.cellAt(column, row), isOpen(column, row))
  }
  return grid
}

function readMap({ map, walls = "#" }: FlowMap): FlowFunction {
  const { columns, rows, symbols } = readTextMap("map", map)
  return { columns, rows, isOpen: (column, row) => !walls.includes(symbols[row]?.[column] ?? " ") }
}
