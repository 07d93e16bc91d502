import type { Rule } from "./effect-table.ts"
import { type AnyTarget, freeName } from "./gifts.ts"
import type { Instance } from "./instance.ts"
import type { Lane } from "./lane.ts"

/** One row of a table on one target: its instances, linked from oldest to newest, and what they come to. */
export class Presence {
  oldest: Instance | undefined
  count = 0
  /** The name that each of its gifts is set under, while it is on the target. */
  giftNames: (string | undefined)[] | undefined
  #newest: Instance | undefined
  #stacks = 0
  /** Stacks times strength, summed from the oldest. */
  #power = 0
  /** Whole numbers can be taken back out of a sum. Others would leave a residue, and are summed afresh. */
  #sums: "whole" | "rounded" | "stale" = "whole"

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
    if (this.#sums !== "stale") this.#tally(effect)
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
    this.#stacks -= effect.stacks
    this.#power -= effect.stacks * effect.strength
    if (this.#sums === "rounded") this.recount()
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
      const power = Math.min(this.#power, mostPower)
      this.giftNames ??= new Array(gifts.length)
      let name = this.giftNames[place]
      if (power > 0) name ??= freeName(gift, target, ownName)
      this.giftNames[place] = power > 0 ? name : undefined
      if (name !== undefined) gift.set(target, name, power)
    }
  }

  #tally({ stacks, strength }: Instance): void {
    this.#stacks += stacks
    this.#power += stacks * strength
    if (!Number.isInteger(strength) || this.#stacks + this.#power > Number.MAX_SAFE_INTEGER)
      this.#sums = "rounded"
  }

  #sumIfStale(): void {
    if (this.#sums !== "stale") return
    this.#sums = "whole"
    this.#stacks = this.#power = 0
    for (let effect = this.oldest; effect; effect = effect.newer) this.#tally(effect)
  }
}
