import { type Clock, checkNumber, checkWhole, MICROS, type SaveForm } from "@wickwork/core"
import { Meter } from "./meter.ts"
import type { MeterLevels } from "./meter-types.ts"

const FULL = 100
const IN_USE = "use"

/** Options of a {@link Battery}. */
export interface BatteryOptions<Threshold extends string = string, Band extends string = string>
  extends MeterLevels<Threshold, Band> {
  /** Seconds from full to empty while switched on. */
  lasts: number
  /** Seconds from empty to full while switched off. Default: it does not recharge. */
  rechargesIn?: number
  /** Seconds between switching off and starting to recharge. Default 0. */
  regenDelay?: number
  /** Full batteries in reserve, for {@link Battery.swap}. Default 0. */
  spares?: number
  /** The starting charge, from 0 to 100. Default 100. */
  value?: number
  /** Default true. */
  switchedOn?: boolean
}

/** The events that a {@link Battery} has besides a meter's. */
export interface BatteryEvents {
  /** It was switched on or off. */
  switch: [on: boolean]
  /** A spare went in. */
  swap: [sparesLeft: number]
}

/**
 * A meter from 0 to 100 that drains while it is switched on, and may recharge while it is off.
 * As on a real torch, running out does not move the switch: new charge lights it again.
 *
 * @example
 * ```ts
 * const battery = new Battery(clock, { lasts: 90, spares: 2 })
 * battery.on("empty", () => battery.swap())
 * battery.switchedOn = false
 * ```
 */
export class Battery<Threshold extends string = string, Band extends string = string> extends Meter<
  Threshold,
  Band,
  BatteryEvents
> {
  readonly #draw: number
  readonly #recharge: number
  #spares: number

  constructor(clock: Clock, options: BatteryOptions<Threshold, Band>) {
    const { lasts, rechargesIn = Infinity, regenDelay = 0, spares = 0, switchedOn = true, ...rest } = options
    const draw = FULL / checkNumber("lasts", lasts, 1 / MICROS, Infinity)
    const recharge = FULL / checkNumber("rechargesIn", rechargesIn, 1 / MICROS, Infinity)
    checkSpares(spares)
    super(clock, {
      ...rest,
      max: FULL,
      rate: switchedOn ? 0 : recharge,
      regenDelay: checkNumber("regenDelay", regenDelay, 0),
    })
    this.#draw = draw
    this.#recharge = recharge
    this.#spares = spares
    this.switchedOn = switchedOn
  }

  /** The position of the switch. */
  get switchedOn(): boolean {
    return this.getDrain(IN_USE) !== undefined
  }

  set switchedOn(on: boolean) {
    if (Boolean(on) === this.switchedOn) return
    this.sendAfter(this.#flick, on, "switch", Boolean(on))
  }

  /** Whether it is switched on and has charge. */
  get powered(): boolean {
    return this.switchedOn && this.value > 0
  }

  /** Seconds of use left in it, spares aside, whether or not it is switched on. */
  get remaining(): number {
    return this.value > 0 ? this.value / this.#draw : 0
  }

  /** Full batteries in reserve. */
  get spares(): number {
    return this.#spares
  }

  set spares(spares: number) {
    this.#spares = checkSpares(spares)
  }

  /** Puts a spare in. It is refused if there is none, or if this one is full. */
  swap(): boolean {
    if (this.#spares === 0 || this.value === this.max) return false
    this.atOnce(() => {
      this.send("swap", --this.#spares)
      this.value = this.max
    })
    return true
  }

  /** Describes this battery to `save` and `load`. */
  override saveForm(): SaveForm {
    const meter = super.saveForm()
    return {
      kind: "Battery",
      state: { spares: this.#spares },
      parts: { charge: { saveForm: () => meter } },
      accepts: ({ spares }) => checkSpares(spares) === spares,
      restore: ({ spares }) => {
        this.#spares = spares
      },
    } satisfies SaveForm<{ spares: number }>
  }

  #flick(on: boolean): void {
    if (on) this.setDrain(IN_USE, this.#draw)
    else this.clearDrain(IN_USE)
    this.rate = on ? 0 : this.#recharge
  }
}

function checkSpares(spares: number): number {
  return checkWhole("spares", spares, 0, Infinity)
}
