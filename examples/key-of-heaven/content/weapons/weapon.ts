import type { Modifiers, Stats } from "@wickwork/stats"
import type { WeaponStat } from "@wickwork/weapons"
import type { Hero, HeroStat } from "../../rules/hero.ts"
import type { Use } from "../../rules/use.ts"
import type { BossId } from "../level.ts"

/** The boss form that gives a weapon or an upgrade by dying. An archfiend's is its last. */
export type Giver =
  | BossId
  | "belphegor-roused"
  | "lord-of-flies"
  | "golden-calf"
  | "black-goat"
  | "leviathan"
  | "apollyon-destroyer"
  | "satan-unbound"
  | "death"

/** What sets a weapon off: the aim, the strike keys, the mine key, or a dash. */
export type Hand = "gun" | "blade" | "mine" | "dash"

/** The stats that weapons have besides damage, knockback, cost, rate, projectiles and spread. */
export const EXTRA_STATS = {
  /** A range or a radius. */
  reach: 0,
  /** How long its work lasts. */
  seconds: 0,
  /** How long what it leaves behind lasts: burning, poison, madness or a void. */
  aftermath: 0,
  /** The faith that each hit gives back, and the share of all faith that each kill does. */
  refund: 0,
  refill: 0,
  /** Above 0, it kills the weak at once, and multiplies its damage to the strong by this. */
  smite: 0,
}

export type ArmStat = WeaponStat | keyof typeof EXTRA_STATS
export type ArmStats = Pick<Stats<ArmStat>, "get">

/** One gain, on top of all before it. */
export interface Step {
  /** What the player is told. */
  text: string
  gives?: Modifiers<ArmStat>
  givesHero?: Modifiers<HeroStat>
}

/** The weapon itself or one of its upgrades, and the levels that use can then earn. */
export interface Stage extends Step {
  from: Giver | "start"
  levels: readonly Step[]
}

export interface WeaponRow {
  name: string
  hand: Hand
  worksEmpty?: boolean
  base: Modifiers<ArmStat>
  /** The hits that it must land to leave level 1. Level n takes n times as many. */
  practice: number
  stages: readonly [Stage, ...Stage[]]
  fire(use: Use, stats: ArmStats): void
  onHit?(hero: Hero, stats: ArmStats, killed: boolean): void
}

/** The same gain, for several levels in a row. */
export function times(count: number, step: Step): Step[] {
  return Array.from({ length: count }, () => step)
}

export const HARDER: Step = { text: "Hits harder", gives: { damage: { percent: 10 } } }
