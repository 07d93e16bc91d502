import { type Clock, checkNumber, MICROS, type Timer } from "@wickwork/core"
import { checkCount, progressOf } from "./numbers.ts"

/** A span as it is saved. All but `period` and `ticks` are microseconds. */
export interface SavedSpan {
  left: number
  length: number
  elapsed: number
  ticks: number
  period: number
}

/** A stretch of time with ticks along it: a cast, or an effect. Its owner keeps the timer. */
export class Span {
  /** The microseconds that `progress` is measured against. */
  length = 0
  end: number
  /** When the ticks are counted from. Each is measured from here, so rounding never adds up. */
  since: number
  ticks = 0

  constructor(
    readonly clock: Clock,
    public period: number,
  ) {
    this.since = this.end = clock.micros
  }

  get left(): number {
    return Math.max(0, this.end - this.clock.micros)
  }

  get remaining(): number {
    return this.left / MICROS
  }

  get progress(): number {
    return progressOf(this.left, this.length)
  }

  get nextTick(): number {
    return this.since + Math.round((this.ticks + 1) * this.period * MICROS)
  }

  /** When it next ticks or ends. */
  get due(): number {
    return Math.min(this.nextTick, this.end)
  }

  /** Whether what is due is a tick. One that is due at the very end comes before the end. */
  get ticksNext(): boolean {
    return this.nextTick <= this.end
  }

  restart(length: number, period: number): void {
    this.since = this.clock.micros
    this.end = this.since + length
    this.length = length
    this.period = period
    this.ticks = 0
  }

  /** Makes it last at least `micros` from now. */
  lastFor(micros: number): void {
    const end = this.clock.micros + micros
    if (end < this.end) return
    this.length = micros
    this.end = end
  }

  saveSpan(): SavedSpan {
    const { left, length, ticks, period } = this
    return { left, length, elapsed: this.clock.micros - this.since, ticks, period }
  }

  loadSpan({ left, length, elapsed, ticks, period }: SavedSpan): this {
    const now = this.clock.micros
    return Object.assign(this, { end: now + left, length, since: now - elapsed, ticks, period })
  }
}

export function checkPeriod(period = Infinity, name = "period"): number {
  return checkNumber(name, period, 1 / MICROS, Infinity)
}

export function acceptsSpan({ left, length, elapsed, ticks, period }: SavedSpan): boolean {
  checkCount("left", left, 0, checkCount("length", length, 0))
  const nextTick = (checkCount("ticks", ticks, 0) + 1) * checkPeriod(period ?? 0) * MICROS
  return checkNumber("elapsed", elapsed, 0) <= Math.round(nextTick)
}

/** Sets a timer for a time on `clock`. One that is already right keeps its place among ties. */
export function wakeAt(timer: Timer, clock: Clock, micros: number): void {
  const seconds = Math.max(0, micros - clock.micros) / MICROS
  if (micros === Infinity) timer.cancel()
  else if (!timer.active || timer.remaining !== seconds) timer.start(seconds)
}
