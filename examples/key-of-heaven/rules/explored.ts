import type { Saveable, SaveForm } from "@wickwork/core"
import type { Point } from "@wickwork/space"
import { cellUnder } from "./ground.ts"
import { blocksSight, cellAt, type LevelMap, SIDES } from "./map.ts"

/** He learns the tiles that are at most this many steps away, and the walls beside them. */
const STEPS = 10

/** The tiles that the minimap shows. What lies behind a secret wall stays off it until he steps through. */
export class Explored implements Saveable {
  /** Goes up whenever the tiles change, so that a drawing of them can be kept until then. */
  revision = 0
  readonly #map: LevelMap
  readonly #known: Uint8Array

  constructor(map: LevelMap) {
    this.#map = map
    this.#known = new Uint8Array(map.columns * map.rows)
  }

  has(column: number, row: number): boolean {
    return column >= 0 && column < this.#map.columns && this.#known[row * this.#map.columns + column] === 1
  }

  lookRound(from: Point): void {
    const map = this.#map
    const isInSecret = cellUnder(map, from) === "secret"
    const queue = [{ column: Math.floor(from.x), row: Math.floor(from.y), steps: 0 }]
    const visited = new Set<number>()
    for (const tile of queue) {
      for (const [right, down] of SIDES) {
        const [column, row] = [tile.column + right, tile.row + down]
        const index = row * map.columns + column
        const cell = cellAt(map, column, row)
        if (cell === "void" || visited.has(index)) continue
        visited.add(index)
        if (!this.#known[index]) this.revision++
        this.#known[index] = 1
        const hidesWhatIsBehind = blocksSight(cell) || (cell === "secret" && !isInSecret)
        if (!hidesWhatIsBehind && tile.steps < STEPS) queue.push({ column, row, steps: tile.steps + 1 })
      }
    }
  }

  /** It is saved as the lengths of its runs: unknown, known, unknown and so on. */
  saveForm(): SaveForm {
    const runs = [0]
    for (const known of this.#known) {
      if (known === runs.length % 2) runs.push(1)
      else runs.push((runs.pop() as number) + 1)
    }
    return {
      kind: "Explored",
      state: { runs },
      accepts: ({ runs }) => runs.reduce((sum, run) => sum + run, 0) === this.#known.length,
      restore: ({ runs }) => {
        let start = 0
        runs.forEach((run, index) => {
          this.#known.fill(index % 2, start, start + run)
          start += run
        })
        this.revision++
      },
    } satisfies SaveForm<{ runs: number[] }>
  }
}
