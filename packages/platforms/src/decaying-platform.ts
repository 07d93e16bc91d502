import {
  type Clock,
  Mechanic,
  MICROS,
  type Saveable,
  type SaveForm,
  type Subscription,
  type Timer,
} from "@wickwork/core"
import type { PlatformEvents, PlatformOptions } from "./platform-types.ts"
import { Rules, sharedRules } from "./rules.ts"
import type { Span } from "./stages.ts"

const INTACT = -1
/** Lists are replaced and never changed, so all that are empty can be one. */
const NONE: readonly never[] = []

/** Names are saved, and a load takes only text. */
function checkName(who: string): void {
  if (typeof who !== "string") throw new TypeError(`who must be a name in text, got ${String(who)}`)
}

/**
 * A platform that passes through stages and is then gone, and may return. It has no shape or position, so it
 * suits 2D and 3D alike. Until it is touched, it costs nothing.
 *
 * @example
 * ```ts
 * const ledge = new DecayingPlatform(clock, { duration: 6, stages: ["green", "yellow", "red"], respawn: 2 })
 * ledge.on("gone", drop)
 * ledge.on("restored", show)
 * ledge.touch()
 * ledge.stage // "green"
 * ```
 */
export class DecayingPlatform<Stage extends string = "decaying">
  extends Mechanic<PlatformEvents<Stage>>
  implements Saveable
{
  /** @internal Called as its method with each event, ahead of the listeners. The platforms of a field share one. */
  relay: ((event: keyof PlatformEvents) => void) | undefined
  readonly #rules: Rules<Stage>
  /** Waits for the end of a stage or, once it is gone, for its return. */
  readonly #timer: Timer
  /** The index of its stage: one less than the first while intact, one more than the last while gone. */
  #index = INTACT
  #span: Span<Stage> | undefined
  /** Its microseconds of decay, as of when its stage began or its timer last stopped. */
  #worn = 0
  /** While it decays, when it would have begun had it never rested, in the clock's microseconds. */
  #origin = 0
  #waiting = false
  #standing: readonly string[] = NONE
  #blockers: readonly string[] = NONE
  #watchers: readonly { changed: () => void }[] = NONE
  #disposed = false

  constructor(clock: Clock, options: PlatformOptions<Stage>) {
    super()
    this.#rules = options instanceof Rules ? options : sharedRules(options)
    this.#timer = clock.timer(() => this.#moveOn(), "a DecayingPlatform")
    this.#makeWhole()
  }

  /** The names of its stages, in order. */
  get stages(): Stage[] {
    return this.#rules.spans.map(({ name }) => name)
  }

  /** Seconds of decay from intact to gone. */
  get duration(): number {
    return this.#rules.length / MICROS
  }

  /** Its stage, or `undefined` while it is intact and once it is gone. */
  get stage(): Stage | undefined {
    return this.#span?.name
  }

  /** Whether it can be stood on: true until it is gone. */
  get solid(): boolean {
    return this.#index < this.#rules.spans.length
  }

  /** Whether the decay is under way: not while it is intact or gone, nor while it rests with no load. */
  get decaying(): boolean {
    return this.solid && this.#timer.active
  }

  /** Whether it is due back, but something is in its space. */
  get waiting(): boolean {
    return this.#waiting
  }

  /** How far it has decayed, from 0 while intact to 1 once gone. Shake or fade by it. */
  get progress(): number {
    return this.#decayed() / this.#rules.length
  }

  /** How far it is through its stage, from 0 to 1. */
  get stageProgress(): number {
    const span = this.#span
    return span ? (this.#decayed() - span.start) / (span.end - span.start || 1) : Number(!this.solid)
  }

  /** Seconds of decay that it has left. */
  get remaining(): number {
    return (this.#rules.length - this.#decayed()) / MICROS
  }

  /** Seconds until it is due back: 0 while it is solid or waiting, and Infinity if it never returns. */
  get timeUntilRespawn(): number {
    if (this.solid || this.#waiting) return 0
    return this.#timer.active ? this.#timer.remaining : Infinity
  }

  /** Starts the decay. Returns whether it did: not if it has begun, nor if it decays only under a load. */
  touch(): boolean {
    if (this.#index !== INTACT || this.#rules.decay === "standing" || this.#disposed) return false
    this.#moveOn()
    return true
  }

  /** Says that something stands on it, which is also a touch. It does nothing once the platform is gone. */
  stepOn(who = "player"): void {
    checkName(who)
    if (!this.solid || this.#disposed || this.#standing.includes(who)) return
    this.#standing = [...this.#standing, who]
    if (this.#index === INTACT) this.#moveOn()
    else if (!this.#timer.active) this.#resume()
  }

  /** Says that something no longer stands on it. With `decay: "standing"`, the last one off pauses the decay. */
  stepOff(who = "player"): void {
    if (!this.#standing.includes(who)) return
    this.#standing = this.#standing.filter((other) => other !== who)
    // A stage that ends at this very moment still ends.
    if (!this.#runs() && this.#timer.remaining > 0) this.#pause()
  }

  /** Says that something is in its space, so that it does not return around it. */
  block(who = "player"): void {
    checkName(who)
    if (!this.#blockers.includes(who)) this.#blockers = [...this.#blockers, who]
  }

  /** Says that something has left its space. If it was waiting for that alone, it returns now. */
  unblock(who = "player"): void {
    if (!this.#blockers.includes(who)) return
    this.#blockers = this.#blockers.filter((other) => other !== who)
    if (this.#waiting && !this.#disposed) this.#return()
  }

  /** Makes it as it was when new, with nothing on it or in its way. If it was gone, it sends `"restored"`. */
  reset(): void {
    if (this.#disposed) return
    this.#blockers = NONE
    this.#renew()
  }

  /**
   * Calls `changed` whenever `stage` or `solid` may have changed, even by a `load` or a `reset` that sends no
   * event. It is for keeping a view in step without polling: read those two in it, and change no mechanic.
   */
  watch(changed: () => void): Subscription {
    if (typeof changed !== "function") throw new TypeError(`watch takes a function, got ${changed}`)
    const watcher = { changed }
    this.#watchers = [...this.#watchers, watcher]
    return {
      cancel: () => {
        this.#watchers = this.#watchers.filter((other) => other !== watcher)
      },
    }
  }

  /** Stops it as it is, and removes its listeners. */
  override dispose(): void {
    super.dispose()
    this.#disposed = true
    this.relay = undefined
    this.#watchers = NONE
    this.#pause()
  }

  /** Describes this platform to `save` and `load`. */
  saveForm(): SaveForm {
    const state = {
      index: this.#index,
      left: this.#span ? this.#span.end - this.#decayed() : 0,
      waiting: this.#waiting,
      standing: this.#standing,
      blockers: this.#blockers,
    }
    return {
      kind: "DecayingPlatform",
      state,
      parts: { timer: this.#timer },
      accepts: ({ index, left, waiting, standing, blockers }) => {
        const { spans } = this.#rules
        const span = spans[index]
        if (![...standing, ...blockers].every((who) => typeof who === "string")) return false
        if (span) return !waiting && left >= 0 && left <= span.end - span.start
        return index === spans.length || (index === INTACT && !waiting)
      },
      restore: (saved) => {
        this.#waiting = saved.waiting
        this.#standing = saved.standing
        this.#blockers = saved.blockers
        this.#setIndex(saved.index, saved.left)
        this.#origin = this.#timer.clock.micros - this.#worn
      },
    } satisfies SaveForm<typeof state>
  }

  /** Short, so that engines write it into a view's loop and return no boxed number. */
  #decayed(): number {
    const span = this.#span
    const timer = this.#timer
    return span && timer.active ? Math.min(timer.clock.micros - this.#origin, span.end) : this.#worn
  }

  #runs(): boolean {
    return this.#rules.decay !== "standing" || this.#standing.length > 0
  }

  #resume(): void {
    this.#origin = this.#timer.clock.micros - this.#worn
    this.#timer.start(((this.#span as Span<Stage>).end - this.#worn) / MICROS)
  }

  #pause(): void {
    this.#worn = this.#decayed()
    this.#timer.cancel()
  }

  /** `left` is the microseconds that are left of the stage, if not all. */
  #setIndex(index: number, left?: number): void {
    const span = index === INTACT ? undefined : this.#rules.spans[index]
    this.#index = index
    this.#span = span
    if (span) this.#worn = left === undefined ? span.start : span.end - left
    else this.#worn = this.solid ? 0 : this.#rules.length
    for (const { changed } of this.#watchers) changed()
  }

  #enter(index: number): void {
    this.#setIndex(index)
    if (this.#span) {
      if (this.#runs()) this.#resume()
    } else {
      this.#standing = NONE
      if (this.#rules.respawn < Infinity) this.#timer.start(this.#rules.respawn)
    }
  }

  #moveOn(): void {
    if (this.solid) {
      this.#enter(this.#index + 1)
      this.#tell(this.#span ? "stage" : "gone")
    } else this.#comeDue()
  }

  #tell(event: keyof PlatformEvents): void {
    if (event === "stage") this.sendAfter(this.relay, event, event, this.stage as Stage)
    else this.sendAfter(this.relay, event, event as never)
  }

  #comeDue(): void {
    try {
      this.#tell("due")
    } finally {
      // A listener may have reset it, or disposed of it.
      if (!this.solid && !this.#disposed) this.#return()
    }
  }

  #return(): void {
    if (this.#blockers.length === 0) this.#renew()
    else if (!this.#waiting) {
      this.#waiting = true
      this.#tell("waiting")
    }
  }

  #renew(): void {
    const wasGone = !this.solid
    this.#makeWhole()
    if (this.#span) this.sendAfter(this.#tellBegun, wasGone)
    else if (wasGone) this.#tell("restored")
  }

  #tellBegun(wasGone: boolean): void {
    try {
      if (wasGone) this.#tell("restored")
    } finally {
      this.#tell("stage")
    }
  }

  #makeWhole(): void {
    this.#timer.cancel()
    this.#waiting = false
    this.#standing = NONE
    this.#setIndex(INTACT)
    if (this.#rules.decay === "creation") this.#enter(0)
  }
}
