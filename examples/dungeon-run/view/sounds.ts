import type { Sound } from "@wickwork/kaboom"
import type { Engine } from "../../shared/game.ts"
import { LOOPS } from "./assets.ts"

/** Seconds within which a sound is not repeated: ten hits at once should not be ten times as loud. */
const GAP = 0.05
const MUSIC = { full: 0.8, hushed: 0.3 }

/** Plays effects, each at a slightly different pitch, and one piece of music. */
export class Sounds {
  readonly #k: Engine
  readonly #lastPlayed = new Map<string, number>()
  #music: { name: string; sound: Sound } | undefined

  constructor(k: Engine) {
    this.#k = k
  }

  play(name: string, volume = 1, speed = 1): void {
    const k = this.#k
    const { now } = k.sceneClock()
    if (now - (this.#lastPlayed.get(name) ?? -GAP) < GAP) return
    this.#lastPlayed.set(name, now)
    k.sound(name, { volume, speed: speed * k.rand(0.96, 1.04) })
  }

  /** Changes the music, or with no name stops it. */
  music(name?: keyof typeof LOOPS): void {
    if (name === this.#music?.name) return
    this.#music?.sound.cancel()
    this.#music = name && { name, sound: this.#k.sound(name, { loop: LOOPS[name], volume: MUSIC.full }) }
  }

  hush(hushed: boolean): void {
    if (this.#music) this.#music.sound.volume = hushed ? MUSIC.hushed : MUSIC.full
  }
}
