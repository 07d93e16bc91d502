import { checkNumber, MICROS } from "@wickwork/core"
import type { ActiveEffect, EffectSource } from "./effect-types.ts"
import { checkCount } from "./numbers.ts"
import type { Presence } from "./presence.ts"
import { type SavedSpan, Span } from "./span.ts"

/** An instance as it is saved. */
export interface SavedInstance extends SavedSpan {
  name: string
  stacks: number
  strength: number
  source?: EffectSource
  /** The name that each of its gifts is set under, if any is not the effect's own. */
  under?: string[]
}

/** One running effect. */
export class Instance extends Span implements ActiveEffect {
  stacks = 0
  strength = 1
  source: EffectSource | undefined
  endedBy: ActiveEffect["endedBy"]
  /** Whether what hears of its end may apply other effects. */
  followUps = true
  // Its links in its presence.
  older: Instance | undefined
  newer: Instance | undefined
  // Its time and its links in its lane.
  wakesAt = 0
  above: Instance | undefined
  leftBelow: Instance | undefined
  rightBelow: Instance | undefined

  /** `order` is its place among all that have started on its target. */
  constructor(
    readonly presence: Presence,
    readonly order: number,
  ) {
    super(presence.lane.clock, presence.rule.period)
  }

  get name(): string {
    return this.presence.rule.name
  }

  /** Takes an application, the first or a later one. */
  take(duration: number, stacks: number, strength: number, source: EffectSource | undefined): void {
    const { stacking, limit, resetPhase } = this.presence.rule
    const micros = Math.round(duration * MICROS)
    this.lastFor(stacking === "extend" ? Math.min(this.left + micros, Math.round(limit * MICROS)) : micros)
    this.stacks = stacking === "count" ? Math.min(this.stacks + stacks, limit) : 1
    this.strength = strength
    this.source = source
    if (resetPhase) {
      this.since = this.clock.micros
      this.ticks = 0
    }
  }

  save(): SavedInstance {
    const { name, stacks, strength, source } = this
    const { rule, giftNames } = this.presence
    const under = rule.gifts.map((_, place) => giftNames?.[place] ?? name)
    const saved = { name, stacks, strength, source, ...this.saveSpan() }
    return under.some((given) => given !== name) ? { ...saved, under } : saved
  }

  load(saved: SavedInstance): this {
    const { stacks, strength, source } = saved
    const { presence } = this
    if (strength > 0)
      presence.giftNames = presence.rule.gifts.map((_, place) => saved.under?.[place] ?? saved.name)
    return Object.assign(this.loadSpan(saved), { stacks, strength, source })
  }
}

export function checkApplication(stacks: number, strength: number, source: EffectSource | undefined): void {
  checkCount("stacks", stacks, 1, Number.MAX_VALUE)
  checkNumber("strength", strength, 0)
  if (source !== undefined && typeof source !== "string" && !Number.isFinite(source))
    throw new TypeError(`source must be a string or a finite number, got ${source}`)
}
