import { checkNumber, type Saveable, type SaveForm, type Subscription } from "@wickwork/core"
import type { Fighter } from "./fighter.ts"

/** Options of a {@link Mark}. */
export interface MarkOptions<Owner = unknown> {
  /** Lists the fighters that can be marked, in an order that a load keeps. A save holds the target's place in it. */
  among: () => Iterable<Fighter<Owner>>
  /** Multiplies the attacker's damage to the marked target. */
  marked: number
  /** Multiplies its damage to all others, while one is marked. Default 1. */
  others?: number
}

/**
 * One attacker's mark on one target, until that target dies. It is a "deal" hook that can be saved.
 *
 * @example
 * ```ts
 * const hunted = new Mark(hunter, { among: () => goblins, marked: 1.5, others: 0.8 })
 * hunted.target = goblins[0]
 * ```
 */
export class Mark<Owner = unknown> implements Saveable {
  readonly #among: () => Iterable<Fighter<Owner>>
  readonly #hook: Subscription
  #target: Fighter<Owner> | undefined
  /** How often the target had died when it was marked. One more death lifts the mark, even if it is revived. */
  #deaths = 0

  constructor(attacker: Fighter<Owner>, { among, marked, others = 1 }: MarkOptions<Owner>) {
    checkNumber("marked", marked, 0)
    checkNumber("others", others, 0)
    this.#among = among
    this.#hook = attacker.addHook("deal", (hit) => {
      const { target } = this
      if (target) hit.damage *= hit.target === target ? marked : others
    })
  }

  /** Who is marked. Set it to move the mark, or to `undefined` to lift it. */
  get target(): Fighter<Owner> | undefined {
    // Forgotten once it has died, so that it can be collected.
    if (this.#target?.deaths !== this.#deaths) this.#target = undefined
    return this.#target?.dead ? undefined : this.#target
  }

  set target(target: Fighter<Owner> | undefined) {
    if (target && this.#placeOf(target) < 0)
      throw new RangeError('The target of a mark must be listed by "among"')
    this.#follow(target?.dead ? undefined : target)
  }

  /** Lifts the mark and removes its hook. */
  dispose(): void {
    this.#hook.cancel()
    this.#follow(undefined)
  }

  /** Describes this mark to `save` and `load`. */
  saveForm(): SaveForm {
    return {
      kind: "Mark",
      state: { place: this.#placeOf(this.target) },
      accepts: ({ place }) => Number.isInteger(place) && place >= -1,
      restore: ({ place }) => this.#follow([...this.#among()][place]),
    } satisfies SaveForm<{ place: number }>
  }

  #placeOf(target: Fighter<Owner> | undefined): number {
    if (!target) return -1
    const fighters = this.#among()
    return (Array.isArray(fighters) ? fighters : [...fighters]).indexOf(target)
  }

  #follow(target: Fighter<Owner> | undefined): void {
    this.#target = target
    this.#deaths = target?.deaths ?? 0
  }
}
