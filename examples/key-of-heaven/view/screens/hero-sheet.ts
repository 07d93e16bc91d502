import { element } from "../../../shared/ui/element.ts"
import type { Sheets } from "../../../shared/view/sheets.ts"
import { keysOf } from "../../rules/gear.ts"
import type { Hero } from "../../rules/hero.ts"
import { icon } from "../assets.ts"
import { COLORS, WEAPON_COLORS } from "../palette.ts"
import { keyRing } from "./pieces.ts"

interface Entry {
  name: string
  color: string
  text: string
  experience: { level: number; progress: number }
}

/** The hero's levels, and those of each weapon that he has. Mastery stays hidden. */
export function heroSheet(sheets: Sheets, { growth, arsenal, stats, health, faith }: Hero): HTMLElement[] {
  const row = (picture: string, { name, color, text, experience }: Entry): HTMLElement => {
    const made = element(
      "div",
      { className: "entry" },
      sheets.glyph(icon(picture)),
      element("strong", {}, name),
      element("b", {}, `Level ${experience.level}`),
      element("progress", { value: experience.progress, ariaLabel: `${name}, towards the next level` }),
      element("small", {}, text),
    )
    made.style.setProperty("--tint", color)
    return made
  }
  const { tracks, totals } = growth
  return [
    row("strength", {
      name: "Strength",
      color: COLORS.fire,
      text: `${Math.floor(stats.get("strength"))} points, which add to all damage`,
      experience: tracks.strength,
    }),
    row("health", {
      name: "Health",
      color: COLORS.shard,
      text: `${Math.ceil(health.max)} at most. Shards found: ${totals.shards.length}`,
      experience: tracks.health,
    }),
    row("faith", {
      name: "Faith",
      color: COLORS.holy,
      text: `${Math.ceil(faith.max)} at most. It returns while you rest`,
      experience: tracks.faith,
    }),
    ...arsenal.owned.map(({ id, row: { name, stages }, upgrades, experience }) =>
      row(id, { name, color: WEAPON_COLORS[id], text: stages[upgrades]?.text ?? "", experience }),
    ),
    ...(keysOf(totals).length > 0 ? [keyRing(sheets, totals)] : []),
  ]
}
