import type { Modifiers } from "@wickwork/stats"
import { type PreviewedStat, spreadAngles, Weapon } from "@wickwork/weapons"
import { cone, DEGREES, distance, spot } from "../../shared/combat/geometry.ts"
import { type ExtraStat, PART_STATS, type Part, type PartSlot, type PartStat } from "../content/parts.ts"
import { PERCENT_PER_POINT, SHOT_RADIUS, SWING } from "../content/tuning.ts"
import { UPGRADES, type UpgradeId } from "../content/upgrades/index.ts"
import type { Volley } from "../content/upgrades/upgrade.ts"
import type { Hero, HeroStat } from "./hero.ts"

export type HeroWeapon = Weapon<PartSlot, PartStat, HeroStat>

/** The least degrees between two projectiles of one shot, so that both can be seen. */
const FAN = 5

/** Builds a hero's weapon from his parts, and makes it attack in the way of his class. */
export function forgeWeapon(hero: Hero): HeroWeapon {
  const { role } = hero
  const parts = Object.fromEntries(hero.parts.map(({ slot, modifiers }) => [slot, modifiers]))
  const weapon: HeroWeapon = new Weapon<PartSlot, PartStat, HeroStat>(hero.arena.clock, {
    parts: parts as Record<PartSlot, Modifiers<PartStat>>,
    base: { reach: 0, projectileSpeed: 0, spellPower: 1 } satisfies Record<ExtraStat, number>,
    energy: hero.energy,
    wielder: hero.stats,
    scaling: { [role.attribute]: { damage: { percent: PERCENT_PER_POINT } } },
    inherits: ["projectileSpeed"],
  })
  weapon.on("attack", () => {
    hero.emit({ type: "attack", attack: role.attack, at: spot(hero), angle: hero.facing })
    if (role.attack === "swing") swing(hero)
    else shoot(hero)
  })
  return weapon
}

function swing(hero: Hero): void {
  const { stats } = hero.weapon
  hero.arena.addZone({
    look: "swing",
    team: hero.team,
    owner: hero.id,
    shape: cone(hero, hero.facing, stats.get("reach"), SWING.arc),
    blow: { damage: stats.get("damage"), knockback: stats.get("knockback"), tags: ["melee"] },
    duration: SWING.seconds,
    follows: true,
    needsSight: true,
  })
}

function shoot(hero: Hero): void {
  const { stats } = hero.weapon
  const look = hero.role.attack
  const volley: Volley = { count: stats.get("projectiles"), tags: ["ranged"] }
  for (const hooks of hero.powers.hooks) hooks.shoot?.(volley)
  const blow = { damage: stats.get("damage"), knockback: stats.get("knockback"), tags: volley.tags }
  const range = look === "arrow" ? distance(hero, hero.aim) : stats.get("reach")
  const spread = Math.max(stats.get("spread"), (volley.count - 1) * FAN)
  for (const degrees of spreadAngles(volley.count, spread, hero.arena.random)) {
    const angle = hero.facing + degrees * DEGREES
    hero.shoot({ look, angle, speed: stats.get("projectileSpeed"), radius: SHOT_RADIUS, range, blow })
  }
}

/** One line of the swap screen: a stat now (`current`), after the swap (`value`), and where that comes from. */
export interface SwapRow extends PreviewedStat {
  stat: PartStat
  label: string
  verdict: "better" | "worse" | "same"
  sources: (PreviewedStat["sources"][number] & { label: string })[]
}

export interface Swap {
  part: Part
  /** What is in its slot now. */
  current: Part
  rows: SwapRow[]
}

/** What fitting a part would do to each stat that anything sets. Nothing changes. */
export function previewSwap(hero: Hero, part: Part): Swap {
  const preview = hero.weapon.preview(part.slot, part.modifiers)
  const labelOf = (source: string): string => {
    const [kind, name = ""] = source.split(":")
    if (kind === "wielder") return UPGRADES[name as UpgradeId].name
    if (kind === "scaling") return name.charAt(0).toUpperCase() + name.slice(1)
    return [part, ...hero.parts].find(({ slot }) => slot === kind)?.name ?? source
  }
  const rows = (Object.keys(PART_STATS) as PartStat[]).map((stat): SwapRow => {
    const { label, lowerIsBetter = false } = PART_STATS[stat]
    const row = preview[stat]
    const gain = (row.value - row.current) * (lowerIsBetter ? -1 : 1)
    const verdict = Math.abs(gain) < 1e-9 ? "same" : gain > 0 ? "better" : "worse"
    const sources = row.sources.map((share) => ({ ...share, label: labelOf(share.source) }))
    return { ...row, stat, label, verdict, sources }
  })
  return {
    part,
    current: hero.parts.find(({ slot }) => slot === part.slot) as Part,
    rows: rows.filter((row) => row.sources.length > 0 || row.verdict !== "same"),
  }
}
