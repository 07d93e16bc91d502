import { Listeners, type Subscription } from "./listeners.ts"
import { type EventOf, type Listener, Mechanic } from "./mechanic.ts"

/** Names that may gather before those with no listener left are first forgotten. */
const SPARE_NAMES = 16

/**
 * Typed events for your own game code.
 *
 * @example
 * ```ts
 * const events = new Emitter<{ scored: [points: number] }>()
 * events.on("scored", (points) => console.log(points))
 * events.send("scored", 10)
 * ```
 */
export class Emitter<Events> extends Mechanic<Events> {
  // A game's bus can have hundreds of names, so each has its own list. A mechanic's few are quicker in one.
  readonly #byName = new Map<unknown, Listeners>()
  #sweepAt = SPARE_NAMES

  /** Calls `listener` each time the event is sent, after the listeners added before it. */
  override on<Name extends keyof Events>(name: Name, listener: Listener<Events[Name]>): Subscription {
    return (this.#byName.get(name) ?? this.#addName(name)).on(name, listener)
  }

  /** Calls the event's listeners with the arguments that follow its name. */
  override send(...event: EventOf<Events> & unknown[]): void {
    super.send(...(event as never))
  }

  /** Removes all listeners. */
  override dispose(): void {
    for (const listeners of this.#byName.values()) listeners.dispose()
    this.#byName.clear()
  }

  /** @internal */
  protected override listenersOf(name: unknown): Listeners {
    // The base's own list stays empty.
    return this.#byName.get(name) ?? super.listenersOf(name)
  }

  #addName(name: unknown): Listeners {
    // Names made up in play, such as one for each enemy, must not gather for ever.
    if (this.#byName.size >= this.#sweepAt) {
      for (const [known, { entries }] of this.#byName) if (entries.length === 0) this.#byName.delete(known)
      this.#sweepAt = 2 * this.#byName.size + SPARE_NAMES
    }
    const listeners = new Listeners()
    this.#byName.set(name, listeners)
    return listeners
  }
}
