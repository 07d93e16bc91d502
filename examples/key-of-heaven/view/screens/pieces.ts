import { type Content, element } from "../../../shared/ui/element.ts"
import type { Sheets } from "../../../shared/view/sheets.ts"
import { KEYS } from "../../content/story/keys.ts"
import { type Gear, keysOf } from "../../rules/gear.ts"
import { icon, urlOf } from "../assets.ts"

export const CREDIT = "Icons from game-icons.net, CC BY 3.0"

export function portrait(name: string, className = "portrait"): HTMLImageElement {
  return element("img", { src: urlOf(`portrait-${name}`), alt: "", className, draggable: false })
}

/** A row of large figures, each over its name. */
export function figures(values: Record<string, string | number>): HTMLElement {
  const cells = Object.entries(values).map(([name, value]) =>
    element("div", {}, element("strong", {}, `${value}`), name),
  )
  return element("div", { className: "figures" }, ...cells)
}

export function keyCount(gear: Pick<Gear, "defeated">): string {
  return `${keysOf(gear).length} of the ${KEYS.length} keys to the Holy of Holies`
}

/** The four keys, of which those that he holds are lit. */
export function keyRing(sheets: Sheets, gear: Pick<Gear, "defeated">): HTMLElement {
  const keys = KEYS.map((key) => {
    const glyph = sheets.glyph(icon("key"))
    glyph.classList.toggle("held", keysOf(gear).includes(key))
    return glyph
  })
  return element("span", { className: "keys", role: "img", ariaLabel: keyCount(gear) }, ...keys)
}

export function note(...content: Content[]): HTMLElement {
  return element("p", { className: "note" }, ...content)
}
