import { Experience, type ExperienceOptions, type Stats } from "@wickwork/stats"

/**
 * A weapon's own experience, counted in kills. Its `perLevel` shows in the weapon's sheet as "mastery".
 *
 * @example
 * ```ts
 * const mastery = new Mastery(sword, { curve: [10, 25, 50], perLevel: { cost: { percent: -10 } } })
 * if (goblin.takeHit({ damage: sword.stats.get("damage") }).killed) mastery.addKill()
 * ```
 */
export class Mastery<Unlock extends string = string, Name extends string = string> extends Experience<
  Unlock,
  Name
> {
  constructor(
    weapon: { readonly stats: Stats<Name> },
    options: Omit<ExperienceOptions<Unlock, NoInfer<Name>>, "stats">,
  ) {
    super({ source: "mastery", ...options, stats: weapon.stats })
  }

  /** Counts one kill. For a kill that is worth more, use `gain`. */
  addKill(): void {
    this.gain(1)
  }
}
