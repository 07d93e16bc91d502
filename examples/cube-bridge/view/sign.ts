import { under } from "../content/pieces.ts"
import { SEA_LEVEL } from "../content/tuning.ts"
import { footprint } from "./brush.ts"
import { GOLD, INK, mix, WHITE } from "./palette.ts"
import type { Thing } from "./things.ts"

/** Drawn as lamps, since the engine's text cannot lean with the perspective. */
const LAMPS = [
  "#...#..###..#...#...#...#.###.#...#",
  ".#.#..#...#.#...#...#...#..#..##..#",
  "..#...#...#.#...#...#.#.#..#..#.#.#",
  "..#...#...#.#...#...##.##..#..#..##",
  "..#....###...###....#...#.###.#...#",
]
const LAMP = 0.21
const BOARD = { z: 5, width: 8.4, depth: 0.4, height: 2.1, top: 4.2, border: 0.18 }

/** The "You win" sign, which rises out of the sea beyond the start platform as `raised` goes from 0 to 1. */
export function signThing(raised: number): Thing {
  const { z, width, depth, height, border } = BOARD
  const top = SEA_LEVEL + (BOARD.top - SEA_LEVEL) * (1 - (1 - raised) ** 3)
  const board = under([0, z, top], width, depth, Math.min(height, top - SEA_LEVEL))
  const { min, max } = board
  return {
    box: under([0, z, top], width, depth, top - SEA_LEVEL),
    sides(brush) {
      for (const x of [-3, 3]) brush.sides(footprint(under([x, z], 0.35, 0.35, 0), SEA_LEVEL), min.y, WHITE)
      brush.sides(footprint(board, min.y), top, GOLD)
      brush.panel([min.x + border, min.y + border, max.x - border, top - border], min.z, INK)
      LAMPS.forEach((lamps, row) => {
        const y = top - height / 2 + (LAMPS.length / 2 - row - 1) * LAMP
        for (const { index, 0: lit } of y > SEA_LEVEL ? lamps.matchAll(/#+/g) : []) {
          const x = (index - lamps.length / 2) * LAMP
          brush.panel([x, y, x + lit.length * LAMP, y + LAMP], min.z, GOLD)
        }
      })
    },
    top: (brush) => brush.polygon(footprint(board, top), mix(GOLD, WHITE, 0.4)),
  }
}
