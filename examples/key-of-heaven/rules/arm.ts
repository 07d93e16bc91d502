import type { Saveable, SaveForm } from "@wickwork/core"
import { Experience } from "@wickwork/stats"
import { Mastery, Tiers, Weapon } from "@wickwork/weapons"
import { MASTERY, STRENGTH_PERCENT } from "../content/tuning.ts"
import { WEAPONS, type WeaponId } from "../content/weapons/index.ts"
import { type ArmStat, EXTRA_STATS, type Step, type WeaponRow } from "../content/weapons/weapon.ts"
import { type Gear, totalOf } from "./gear.ts"
import type { Hero, HeroStat } from "./hero.ts"
import { Use } from "./use.ts"

/** One of the hero's weapons, with its upgrades, its level and its hidden mastery. */
export class Arm implements Saveable {
  readonly id: WeaponId
  readonly row: WeaponRow
  /** Its `stats`, and `remaining` for a cooldown. */
  readonly weapon: Weapon<"base", ArmStat, HeroStat>
  /** Counts its hits. Its `level` and `progress` are for the player to see. */
  readonly experience: Experience
  readonly mastery: Mastery
  readonly #hero: Hero
  readonly #tiers: Tiers
  /** What each level gives, from level 2. */
  readonly #levels: readonly Step[]

  constructor(hero: Hero, id: WeaponId, gear: Gear) {
    const row = WEAPONS[id]
    this.id = id
    this.row = row
    this.#hero = hero
    this.#levels = row.stages.flatMap(({ levels }) => levels)
    this.weapon = new Weapon<"base", ArmStat, HeroStat>(hero.arena.clock, {
      parts: { base: row.base },
      base: EXTRA_STATS,
      energy: hero.faith,
      worksEmpty: row.worksEmpty ?? false,
      wielder: hero.stats,
      scaling: {
        strength: { damage: { percent: STRENGTH_PERCENT[row.hand === "blade" ? "blade" : "other"] } },
      },
    })
    this.weapon.on("attack", () => new Use(hero, this, hero, id).fire())
    this.#tiers = new Tiers(
      this.weapon,
      Object.fromEntries(row.stages.map(({ from, gives = {} }) => [from, gives])),
    )
    this.mastery = new Mastery(this.weapon, {
      curve: MASTERY.kills,
      perLevel: { cost: { percent: -MASTERY.percent } },
    })
    this.experience = new Experience({ curve: this.#hitsToLeave, maxLevel: this.#levels.length + 1 })
    this.experience.on("level", (level) => this.#reach(level))

    this.experience.cap = 1
    for (const giver of ["start", ...gear.defeated]) this.reward(giver)
    this.experience.gain(gear.weapons[id]?.hits ?? 0)
    this.mastery.gain(gear.weapons[id]?.kills ?? 0)
  }

  get owned(): boolean {
    return this.#tiers.tier !== undefined
  }

  /** How many upgrades bosses have given it. Holy is two pistols from 1. */
  get upgrades(): number {
    return Math.max(
      0,
      this.row.stages.findIndex(({ from }) => from === this.#tiers.tier),
    )
  }

  get totals(): { hits: number; kills: number } {
    return {
      hits: totalOf(this.experience, this.#hitsToLeave),
      kills: totalOf(this.mastery, (level) => MASTERY.kills[level - 1] ?? 0),
    }
  }

  /** Takes whatever the death of this boss gives to it. */
  reward(giver: string): void {
    const { stages } = this.row
    const stage = stages.find(({ from }) => from === giver)
    const isNew = !this.owned
    if (!stage || !this.#tiers.upgrade(giver)) return
    const reached = stages.slice(0, stages.indexOf(stage) + 1)
    this.experience.cap = 1 + reached.flatMap(({ levels }) => levels).length
    if (stage.givesHero) this.#hero.stats.setModifiers(`${this.id} from ${giver}`, stage.givesHero)
    this.#hero.emit({ type: "reward", weapon: this.id, isNew, text: stage.text })
  }

  /** Counts a hit that it landed. */
  credit(killed: boolean): void {
    this.row.onHit?.(this.#hero, this.weapon.stats, killed)
    this.experience.gain(1)
    if (killed) this.mastery.addKill()
  }

  saveForm(): SaveForm {
    const { weapon, experience, mastery } = this
    return { kind: "Arm", parts: { weapon, experience, mastery, tiers: this.#tiers } }
  }

  readonly #hitsToLeave = (level: number): number => WEAPONS[this.id].practice * level

  #reach(level: number): void {
    const { text, gives, givesHero } = this.#levels[level - 2] as Step
    if (gives) this.weapon.stats.setModifiers(`level ${level}`, gives)
    if (givesHero) this.#hero.stats.setModifiers(`${this.id} level ${level}`, givesHero)
    this.#hero.emit({ type: "weapon-level", weapon: this.id, level, text })
  }
}
