import { Listeners, type Subscription } from "./listeners.ts"

/** Any one event of a table of events, as its name followed by its arguments. */
export type EventOf<Events> = {
  [Name in keyof Events]: Events[Name] extends unknown[] ? [Name, ...Events[Name]] : never
}[keyof Events]

/** A function that takes an event's arguments. */
export type Listener<Arguments> = (...args: Arguments extends unknown[] ? Arguments : never) => void

/**
 * The base of every mechanic: typed events and disposal. `Events` maps each name to its arguments,
 * and `More` is the same for events that a subclass adds.
 *
 * @example
 * ```ts
 * class Bell extends Mechanic<{ ring: [times: number] }> {
 *   ring() {
 *     this.send("ring", 3)
 *   }
 * }
 * ```
 */
export abstract class Mechanic<Events, More = unknown> {
  readonly #listeners = new Listeners()

  /** Calls `listener` each time the event happens, after the listeners added before it. */
  on<Name extends keyof (Events & More)>(
    name: Name,
    listener: Listener<(Events & More)[Name]>,
  ): Subscription {
    return this.#listeners.on(name, listener)
  }

  /** Stops the mechanic and removes its listeners, for good: `load` does not undo it. */
  dispose(): void {
    this.#listeners.dispose()
  }

  // Generic, so that a mechanic with more events is still assignable to the class that it extends.
  /**
   * Calls the event's listeners with the arguments that follow its name. Call it last, once the state is settled.
   * Events that a listener causes wait their turn, so every listener hears the same history. A listener that throws
   * does not silence the rest.
   */
  protected send<Sent extends (EventOf<Events> | EventOf<More>) & unknown[]>(...event: Sent): void {
    this.sendAfter(undefined, undefined, ...event)
  }

  /** Sends several events in order, ahead of any that their listeners cause. */
  protected emit<Sent extends (EventOf<Events> | EventOf<More>)[]>(...events: Sent): void {
    this.sendAfter(() => {
      // Not through `send`, which a subclass may have replaced with one that calls this.
      for (const event of events) this.sendAfter(undefined, undefined, ...(event as never))
    })
  }

  /** Runs a change that takes several steps, and holds its events back until all of them are done. */
  protected atOnce(change: () => void): void {
    this.sendAfter(change)
  }

  /**
   * @internal Runs `change` as {@link atOnce} does, and then sends `event` ahead of the events that it caused.
   * `change` can be a method, so that a busy path makes neither a closure nor a queue.
   */
  protected sendAfter<Argument, Sent extends ((EventOf<Events> | EventOf<More>) & unknown[]) | []>(
    change: ((argument: Argument) => void) | undefined,
    argument?: Argument,
    ...event: Sent
  ): void {
    this.#listeners.send(this, change, argument as Argument, ...event)
  }
}
