import { HEIGHT, WIDTH } from "../../../shared/game.ts"
import { button } from "../../../shared/ui/controls.ts"
import { element } from "../../../shared/ui/element.ts"
import { PART_STATS } from "../../content/parts.ts"
import type { Choice } from "../../rules/input.ts"
import type { Swap, SwapRow } from "../../rules/weapon.ts"
import type { DungeonRun } from "../dungeon-run.ts"
import { LAYERS } from "../iso.ts"
import { COLORS, HUD_STYLE } from "../palette.ts"
import { beginGrace } from "./grace.ts"
import { partLine, span } from "./pieces.ts"

/** Where the tooltips go, between the menu's heading and its buttons. */
const AREA = { top: 180, bottom: 625, width: 1230 }
const GAP = 12

/** Shows what a part would make of the weapon: a tooltip for each stat, with the share of every source. */
export function swapMenu({ game, sheets }: DungeonRun, swap: Swap, choose: (choice: Choice) => void): void {
  const { k, menus } = game
  const veil = k.add([
    k.rect(WIDTH, HEIGHT),
    k.color(k.rgb("#1e1632")),
    k.opacity(0.93),
    k.fixed(),
    k.z(LAYERS.veil),
  ])
  const rows = swap.rows.toSorted((a, b) => Number(a.verdict === "same") - Number(b.verdict === "same"))
  const columns = rows.length > 8 ? 4 : 3
  const width = Math.min(370, AREA.width / columns - GAP)
  const left = (WIDTH + GAP - columns * (width + GAP)) / 2
  const heights = Array<number>(columns).fill(0)

  const tooltips = rows.map((row, index) => {
    const column = index < columns ? index : heights.indexOf(Math.min(...heights))
    const tooltip = veil.add([
      k.pos(left + column * (width + GAP), heights[column] ?? 0),
      k.fixed(),
      k.opacity(row.verdict === "same" ? 0.7 : 1),
      k.statTooltip(row, {
        ...HUD_STYLE,
        color: COLORS.healing,
        width,
        height: rows.length > 6 ? 25 : 29,
        textSize: 24,
        label: row.label,
        names: Object.fromEntries(row.sources.map(({ source, label }) => [source, label])),
        lowerIsBetter: PART_STATS[row.stat].lowerIsBetter ?? false,
      }),
      k.area(),
    ])
    heights[column] = tooltip.pos.y + tooltip.localArea().bbox().height + GAP
    return tooltip
  })
  const top = (AREA.top + AREA.bottom + GAP - Math.max(...heights)) / 2
  for (const { pos } of tooltips) pos.y += Math.round(top)

  const answer = (type: "swap" | "decline") => (): void => {
    veil.destroy()
    choose({ type })
  }
  const ifMeant = beginGrace(k)
  const spoken = element("ul", { className: "spoken" }, ...rows.map((row) => element("li", {}, inWords(row))))
  const swapButton = button("Swap", ifMeant(answer("swap")))
  swapButton.ariaDescribedByElements = [spoken]
  menus.show({
    title: "Swap this part?",
    intro: [
      element(
        "div",
        { className: "swap" },
        partLine(sheets, swap.current),
        span("arrow", "→"),
        partLine(sheets, swap.part),
        spoken,
      ),
    ],
    items: [swapButton, button("Keep mine", ifMeant(answer("decline")))],
    back: answer("decline"),
  })
}

/** What a tooltip shows, for a screen reader, which cannot read the canvas. */
function inWords({ label, current, value, verdict, base, sources, clamped }: SwapRow): string {
  const brief = (number: number): number => Math.round(number * 100) / 100
  const result =
    verdict === "same" ? `stays ${brief(value)}` : `${brief(current)} to ${brief(value)}, ${verdict}`
  const shares = [{ label: "Base", share: base }, ...sources, { label: "Limit", share: clamped }]
    .filter(({ share }) => share !== 0)
    .map((source) => `${source.label} ${brief(source.share)}`)
  return `${label}: ${result}.${shares.length > 0 ? ` From ${shares.join(", ")}.` : ""}`
}
