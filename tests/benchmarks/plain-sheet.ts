type Bonus = { readonly add?: number; readonly percent?: number }
type Bonuses = { readonly [stat: string]: Bonus | undefined }
type Derived = Record<string, { from: string[]; base(...from: number[]): number }>

/**
 * Stats as a game keeps them without a library: a map of sources, summed when a stat is read and kept until the
 * next change. It checks nothing, and has no multipliers, bounds, events or fixed order of summing.
 */
export class PlainSheet {
  readonly #bases: Record<string, number>
  readonly #derived: Derived
  readonly #sources = new Map<string, Bonuses>()
  #known: Record<string, number> = {}

  constructor(bases: Record<string, number>, derived: Derived = {}) {
    this.#bases = { ...bases }
    this.#derived = derived
  }

  get names(): string[] {
    return Object.keys(this.#bases)
  }

  setModifiers(source: string, bonuses: Bonuses): void {
    this.#sources.set(source, bonuses)
    this.#known = {}
  }

  clearModifiers(source: string): void {
    this.#sources.delete(source)
    this.#known = {}
  }

  get(stat: string): number {
    this.#known[stat] ??= this.#sum(stat)
    return this.#known[stat]
  }

  explain(stat: string): { base: number; value: number; sources: { source: string; share: number }[] } {
    const base = this.#baseOf(stat)
    let added = base
    for (const bonuses of this.#sources.values()) added += bonuses[stat]?.add ?? 0
    const sources = []
    for (const [source, bonuses] of this.#sources) {
      const bonus = bonuses[stat]
      if (bonus)
        sources.push({ source, bonus, share: (bonus.add ?? 0) + (added * (bonus.percent ?? 0)) / 100 })
    }
    return { base, sources, value: this.get(stat) }
  }

  #baseOf(stat: string): number {
    const rule = this.#derived[stat]
    return rule ? rule.base(...rule.from.map((name) => this.get(name))) : (this.#bases[stat] ?? 0)
  }

  #sum(stat: string): number {
    let sum = this.#baseOf(stat)
    let percent = 100
    for (const bonuses of this.#sources.values()) {
      sum += bonuses[stat]?.add ?? 0
      percent += bonuses[stat]?.percent ?? 0
    }
    return (sum * percent) / 100
  }
}
