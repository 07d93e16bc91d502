import {
  type Clock,
  checkNumber,
  type EventOf,
  findNamed,
  Mechanic,
  MICROS,
  type NamedNumbers,
  type Saveable,
  type SaveForm,
  type Subscription,
  setNamed,
  type Timer,
} from "@wickwork/core"
import { aim, type Line, type MeterEvent } from "./line.ts"
import { bandOf, fitMarks, type Mark, ROUNDING, readMarks } from "./marks.ts"
import type { MeterEvents, MeterOptions } from "./meter-types.ts"

/** What a move has crossed. It is shared, and emptied before any listener runs, since most moves cross nothing. */
const crossed: MeterEvent[] = []

/**
 * An amount between 0 and a max that changes over time: health, mana, power, hunger. It is worked out when
 * it is read, so it costs nothing from frame to frame.
 *
 * @example
 * ```ts
 * const stamina = new Meter(clock, { max: 100, rate: 10, regenDelay: 1, thresholds: { tired: "25%" } })
 * stamina.setDrain("sprint", 20)
 * stamina.on("below", () => pant())
 * stamina.on("empty", () => stamina.clearDrain("sprint"))
 * ```
 */
export class Meter<Threshold extends string = string, Band extends string = string, More = unknown>
  extends Mechanic<MeterEvents<Threshold, Band>, More>
  implements Saveable
{
  /** The clock that it runs on. */
  declare readonly clock: Clock
  /** @internal */
  protected drains: NamedNumbers = []
  readonly #regenDelay: number
  readonly #keepsFraction: boolean
  readonly #crossing: Timer
  readonly #regenHold: Timer
  readonly #following: Subscription | undefined
  readonly #marks: Mark[]
  #rate: number
  /** The sum of the drains. */
  #drained = 0
  #disposed = false
  // No meter has this max, so the first move fits the marks.
  readonly #line: Line = {
    value: 0,
    max: -1,
    fell: false,
    net: 0,
    lag: 0,
    target: 0,
    arrival: Infinity,
    nextLag: 0,
  }
  /** When the line began, in the clock's microseconds. */
  #since = 0

  constructor(clock: Clock, options: MeterOptions<Threshold, Band>) {
    super()
    const source = options.max
    const max = checkMax(typeof source === "object" ? source.value : source)
    const value = checkNumber("value", options.value ?? max, 0, max < Infinity ? max : undefined)
    this.#rate = checkNumber("rate", options.rate ?? 0)
    this.#regenDelay = checkNumber("regenDelay", options.regenDelay ?? 0, 0)
    this.#marks = [...readMarks(options.thresholds, false), ...readMarks(options.bands, true)]
    this.#keepsFraction = options.keep === "fraction"
    this.clock = clock
    this.#crossing = clock.timer(() => this.#moveTo(this.value, this.max, this.#line.nextLag), "a Meter")
    this.#regenHold = clock.timer(() => this.#retrend(), "a Meter")
    if (typeof source === "object") {
      this.#following = source.on("change", () => {
        this.max = Math.max(0, source.value)
      })
    }
    this.#moveTo(value, max)
  }

  /** The amount now. Setting it clamps it between 0 and the max. */
  get value(): number {
    const elapsed = this.clock.micros - this.#since
    const line = this.#line
    if (elapsed >= line.arrival) return line.target
    if (elapsed === 0) return line.value
    return Math.max(0, Math.min(line.value + (line.net * (elapsed + line.lag)) / MICROS, line.max))
  }

  set value(value: number) {
    this.#jumpTo(checkNumber("value", value), value < this.value)
  }

  /** The most that it holds. A new max keeps the value, clamped, unless `keep` is `"fraction"`. */
  get max(): number {
    return this.#line.max
  }

  set max(max: number) {
    if (checkMax(max) === this.max) return
    // A meter with no room is as full as it can be, so it stays full.
    const share = this.max > 0 ? this.value / this.max : 1
    const value = this.#keepsFraction && max + this.max < Infinity ? share * max : Math.min(this.value, max)
    this.#moveTo(value, max)
  }

  /** How full it is, from 0 to 1. */
  get fraction(): number {
    return this.max > 0 ? this.value / this.max : 0
  }

  /** Gain a second before drains, or loss if negative. */
  get rate(): number {
    return this.#rate
  }

  set rate(rate: number) {
    this.#rate = checkNumber("rate", rate)
    this.#retrend()
  }

  /** Gain a second after drains and any regeneration delay. */
  get netRate(): number {
    return this.#line.net
  }

  // Asks `string extends Band` backwards, which keeps a meter with named bands assignable to a plain `Meter`.
  /** The band that it is in, or `undefined` if it has none. */
  get band(): ((band: Band) => void) extends (band: string) => void ? Band | undefined : Band {
    return bandOf(this.#marks) as never
  }

  /** Seconds until it is empty if nothing changes, or Infinity. */
  get timeUntilEmpty(): number {
    return this.timeUntil(0)
  }

  /** Seconds until it is full if nothing changes, or Infinity. */
  get timeUntilFull(): number {
    return this.timeUntil(this.max)
  }

  /** Seconds until it reaches `level` if nothing changes, or Infinity. It allows for a regeneration delay. */
  timeUntil(level: number): number {
    const gap = checkNumber("level", level, 0, Infinity) - this.value
    if (gap === 0) return 0
    const held = this.#regenHold.remaining
    let seconds = gap / this.netRate
    if (held > 0 && !(seconds > 0 && seconds <= held)) {
      const rest = (gap - this.netRate * held) / this.#netRate(false)
      seconds = rest > 0 ? held + rest : Infinity
    }
    return seconds > 0 && level <= this.max ? seconds : Infinity
  }

  /** Adds an amount, or takes it if negative, as far as there is room. */
  add(amount: number): void {
    this.#jumpTo(this.value + checkNumber("amount", amount), amount < 0)
  }

  /** Takes all of `cost`, or none of it if there is not enough. Returns whether it did. */
  spend(cost: number): boolean {
    const enough = this.canSpend(cost)
    if (enough) this.add(-cost)
    return enough
  }

  /** Whether {@link spend} would succeed. */
  canSpend(cost: number): boolean {
    // Forgives binary rounding, so that 0.3 pays for 0.1 three times.
    return checkNumber("cost", cost, 0) * (1 - ROUNDING) <= this.value
  }

  /** Sets a named loss a second, in place of any of the same name. A negative drain feeds the meter. */
  setDrain(name: string, perSecond: number): void {
    this.#changeDrain(name, checkNumber("drain", perSecond))
  }

  /** Removes a named drain. */
  clearDrain(name: string): void {
    this.#changeDrain(name)
  }

  /** The drain set under `name`, if any. */
  getDrain(name: string): number | undefined {
    return findNamed(this.drains, name)?.[1]
  }

  /** Freezes the value, and removes the meter's timers and listeners. */
  override dispose(): void {
    super.dispose()
    this.#disposed = true
    this.#following?.cancel()
    this.#regenHold.cancel()
    this.#moveTo(this.value)
  }

  /** Describes this meter to `save` and `load`. */
  saveForm(): SaveForm {
    const state = {
      elapsed: this.clock.micros - this.#since,
      rate: this.#rate,
      drains: this.drains,
      // Last, since V8 takes a microsecond to add fields after a spread.
      ...this.#line,
    }
    return {
      kind: "Meter",
      state,
      parts: { crossing: this.#crossing, regenHold: this.#regenHold },
      accepts: ({ value, max, target, net, lag, nextLag, elapsed, rate, drains }) =>
        Math.min(value, target, elapsed) >= 0 &&
        Math.max(value, target) <= max &&
        [value, net, lag, nextLag, elapsed, rate, ...drains.map((entry) => entry[1])].every(Number.isFinite),
      // The line is taken whole, so it agrees with the saved timer even if the thresholds have changed since.
      restore: ({ elapsed, rate, drains, ...line }) => {
        Object.assign(this.#line, line)
        this.#since = this.clock.micros - elapsed
        this.#rate = rate
        this.#keepDrains(drains)
        // Only for the marks' sake: this `line` is a copy.
        aim(line, fitMarks(this.#marks, line.max), [])
      },
    } satisfies SaveForm<typeof state>
  }

  #keepDrains(drains: NamedNumbers): void {
    this.drains = drains
    this.#drained = 0
    for (const entry of drains) this.#drained += entry[1]
  }

  #netRate(delayed = this.#regenHold.active): number {
    const held = delayed || (this.#drained > 0 && this.#regenDelay > 0)
    const net = (held ? Math.min(0, this.#rate) : this.#rate) - this.#drained
    // Drains of 0.1 and 0.2 balance a rate of 0.3.
    return this.#disposed || Math.abs(net / this.#drained) < ROUNDING ? 0 : net
  }

  #holdRegen(): void {
    if (this.#regenDelay > 0 && !this.#disposed) this.#regenHold.start(this.#regenDelay)
  }

  #changeDrain(name: string, perSecond?: number): void {
    const wasDrained = this.#drained > 0
    this.#keepDrains(setNamed(this.drains, name, perSecond))
    if (wasDrained && this.#drained <= 0) this.#holdRegen()
    this.#retrend()
  }

  #jumpTo(wanted: number, isLoss: boolean): void {
    const present = this.value
    // What rounding leaves of a loss that took everything is nothing.
    const value = wanted < present * ROUNDING ? 0 : Math.min(wanted, this.max)
    if (isLoss) this.#holdRegen()
    if (value === present) this.#retrend()
    else this.#moveTo(value)
  }

  /** Starts a new line only if the slope has changed, since each new line rounds differently. */
  #retrend(): void {
    if (this.#netRate() !== this.netRate) this.#moveTo(this.value)
  }

  /** Starts a new line from `value`, and then sends the events for what was crossed on the way there. */
  #moveTo(value: number, max = this.max, lag = 0): void {
    const line = this.#line
    const oldValue = line.value
    const oldMax = line.max
    const present = this.value
    const stays = value === present || (this.#keepsFraction && max !== oldMax)
    const previousBand = this.band

    if (max !== oldMax) fitMarks(this.#marks, max)
    line.value = value
    line.max = max
    line.fell =
      stays &&
      (this.clock.micros - this.#since >= line.arrival ? line.net < 0 : line.fell && present === oldValue)
    line.net = this.#netRate()
    line.lag = lag
    aim(line, this.#marks, crossed)
    this.#since = this.clock.micros
    if (line.arrival < Infinity) this.#crossing.start(line.arrival / MICROS)
    else this.#crossing.cancel()

    if (this.band !== previousBand) crossed.push(["band", this.band as string, previousBand as string])
    if (value === 0 && present + oldValue > 0) crossed.push(["empty"])
    if (value > 0 && value === max && Math.min(present, oldValue) < oldMax) crossed.push(["full"])
    if (crossed.length > 0)
      this.emit(...(crossed.splice(0) as EventOf<MeterEvents<Threshold, Band>>[]), ["adjust"])
    else this.send("adjust")
  }
}

function checkMax(max: number): number {
  return checkNumber("max", max, 0, Infinity)
}
