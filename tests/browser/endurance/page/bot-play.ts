import { press } from "./hands.ts"
import { Staging } from "./staging.ts"
import type { Subject } from "./subject.ts"
import { breathe, frame, openMenu, timeFrames } from "./time.ts"

/** Long frames let the same play be drawn less often. */
const FRAMES_A_SECOND = 4
/** Seconds for which the end of a scene stays on screen, which is time for its menu to open. */
const LAST_LOOK = 2
/** Seconds for which menus may hold the rules up. */
const PATIENCE = 5
/** The frames that a survey times in each second. */
const SAMPLE = 3

/** The bot plays a game through its view. */
export class BotPlay {
  readonly #subject: Subject
  #endless: Staging | undefined

  constructor(subject: Subject) {
    this.#subject = subject
  }

  /** Shows a place from some moment on. */
  async open(place: string, from = 0, isEndless = false): Promise<Staging> {
    const staging = new Staging(this.#subject, place, isEndless).skipTo(from)
    await staging.show()
    this.answerMenu()
    return staging
  }

  /** Takes the first item of any menu: to resume, or an upgrade. */
  answerMenu(): void {
    if (openMenu()) press("Enter")
  }

  /** Plays the busiest place for so long, from its start, and again whenever it ends. */
  async play(seconds: number): Promise<void> {
    for (let left = seconds; left > 0; ) {
      const staging = await this.open(this.#subject.busiest)
      this.#playOn(staging, left)
      left -= staging.seconds
    }
    await breathe()
  }

  /** Plays on for so long in one scene of the busiest place, which never ends. */
  async linger(seconds: number): Promise<void> {
    this.#endless ??= await this.open(this.#subject.busiest, 0, true)
    const until = this.#endless.seconds + seconds
    // Sheets that are fetched on the way need a moment to arrive.
    while (this.#endless.seconds < until) {
      this.#playOn(this.#endless, Math.min(until, this.#endless.seconds + 10))
      if (this.#endless.isOver) throw new Error(`The endless scene ended at ${this.#endless.seconds} s`)
      await breathe()
    }
  }

  /** Plays the first place to its end. */
  async finish(): Promise<void> {
    this.#playOn(await this.open(this.#subject.places[0] as string), Infinity)
  }

  /** One frame of a minute, after which no sound is playing, and no label is kept but those on screen. */
  stall(): void {
    frame(60)
  }

  /** Plays a place through, and times a few frames of each second, which are labelled with that second. */
  async survey(place: string): Promise<void> {
    const staging = await this.open(place)
    this.#playOn(staging, Infinity, () => {
      passSeconds(1 - SAMPLE / 60)
      timeFrames(SAMPLE, `${Math.floor(staging.seconds)}`)
    })
  }

  #playOn(staging: Staging, until: number, passSecond = () => passSeconds(1)): void {
    for (let waited = 0; staging.seconds < until && !staging.isOver; ) {
      const before = staging.seconds
      this.answerMenu()
      passSecond()
      waited = staging.seconds > before ? 0 : waited + 1
      if (waited > PATIENCE) throw new Error(`Play has stopped at ${before} s`)
    }
    if (staging.isOver) passSeconds(LAST_LOOK)
  }
}

function passSeconds(seconds: number): void {
  const frames = Math.ceil(seconds * FRAMES_A_SECOND)
  for (let index = 0; index < frames; index++) frame(seconds / frames)
}
