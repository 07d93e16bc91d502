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
  label12,
  label24,
  MINUTES_IN_DAY,
  MINUTES_IN_HOUR,
  minutesBetween,
  type TimeOfDay,
  toMinutes,
} from "./time-of-day.ts"

/** About 285 years: past it, microseconds are no longer whole numbers. */
const LONGEST = 9e9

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
  /** Its place among the events of that minute. */
  turn: number
  event: EventOf<NightEvents>
}

interface Minute {
  /** Minutes into the night. */
  passed: number
  /** Minutes since midnight. */
  time: number
  // The microseconds of the night that it spans.
  from: number
  until: number
  // Empty until they are asked for.
  label: string
  label12: string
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
  /** The last event that was sent. */
  #sent = { minute: -1, turn: 0 }
  /** Where in the schedule the next event is looked for. */
  #upcoming = 0
  /** The minute that was last read. A HUD asks for the same one in frame after frame. */
  #read: Minute = { passed: 0, time: 0, from: 0, until: 0, label: "", label12: "" }
  /** The microsecond of the night at which it was disposed of, or -1. */
  #stoppedAt = -1

  constructor(clock: Clock, { from, to, duration, at }: NightOptions<Moment>) {
    super()
    this.#firstMinute = toMinutes("from", from)
    this.#minutes = minutesBetween(this.#firstMinute, toMinutes("to", to)) || MINUTES_IN_DAY
    this.#duration = Math.round(checkNumber("duration", duration, 1 / MICROS, LONGEST) * MICROS)

    for (let minute = 1; minute <= this.#minutes; minute++) {
      const time = (this.#firstMinute + minute) % MINUTES_IN_DAY
      if (time % MINUTES_IN_HOUR === 0) this.#plan(minute, ["hour", time / MINUTES_IN_HOUR])
    }
    for (const [name, time] of Object.entries<TimeOfDay>(at ?? {})) {
      if (name === "hour" || name === "dawn")
        throw new RangeError(`"${name}" is already an event of every night`)
      const minute = minutesBetween(this.#firstMinute, toMinutes(name, time))
      if (minute > this.#minutes)
        throw new RangeError(`${name} is at ${time}, outside the night from ${from} to ${to}`)
      this.#plan(minute, [name] as EventOf<NightEvents>)
    }
    this.#plan(this.#minutes, ["dawn"])
    this.#schedule.sort((a, b) => a.minute - b.minute)
    this.#schedule.forEach((planned, index, all) => {
      const before = all[index - 1]
      if (before?.minute === planned.minute) planned.turn = before.turn + 1
    })

    this.#clock = clock
    this.#start = clock.micros
    this.#timer = clock.timer(() => this.#strike(), "a Night")
    this.#waitForNext()
  }

  /** The hour on the clock, from 0 to 23. */
  get hour(): number {
    return Math.floor(this.#now().time / MINUTES_IN_HOUR)
  }

  /** The minute on the clock, from 0 to 59. */
  get minute(): number {
    return this.#now().time % MINUTES_IN_HOUR
  }

  /** How many times the hour has struck. */
  get hoursPassed(): number {
    return Math.floor(((this.#firstMinute % MINUTES_IN_HOUR) + this.#now().passed) / MINUTES_IN_HOUR)
  }

  /** The time on a 24-hour clock, such as `"22:05"`. */
  get label(): string {
    const now = this.#now()
    now.label ||= label24(now.time)
    return now.label
  }

  /** The time on a 12-hour clock, such as `"10:05 PM"`. */
  get label12(): string {
    const now = this.#now()
    now.label12 ||= label12(now.time)
    return now.label12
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
    const state = { elapsed: this.#elapsed(), sentMinute: this.#sent.minute, sentTurn: this.#sent.turn }
    return {
      kind: "Night",
      state,
      parts: { timer: this.#timer },
      accepts: ({ elapsed, sentMinute }) =>
        elapsed >= 0 && elapsed <= this.#duration && sentMinute <= this.#minutes,
      restore: ({ elapsed, sentMinute, sentTurn }) => {
        this.#start = this.#clock.micros - elapsed
        this.#sent = { minute: sentMinute, turn: sentTurn }
        this.#upcoming = 0
      },
    } satisfies SaveForm<typeof state>
  }

  #elapsed(): number {
    return this.#stoppedAt < 0 ? Math.min(this.#clock.micros - this.#start, this.#duration) : this.#stoppedAt
  }

  /** The microsecond of the night at which a minute begins. Labels and events both go by it, so they agree. */
  #startOf(minute: number): number {
    return Math.round((minute / this.#minutes) * this.#duration)
  }

  #now(): Minute {
    const elapsed = this.#elapsed()
    if (elapsed < this.#read.from || elapsed >= this.#read.until) this.#read = this.#minuteAt(elapsed)
    return this.#read
  }

  #minuteAt(elapsed: number): Minute {
    const nearest = Math.round((elapsed / this.#duration) * this.#minutes)
    const passed = this.#startOf(nearest) > elapsed ? nearest - 1 : nearest
    const time = (this.#firstMinute + passed) % MINUTES_IN_DAY
    return {
      passed,
      time,
      from: this.#startOf(passed),
      until: this.#startOf(passed + 1),
      label: "",
      label12: "",
    }
  }

  #plan(minute: number, event: EventOf<NightEvents>): void {
    this.#schedule.push({ minute, turn: 0, event })
  }

  #next(): Scheduled | undefined {
    const sent = this.#sent
    for (; ; this.#upcoming++) {
      const next = this.#schedule[this.#upcoming]
      if (!next || (next.minute - sent.minute || next.turn - sent.turn) > 0) return next
    }
  }

  /** One event a run, so that a save made by a listener of the last hour still has dawn to come. */
  #strike(): void {
    const next = this.#next()
    // It may not be due if the save came from a night with other moments.
    const due = next && this.#startOf(next.minute) <= this.#elapsed()
    if (due) this.#sent = next
    this.#waitForNext()
    if (due) this.send(...next.event)
  }

  #waitForNext(): void {
    const next = this.#next()
    if (next) this.#timer.start(Math.max(0, this.#startOf(next.minute) - this.#elapsed()) / MICROS)
  }
}
