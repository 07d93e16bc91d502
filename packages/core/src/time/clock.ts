import { checkNumber, rethrow } from "../check.ts"
import { type NamedNumbers, setNamed } from "../named-numbers.ts"
import type { Saveable, SaveForm } from "../saving/save-form.ts"
import { MICROS, nextOrder, Timer } from "./timer.ts"
import { dequeue, enqueue } from "./timer-queue.ts"

/** About 285 years: past it, microseconds are no longer whole numbers. */
const LONGEST_STEP = 9e9
/** Timers set within one instant, past which they are taken to be restarting for ever. */
const RUNAWAY = 5e6

/** Options of {@link Clock.child}. */
export interface ChildClockOptions {
  /**
   * What `save` demands. By default, the clock and all that is pending on it must be among the parts.
   * With `false`, neither must, and `load` leaves them running: use it for cosmetic timers.
   * With `"timers"`, only what is pending must: use it when your code sets the scales again after a load.
   */
  saved?: boolean | "timers"
}

/**
 * Game time. Timers and mechanics run on a clock, and give the same results however its time is cut into steps.
 *
 * @example
 * ```ts
 * const clock = new Clock()
 * clock.every(0.5, () => console.log(clock.now))
 * clock.advance(1) // logs 0.5, then 1
 * ```
 */
export class Clock implements Saveable {
  /** @internal With `times`, the queue of what is pending. */
  readonly timers: Timer[] = []
  /** @internal */
  readonly times: number[] = []
  /** @internal Waits on the parent for this clock's earliest timer, so a new scale moves one entry. */
  link: Timer | undefined
  /** @internal */
  saved: boolean | "timers" = true

  #scales: NamedNumbers = []
  #scale = 1
  #disposed = false
  // This clock read `anchor` when its parent read `parentAnchor`.
  #anchor = 0
  #parentAnchor = 0
  /** The deadline of the callback that is running, or -1. */
  #held = -1
  /** Added to `now` alone. A load changes this, so that running time never jumps. */
  #offset = 0
  // A root clock's stand-in for a parent: all the time given to `advance`, and the fraction left over.
  // -0 is a double to V8. An integer would change type within the hour, and can leave `advance` half as fast.
  #source = -0
  #carry = 0

  /** Seconds since the clock was made. Inside a callback, this is the callback's deadline. */
  get now(): number {
    return (this.micros + this.#offset) / MICROS
  }

  /**
   * Whole microseconds, for writing exact mechanics. Use and save only differences between two readings:
   * unlike {@link now}, this does not jump on a load.
   */
  get micros(): number {
    if (this.#held >= 0) return this.#held
    const time = this.#timeAt(this.#parentTime())
    // A fast clock skips microseconds, but must not be seen past a timer that has yet to fire.
    return this.times.length > 0 ? Math.min(time, this.times[0] as number) : time
  }

  /** The product of the named scales: how fast this clock runs beside its parent. */
  get scale(): number {
    return this.#scale
  }

  /**
   * Moves time on by `seconds`, and fires all that falls due, in order. If callbacks throw, the step still
   * finishes, and then their error is thrown (an `AggregateError` for several).
   */
  advance(seconds: number): void {
    const exact = checkNumber("seconds", seconds, 0, LONGEST_STEP) * MICROS + this.#carry
    if (this.link) throw new Error("advance() was called on a child clock")
    if (this.#held >= 0) throw new Error("advance() was called inside advance()")
    const step = Math.round(exact)
    const end = this.#source + step
    this.#carry = exact - step

    let errors: unknown[] | undefined
    let firstOrder = nextOrder()
    let ranAway = false
    // Most steps have nothing due, and this finds that out without dividing.
    while (this.times.length > 0 && this.#scale > 0 && (this.times[0] as number) <= this.#timeAt(end)) {
      try {
        const due = this.#nextDue()
        let timer = this.timers[0] as Timer
        if (due > this.#source) {
          this.#source = due
          firstOrder = nextOrder()
        } else if (timer.order - firstOrder > RUNAWAY) {
          while (timer.owner instanceof Clock) timer = timer.owner.timers[0] as Timer
          timer.cancel()
          // Timers that multiply leave millions to cancel, and one error says it all.
          if (ranAway) continue
          ranAway = true
          throw new Error("A timer keeps restarting with no delay")
        }
        this.#fireNext()
      } catch (error) {
        errors ??= []
        errors.push(error)
      }
    }
    this.#source = end
    rethrow(errors)
  }

  /** Calls `callback` once, `seconds` from now. */
  after(seconds: number, callback: () => void): Timer {
    return this.timer(callback).start(seconds)
  }

  /** Calls `callback` every `period` seconds. It never drifts, and a long step gets every run. */
  every(period: number, callback: () => void): Timer {
    return this.timer(callback).repeat(period)
  }

  /**
   * Makes a timer that waits for {@link Timer.start}. Made with the world and listed among its parts,
   * it is the saveable form of {@link after}. `name` is what `save` calls it if it is left out.
   */
  timer(callback: () => void, name?: string): Timer {
    return new Timer(this, callback, name)
  }

  /** Makes a clock that starts at 0 and follows this one, with scales of its own. */
  child(options?: ChildClockOptions): Clock {
    const child = new Clock()
    child.saved = options?.saved ?? true
    child.moveTo(this)
    return child
  }

  /** Sets a named speed, in place of any of the same name. Scales multiply, so one of 0 pauses the clock. */
  setScale(name: string, scale: number): void {
    this.#scales = setNamed(this.#scales, name, checkNumber("scale", scale, 0))
    this.#rescale()
  }

  /** Removes a named speed. */
  clearScale(name: string): void {
    this.#scales = setNamed(this.#scales, name)
    this.#rescale()
  }

  /** Follows another parent from now on, or none, and keeps its time and its timers. `load` does not undo it. */
  moveTo(parent: Clock | undefined): void {
    if (parent === this.link?.clock) return
    for (let above = parent; above; above = above.link?.clock) {
      if (above === this) throw new Error("moveTo() was called with a child clock")
    }
    this.#anchor = this.micros
    this.link?.cancel()
    this.link = parent && new Timer(parent, () => this.#fireNext(), this)
    this.#parentAnchor = this.#parentTime()
    this.#relink()
  }

  /** Stops the clock for good, and cancels all that runs on it, child clocks included. */
  dispose(): void {
    // Under a disposed parent, each timer that is stopped below calls this again.
    if (this.#disposed) return
    this.#disposed = true
    this.#rescale()
    while (this.timers[0]) stop(this.timers[0])
  }

  /** @internal Sets a timer's deadline, or with -1 takes it out of the queue. */
  set(timer: Timer, deadline: number): void {
    const wasFirst = timer.index === 0
    if (deadline < 0) dequeue(this, timer)
    // A child with nothing pending was not in the queue, so it learns of the disposal here.
    else if (this.#disposed) stop(timer)
    else enqueue(this, timer, deadline)
    if (wasFirst || timer.index === 0) this.#relink()
  }

  /** Describes this clock to `save` and `load`. */
  saveForm(): SaveForm {
    const state = {
      now: this.micros + this.#offset,
      // At a fractional scale, this decides on which of the parent's microseconds this clock moves on.
      sinceScaled: this.#scale % 1 ? this.#parentTime() - this.#parentAnchor : 0,
      carry: this.#carry,
      scales: this.#scales,
    }
    return {
      kind: "Clock",
      state,
      restore: (saved) => {
        this.#scales = saved.scales
        this.#rescale()
        const time = this.micros
        this.#offset = saved.now - time
        this.#carry = saved.carry
        this.#parentAnchor = this.#parentTime() - saved.sinceScaled
        this.#anchor = time - Math.floor(saved.sinceScaled * this.#scale)
        this.#relink()
      },
    } satisfies SaveForm<typeof state>
  }

  #parentTime(): number {
    return this.link ? this.link.clock.micros : this.#source
  }

  #timeAt(parentTime: number): number {
    return this.#anchor + Math.floor((parentTime - this.#parentAnchor) * this.#scale)
  }

  /** The parent's first microsecond at which this clock has reached its earliest deadline, if it runs. */
  #nextDue(): number {
    const deadline = this.times[0] as number
    const due = this.#parentAnchor + Math.ceil((deadline - this.#anchor) / this.#scale)
    // Dividing can round the other way from multiplying, and `timeAt` is the authority.
    if (this.#timeAt(due) < deadline) return due + 1
    return this.#timeAt(due - 1) < deadline ? due : due - 1
  }

  #fireNext(): void {
    this.#held = this.times[0] as number
    try {
      ;(this.timers[0] as Timer).fire()
    } finally {
      this.#held = -1
    }
  }

  #rescale(): void {
    let scale = this.#disposed ? 0 : 1
    for (const entry of this.#scales) scale *= entry[1]
    if (scale === this.#scale) return
    this.#anchor = this.micros
    this.#parentAnchor = this.#parentTime()
    this.#scale = scale
    this.#relink()
  }

  #relink(): void {
    const link = this.link
    const first = this.timers[0]
    if (link && first) {
      link.order = first.order
      // On a slow clock, the present microsecond may have begun before the parent's.
      link.clock.set(link, this.#scale > 0 ? Math.max(this.#nextDue(), link.clock.micros) : Infinity)
    } else link?.cancel()
  }
}

/** Cancels a timer, and disposes of any child clock for which it stands. */
function stop(timer: Timer): void {
  timer.cancel()
  if (timer.owner instanceof Clock) timer.owner.dispose()
}
