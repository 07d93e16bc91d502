import type { Scene, Subject } from "./subject.ts"
import { charge, settle } from "./time.ts"

/** A bot that is stuck is given up after this many seconds. */
const LONGEST_SCENE = 900

/** A scene with the bot at its controls, whatever the view sends. */
export class Staging {
  readonly scene: Scene
  readonly #tickRate: number
  #ticks = 0
  #isShown = false

  constructor(subject: Subject, place: string) {
    const scene = subject.stage(place)
    const tick = scene.world.tick.bind(scene.world)
    let heard: unknown
    scene.world.tick = (given) => {
      if (this.#isShown) charge("bot")
      const input = scene.think(heard, given)
      if (this.#isShown) charge("game")
      this.#ticks++
      heard = tick(input)
      return heard
    }
    this.scene = scene
    this.#tickRate = subject.tickRate
  }

  get seconds(): number {
    return this.#ticks / this.#tickRate
  }

  get isOver(): boolean {
    return this.scene.isOver() || this.seconds > LONGEST_SCENE
  }

  /** Plays the rules alone, up to a moment or to the end. */
  skipTo(seconds: number): this {
    while (this.seconds < seconds && !this.isOver) this.scene.world.tick(undefined)
    return this
  }

  async show(): Promise<void> {
    this.#isShown = true
    this.scene.show()
    await settle()
  }

  /** Gives the controls back to the view. */
  dismissBot(): this {
    Reflect.deleteProperty(this.scene.world, "tick")
    return this
  }
}

/** When the most crowded stretch of so many whole seconds begins. */
export function busiestMoment(subject: Subject, place: string, length: number): number {
  const rehearsal = new Staging(subject, place)
  const crowds: number[] = []
  while (!rehearsal.skipTo(crowds.length + 1).isOver) crowds.push(rehearsal.scene.crowd())
  const totals = crowds
    .slice(0, Math.max(1, crowds.length - length))
    .map((_, start) => crowds.slice(start, start + length).reduce((sum, crowd) => sum + crowd))
  return totals.indexOf(Math.max(...totals))
}
