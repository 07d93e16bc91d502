import { checkCallback, rethrow } from "../check.ts"

/** Something that runs until it is cancelled. */
export interface Subscription {
  /** Stops it. Calling this again does nothing. */
  cancel(): void
}

/** Any one event of a table of events, as its name followed by its arguments. */
export type EventOf<Events> = {
  [Name in keyof Events]: Events[Name] extends unknown[] ? [Name, ...Events[Name]] : never
}[keyof Events]

/** A function that takes an event's arguments. */
export type Listener<Arguments> = (...args: Arguments extends unknown[] ? Arguments : never) => void

interface Registration {
  name: unknown
  /** None once it is cancelled. */
  callback: ((...args: unknown[]) => void) | undefined
}

/** Events caused by listeners, in one delivery, past which they are taken to be causing each other for ever. */
const RUNAWAY = 1e6

/**
 * The base of every mechanic: typed events and disposal. `Events` maps each name to its arguments,
 * and `More` is the same for events that a subclass adds.
 *
 * @example
 * ```ts
 * class Bell extends Mechanic<{ ring: [times: number] }> {
 *   ring() {
 *     this.emit(["ring", 3])
 *   }
 * }
 * ```
 */
export abstract class Mechanic<Events, More = unknown> {
  #registrations: Registration[] = []
  #cancelled = 0
  #undelivered: unknown[][] | undefined

  /** Calls `listener` each time the event happens, after the listeners added before it. */
  on<Name extends keyof (Events & More)>(
    name: Name,
    listener: Listener<(Events & More)[Name]>,
  ): Subscription {
    const registration = { name, callback: checkCallback(listener) } as Registration
    this.#registrations.push(registration)
    return {
      cancel: () => {
        registration.callback = undefined
        // Swept only now and then, so that many can leave in linear time.
        if (++this.#cancelled * 2 > this.#registrations.length) {
          this.#registrations = this.#registrations.filter((entry) => entry.callback)
          this.#cancelled = 0
        }
      },
    }
  }

  /** Stops the mechanic and removes its listeners, for good: `load` does not undo it. */
  dispose(): void {
    for (const registration of this.#registrations) registration.callback = undefined
  }

  // Generic, so that a mechanic with more events is still assignable to the class that it extends.
  /**
   * Delivers events in order. Call it last, once the state is settled. Events that a listener causes wait
   * their turn, so every listener hears the same history. A listener that throws does not silence the rest.
   */
  protected emit<Sent extends (EventOf<Events> | EventOf<More>)[]>(...events: Sent): void {
    const undelivered = this.#undelivered
    if (undelivered) {
      if (undelivered.length > RUNAWAY) throw new Error("Listeners keep restarting each other")
      undelivered.push(...events)
    } else if (this.#registrations.length > 0) this.#deliver(events)
  }

  /** Runs a change that takes several steps, and holds its events back until all of them are done. */
  protected atOnce(change: () => void): void {
    if (this.#undelivered) change()
    else this.#deliver([], change)
  }

  #deliver(undelivered: unknown[][], change?: () => void): void {
    const errors: unknown[] = []
    this.#undelivered = undelivered
    try {
      change?.()
    } catch (error) {
      errors.push(error)
    }
    for (const event of undelivered) {
      const registrations = this.#registrations
      // A listener added from here on first hears the next event.
      for (let index = 0, count = registrations.length; index < count; index++) {
        const { name, callback } = registrations[index] as Registration
        if (name !== event[0]) continue
        try {
          // Most events have one argument, and spreading takes longer than most listeners.
          if (event.length === 2) callback?.(event[1])
          else callback?.(...event.slice(1))
        } catch (error) {
          errors.push(error)
        }
      }
    }
    this.#undelivered = undefined
    rethrow(errors)
  }
}
