import { element } from "../../../shared/ui/element.ts"
import { PART_STATS, type PartStat } from "../../content/parts.ts"
import { UPGRADES } from "../../content/upgrades/index.ts"
import type { Run } from "../../rules/run.ts"
import { controlsHelp } from "../controls.ts"
import type { DungeonRun } from "../dungeon-run.ts"
import { colorOfUpgrade } from "../effects/upgrade-looks.ts"
import { badge, figureList, partLine, prose, span, toned } from "./pieces.ts"

const WEAPON_STATS: readonly PartStat[] = ["damage", "rate", "cost", "knockback"]

const brief = (value: number): string => String(Math.round(value * 10) / 10)

/** The hero's stats, parts and upgrades, beside the pause menu. */
export class BuildSheet {
  readonly element = element("div", { className: "build" })
  readonly #app: DungeonRun
  readonly #run: Run

  constructor(app: DungeonRun, run: Run) {
    this.#app = app
    this.#run = run
  }

  refresh(): void {
    const { sheets } = this.#app
    const { role, stats, health, weapon, parts, powers } = this.#run.hero
    const figures = figureList([
      ["Health", `${Math.ceil(health.value)}/${Math.ceil(health.max)}`],
      ...(["strength", "dexterity", "intelligence", "speed"] as const).map(
        (stat) => [stat, brief(stats.get(stat))] as const,
      ),
      ...WEAPON_STATS.map((stat) => [PART_STATS[stat].label, brief(weapon.stats.get(stat))] as const),
    ])
    const upgrades = powers.held.active.map(({ name: id, stacks }) => {
      const slot = id in powers.loadout.abilities && powers.loadout.slotOf(id)
      const name = span("name", UPGRADES[id].name, slot ? element("kbd", {}, String(slot)) : undefined)
      const words = span("words", name, prose(UPGRADES[id].description))
      return toned(colorOfUpgrade(id), span("entry", badge(sheets, id, stacks), words))
    })
    this.element.replaceChildren(
      controlsHelp(),
      element(
        "div",
        { className: "sheet" },
        element("h3", {}, role.name),
        figures,
        element("div", { className: "parts" }, ...parts.map((part) => partLine(sheets, part))),
        element("h3", {}, "Upgrades"),
        upgrades.length > 0
          ? element("div", { className: upgrades.length > 8 ? "upgrades many" : "upgrades" }, ...upgrades)
          : element("p", {}, "None yet. Clear a room to choose one."),
      ),
    )
  }
}
