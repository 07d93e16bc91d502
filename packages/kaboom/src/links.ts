import type { ChangingNumber, Subscription } from "@wickwork/core"

/** A mechanic that listens to others, and can stop for a while. */
interface Link {
  listening: boolean
}

/**
 * All by which a component's mechanic listens to others. They may outlive its object, so the links are cut
 * while that is out of the scene.
 */
export class Links {
  readonly #links: Link[] = []
  #listening = true

  add<Added extends Link>(link: Added): Added {
    this.#links.push(link)
    return link
  }

  /** A meter's options, in which a `max` that changes is followed through a link. */
  withMax<Options extends object>(options: Options): Options {
    const { max } = options as { max?: number | ChangingNumber }
    return typeof max === "object" && max ? { ...options, max: this.add(new Relay(max)) } : options
  }

  listen(listening: boolean): void {
    if (listening === this.#listening) return
    this.#listening = listening
    // Catching up calls the game's listeners, which may destroy the object again.
    for (const link of this.#links) link.listening = this.#listening
  }
}

/** Stands between a changing number and the one meter that follows it. */
class Relay implements ChangingNumber, Link {
  readonly #source: ChangingNumber
  #listener: (() => void) | undefined
  #subscription: Subscription | undefined

  constructor(source: ChangingNumber) {
    this.#source = source
  }

  get value(): number {
    return this.#source.value
  }

  get listening(): boolean {
    return this.#subscription !== undefined
  }

  set listening(listening: boolean) {
    if (!listening) {
      this.#subscription?.cancel()
      this.#subscription = undefined
    } else if (this.#listener && !this.#subscription) {
      this.#subscription = this.#source.on("change", this.#listener)
      this.#listener()
    }
  }

  on(name: "change", listener: () => void): Subscription {
    this.#listener = listener
    this.#subscription = this.#source.on(name, listener)
    return {
      cancel: () => {
        this.#listener = undefined
        this.listening = false
      },
    }
  }
}
