import type { ChangingNumber } from "@wickwork/core"
import type { MeterLevel } from "./marks.ts"

/** The levels that a meter watches. */
export interface MeterLevels<Threshold extends string = string, Band extends string = string> {
  /** Named levels that send `"below"` and `"above"` at the moment they are crossed. */
  thresholds?: Readonly<Record<Threshold, MeterLevel>>
  /** Named ranges, each given by its floor. The lowest reaches down to 0. */
  bands?: Readonly<Record<Band, MeterLevel>>
}

/** Options of a `Meter`. */
export interface MeterOptions<Threshold extends string = string, Band extends string = string>
  extends MeterLevels<Threshold, Band> {
  /** The most that it holds, or a changing number to follow. */
  max: number | ChangingNumber
  /** What it starts with. Default: full. */
  value?: number
  /** Gain a second, or loss if negative. Default 0. */
  rate?: number
  /** Seconds for which a positive rate is held after each loss. With a delay, it is also held while drained. */
  regenDelay?: number
  /** What a new max keeps: the value, clamped (the default), or the fraction. */
  keep?: "value" | "fraction"
}

/** The events of a `Meter`. */
export interface MeterEvents<Threshold extends string = string, Band extends string = string> {
  /** It reached 0. */
  empty: []
  /** It reached its max. */
  full: []
  /** It drained onto a threshold, or a loss took it under one. */
  below: [threshold: Threshold]
  /** It rose to a threshold or past it. */
  above: [threshold: Threshold]
  /** It set off anew, as after a jump or a new rate or max, so an answer from `timeUntil` may now be too late. */
  adjust: []
  /** It entered another band. */
  band: [band: Band, previous: Band]
}
