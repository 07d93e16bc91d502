import { MICROS } from "@wickwork/core"
import { isAbove, levelOf, type Mark, type Position } from "./marks.ts"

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

export function lineFrom(position: Position, net: number, lag: number, marks: readonly Mark[]): Line {
  const { value, max, fell } = position
  const rising = net > 0
  let target = rising ? max : 0
  const resting = net === 0 || value === target
  for (const mark of marks) {
    if (isAbove(mark, position) !== rising)
      target = (rising ? Math.min : Math.max)(target, levelOf(mark, max))
  }
  const exact = resting ? Infinity : ((target - value) / net) * MICROS - lag
  const arrival = Math.max(0, Math.round(exact))
  return { value, max, fell, net, lag, target, arrival, nextLag: arrival - exact || 0 }
}
