import type { Cell } from "./cell.ts"

/** A sheet's derived stats, and which of them must be worked out again. */
export class Derived {
  /** Each after those that it needs. */
  readonly cells: readonly Cell[]
  #staleCount = 0
  /** None before this place is stale. */
  #earliest = 0

  constructor(cells: readonly Cell[], cellOf: (stat: string) => Cell) {
    this.cells = cells
    for (const [rank, cell] of cells.entries()) {
      cell.rank = rank
      cell.needs = cell.from?.map(cellOf) ?? []
      for (const needed of cell.needs) {
        needed.dependents ??= []
        needed.dependents.push(cell)
      }
    }
  }

  markStale(cell: Cell): void {
    if (cell.stale) return
    cell.stale = true
    if (this.#staleCount++ === 0 || cell.rank < this.#earliest) this.#earliest = cell.rank
  }

  /** Takes the first that is stale. */
  next(): Cell | undefined {
    while (this.#staleCount > 0) {
      const cell = this.cells[this.#earliest++] as Cell
      if (!cell.stale) continue
      cell.stale = false
      this.#staleCount--
      return cell
    }
    return undefined
  }
}
