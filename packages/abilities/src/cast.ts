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
  readonly #clock: Clock
  readonly #duration: Amount
  readonly #period: number
  readonly #paysAtStart: boolean
  readonly #timer: Timer
  readonly #caster: Caster | undefined
  /** Dropped on disposal, so that it cannot start listening again. */
  #effects: TagSource<Tag> | undefined
  #subscriptions: Subscription[] | undefined
  #span: Span | undefined

  constructor(clock: Clock, options: CastOptions<Tag>) {
    super(clock, options)
    const { duration, effects, caster } = options
    readAmount("duration", duration, 0, Infinity)
    this.#clock = clock
    this.#duration = duration
    this.#period = checkPeriod(options.period)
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
        const refusal = this.#span && this.tagRefusal
        if (refusal) this.abort(refusal)
      }
      this.#subscriptions = effects ? [effects.on("start", checkTags), effects.on("end", checkTags)] : []
      checkTags()
    }
  }

  /** Whether it is under way. */
  get casting(): boolean {
    return this.#span !== undefined
  }

  /** How far it has come, from 0 to 1, for a cast bar. 0 when it is not under way. */
  get castProgress(): number {
    return this.#span?.progress ?? 0
  }

  /** Seconds until its duration is over. 0 when it is not under way. */
  get castRemaining(): number {
    return this.#span?.remaining ?? 0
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
      state: { underWay: this.#span ? [this.#span.saveSpan()] : [] },
      parts: { cooldown: { saveForm: () => cooldown }, timer: this.#timer },
      accepts: ({ underWay }) => underWay.every(acceptsSpan),
      restore: ({ underWay: [saved] }) => {
        this.#setSpan(saved && new Span(this.#clock, saved.period).loadSpan(saved))
      },
    } satisfies SaveForm<{ underWay: SavedSpan[] }>
  }

  /** @internal */
  protected override get busy(): boolean {
    return this.casting || super.busy
  }

  /** @internal */
  protected override begin(): void {
    const span = new Span(this.#clock, this.#period)
    span.lastFor(Math.round(readAmount("duration", this.#duration, 0, Infinity) * MICROS))
    const start = () => {
      this.#setSpan(span)
      wakeAt(this.#timer, this.#clock, span.due)
      this.emit(["use"])
    }
    this.commit(start, this.#paysAtStart, true)
  }

  /** @internal */
  protected reachEnd(): void {
    this.finish()
  }

  /** @internal Returns whether it went off. */
  protected finish(): boolean {
    const refusal = this.tagRefusal ?? (this.#paysAtStart || this.affordable ? undefined : "cost")
    if (refusal) return !this.abort(refusal)
    const goOff = () => {
      this.emit(["finish", this.castProgress])
      this.#stop()
    }
    this.commit(goOff, !this.#paysAtStart, false)
    return true
  }

  /** @internal */
  protected abort(reason: Interruption): boolean {
    if (!this.#span) return false
    this.#stop()
    this.emit(["interrupt", reason])
    return true
  }

  #setSpan(span: Span | undefined): void {
    this.#span = span
    this.#caster?.notice(this)
  }

  #stop(): void {
    this.#setSpan(undefined)
    this.#timer.cancel()
  }

  #wake(): void {
    const span = this.#span
    if (span?.ticksNext) {
      span.ticks++
      wakeAt(this.#timer, this.#clock, span.due)
      this.emit(["tick", span.ticks])
    } else if (span) {
      // A full hold stays under way, but ticks no more.
      span.period = Infinity
      this.reachEnd()
    }
  }
}
