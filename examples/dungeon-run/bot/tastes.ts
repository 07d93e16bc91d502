import type { Random } from "@wickwork/core"
import type { PartStat } from "../content/parts.ts"
import type { AbilitySlot } from "../content/tuning.ts"
import { UPGRADES, type UpgradeId } from "../content/upgrades/index.ts"
import type { Hero } from "../rules/hero.ts"
import type { Choice } from "../rules/input.ts"
import type { Run } from "../rules/run.ts"
import type { Swap } from "../rules/weapon.ts"

/** What the bot knows of a fight when it thinks of pressing a number key. */
export interface Moment {
  hero: Hero
  /** How far the edge of its target is. */
  gap: number
  inSight: boolean
  /** Whether it stands in a danger that it has noticed. */
  threatened: boolean
}

const always = () => true

/** When each key is worth pressing. Of several, the earliest here wins. */
const OCCASIONS: Partial<Record<UpgradeId, (moment: Moment) => boolean>> = {
  "medical-supply": ({ hero }) => hero.health.fraction < 0.7,
  "parrying-stance": ({ threatened }) => threatened,
  reposition: ({ threatened, hero }) => threatened && hero.dash.blockedBy !== undefined,
  "heroic-determination": ({ gap }) => gap < 4,
  "ninigis-fist": ({ gap }) => gap < 2.3,
  "kagutsuchis-fury": ({ gap, inSight }) => inSight && gap < 7,
  "fujins-gust": ({ gap }) => gap < 4,
  "kuraokamis-domain": ({ hero }) => ![...hero.arena.zones].some(({ plan }) => plan.period),
  "raijins-bolt": ({ gap, hero }) => gap < 7 && (hero.arena.enemies.length > 2 || hero.mana.fraction > 0.7),
  "hunting-target": ({ inSight, hero }) => inSight && !hero.powers.buffs.has("hunting-target"),
  "a-helping-hand": ({ inSight }) => inSight,
  "hell-rain": always,
  "agil-pill": always,
  "strange-device": always,
}
const RANKED = Object.keys(OCCASIONS) as UpgradeId[]

/** How much it likes an upgrade, where that is not 1. */
const LIKING: Partial<Record<UpgradeId, number>> = {
  "glass-cannon": 0.5,
  "agile-n-fragile": 0.3,
  "strange-device": 0.5,
  reposition: 0.6,
  sprinter: 0.6,
  tank: 1.5,
  "medical-supply": 1.5,
  "mitotic-regen": 1.3,
}

export function keyFor(moment: Moment): AbilitySlot | undefined {
  const { loadout } = moment.hero.powers
  let best: AbilitySlot | undefined
  let bestRank = Infinity
  for (const slot of loadout.slots) {
    const id = loadout.nameIn(slot)
    // Slots fill in order, and a spell that leaves is replaced at once.
    if (!id) break
    const rank = RANKED.indexOf(id)
    if (rank > bestRank || !OCCASIONS[id]?.(moment) || loadout.abilities[id].blockedBy) continue
    best = slot
    bestRank = rank
  }
  return best
}

/** Leans to its own category and to staying alive, with enough whim that every upgrade is tried. */
export function chooseUpgrade(run: Run, random: Random): Choice {
  const { role, powers } = run.hero
  const scores = run.offers.map((id) => {
    const lean = run.mustReplace(id) ? 0.7 : UPGRADES[id].category === role.category ? 1.5 : 1
    return lean * (LIKING[id] ?? 1) * random.range(0.4, 1)
  })
  const index = scores.indexOf(Math.max(...scores))
  const id = run.offers[index]
  if (!id) return { type: "decline" }
  return { type: "upgrade", index, ...(run.mustReplace(id) && { replace: random.pick(powers.spellSlots) }) }
}

export function chooseSwap({ rows }: Swap): Choice {
  const ratio = (stat: PartStat) => {
    const row = rows.find((each) => each.stat === stat)
    return row ? row.value / row.current : 1
  }
  const gain = ratio("damage") * ratio("rate") * ratio("projectiles") * ratio("spellPower") ** 2
  return { type: gain > 1 ? "swap" : "decline" }
}
