import type { Scene, Subject } from "./subject.ts"
import { charge, settle } from "./time.ts"

/** A bot that is stuck is given up after this many seconds. */
const LONGEST_SCENE = 900

/** A scene with the bot at its controls, whatever the view sends. */
export class Staging {
  readonly scene: Scene
  readonly #tickRate: number
  readonly #limit: number
  #ticks = 0

  constructor(subject: Subject, place: string, isEndless = false) {
    const scene = subject.stage(place, isEndless)
    const tick = scene.world.tick.bind(scene.world)
    let heard: unknown
    scene.world.tick = () => {
      charge("bot")
      const input = scene.think(heard)
      charge("game")
      this.#ticks++
      heard = tick(input)
      return heard
    }
    this.scene = scene
    this.#tickRate = subject.tickRate
    this.#limit = isEndless ? Infinity : LONGEST_SCENE
  }

  get seconds(): number {
    return this.#ticks / this.#tickRate
  }

  get isOver(): boolean {
    return this.scene.isOver() || this.seconds > this.#limit
  }

  /** Plays the rules alone, up to a moment or to the end. */
  skipTo(seconds: number): this {
    while (this.seconds < seconds && !this.isOver) this.scene.world.tick(undefined)
    return this
  }

  async show(): Promise<void> {
    this.scene.show()
    await settle()
  }

  /** Gives the controls back to the view. */
  dismissBot(): this {
    Reflect.deleteProperty(this.scene.world, "tick")
    return this
  }
}
