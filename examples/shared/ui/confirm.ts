import { button } from "./controls.ts"
import { element } from "./element.ts"
import type { Menus } from "./menus.ts"

export interface Question {
  title: string
  /** What would be lost. */
  warning: string
  /** The label of the button that goes ahead. */
  yes: string
  proceed(): void
  back(): void
}

/** Asks before something is lost. Going back comes first, so that a second Enter loses nothing. */
export function confirmMenu(menus: Menus, { title, warning, yes, proceed, back }: Question): void {
  menus.show({
    title,
    intro: [element("p", {}, warning)],
    items: [button("Back", back), button(yes, proceed)],
    back,
  })
}
