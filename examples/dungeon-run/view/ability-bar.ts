import type { Point } from "@wickwork/kaboom"
import { type Engine, HEIGHT, WIDTH } from "../../shared/game.ts"
import { colorOf } from "../../shared/view/colors.ts"
import { ABILITY_SLOTS, type AbilitySlot } from "../content/tuning.ts"
import type { Run } from "../rules/run.ts"
import { FONT, icon } from "./assets.ts"
import { type Hands, PAD_BUTTONS } from "./controls.ts"
import type { DungeonRun } from "./dungeon-run.ts"
import { upgradeIcon } from "./effects/upgrade-looks.ts"
import { LAYERS } from "./iso.ts"
import { COLORS, HUD_STYLE } from "./palette.ts"

type Button = AbilitySlot | "dash"

const MARGIN = 14
const GAP = 5

/** The dash and the abilities, in the bottom right corner. Each can be clicked or tapped. */
export class AbilityBar {
  readonly #run: Run
  readonly #size: number
  readonly #columns: number

  constructor({ game, sheets }: DungeonRun, run: Run, hands: Hands) {
    const { k } = game
    const { dash, powers } = run.hero
    this.#run = run
    this.#size = hands.stick.shown ? 88 : 60
    this.#columns = hands.stick.shown ? 4 : 7

    for (const button of ["dash", ...ABILITY_SLOTS] as const) {
      const held = () => (button === "dash" ? undefined : powers.loadout.nameIn(button))
      const [key, pad] = button === "dash" ? ["Space", "A"] : [String(button), PAD_BUTTONS[button][1]]
      const tile = k.add([
        k.pos(),
        k.fixed(),
        k.z(LAYERS.hud),
        k.cooldownIcon(() => (button === "dash" ? dash : powers.loadout.get(button)), {
          ...HUD_STYLE,
          width: this.#size,
          height: this.#size,
          key: () => (hands.usesPad ? pad : hands.stick.shown ? "" : key),
          icon: (id = held()) => (id ? upgradeIcon(sheets, id) : sheets.icon(icon("dash"))),
          ...(!game.allows("flashes") && { flash: 0 }),
        }),
      ])
      tile.onUpdate(() => {
        const corner = this.#cornerOf(button)
        tile.hidden = !corner
        if (corner) tile.pos = k.vec2(corner.x, corner.y)
      })
    }
    k.add([k.fixed(), k.z(LAYERS.hud), { draw: () => this.#drawWaiting(k) }])
  }

  buttonAt({ x, y }: Point): Button | undefined {
    return this.#buttons().find((button) => {
      const corner = this.#cornerOf(button) as Point
      const isWithin = (offset: number): boolean => offset >= 0 && offset <= this.#size + GAP
      return isWithin(x - corner.x) && isWithin(y - corner.y)
    })
  }

  #buttons(): Button[] {
    return [...ABILITY_SLOTS.filter((slot) => this.#run.hero.powers.loadout.get(slot)), "dash"]
  }

  /** The dash keeps the corner, and the rest run back from it in rows. */
  #cornerOf(button: Button): Point | undefined {
    const place = this.#buttons().reverse().indexOf(button)
    if (place < 0) return undefined
    const pitch = this.#size + GAP
    return {
      x: WIDTH - MARGIN + GAP - pitch * (1 + (place % this.#columns)),
      y: HEIGHT - MARGIN + GAP - pitch * (1 + Math.floor(place / this.#columns)),
    }
  }

  /** Between fights, a pause sign on each cooldown that has stopped, and a line that says why. */
  #drawWaiting(k: Engine): void {
    const { phase, hero } = this.#run
    if (phase === "fight" || this.#run.over) return
    const waiting = ABILITY_SLOTS.filter((slot) => (hero.powers.loadout.get(slot)?.remaining ?? 0) > 0)
    if (waiting.length === 0) return
    const [ink, gold] = [colorOf(k, COLORS.ink), colorOf(k, COLORS.gold)]
    for (const slot of waiting) {
      const { x, y } = this.#cornerOf(slot) as Point
      const pos = k.vec2(x + this.#size - 10, y + 10)
      k.drawCircle({ pos, radius: 11, color: gold, fixed: true })
      for (const side of [-3, 3]) {
        k.drawRect({ pos: pos.add(side, 0), width: 4, height: 11, anchor: "center", color: ink, fixed: true })
      }
    }
    const top = (this.#cornerOf(this.#buttons()[0] as Button) as Point).y
    const pos = k.vec2(WIDTH - MARGIN, top - 8)
    const text = "Cooldowns wait for the next fight"
    k.drawText({ text, font: FONT, size: 18, pos, anchor: "botright", color: gold, fixed: true })
  }
}
