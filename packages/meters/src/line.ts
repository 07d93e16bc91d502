import { type EventOf, MICROS } from "@wickwork/core"
import { type Mark, ROUNDING } from "./marks.ts"
import type { MeterEvents } from "./meter-types.ts"

/** A meter's value as a straight line, from a position to the next level at which something happens. */
export interface Line {
  value: number
  max: number
  /** Whether it drained onto this exact value, and so counts as under a mark that is there. */
  fell: boolean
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

export type MeterEvent = EventOf<MeterEvents<string, string>>

/**
 * Works out where a line ends, from its position, its gain and its lag. It also notes on which side of each
 * mark the line starts, and adds an event to `crossed` for each threshold at which that has changed.
 */
export function aim(line: Line, marks: readonly Mark[], crossed: MeterEvent[]): void {
  const { value, max, net, lag } = line
  const rising = net > 0
  let target = rising ? max : 0
  const resting = net === 0 || value === target
  for (const mark of marks) {
    // Within rounding of a level is on it: 1 less 0.9 is not under 0.1.
    const above = value >= mark.level * (line.fell ? 1 + ROUNDING : 1 - ROUNDING)
    if (above !== rising) target = rising ? Math.min(target, mark.level) : Math.max(target, mark.level)
    if (above !== mark.above && !mark.band) {
      if (above) crossed.push(["above", mark.name])
      else crossed.unshift(["below", mark.name])
    }
    mark.above = above
  }
  const exact = resting ? Infinity : ((target - value) / net) * MICROS - lag
  line.target = target
  line.arrival = Math.max(0, Math.round(exact))
  line.nextLag = line.arrival - exact || 0
}
