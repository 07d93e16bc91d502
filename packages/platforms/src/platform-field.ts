import {
  type Clock,
  Collection,
  checkNumber,
  checkWhole,
  Mechanic,
  type Saveable,
  type SaveForm,
  type Timer,
} from "@wickwork/core"
import { PlacedPlatform } from "./placed-platform.ts"
import type { PlatformEvents, PlatformOptions } from "./platform-types.ts"
import { Rules } from "./rules.ts"

/** What limits the placing of platforms. */
export interface FieldLimits {
  /** How many may be placed in all. Default: no limit. */
  budget?: number
  /** How many may exist at once. One more replaces the oldest. Default: no limit. */
  capacity?: number
  /** Seconds after placing one before the next may be. Default 0. */
  cooldown?: number
}

/** Options of a {@link PlatformField}: its limits, and how each of its platforms decays. */
export type PlatformFieldOptions<Stage extends string = "decaying"> = PlatformOptions<Stage> & FieldLimits

/** The events of a {@link PlatformField}. Each gives the platform that it concerns. */
export interface PlatformFieldEvents<Data, Stage extends string = "decaying"> {
  /** It was placed. */
  placed: [platform: PlacedPlatform<Data, Stage>]
  /** It entered a stage. */
  stage: [platform: PlacedPlatform<Data, Stage>, stage: Stage]
  /** It is no longer solid. Unless it will return, `"removed"` follows. */
  gone: [platform: PlacedPlatform<Data, Stage>]
  /** Its time away is over. Look at its space now, and call its `block` to hold it back. */
  due: [platform: PlacedPlatform<Data, Stage>]
  /** It is due back, but something is in its space. */
  waiting: [platform: PlacedPlatform<Data, Stage>]
  /** It is back. */
  restored: [platform: PlacedPlatform<Data, Stage>]
  /** It has left the field: it is gone for good, or was replaced, removed or cleared. */
  removed: [platform: PlacedPlatform<Data, Stage>]
}

/**
 * The platforms that a player places. Each carries data of your own, such as where it is. Listen on the field,
 * and not on a platform: a load builds the platforms anew.
 *
 * @example
 * ```ts
 * const field = new PlatformField<{ x: number; y: number }>(clock, { duration: 6, capacity: 3, cooldown: 0.5 })
 * field.place({ x: 120, y: 80 })
 * for (const platform of field) if (standsOn(platform.data)) platform.touch()
 * ```
 */
export class PlatformField<Data = unknown, Stage extends string = string>
  extends Mechanic<PlatformFieldEvents<Data, Stage>>
  implements Saveable, Iterable<PlacedPlatform<Data, Stage>>
{
  readonly #platforms: Collection<{ platform: () => PlacedPlatform<Data, Stage> }>
  readonly #cooling: Timer
  readonly #limits: Required<FieldLimits>
  readonly #returns: boolean
  #budget: number
  /** Kept while one after another is replaced, since a new one must pass over all that were removed of late. */
  #oldest: Iterator<PlacedPlatform<Data, Stage>> | undefined
  #disposed = false

  constructor(clock: Clock, options: PlatformFieldOptions<Stage>) {
    super()
    const { budget = Infinity, capacity = Infinity, cooldown = 0 } = options
    const rules = new Rules(options)
    this.#limits = {
      budget: checkWhole("budget", budget, 0, Infinity),
      capacity: checkWhole("capacity", capacity, 1, Infinity),
      cooldown: checkNumber("cooldown", cooldown, 0),
    }
    this.#budget = budget
    this.#cooling = clock.timer(() => {}, "a PlatformField")
    this.#returns = rules.respawn < Infinity
    const field = this
    function relay(this: PlacedPlatform<Data, Stage>, event: keyof PlatformEvents): void {
      field.#pass(event, this)
    }
    this.#platforms = new Collection({
      platform() {
        // A platform takes rules in place of options, which its public type leaves unsaid.
        const platform = new PlacedPlatform<Data, Stage>(clock, rules as never)
        platform.relay = relay
        return platform
      },
    })
  }

  /** How many platforms it holds. */
  get size(): number {
    return this.#platforms.size
  }

  /** How many more may be placed. Raise it for a pickup. */
  get budget(): number {
    return this.#budget
  }

  set budget(budget: number) {
    this.#budget = checkWhole("budget", budget, 0, Infinity)
  }

  /** Seconds until the cooldown ends. */
  get remaining(): number {
    return this.#cooling.remaining
  }

  /** Why {@link place} would be refused now, or `undefined` if it would not. */
  get blockedBy(): "disposed" | "budget" | "cooldown" | undefined {
    if (this.#disposed) return "disposed"
    if (this.#budget === 0) return "budget"
    return this.remaining > 0 ? "cooldown" : undefined
  }

  /** Places a platform that carries `data`, and returns whether it did. A refusal costs nothing. */
  place(data: Data): boolean {
    if (this.blockedBy) return false
    this.sendAfter(this.#add, data)
    return true
  }

  /** Takes a platform out, with no refund. Returns whether it was in the field. */
  remove(platform: PlacedPlatform<Data, Stage>): boolean {
    if (!this.#platforms.remove(platform)) return false
    this.send("removed", platform)
    return true
  }

  /** Removes every platform, ends the cooldown and restores the budget. */
  reset(): void {
    this.atOnce(() => {
      for (const platform of this.#platforms) this.remove(platform)
      this.#cooling.cancel()
      this.#budget = this.#limits.budget
    })
  }

  /** The platforms, oldest first. It is safe to remove on the way, and one placed on the way is reached too. */
  [Symbol.iterator](): Iterator<PlacedPlatform<Data, Stage>> {
    return this.#platforms[Symbol.iterator]()
  }

  /** Removes the listeners, and then every platform. */
  override dispose(): void {
    super.dispose()
    this.reset()
    this.#disposed = true
  }

  /** Describes the whole field to `save` and `load`. */
  saveForm(): SaveForm {
    return {
      kind: "PlatformField",
      state: { budget: this.#budget },
      parts: { cooling: this.#cooling, platforms: this.#platforms },
      accepts: ({ budget }) => checkWhole("budget", budget, 0, Infinity) === budget,
      restore: ({ budget }) => {
        this.#budget = budget
        this.#oldest = undefined
      },
    } satisfies SaveForm<{ budget: number }>
  }

  #add(data: Data): void {
    this.#budget--
    if (this.#limits.cooldown > 0) this.#cooling.start(this.#limits.cooldown)
    if (this.size < this.#limits.capacity) this.#oldest = undefined
    while (this.size >= this.#limits.capacity) {
      this.#oldest ??= this[Symbol.iterator]()
      this.remove(this.#oldest.next().value)
    }
    const platform = this.#platforms.spawn("platform")
    platform.data = data
    this.send("placed", platform)
    if (platform.stage !== undefined) this.#pass("stage", platform)
  }

  /** Sends a platform's event as the field's own. */
  #pass(event: keyof PlatformEvents, platform: PlacedPlatform<Data, Stage>): void {
    if (event === "stage") this.send(event, platform, platform.stage as Stage)
    else if (event === "gone" && !this.#returns) this.sendAfter(this.remove, platform, event, platform)
    else this.send(event as never, platform)
  }
}
