import { button } from "../../../shared/ui/controls.ts"
import { UPGRADES, type UpgradeId } from "../../content/upgrades/index.ts"
import type { Choice } from "../../rules/input.ts"
import type { Run } from "../../rules/run.ts"
import { icon } from "../assets.ts"
import type { DungeonRun } from "../dungeon-run.ts"
import { colorOfUpgrade } from "../effects/upgrade-looks.ts"
import { badge, card, cardRow, span, toned, usageOf } from "./pieces.ts"

/** Seconds for which the cards ignore a press, since the player may still be attacking or dashing. */
const GRACE = 0.4

/** The choice of upgrade after a fight. */
export function offerMenu(
  app: DungeonRun,
  run: Run,
  choose: (choice: Choice) => void,
  pause: () => void,
): void {
  const { menus, k } = app.game
  const { powers } = run.hero
  const grace = k.sceneClock().after(GRACE, () => {})

  const showOffers = (): void => {
    const cards = run.offers.map((id, index) => {
      const { limit, category } = UPGRADES[id]
      const mustReplace = run.mustReplace(id)
      const stack = `Stack ${powers.held.stacks(id) + 1} of ${limit}`
      const note = mustReplace ? "Replaces one of your spells" : limit > 1 ? stack : category
      return upgradeCard(app, id, note, () => {
        if (grace.active) return
        if (mustReplace) showSpells(id, index)
        else choose({ type: "upgrade", index })
      })
    })
    const decline = button("Take nothing", () => !grace.active && choose({ type: "decline" }))
    menus.show({ title: "Choose an upgrade", items: [cardRow(cards), decline], back: pause })
  }

  const showSpells = (wanted: UpgradeId, index: number): void => {
    const { name, description } = UPGRADES[wanted]
    const cards = powers.spellSlots.map((slot) =>
      upgradeCard(app, powers.loadout.nameIn(slot) as UpgradeId, `Give up, from key ${slot}`, () =>
        choose({ type: "upgrade", index, replace: slot }),
      ),
    )
    const words = span("words", span("name", `To make room for ${name}`), span("text", description))
    menus.show({
      title: "Give up which spell?",
      intro: [toned(colorOfUpgrade(wanted), span("entry", badge(app.sheets, wanted), words))],
      items: [cardRow(cards), button("Back", showOffers)],
      back: showOffers,
    })
  }

  showOffers()
}

function upgradeCard({ sheets }: DungeonRun, id: UpgradeId, note: string, choose: () => void): HTMLElement {
  const { name, description: text } = UPGRADES[id]
  const picture = sheets.glyph(icon(id))
  return card({ picture, color: colorOfUpgrade(id), name, kind: usageOf(id), text, note, choose })
}
