import type { Subscription } from "@wickwork/core"
import type { EngineInternals, GameObject } from "../engine.ts"
import type { Stage } from "../stage.ts"
import { Lamp } from "./lamp.ts"

/** Finds the scene's lights, and finds them again after anything is added to it. */
export class SceneLamps {
  readonly #k: EngineInternals
  readonly #stage: Stage
  #lamps: Lamp[] = []
  /** How many the search has found so far. */
  #found = 0
  #isInDoubt = true
  #watchesScene = false

  constructor(k: EngineInternals, stage: Stage) {
    this.#k = k
    this.#stage = stage
  }

  /** Some may be hidden, or have left since they were found. A later search moves none of them in this list. */
  all(): readonly Lamp[] {
    if (!this.#watchesScene) this.#watchScene()
    if (this.#isInDoubt) {
      this.#isInDoubt = false
      this.#found = 0
      this.#search(this.#stage.root)
      this.#dropTheRest()
    }
    return this.#lamps
  }

  /** Has the next call of `all` search the scene. */
  doubt(): void {
    this.#isInDoubt = true
  }

  #search(object: GameObject): void {
    const { flashlight, lamp, children } = object as GameObject & { flashlight?: unknown; lamp?: unknown }
    if (flashlight instanceof Lamp && flashlight.holder === object) this.#note(flashlight)
    if (lamp instanceof Lamp && lamp.holder === object) this.#note(lamp)
    for (let index = 0; index < children.length; index++) this.#search(children[index] as GameObject)
  }

  /** A search that finds what the last one did makes no new list. */
  #note(lamp: Lamp): void {
    if (this.#lamps[this.#found] !== lamp) {
      this.#dropTheRest()
      this.#lamps.push(lamp)
    }
    this.#found++
  }

  /** It copies, since the `at` of a lamp may start a search while the list is being gone through. */
  #dropTheRest(): void {
    if (this.#lamps.length > this.#found) this.#lamps = this.#lamps.slice(0, this.#found)
  }

  #watchScene(): void {
    const k = this.#k as EngineInternals & { onAdd(action: () => void): Subscription }
    const watch = k.onAdd(() => this.doubt())
    this.#watchesScene = true
    this.#stage.atSceneEnd(() => {
      watch.cancel()
      this.doubt()
      this.#lamps = []
      this.#watchesScene = false
    })
  }
}
