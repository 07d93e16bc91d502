import { type Content, element } from "../../../shared/ui/element.ts"
import type { Sheets } from "../../../shared/view/sheets.ts"
import type { ClassName } from "../../content/classes.ts"
import type { Part } from "../../content/parts.ts"
import { UPGRADES, type UpgradeId } from "../../content/upgrades/index.ts"
import type { Powers } from "../../rules/powers.ts"
import { icon, urlOf } from "../assets.ts"
import { colorOfUpgrade } from "../effects/upgrade-looks.ts"
import { RARITY_COLORS } from "../palette.ts"

interface Card {
  picture: HTMLElement
  color: string
  name: string
  /** A line under the name. */
  kind?: string
  text: string
  /** A line at the foot. */
  note?: string
  choose(): void
}

export const span = (className: string, ...children: Content[]): HTMLElement =>
  element("span", { className }, ...children)

/** A description, in which no line breaks between a number and its "s". */
export const prose = (text: string): HTMLElement => span("text", text.replace(/(\d) s\b/g, "$1\u00a0s"))

/** Gives an element the colour that its styles call `--tone`. */
export function toned(color: string, target: HTMLElement): HTMLElement {
  target.style.setProperty("--tone", color)
  return target
}

/** A tall button with a picture. */
export function card({ picture, color, name, kind, text, note, choose }: Card): HTMLElement {
  const lines = [span("name", name), kind && span("kind", kind), prose(text), note && span("note", note)]
  const properties = { type: "button", className: "choice", onclick: choose } as const
  return toned(color, element("button", properties, span("picture", picture), ...lines))
}

export const cardRow = (cards: HTMLElement[]): HTMLElement =>
  element("div", { className: "choices" }, ...cards)

export function portrait(className: ClassName): HTMLElement {
  return element("img", { src: urlOf(`portrait-${className}`), alt: "", draggable: false })
}

/** An upgrade's icon, with its stacks if it has several. */
export function badge(sheets: Sheets, id: UpgradeId, stacks = 1): HTMLElement {
  const made = span("badge", sheets.glyph(icon(id)), stacks > 1 && element("b", {}, String(stacks)))
  return toned(colorOfUpgrade(id), Object.assign(made, { role: "img", ariaLabel: UPGRADES[id].name }))
}

export function heldUpgrades(sheets: Sheets, { held }: Powers): HTMLElement {
  return element(
    "div",
    { className: "held" },
    ...held.active.map(({ name, stacks }) => badge(sheets, name, stacks)),
  )
}

export function partLine(sheets: Sheets, { slot, name, rarity }: Part): HTMLElement {
  const words = span("words", span("name", name), span("kind", `${rarity} ${slot}`))
  return toned(RARITY_COLORS[rarity], span("entry", span("badge", sheets.glyph(icon(slot))), words))
}

/** How an upgrade is set off, and at what cost. */
export function usageOf(id: UpgradeId): string {
  const { kind, spell, cooldown } = UPGRADES[id]
  if (spell) return `Spell · ${spell.mana} mana`
  if (cooldown) return `Active · ${cooldown} s cooldown`
  return kind === "active" ? "Skill · no cooldown" : "Passive"
}

export function figureList(rows: readonly (readonly [label: string, value: string])[]): HTMLElement {
  const items = rows.map(([label, value]) =>
    element("div", {}, element("dt", {}, label), element("dd", {}, value)),
  )
  return element("dl", { className: "figures" }, ...items)
}
