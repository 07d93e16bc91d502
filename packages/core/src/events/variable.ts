import { checkNumber } from "../check.ts"
import type { Saveable, SaveForm } from "../saving/save-form.ts"
import type { Subscription } from "./listeners.ts"
import { Mechanic } from "./mechanic.ts"

/** A number, or anything with a `value`, such as `stats.live("dodge")`, which is read at each use. */
export type Amount = number | { readonly value: number }

/** A number that says when it changes, so that a mechanic can follow it without polling. */
export interface ChangingNumber {
  /** The number now. */
  readonly value: number
  /** Calls `listener` after each change. */
  on(name: "change", listener: () => void): Subscription
}

/**
 * The simplest {@link ChangingNumber}: one that you set.
 *
 * @example
 * ```ts
 * const maxHealth = new Variable(100)
 * const health = new Meter(clock, { max: maxHealth, keep: "fraction" })
 * maxHealth.value = 150 // health.value is 150 too
 * ```
 */
export class Variable extends Mechanic<{ change: [value: number] }> implements ChangingNumber, Saveable {
  #value: number

  constructor(value: number) {
    super()
    this.#value = checkNumber("value", value)
  }

  /** The number. Setting a different one sends `"change"`. */
  get value(): number {
    return this.#value
  }

  set value(value: number) {
    if (checkNumber("value", value) === this.#value) return
    this.#value = value
    this.send("change", value)
  }

  /** Describes this variable to `save` and `load`. */
  saveForm(): SaveForm {
    return {
      kind: "Variable",
      state: { value: this.#value },
      accepts: (saved) => Number.isFinite(saved.value),
      restore: (saved) => {
        this.#value = saved.value
      },
    } satisfies SaveForm<{ value: number }>
  }
}
