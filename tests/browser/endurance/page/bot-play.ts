import { press } from "./hands.ts"
import { busiestMoment, Staging } from "./staging.ts"
import type { Subject } from "./subject.ts"
import { breathe, frame, openMenu } from "./time.ts"

/** Long frames let the same play be drawn less often. */
const FRAMES_A_SECOND = 4
/** Seconds for which the end of a scene stays on screen, which is time for its menu to open. */
const LAST_LOOK = 2
/** Seconds for which menus may hold the rules up. */
const PATIENCE = 5

/** The bot plays a game through its view. */
export class BotPlay {
  readonly #subject: Subject

  constructor(subject: Subject) {
    this.#subject = subject
  }

  busiestMoment(place: string, length: number): number {
    return busiestMoment(this.#subject, place, length)
  }

  /** Shows a place from some moment on. */
  async open(place: string, from = 0): Promise<Staging> {
    const staging = new Staging(this.#subject, place).skipTo(from)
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

  #playOn(staging: Staging, until: number): void {
    for (let waited = 0; staging.seconds < until && !staging.isOver; ) {
      const before = staging.seconds
      this.answerMenu()
      passSeconds(1)
      waited = staging.seconds > before ? 0 : waited + 1
      if (waited > PATIENCE) throw new Error(`Play has stopped at ${before} s`)
    }
    if (staging.isOver) passSeconds(LAST_LOOK)
  }
}

function passSeconds(seconds: number): void {
  for (let index = 0; index < seconds * FRAMES_A_SECOND; index++) frame(1 / FRAMES_A_SECOND)
}
