import { Clock } from "../time/clock.ts"
import { MICROS, Timer } from "../time/timer.ts"
import { KIND_KEY } from "./parts.ts"
import type { SaveForm } from "./save-form.ts"

/** The state of a timer that was never started. There are many, so each is saved as its kind alone. */
const UNSTARTED = { $kind: "Timer", left: 0, order: 0, duration: -1, elapsed: 0, run: 0 }

export function isUnstarted(timerState: unknown): boolean {
  return (timerState as typeof UNSTARTED).duration < 0
}

/** A part's saved data, with what was left out of it. */
export function inFull(data: Record<string, unknown>): Record<string, unknown> {
  return data[KIND_KEY] === "Timer" && data.left === undefined && Object.keys(data).length === 1
    ? UNSTARTED
    : data
}

/** The `accepts` of a clock or a timer. It is kept out of their classes, so that only games that load ship it. */
export function timeCheckOf(part: unknown): SaveForm["accepts"] {
  if (part instanceof Timer) return acceptsTimer
  return part instanceof Clock ? acceptsClock : undefined
}

function acceptsClock(saved: object): boolean {
  const { now, sinceScaled, carry } = saved as Record<"now" | "sinceScaled" | "carry", number>
  const { scales } = saved as { scales: [string, number][] }
  return (
    [now, sinceScaled].every(isCount) &&
    Math.abs(carry) <= 0.5 &&
    scales.every(([name, scale]) => typeof name === "string" && Number.isFinite(scale) && scale >= 0)
  )
}

function acceptsTimer(saved: object): boolean {
  const { left, order, duration, elapsed, run } = saved as Record<
    "left" | "order" | "duration" | "elapsed" | "run",
    number
  >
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
