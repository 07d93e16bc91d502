import { lookUp, Mechanic, type Saveable, type SaveForm } from "@wickwork/core"
import type { Modifiers, Stats } from "@wickwork/stats"

/**
 * A weapon's upgrades, in order. Each keeps those before it, and shows in the sheet as "tier:" and its name.
 *
 * @example
 * ```ts
 * const tiers = new Tiers(pistol, { dual: { rate: { multiply: 2 } }, heavy: { knockback: 40 }, burning: {} })
 * tiers.upgrade() // dual
 * if (tiers.has("burning")) ignite()
 * ```
 */
export class Tiers<Tier extends string = string, Name extends string = string>
  extends Mechanic<{ upgrade: [tier: Tier] }>
  implements Saveable
{
  /** The names of the tiers, from the first. */
  readonly names: readonly Tier[]
  readonly #stats: Stats
  readonly #tiers: Readonly<Record<string, Modifiers>>
  #reached = 0

  constructor(
    weapon: { readonly stats: Stats<Name> },
    tiers: Readonly<Record<Tier, Modifiers<NoInfer<Name>>>>,
  ) {
    super()
    this.names = Object.keys(tiers) as Tier[]
    this.#stats = weapon.stats
    this.#tiers = { ...tiers }
    // Applying each one no times checks it now, not hours into a game.
    for (const name of this.names) this.#apply(name, 0)
  }

  /** The highest tier reached, or `undefined` before the first. */
  get tier(): Tier | undefined {
    return this.names[this.#reached - 1]
  }

  /** Whether a tier has been reached. */
  has(tier: Tier): boolean {
    lookUp("tier", this.#tiers, tier as string)
    return this.names.indexOf(tier) < this.#reached
  }

  /** Goes up one tier, or through each one up to `to`. It is refused if there is nothing to gain. */
  upgrade(to: Tier | undefined = this.names[this.#reached]): boolean {
    if (to === undefined || this.has(to)) return false
    this.atOnce(() => {
      while (!this.has(to)) {
        const next = this.names[this.#reached++] as Tier
        this.send("upgrade", next)
        this.#apply(next, 1)
      }
    })
    return true
  }

  /** Describes these tiers to `save` and `load`. The weapon is a part of its own. */
  saveForm(): SaveForm {
    return {
      kind: "Tiers",
      state: { reached: this.#reached },
      accepts: ({ reached }) => reached === 0 || reached - 1 in this.names,
      restore: ({ reached }) => {
        this.#reached = reached
      },
    } satisfies SaveForm<{ reached: number }>
  }

  #apply(tier: string, times: number): void {
    this.#stats.setModifiers(`tier:${tier}`, this.#tiers[tier] as Modifiers, times)
  }
}
