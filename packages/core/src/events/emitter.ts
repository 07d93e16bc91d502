import type { Subscription } from "./listeners.ts"
import { ListenersByName } from "./listeners-by-name.ts"
import { type EventOf, type Listener, Mechanic } from "./mechanic.ts"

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
  readonly #listeners = new ListenersByName()

  /** Calls `listener` each time the event is sent, after the listeners added before it. */
  override on<Name extends keyof Events>(name: Name, listener: Listener<Events[Name]>): Subscription {
    return this.#listeners.on(name, listener)
  }

  /** Calls the event's listeners with the arguments that follow its name. */
  override send(...event: EventOf<Events> & unknown[]): void {
    this.#listeners.send(this, undefined, undefined, ...event)
  }

  /** Removes all listeners. */
  override dispose(): void {
    this.#listeners.dispose()
  }

  /** @internal */
  protected override sendAfter<Argument>(
    change: ((argument: Argument) => void) | undefined,
    argument?: Argument,
    ...event: unknown[]
  ): void {
    this.#listeners.send(this, change, argument as Argument, ...event)
  }
}
