import type { Amount } from "@wickwork/core"
import { type Clock, lookUp, MICROS, type SaveForm, type Subscription, type Timer } from "@wickwork/core"
import { Ability, type AbilityOptions, type TagSource } from "./ability.ts"
import type { Caster } from "./caster.ts"
import { readAmount } from "./numbers.ts"
import { acceptsSpan, checkPeriod, type SavedSpan, Span, wakeAt } from "./span.ts"

/** Options of a {@link Cast}. */
export interface CastOptions<Tag extends string = string> extends AbilityOptions<Tag> {
  /** Seconds from start to finish, fixed at the start. With Infinity, it runs until it is interrupted. */
  duration: Amount
  /** Seconds between `"tick"` events. One that is due at the finish lands. Default: no ticks. */
  period?: number
  /**
   * When the cost and its own cooldown are taken. By default at the finish, so that an interruption is free,
   * but for a `Channel` at the start. Shared cooldowns always begin at the start.
   */
  pay?: "start" | "finish"
}

/** Why a cast stopped short: a call to `interrupt`, a tag, a cost that it could not pay, or an early release. */
export type Interruption = "call" | "blockingTag" | "missingTag" | "cost" | "early"

/** The events that a {@link Cast} has besides an ability's. Each `"use"` leads to one finish or interruption. */
export interface CastEvents {
  /** A period has passed. The count starts at 1. */
  tick: [count: number]
  /** A `Hold` is fully charged. */
  full: []
  /** It went off. The progress is 1, unless a `Hold` was released sooner. */
  finish: [progress: number]
  /** It stopped short. */
  interrupt: [reason: Interruption]
}

const PAYS_AT_START = { start: true, finish: false }

/**
 * An ability that takes time. `use` starts it, and `"finish"` is when it goes off. It is interrupted when a tag
 * of `blockedWhile` arrives, or one of `requires` leaves.
 *
 * @example
 * ```ts
 * const fireball = new Cast(clock, { duration: 1.5, cost: [[mana, 40]], effects, blockedWhile: ["stunned"] })
 * fireball.on("finish", launch)
 * fireball.use()
 * ```
 */
export class Cast<Tag extends string = string> extends Ability<Tag, CastEvents> {
  readonly #duration: Amount
  readonly #period: number
  readonly #paysAtStart: boolean
  readonly #timer: Timer
  readonly #caster: Caster | undefined
  /** Dropped on disposal, so that it cannot start listening again. */
  #effects: TagSource<Tag> | undefined
  #subscriptions: Subscription[] | undefined
  /** Serves every use. */
  readonly #span: Span
  #casting = false

  constructor(clock: Clock, options: CastOptions<Tag>) {
    super(clock, options)
    const { duration, effects, caster } = options
    readAmount("duration", duration, 0, Infinity)
    this.#duration = duration
    this.#period = checkPeriod(options.period)
    this.#span = new Span(clock, this.#period)
    this.#paysAtStart = lookUp("pay", PAYS_AT_START, options.pay ?? "finish")
    this.#timer = clock.timer(() => this.#wake(), "a Cast")
    this.#caster = caster
    this.#effects = effects
    this.listening = true
  }

  /**
   * Whether it listens to its `effects`. Clear it to put the cast aside, as in a pool: they then hold no
   * reference to it. Set it again, and it catches up. It is not saved.
   */
  get listening(): boolean {
    return this.#subscriptions !== undefined
  }

  set listening(listening: boolean) {
    if (!listening) {
      for (const subscription of this.#subscriptions ?? []) subscription.cancel()
      this.#subscriptions = undefined
    } else if (!this.#subscriptions) {
      const effects = this.#effects
      const checkTags = () => {
        const refusal = this.#casting && this.tagRefusal
        if (refusal) this.abort(refusal)
      }
      this.#subscriptions = effects ? [effects.on("start", checkTags), effects.on("end", checkTags)] : []
      checkTags()
    }
  }

  /** Whether it is under way. */
  get casting(): boolean {
    return this.#casting
  }

  /** How far it has come, from 0 to 1, for a cast bar. 0 when it is not under way. */
  get castProgress(): number {
    return this.#casting ? this.#span.progress : 0
  }

  /** Seconds until its duration is over. 0 when it is not under way. */
  get castRemaining(): number {
    return this.#casting ? this.#span.remaining : 0
  }

  /** Stops it short, and returns whether it was under way. What has been paid stays paid. */
  interrupt(): boolean {
    return this.abort("call")
  }

  /** Stops it without an event, and removes its timers and listeners. */
  override dispose(): void {
    super.dispose()
    this.#stop()
    this.listening = false
    this.#effects = undefined
  }

  /** Describes this cast to `save` and `load`. */
  override saveForm(): SaveForm {
    const cooldown = super.saveForm()
    return {
      kind: "Cast",
      state: { underWay: this.#casting ? [this.#span.saveSpan()] : [] },
      parts: { cooldown: { saveForm: () => cooldown }, timer: this.#timer },
      accepts: ({ underWay }) => underWay.every(acceptsSpan),
      restore: ({ underWay: [saved] }) => {
        if (saved) this.#span.loadSpan(saved)
        this.#setCasting(saved !== undefined)
      },
    } satisfies SaveForm<{ underWay: SavedSpan[] }>
  }

  /** @internal */
  protected override get busy(): boolean {
    return this.casting || super.busy
  }

  /** @internal */
  protected override begin(): void {
    const length = Math.round(readAmount("duration", this.#duration, 0, Infinity) * MICROS)
    const prices = this.#paysAtStart ? this.takeOwn() : undefined
    this.#span.restart(length, this.#period)
    this.#setCasting(true)
    wakeAt(this.#timer, this.#span.clock, this.#span.due)
    this.sendAfter(this.payWithShares, prices, "use")
  }

  /** @internal */
  protected reachEnd(): void {
    this.finish()
  }

  /** @internal Returns whether it went off. */
  protected finish(): boolean {
    const refusal = this.tagRefusal ?? (this.#paysAtStart || this.affordable ? undefined : "cost")
    if (refusal) return !this.abort(refusal)
    const prices = this.#paysAtStart ? undefined : this.takeOwn()
    const progress = this.castProgress
    this.#stop()
    this.sendAfter(this.pay, prices, "finish", progress)
    return true
  }

  /** @internal */
  protected abort(reason: Interruption): boolean {
    if (!this.#casting) return false
    this.#stop()
    this.send("interrupt", reason)
    return true
  }

  #setCasting(casting: boolean): void {
    this.#casting = casting
    this.#caster?.notice(this)
  }

  #stop(): void {
    this.#setCasting(false)
    this.#timer.cancel()
  }

  #wake(): void {
    const span = this.#span
    if (!this.#casting) return
    if (span.ticksNext) {
      span.ticks++
      wakeAt(this.#timer, span.clock, span.due)
      this.send("tick", span.ticks)
    } else {
      // A full hold stays under way, but ticks no more.
      span.period = Infinity
      this.reachEnd()
    }
  }
}
