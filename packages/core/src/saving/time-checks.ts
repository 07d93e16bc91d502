import { MICROS } from "../time/timer.ts"
import { KIND_KEY } from "./parts.ts"

// The checks of a saved clock and timer are kept out of their classes, so that only games that load ship them.

export type TimerState = Record<"left" | "order" | "duration" | "elapsed" | "run", number>

/** The state of a timer that was never started. There are many, so each is saved as its kind alone. */
const UNSTARTED: TimerState = { left: 0, order: 0, duration: -1, elapsed: 0, run: 0 }

/** The state in a timer's data, if it is sound and has nothing to decode. Nearly all are so. */
export function soundTimerState(data: Record<string, unknown>): TimerState | undefined {
  if (data[KIND_KEY] !== "Timer") return undefined
  const keys = Object.keys(data).length
  if (keys === 1) return UNSTARTED
  return keys === 6 && Number.isFinite(data.duration) && acceptsTimer(data)
    ? ({ ...data } as TimerState)
    : undefined
}

export function acceptsClock(saved: object): boolean {
  const { now, sinceScaled, carry } = saved as Record<"now" | "sinceScaled" | "carry", number>
  const { scales } = saved as { scales: [string, number][] }
  return (
    [now, sinceScaled].every(isCount) &&
    Math.abs(carry) <= 0.5 &&
    scales.every(([name, scale]) => typeof name === "string" && Number.isFinite(scale) && scale >= 0)
  )
}

export function acceptsTimer(saved: object): boolean {
  const { left, order, duration, elapsed, run } = saved as TimerState
  if (!(isCount(order) && isCount(elapsed) && isCount(run)) || (run > 0 && duration < 1 / MICROS))
    return false
  if (order === 0) return left === 0
  if (left !== Infinity && !isCount(left)) return false
  // A repeat whose fields disagree would have its next runs in the past. Distant deadlines are not exact.
  const span = Math.round((run || 1) * duration * MICROS)
  return elapsed + left === span || Math.abs((elapsed + left) / span - 1) < 1e-15
}

function isCount(value: number): boolean {
  return Number.isInteger(value) && value >= 0
}
