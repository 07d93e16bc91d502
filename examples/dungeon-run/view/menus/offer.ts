import { button } from "../../../shared/ui/controls.ts"
import { UPGRADES, type UpgradeId } from "../../content/upgrades/index.ts"
import type { Choice } from "../../rules/input.ts"
import type { Run } from "../../rules/run.ts"
import { icon } from "../assets.ts"
import type { DungeonRun } from "../dungeon-run.ts"
import { colorOfUpgrade } from "../effects/upgrade-looks.ts"
import { beginGrace } from "./grace.ts"
import { badge, card, cardRow, prose, span, toned, usageOf } from "./pieces.ts"

/** The choice of upgrade after a fight. */
export function offerMenu(
  app: DungeonRun,
  run: Run,
  choose: (choice: Choice) => void,
  pause: () => void,
): void {
  const { menus, k } = app.game
  const { powers } = run.hero

  const showOffers = (): void => {
    const ifMeant = beginGrace(k)
    const cards = run.offers.map((id, index) => {
      const { limit, category } = UPGRADES[id]
      const mustReplace = run.mustReplace(id)
      const stack = `Stack ${powers.held.stacks(id) + 1} of ${limit}`
      const note = mustReplace ? "Replaces one of your spells" : limit > 1 ? stack : category
      const take = () => (mustReplace ? showSpells(id, index) : choose({ type: "upgrade", index }))
      return upgradeCard(app, id, note, ifMeant(take))
    })
    const decline = button(
      "Take nothing",
      ifMeant(() => choose({ type: "decline" })),
    )
    menus.show({ title: "Choose an upgrade", items: [cardRow(cards), decline], back: pause })
  }

  const showSpells = (wanted: UpgradeId, index: number): void => {
    const { name, description } = UPGRADES[wanted]
    const ifMeant = beginGrace(k)
    const cards = powers.spellSlots.map((slot) =>
      upgradeCard(
        app,
        powers.loadout.nameIn(slot) as UpgradeId,
        `Give up, from key ${slot}`,
        ifMeant(() => choose({ type: "upgrade", index, replace: slot })),
      ),
    )
    const words = span("words", span("name", `To make room for ${name}`), prose(description))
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
