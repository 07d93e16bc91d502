import { Cooldown } from "@wickwork/abilities"
import type { LoopPoints, Sound } from "@wickwork/kaboom"
import type { Engine } from "../game.ts"

/** Seconds within which a sound is not repeated: ten hits at once should not be ten times as loud. */
const GAP = 0.06
const HUSHED = 0.35

/** Plays effects, each at a slightly different pitch, over any set of loops. It lasts for one scene. */
export class Sounds<Music extends string> {
  readonly #k: Engine
  readonly #points: Readonly<Record<Music, LoopPoints>>
  readonly #gaps = new Map<string, Cooldown>()
  readonly #loops = new Map<Music, Sound>()

  /** `points` is what the game's baked `loops.json` holds. */
  constructor(k: Engine, points: Readonly<Record<Music, LoopPoints>>) {
    this.#k = k
    this.#points = points
  }

  play(name: string, volume = 1, speed = 1): void {
    const k = this.#k
    const gap = this.#gaps.get(name) ?? new Cooldown(k.sceneClock(), { cooldown: GAP })
    this.#gaps.set(name, gap)
    if (!gap.use()) return
    k.sound(name, { volume, speed: speed * k.rand(0.96, 1.04) })
  }

  /** Starts those that are not playing, and stops all others. */
  loop(names: readonly Music[]): void {
    for (const [name, sound] of this.#loops) {
      if (names.includes(name)) continue
      sound.cancel()
      this.#loops.delete(name)
    }
    for (const name of names) {
      if (!this.#loops.has(name)) this.#loops.set(name, this.#k.sound(name, { loop: this.#points[name] }))
    }
  }

  hush(hushed: boolean): void {
    for (const sound of this.#loops.values()) sound.volume = hushed ? HUSHED : 1
  }
}
