import { MICROS } from "@wickwork/core"
import { isAbove, type Mark, type Position } from "./marks.ts"

/** A meter's value as a straight line, from a position to the next level at which something happens. */
export interface Line extends Position {
  /** Gain a second. */
  net: number
  /** Microseconds by which the line began later than the true crossing. It keeps rounding from adding up. */
  lag: number
  /** Where the line ends: a mark, empty or full. */
  target: number
  /** Whole microseconds from its start to its end, or Infinity. */
  arrival: number
  /** The `lag` of a line that carries on from the end of this one. */
  nextLag: number
}

/** Works out where a line ends, from its position, its gain and its lag. */
export function aim(line: Line, marks: readonly Mark[]): void {
  const { value, max, net, lag } = line
  const rising = net > 0
  let target = rising ? max : 0
  const resting = net === 0 || value === target
  for (const mark of marks) {
    if (isAbove(mark, line) !== rising)
      target = rising ? Math.min(target, mark.level(max)) : Math.max(target, mark.level(max))
  }
  const exact = resting ? Infinity : ((target - value) / net) * MICROS - lag
  line.target = target
  line.arrival = Math.max(0, Math.round(exact))
  line.nextLag = line.arrival - exact || 0
}
