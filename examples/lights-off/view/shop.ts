import { button } from "../../shared/ui/controls.ts"
import { element } from "../../shared/ui/element.ts"
import { SHOP } from "../content/tuning.ts"
import { afterBuying, purchaseBlockedBy, type Ware } from "../rules/progress.ts"
import type { LightsOff } from "./lights-off.ts"
import { icon } from "./sheet.ts"

const WARES: Readonly<Record<Ware, { name: string; use: string }>> = {
  battery: { name: "Spare battery", use: "Goes in by itself when yours runs out" },
  key: { name: "Golden key", use: "Opens one golden door, to a shortcut or treasure" },
}

export function shopButton(app: LightsOff, back: () => void): HTMLElement {
  return button("Shop", () => shopMenu(app, back), { note: coins(app.progress.data.coins) })
}

function coins(count: number): string {
  return `${count} ${count === 1 ? "coin" : "coins"}`
}

/** After a purchase or a refusal, `last` keeps the focus on the ware and says what happened. */
function shopMenu(app: LightsOff, back: () => void, last?: { ware: Ware; message: string }): void {
  const { k, menus } = app.game
  const progress = app.progress.refresh()

  const buy = (ware: Ware): void => {
    const refusal = purchaseBlockedBy(app.progress.refresh(), ware)
    if (!refusal) app.progress.update((before) => afterBuying(before, ware))
    k.sound(refusal ? "denied" : "buy")
    const messages = {
      full: "You cannot carry any more of those.",
      coins: `You need ${coins(SHOP[ware].price - app.progress.data.coins)} more.`,
      bought: `You bought a ${WARES[ware].name.toLowerCase()}.`,
    }
    shopMenu(app, back, { ware, message: messages[refusal ?? "bought"] })
  }
  const offer = (ware: Ware): HTMLElement => {
    const { price, stock, most } = SHOP[ware]
    const { name, use } = WARES[ware]
    return element(
      "button",
      { type: "button", className: "ware", onclick: () => buy(ware) },
      icon(ware),
      element("span", {}, element("b", {}, name), element("small", {}, use)),
      element(
        "span",
        {},
        element("b", {}, coins(price)),
        element("small", {}, `You have ${progress[stock]} of ${most}`),
      ),
    )
  }

  const offers = { battery: offer("battery"), key: offer("key") }
  menus.show({
    title: "Shop",
    intro: [element("p", { className: "purse" }, icon("coin-0"), ` ${coins(progress.coins)} to spend`)],
    items: [...Object.values(offers), button("Back", back)],
    footer: [
      element(
        "p",
        { className: "aside", role: "status" },
        last?.message ?? "Find coins in the dark, and earn more by beating par.",
      ),
    ],
    back,
  })
  if (last) offers[last.ware].focus()
}
