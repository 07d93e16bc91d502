/** A map drawn as text, without trailing white space or line ends. */
export interface TextMap {
  columns: number
  rows: number
  /** The symbols of each row. Rows may be shorter than `columns`. */
  symbols: string[][]
}

export function readTextMap(name: string, lines: readonly string[]): TextMap {
  if (!Array.isArray(lines) || lines.some((line) => typeof line !== "string")) {
    throw new TypeError(`${name} must be a list of strings, got ${JSON.stringify(lines)?.slice(0, 80)}`)
  }
  const symbols = lines.map((line: string) => [...line.trimEnd()])
  const columns = symbols.reduce((widest, row) => Math.max(widest, row.length), 0)
  return { columns, rows: symbols.length, symbols }
}
