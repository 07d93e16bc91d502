import type { Rule } from "./effect-table.ts"
import { type AnyTarget, freeName } from "./gifts.ts"
import type { Instance } from "./instance.ts"
import type { Lane } from "./lane.ts"

// Powers are summed in two parts, multiples of COARSE and of FINE. Within these limits neither sum ever rounds.
const COARSE = 2 ** -28
const FINE = 2 ** -66
const MOST_COARSE = 2 ** 53 * COARSE
const MOST_FINE = 2 ** 53 * FINE

/** One row of a table on one target: its instances, linked from oldest to newest, and what they come to. */
export class Presence {
  oldest: Instance | undefined
  count = 0
  /** The name that each of its gifts is set under, while it is on the target. */
  giftNames: (string | undefined)[] | undefined
  #newest: Instance | undefined
  #stacks = 0
  // The two parts of the sum of stacks times strength.
  #coarse = 0
  #fine = 0
  /** An instance can be taken back out of an exact sum. A rounded one would keep a residue, so it is summed afresh. */
  #sums: "exact" | "rounded" | "stale" = "exact"

  constructor(
    readonly rule: Rule,
    readonly lane: Lane,
  ) {}

  get stacks(): number {
    this.#sumIfStale()
    return this.#stacks
  }

  add(effect: Instance): void {
    effect.older = this.#newest
    if (this.#newest) this.#newest.newer = effect
    else this.oldest = effect
    this.#newest = effect
    this.count++
    if (this.#sums !== "stale") this.#tally(effect, 1)
  }

  remove(effect: Instance): void {
    const { older, newer } = effect
    if (older) older.newer = newer
    else this.oldest = newer
    if (newer) newer.older = older
    else this.#newest = older
    effect.older = effect.newer = undefined
    this.lane.remove(effect)
    this.count--
    if (this.#sums === "exact") this.#tally(effect, -1)
    else this.recount()
  }

  /** Call it when an instance's stacks or strength have changed. */
  recount(): void {
    this.#sums = "stale"
  }

  /** Brings the target's modifiers and drains into line with the instances. */
  give(target: AnyTarget): void {
    const { gifts, name: ownName, mostPower } = this.rule
    for (let place = 0; place < gifts.length; place++) {
      const gift = gifts[place] as Rule["gifts"][number]
      // Asked each time, since a listener of the last change may have removed the effect.
      this.#sumIfStale()
      const power = Math.min(this.#coarse + this.#fine, mostPower)
      this.giftNames ??= new Array(gifts.length)
      let name = this.giftNames[place]
      if (power > 0) name ??= freeName(gift, target, ownName)
      this.giftNames[place] = power > 0 ? name : undefined
      if (name !== undefined) gift.set(target, name, power)
    }
  }

  #tally({ stacks, strength }: Instance, sign: 1 | -1): void {
    const power = stacks * strength
    const fine = power < MOST_COARSE ? power - Math.floor(power / COARSE) * COARSE : 0
    this.#stacks += sign * stacks
    this.#coarse += sign * (power - fine)
    this.#fine += sign * fine
    if (
      !Number.isInteger(fine / FINE) ||
      this.#fine >= MOST_FINE ||
      this.#stacks + this.#coarse >= MOST_COARSE
    )
      this.#sums = "rounded"
  }

  #sumIfStale(): void {
    if (this.#sums !== "stale") return
    this.#sums = "exact"
    this.#stacks = this.#coarse = this.#fine = 0
    for (let effect = this.oldest; effect; effect = effect.newer) this.#tally(effect, 1)
  }
}
