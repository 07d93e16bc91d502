import { button } from "../../../shared/ui/controls.ts"
import { element } from "../../../shared/ui/element.ts"
import { minutes } from "../../../shared/ui/minutes.ts"
import { BESTIARY } from "../../content/bestiary.ts"
import { LEVELS } from "../../content/levels.ts"
import { WEAPON_IDS, WEAPONS } from "../../content/weapons/index.ts"
import type { Hazard } from "../../rules/events.ts"
import { keysOf } from "../../rules/gear.ts"
import type { Mission } from "../../rules/mission.ts"
import { practiceMission } from "../../rules/progress.ts"
import { icon } from "../assets.ts"
import type { Campaign } from "../campaign.ts"
import type { KeyOfHeaven } from "../key-of-heaven.ts"
import { COLORS, WEAPON_COLORS } from "../palette.ts"
import { figures, keyCount, note } from "./pieces.ts"
import { tellUntold } from "./story.ts"

const HAZARDS: Readonly<Record<string, string>> = {
  lava: "The lava took you. You have three seconds to get out of it.",
  pit: "You fell. A dash clears a narrow pit.",
  flame: "A pillar of flame kills at a touch, even in a dash.",
} satisfies Record<Hazard, string>

/** `killer` is a hazard or a kind of enemy, if it is known. */
export function gameOverMenu(app: KeyOfHeaven, killer: string, retry: () => void): void {
  const enemy = BESTIARY[killer]
  const weakness = enemy?.weakSpot ? ` Its weak spot is the ${enemy.weakSpot.name}.` : ""
  const cause = enemy ? `Slain by: ${enemy.name}.${enemy.boss ? "" : weakness}` : HAZARDS[killer]
  app.game.menus.show({
    title: "Game over",
    look: "banner",
    intro: [cause && element("p", {}, cause), note("You keep all that you have gained.")],
    items: [button("Rise at the checkpoint", retry), button("Quit to title", app.title)],
  })
}

export function levelWonMenu(app: KeyOfHeaven, mission: Mission, campaign: Campaign | undefined): void {
  const { level, setup, map, seconds, kills, deaths, shards } = mission
  const practiseNext = (): void => app.play(practiceMission(setup.level + 1))
  const saveInstead = (): void => {
    campaign?.overwrite()
    levelWonMenu(app, mission, campaign)
  }
  app.game.menus.show({
    title: "Level won",
    intro: [
      element("p", {}, `${setup.level}. ${level.name}`),
      figures({
        Time: minutes(seconds),
        Kills: kills,
        Deaths: deaths,
        Shards: `${map.shards.length - shards.length}/${map.shards.length}`,
      }),
      ...rewardsOf(app, mission),
      campaign?.store.overtaken && note("This win is not saved, since another tab has saved in its slot."),
    ],
    items: [
      campaign
        ? button("Continue", () => carryOn(app, campaign))
        : setup.level < LEVELS.length && button("Practise the next level", practiseNext),
      campaign?.store.overtaken && button("Save over the other tab's game", saveInstead),
      button("Quit to title", app.title),
    ],
  })
}

/** Between levels: any story that is due, and then the world map, or after the last level the ending. */
export function carryOn(app: KeyOfHeaven, campaign: Campaign): void {
  if (campaign.save.untold === LEVELS.length) app.ending(campaign)
  else tellUntold(app, campaign, () => app.worldMap(campaign))
}

function rewardsOf({ assets }: KeyOfHeaven, { hero, setup }: Mission): HTMLElement[] {
  const givers = hero.gear.defeated.filter((kind) => !setup.gear.defeated.includes(kind))
  const glyph = (name: string): HTMLElement => assets.sheets.glyph(icon(name))
  const weapons = WEAPON_IDS.flatMap((id) =>
    WEAPONS[id].stages
      .filter(({ from }) => givers.includes(from))
      .map(({ text }) => reward(glyph(id), WEAPON_COLORS[id], WEAPONS[id].name, text)),
  )
  const keys = keysOf({ defeated: givers }).map(({ name }) =>
    reward(glyph("key"), COLORS.gold, name, keyCount(hero.gear)),
  )
  return [...weapons, ...keys]
}

function reward(glyph: HTMLElement, color: string, name: string, text: string): HTMLElement {
  glyph.style.color = color
  return element(
    "div",
    { className: "reward" },
    glyph,
    element("span", {}, element("strong", {}, name), text),
  )
}
