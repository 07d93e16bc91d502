import { Listeners, type Registration, type Subscription } from "./listeners.ts"

/** Names that may gather before those with no listener left are first forgotten. */
const SPARE_NAMES = 16

/** A list of listeners for each name, as a game's bus can have hundreds. A mechanic's few are quicker in one list. */
export class ListenersByName extends Listeners {
  readonly #lists = new Map<unknown, Listeners>()
  #sweepAt = SPARE_NAMES

  override on(name: unknown, listener: unknown): Subscription {
    return (this.#lists.get(name) ?? this.#addList(name)).on(name, listener)
  }

  override dispose(): void {
    for (const list of this.#lists.values()) list.dispose()
    this.#lists.clear()
  }

  override find(name: unknown): readonly Registration[] {
    return this.#lists.get(name)?.find(name) ?? super.find(name)
  }

  #addList(name: unknown): Listeners {
    // Names made up in play, such as one for each enemy, must not gather for ever.
    if (this.#lists.size >= this.#sweepAt) {
      for (const [known, list] of this.#lists) if (list.find(known).length === 0) this.#lists.delete(known)
      this.#sweepAt = 2 * this.#lists.size + SPARE_NAMES
    }
    const list = new Listeners()
    this.#lists.set(name, list)
    return list
  }
}
