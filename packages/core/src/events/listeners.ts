import { checkCallback } from "../check.ts"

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

/** Listeners in the order in which they came. */
export class Listeners {
  entries: Registration[] = []
  #cancelled = 0

  on(name: unknown, listener: unknown): Subscription {
    const registration = { name, callback: checkCallback(listener) } as Registration
    this.entries.push(registration)
    return {
      cancel: () => {
        registration.callback = undefined
        // Swept only now and then, so that many can leave in linear time.
        if (++this.#cancelled * 2 > this.entries.length) {
          this.entries = this.entries.filter((entry) => entry.callback)
          this.#cancelled = 0
        }
      },
    }
  }

  dispose(): void {
    for (const registration of this.entries) registration.callback = undefined
  }
}
