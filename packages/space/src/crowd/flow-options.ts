import { checkCallback, checkWhole } from "@wickwork/core"
import { MOST_CELLS } from "../shapes.ts"
import { readTextMap } from "../world/text-map.ts"
import { FlowGrid } from "./flow-grid.ts"

/** A grid drawn as text. */
export interface FlowTiles {
  /** One string for each row, from the top. Trailing white space is ignored, and short rows end in spaces. */
  tiles: readonly string[]
  /** The symbols that block the way. Default `"#"`. */
  solid?: string
}

/** A grid described by a function. */
export interface FlowFunction {
  /** The width, in tiles. */
  columns: number
  /** The height, in tiles. */
  rows: number
  /** Asked once for each tile, when the field is made. By default, all are open. */
  isOpen?: (column: number, row: number) => boolean
}

/** How to make a {@link FlowField}. The top left corner of its grid is at 0, 0 in the world. */
export type FlowFieldOptions = (FlowTiles | FlowFunction) & {
  /** The side of a tile, in world units. */
  tileSize: number
  /** Whether routes may take diagonal steps (8, the default) or not (4). */
  directions?: 4 | 8
}

export function readGrid(options: FlowFieldOptions): FlowGrid {
  const { directions = 8 } = options
  if (directions !== 4 && directions !== 8)
    throw new RangeError(`directions must be 4 or 8, got ${directions}`)
  const { columns, rows, isOpen = () => true } = "tiles" in options ? readMap(options) : options
  checkWhole("columns", columns, 1, MOST_CELLS)
  checkWhole("rows", rows, 1, Math.floor(MOST_CELLS / columns))
  checkCallback("isOpen", isOpen)
  const grid = new FlowGrid(columns, rows, directions === 8)
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++)
      grid.setOpen(grid.cellAt(column, row), isOpen(column, row))
  }
  return grid
}

function readMap({ tiles, solid = "#" }: FlowTiles): FlowFunction {
  const { columns, rows, symbols } = readTextMap("tiles", tiles)
  return { columns, rows, isOpen: (column, row) => !solid.includes(symbols[row]?.[column] ?? " ") }
}
