import type { TilePosition } from "@wickwork/space"

export const MAP_LIMIT = { columns: 256, rows: 128, characters: 100_000 } as const

/** A fault in a map. The line and column count from 1, in the text as it was given. */
export class MapError extends Error {
  override readonly name = "MapError"
  readonly line: number
  readonly column: number

  constructor(problem: string, line: number, column: number) {
    super(`Line ${line}, column ${column}: ${problem}`)
    this.line = line
    this.column = column
  }
}

/** A map drawn in text, with each symbol turned into its meaning. Blank lines round it are dropped. */
export class AsciiMap<Cell> {
  readonly columns: number
  readonly rows: number
  /** By row, then column. Short rows are filled with what a space means. */
  readonly cells: readonly (readonly Cell[])[]
  readonly #blankLines: number
  readonly #end: TilePosition

  /** Throws a {@link MapError} if the text is too large or has a symbol that is not in the legend. */
  constructor(text: string, legend: Readonly<Record<string, Cell> & { " ": Cell }>) {
    const { columns, rows, characters } = MAP_LIMIT
    if (text.length > characters) {
      throw new MapError(`a map may have ${characters} characters, got ${text.length}`, 1, 1)
    }
    const lines = text
      .replace(/^\uFEFF/, "")
      .split(/\r\n|\r|\n/)
      .map(withoutTrailingSpaces)
    this.#blankLines = Math.max(0, lines.findIndex(Boolean))
    while (lines.at(-1) === "") lines.pop()
    lines.splice(0, this.#blankLines)
    if (lines.length > rows) this.refuse(`a map may have ${rows} rows`, { column: 0, row: rows })

    const ragged = lines.map((line, row) =>
      Array.from(line, (symbol, column): Cell => {
        if (column === columns) this.refuse(`a map may have ${columns} columns`, { column, row })
        return legend[symbol] ?? this.refuse(`unknown symbol ${JSON.stringify(symbol)}`, { column, row })
      }),
    )
    this.columns = Math.max(0, ...ragged.map((line) => line.length))
    this.rows = ragged.length
    this.cells = ragged.map((line) =>
      Array.from({ length: this.columns }, (_, column) => line[column] ?? legend[" "]),
    )
    this.#end = { column: lines.at(-1)?.length ?? 0, row: Math.max(0, this.rows - 1) }
  }

  /** Throws a {@link MapError} that points at a tile, or else at the end of the text. */
  refuse(problem: string, { column, row }: TilePosition = this.#end): never {
    throw new MapError(problem, this.#blankLines + row + 1, column + 1)
  }

  /** Every tile of the given kinds, in reading order. */
  all(...kinds: readonly Cell[]): TilePosition[] {
    return this.cells.flatMap((line, row) =>
      line.flatMap((cell, column) => (kinds.includes(cell) ? { column, row } : [])),
    )
  }

  /** The one tile of a kind. None, or a second, is a fault that calls it `name`. */
  theOnly(kind: Cell, name: string): TilePosition {
    const [found, second] = this.all(kind)
    if (second) this.refuse(`a second ${name}`, second)
    return found ?? this.refuse(`the map ends with no ${name}`)
  }
}

/** Unlike `trimEnd`, it leaves a tab to be refused. */
function withoutTrailingSpaces(line: string): string {
  let end = line.length
  while (line[end - 1] === " ") end--
  return line.slice(0, end)
}
