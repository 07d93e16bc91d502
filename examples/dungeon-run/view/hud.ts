import type { MeterBarStyle } from "@wickwork/kaboom"
import type { Meter } from "@wickwork/meters"
import { WIDTH } from "../../shared/game.ts"
import { element } from "../../shared/ui/element.ts"
import { ROOMS } from "../content/rooms.ts"
import { UPGRADES } from "../content/upgrades/index.ts"
import type { RunEvent } from "../rules/events.ts"
import type { Run } from "../rules/run.ts"
import type { DungeonRun } from "./dungeon-run.ts"
import { upgradeIcon } from "./effects/upgrade-looks.ts"
import { LAYERS } from "./iso.ts"
import { heldUpgrades } from "./menus/pieces.ts"
import { COLORS, HUD_STYLE } from "./palette.ts"

const THEME_NAMES = { shrine: "The Shrine", crypt: "The Crypt" }
const LEFT = 66
const BOSS_BAR = { width: 440, height: 30 }

/** The meters and effects at the top left, the boss's bar, the way so far at the top right, and announcements. */
export class Hud {
  readonly #app: DungeonRun
  readonly #run: Run
  readonly #journey = element("div", { className: "journey" })
  readonly #heralds = element("div", { className: "heralds", role: "status" })
  readonly #hint = element("p", { className: "hint" })

  constructor(app: DungeonRun, run: Run) {
    const { game, sheets } = app
    const { k } = game
    const { health, energy, mana, role, powers } = run.hero
    this.#app = app
    this.#run = run

    let top = 13
    const addBar = (meter: Meter, style: Partial<MeterBarStyle> & { height: number }): void => {
      const bar = k.meterBar(meter, { ...HUD_STYLE, shows: "value", radius: 7, ...style })
      k.add([k.pos(LEFT, top), k.fixed(), k.z(LAYERS.hud), bar])
      top += style.height + 3
    }
    addBar(health, { label: "Health", color: COLORS.health, width: 280, height: 32, textSize: 20 })
    addBar(energy, { label: "Energy", color: COLORS.energy, width: 230, height: 24 })
    if (role.mana) addBar(mana, { label: "Mana", color: COLORS.mana, width: 230, height: 24, warnAt: 0 })
    k.add([
      k.pos(LEFT, top + 3),
      k.fixed(),
      k.z(LAYERS.hud),
      k.effectsRow(powers.buffs, { ...HUD_STYLE, textSize: 16, icons: (id) => upgradeIcon(sheets, id) }),
    ])

    game.addToScene(element("div", { className: "hud" }, this.#journey, this.#heralds, this.#hint))
    this.#refresh()
    this.#addBossBar()
  }

  react(event: RunEvent): void {
    const { room, boss } = this.#run
    if (event.type === "wave" && boss) {
      this.#addBossBar()
      this.#announce(boss.row.name)
    } else if (event.type === "wave" && event.number === 1) this.#announce(`Room ${room.number}`)
    else if (event.type === "cleared") this.#announce("Cleared!")
    else if (event.type === "enrage") this.#announce(`${boss?.row.name} is enraged`)
    if (["wave", "room", "upgrade", "gate-open", "cleared", "swap"].includes(event.type)) this.#refresh()
  }

  #refresh(): void {
    const { room, wave, hero, phase, gateOpen } = this.#run
    const pips = ROOMS.map(({ boss }, index) => {
      const state = index + 1 < room.number ? "done" : index + 1 === room.number ? "here" : ""
      return element("i", { className: `${state} ${boss ? "boss" : ""}` })
    })
    const waves =
      phase === "fight" && !room.boss ? ` · wave ${Math.max(1, wave)} of ${room.waves.length}` : ""
    this.#journey.replaceChildren(
      element("strong", {}, `Room ${room.number} of ${ROOMS.length}`),
      element("span", {}, THEME_NAMES[room.theme] + waves),
      element("div", { className: "pips", ariaHidden: "true" }, ...pips),
      heldUpgrades(this.#app.sheets, hero.powers),
    )
    const newest = hero.powers.held.active.at(-1)
    const isTrick =
      newest && UPGRADES[newest.name].kind === "active" && !(newest.name in hero.powers.loadout.abilities)
    const advice = isTrick
      ? UPGRADES[newest.name].description
      : "Step on the chest to see its part, then take the gate."
    const opening =
      room.number === 1 && phase === "fight" ? "Red ground is about to be hit. Step or dash out of it." : ""
    this.#hint.textContent = gateOpen ? advice : opening
  }

  #announce(words: string): void {
    this.#heralds.replaceChildren(element("p", {}, words))
  }

  #addBossBar(): void {
    const { k } = this.#app.game
    const { boss } = this.#run
    if (!boss) return
    const style = {
      ...HUD_STYLE,
      ...BOSS_BAR,
      label: boss.row.name,
      color: "#b83ce0",
      textSize: 20,
      radius: 7,
    }
    const bar = k.add([
      k.pos(WIDTH / 2, 13),
      k.anchor("top"),
      k.fixed(),
      k.z(LAYERS.hud),
      k.meterBar(boss.health, style),
    ])
    bar.onUpdate(() => {
      if (boss !== this.#run.boss) bar.destroy()
      else if (boss.phase === 2) bar.style.color = bar.style.warningColor
    })
  }
}
