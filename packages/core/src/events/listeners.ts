import { checkCallback, rethrow } from "../check.ts"

/** Something that runs until it is cancelled. */
export interface Subscription {
  /** Stops it. Calling this again does nothing. */
  cancel(): void
}

export interface Registration {
  name: unknown
  /** None once it is cancelled. */
  callback: ((...args: unknown[]) => void) | undefined
}

/** Events caused by listeners, in one delivery, past which they are taken to be causing each other for ever. */
const RUNAWAY = 1e6

/**
 * A mechanic's listeners, and the delivery of its events. They are kept apart from it because engines are slow to
 * reach the fields of a base class that has many subclasses.
 */
export class Listeners {
  #entries: Registration[] = []
  #cancelled = 0
  // These two are made only when needed, so that most events allocate nothing.
  #undelivered: unknown[][] | undefined
  #errors: unknown[] | undefined
  #delivering = false

  on(name: unknown, listener: unknown): Subscription {
    const registration = { name, callback: checkCallback("callback", listener) } as Registration
    this.#entries.push(registration)
    return {
      cancel: () => {
        registration.callback = undefined
        // Swept only now and then, so that many can leave in linear time.
        if (++this.#cancelled * 2 > this.#entries.length) {
          this.#entries = this.#entries.filter((entry) => entry.callback)
          this.#cancelled = 0
        }
      },
    }
  }

  dispose(): void {
    for (const registration of this.#entries) registration.callback = undefined
  }

  /** A list that has all the listeners of that name in order, and maybe others. */
  find(_name: unknown): readonly Registration[] {
    return this.#entries
  }

  /** Calls `change` as a method of `owner`, and then delivers `event`, followed by the events that it caused. */
  send<Argument>(
    owner: object,
    change: ((argument: Argument) => void) | undefined,
    argument: Argument,
    ...event: unknown[]
  ): void {
    if (this.#delivering) {
      if (event.length > 0) this.#holdBack(...event)
      change?.call(owner, argument)
      return
    }
    this.#delivering = true
    try {
      change?.call(owner, argument)
    } catch (error) {
      this.#errors = [error]
    }
    this.#call(...event)
    if (this.#undelivered) for (const later of this.#undelivered) this.#call(...later)
    const errors = this.#errors
    this.#undelivered = this.#errors = undefined
    this.#delivering = false
    rethrow(errors)
  }

  // Apart from `send`, whose arguments engines would otherwise copy to an array at every call.
  #holdBack(...event: unknown[]): void {
    this.#undelivered ??= []
    if (this.#undelivered.length > RUNAWAY) throw new Error("Listeners keep restarting each other")
    this.#undelivered.push(event)
  }

  #call(name?: unknown, ...args: unknown[]): void {
    const entries = this.find(name)
    // A listener added from here on first hears the next event.
    for (let index = 0, count = entries.length; index < count; index++) {
      const { name: wanted, callback } = entries[index] as Registration
      try {
        if (wanted === name) callback?.(...args)
      } catch (error) {
        this.#errors ??= []
        this.#errors.push(error)
      }
    }
  }
}
