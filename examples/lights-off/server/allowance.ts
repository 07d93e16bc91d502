import { Clock } from "@wickwork/core"
import { Meter } from "@wickwork/meters"
import type { Rate } from "./limits.ts"

/** A token bucket, on real time. */
export class Allowance {
  readonly #clock = new Clock()
  readonly #tokens: Meter
  #askedAt = performance.now()

  constructor({ burst, perSecond }: Rate) {
    this.#tokens = new Meter(this.#clock, { max: burst, rate: perSecond })
  }

  get isFull(): boolean {
    this.#catchUp()
    return this.#tokens.fraction === 1
  }

  spend(cost = 1): boolean {
    this.#catchUp()
    return this.#tokens.spend(cost)
  }

  #catchUp(): void {
    const now = performance.now()
    this.#clock.advance((now - this.#askedAt) / 1000)
    this.#askedAt = now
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
