import type { Subscription } from "@wickwork/core"
import type { DecayingPlatform } from "@wickwork/platforms"
import { isPaused } from "../object-clock.ts"
import type { Body } from "./bodies.ts"
import type { Look } from "./look.ts"
import { Slab } from "./slab.ts"

/** All the engine's bodies stand and block under one name, since their ids mean nothing in a save. */
const BODIES = "k.crumble"

export interface Surroundings {
  /** Asks for `check` to be called after each frame, until it returns false. */
  wake(ledge: Ledge): void
  movingBodies(): readonly Body[]
}

/** Joins one platform to the objects that show it. */
export class Ledge {
  readonly #platform: DecayingPlatform<string>
  readonly #around: Surroundings
  #slabs: readonly Slab[] = []
  #subscriptions: Subscription[] = []

  constructor(platform: DecayingPlatform<string>, around: Surroundings) {
    this.#platform = platform
    this.#around = around
  }

  add(object: Body, look: Look): Slab {
    const platform = this.#platform
    if (this.#slabs.length === 0) {
      this.#subscriptions = [platform.watch(() => this.#show()), platform.on("due", () => this.#guardSpace())]
    }
    const slab = new Slab(object, look, () => {
      this.#around.wake(this)
      platform.stepOn(BODIES)
    })
    this.#slabs = [...this.#slabs, slab]
    slab.show(platform.solid)
    this.#around.wake(this)
    return slab
  }

  /** `outlives` says whether the platform runs on without the object, and so must not wait for it. */
  remove(slab: Slab, outlives: boolean): void {
    slab.release()
    this.#slabs = this.#slabs.filter((other) => other !== slab)
    if (this.#slabs.length > 0) return
    for (const subscription of this.#subscriptions) subscription.cancel()
    this.#platform.stepOff(BODIES)
    if (outlives) this.#platform.unblock(BODIES)
  }

  /** Notices bodies that have left it or its space. Returns whether there are any still to watch. */
  check(): boolean {
    if (this.#slabs.length === 0) return false
    let carries = false
    for (const slab of this.#slabs) carries = slab.stillCarries() || carries
    if (!carries) this.#platform.stepOff(BODIES)
    if (this.#platform.waiting && !this.#isPaused()) this.#guardSpace()
    return carries || this.#platform.waiting
  }

  #show(): void {
    for (const slab of this.#slabs) slab.show(this.#platform.solid)
    // A load may have brought word of bodies that are no longer there.
    this.#around.wake(this)
  }

  #guardSpace(): void {
    const bodies = this.#around.movingBodies()
    if (this.#slabs.some((slab) => slab.encloses(bodies))) this.#platform.block(BODIES)
    else this.#platform.unblock(BODIES)
    this.#around.wake(this)
  }

  #isPaused(): boolean {
    return this.#slabs.every(({ object }) => isPaused(object))
  }
}
