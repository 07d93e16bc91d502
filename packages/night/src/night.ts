import {
  type Clock,
  checkNumber,
  type EventOf,
  Mechanic,
  MICROS,
  type Saveable,
  type SaveForm,
  type Timer,
} from "@wickwork/core"
import {
  MINUTES_IN_DAY,
  MINUTES_IN_HOUR,
  minutesBetween,
  type TimeOfDay,
  toMinutes,
  twoDigits,
} from "./time-of-day.ts"

/** Options of a {@link Night}. */
export interface NightOptions<Moment extends string = never> {
  /** When it begins. */
  from: TimeOfDay
  /** When it ends: the next time that the clock shows this. The same time as `from` makes a whole day. */
  to: TimeOfDay
  /** How many seconds it lasts. */
  duration: number
  /** Events of your own, each sent at its time of night. */
  at?: Readonly<Record<Moment, TimeOfDay>>
}

/** The events that every {@link Night} has. */
export interface NightEvents {
  /** The clock struck an hour, from 0 to 23. The first hour is not sent; one that falls at dawn is. */
  hour: [hour: number]
  /** The night is over. It is the last event. */
  dawn: []
}

interface Scheduled {
  /** Minutes into the night. */
  minute: number
  event: EventOf<NightEvents>
}

/**
 * A span of hours played over a number of seconds.
 *
 * @example
 * ```ts
 * const night = new Night(clock, { from: 22, to: 6, duration: 480, at: { thunder: "01:30" } })
 * night.on("thunder", flash)
 * night.on("dawn", win)
 * night.label12 // "10:00 PM"
 * ```
 */
export class Night<Moment extends string = never>
  extends Mechanic<NightEvents, Record<Moment, []>>
  implements Saveable
{
  readonly #clock: Clock
  readonly #firstMinute: number
  readonly #minutes: number
  readonly #duration: number
  readonly #schedule: Scheduled[] = []
  readonly #timer: Timer
  #start: number
  /** The last minute of the night whose events were sent. */
  #sentUpTo = -1
  #stoppedAt: number | undefined

  constructor(clock: Clock, { from, to, duration, at }: NightOptions<Moment>) {
    super()
    this.#firstMinute = toMinutes("from", from)
    this.#minutes = minutesBetween(this.#firstMinute, toMinutes("to", to)) || MINUTES_IN_DAY
    this.#duration = Math.round(checkNumber("duration", duration, 1 / MICROS) * MICROS)

    for (let minute = 1; minute <= this.#minutes; minute++) {
      const time = (this.#firstMinute + minute) % MINUTES_IN_DAY
      if (time % MINUTES_IN_HOUR === 0)
        this.#schedule.push({ minute, event: ["hour", time / MINUTES_IN_HOUR] })
    }
    for (const [name, time] of Object.entries<TimeOfDay>(at ?? {})) {
      if (name === "hour" || name === "dawn")
        throw new RangeError(`"${name}" is already an event of every night`)
      const minute = minutesBetween(this.#firstMinute, toMinutes(name, time))
      if (minute > this.#minutes)
        throw new RangeError(`${name} is at ${time}, outside the night from ${from} to ${to}`)
      this.#schedule.push({ minute, event: [name] as EventOf<NightEvents> })
    }
    this.#schedule.push({ minute: this.#minutes, event: ["dawn"] })
    this.#schedule.sort((a, b) => a.minute - b.minute)

    this.#clock = clock
    this.#start = clock.micros
    this.#timer = clock.timer(() => this.#strike(), "a Night")
    this.#waitForNext()
  }

  /** The hour on the clock, from 0 to 23. */
  get hour(): number {
    return Math.floor(this.#timeOfDay() / MINUTES_IN_HOUR)
  }

  /** The minute on the clock, from 0 to 59. */
  get minute(): number {
    return this.#timeOfDay() % MINUTES_IN_HOUR
  }

  /** How many times the hour has struck. */
  get hoursPassed(): number {
    return Math.floor(((this.#firstMinute % MINUTES_IN_HOUR) + this.#minutesPassed()) / MINUTES_IN_HOUR)
  }

  /** The time on a 24-hour clock, such as `"22:05"`. */
  get label(): string {
    return `${twoDigits(this.hour)}:${twoDigits(this.minute)}`
  }

  /** The time on a 12-hour clock, such as `"10:05 PM"`. */
  get label12(): string {
    const hour = this.hour
    return `${hour % 12 || 12}:${twoDigits(this.minute)} ${hour < 12 ? "AM" : "PM"}`
  }

  /** How much of the night has passed, from 0 to 1. */
  get progress(): number {
    return this.#elapsed() / this.#duration
  }

  /** Seconds until dawn. */
  get remaining(): number {
    return (this.#duration - this.#elapsed()) / MICROS
  }

  /** Whether dawn has come. */
  get over(): boolean {
    return this.#elapsed() === this.#duration
  }

  /** Stops the night's clock where it is, and removes its listeners. */
  override dispose(): void {
    super.dispose()
    this.#stoppedAt = this.#elapsed()
    this.#timer.cancel()
  }

  /** Describes this night to `save` and `load`. */
  saveForm(): SaveForm {
    const state = { elapsed: this.#elapsed(), sentUpTo: this.#sentUpTo }
    return {
      kind: "Night",
      state,
      parts: { timer: this.#timer },
      accepts: ({ elapsed }) => elapsed >= 0 && elapsed <= this.#duration,
      restore: ({ elapsed, sentUpTo }) => {
        this.#start = this.#clock.micros - elapsed
        this.#sentUpTo = sentUpTo
      },
    } satisfies SaveForm<typeof state>
  }

  #elapsed(): number {
    return this.#stoppedAt ?? Math.min(this.#clock.micros - this.#start, this.#duration)
  }

  /** The microsecond of the night at which a minute begins. Labels and events both go by it, so they agree. */
  #startOf(minute: number): number {
    return Math.round((minute / this.#minutes) * this.#duration)
  }

  #minutesPassed(): number {
    const nearest = Math.round(this.progress * this.#minutes)
    return this.#startOf(nearest) > this.#elapsed() ? nearest - 1 : nearest
  }

  #timeOfDay(): number {
    return (this.#firstMinute + this.#minutesPassed()) % MINUTES_IN_DAY
  }

  #strike(): void {
    const passed = this.#minutesPassed()
    const due = this.#schedule.filter(({ minute }) => minute > this.#sentUpTo && minute <= passed)
    this.#sentUpTo = passed
    this.#waitForNext()
    this.emit(...due.map(({ event }) => event))
  }

  #waitForNext(): void {
    const next = this.#schedule.find(({ minute }) => minute > this.#sentUpTo)
    // In a very short night, several minutes share one microsecond.
    const soonest = this.#sentUpTo < 0 ? 0 : 1
    if (next) this.#timer.start(Math.max(soonest, this.#startOf(next.minute) - this.#elapsed()) / MICROS)
  }
}
