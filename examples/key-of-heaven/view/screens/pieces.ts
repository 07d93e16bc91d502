import { type Content, element } from "../../../shared/ui/element.ts"
import { urlOf } from "../assets.ts"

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

export function note(...content: Content[]): HTMLElement {
  return element("p", { className: "note" }, ...content)
}
