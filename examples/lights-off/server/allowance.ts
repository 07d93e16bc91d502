import type { Rate } from "./limits.ts"

/** A token bucket, on real time. */
export class Allowance {
  readonly #rate: Rate
  #left: number
  #since = performance.now()

  constructor(rate: Rate) {
    this.#rate = rate
    this.#left = rate.burst
  }

  get isFull(): boolean {
    return this.#refill() === this.#rate.burst
  }

  spend(cost = 1): boolean {
    if (this.#refill() < cost) return false
    this.#left -= cost
    return true
  }

  #refill(): number {
    const now = performance.now()
    this.#left = Math.min(this.#rate.burst, this.#left + ((now - this.#since) / 1000) * this.#rate.perSecond)
    this.#since = now
    return this.#left
  }
}

const SWEEP_MILLISECONDS = 10_000

/** An allowance for each address that has been heard from lately. */
export class Allowances {
  readonly #rate: Rate
  readonly #byAddress = new Map<string, Allowance>()
  #sweptAt = performance.now()

  constructor(rate: Rate) {
    this.#rate = rate
  }

  spend(address: string): boolean {
    if (performance.now() - this.#sweptAt > SWEEP_MILLISECONDS) this.#sweep()
    const allowance = this.#byAddress.get(address) ?? new Allowance(this.#rate)
    this.#byAddress.set(address, allowance)
    return allowance.spend()
  }

  #sweep(): void {
    this.#sweptAt = performance.now()
    for (const [address, { isFull }] of this.#byAddress) if (isFull) this.#byAddress.delete(address)
  }
}
