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
  listener: (...args: unknown[]) => void
  /** How many were made before it, on any mechanic. */
  serial: number
}

let registered = 0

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
  #registrations: Set<Registration> | undefined
  #undelivered: unknown[][] | undefined

  /** Calls `listener` each time the event happens, after the listeners added before it. */
  on<Name extends keyof (Events & More)>(
    name: Name,
    listener: Listener<(Events & More)[Name]>,
  ): Subscription {
    const registration = { name, listener: checkCallback(listener), serial: registered++ } as Registration
    this.#registrations ??= new Set()
    this.#registrations.add(registration)
    return { cancel: () => this.#registrations?.delete(registration) }
  }

  /** Stops the mechanic and removes its listeners, for good: `load` does not undo it. */
  dispose(): void {
    this.#registrations?.clear()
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
    } else if (this.#registrations) this.#deliver(events)
  }

  /** Runs a change that takes several steps, and holds its events back until all of them are done. */
  protected atOnce(change: () => void): void {
    if (this.#undelivered) change()
    else this.#deliver([], change)
  }

  #deliver(undelivered: unknown[][], change?: () => void): void {
    let errors: unknown[] | undefined
    this.#undelivered = undelivered
    try {
      change?.()
    } catch (error) {
      errors = [error]
    }
    for (const event of undelivered) {
      // A listener added from here on first hears the next event.
      const newest = registered
      for (const { name, listener, serial } of this.#registrations ?? []) {
        try {
          if (name === event[0] && serial < newest) listener(...event.slice(1))
        } catch (error) {
          errors ??= []
          errors.push(error)
        }
      }
    }
    this.#undelivered = undefined
    if (errors) rethrow(errors)
  }
}
