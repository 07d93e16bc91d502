import type { Point } from "@wickwork/kaboom"
import type { GameObj } from "kaboom"
import type { Run } from "../../rules/run.ts"
import type { Fx } from "../effects/fx.ts"
import { LAYERS, SQUASH, toScreen } from "../iso.ts"
import type { Scenery } from "./scenery.ts"

const AMBIENT = "#424878"
const FLAME = { squash: 0.62, waver: 0.2, color: "#ff9440" }
/** The shrine's pale walls need less light than the crypt's. */
const BRIGHTNESS = { shrine: 0.4, crypt: 0.62 }

/** The dark, and the lamps of the hero, a boss, the flames and the open gate. */
export class Night {
  readonly #fx: Fx
  readonly #run: Run
  #lamps: GameObj[] = []

  constructor(fx: Fx, run: Run) {
    const { k, game, figures } = fx
    this.#fx = fx
    this.#run = run
    const { darkness } = k.add([k.darkness({ ambient: AMBIENT }), k.z(LAYERS.darkness)])
    const at = (): Point => toScreen(figures.placeOf(run.hero), 20)
    k.add([k.lamp({ at, range: 360, squash: 0.62, color: "#ffd098", brightness: 0.72 })])
    const gate = k.add([
      k.lamp({ at: () => toScreen(run.room.gate, 30), range: 260, squash: SQUASH, brightness: 0.4 }),
    ])
    const atBoss = (): Point => toScreen(figures.placeOf(run.boss ?? run.hero), 50)
    const boss = k.add([k.lamp({ at: atBoss, range: 230, squash: 0.8, color: "#ffd8d0", brightness: 0.6 })])
    k.onUpdate(() => {
      boss.hidden = !run.boss
      darkness.flicker = game.allows("flashes")
      gate.hidden = !run.gateOpen
    })
    fx.isDark = true
  }

  light(scenery: Scenery): void {
    const { k } = this.#fx
    for (const lamp of this.#lamps) lamp.destroy()
    const flame = { ...FLAME, brightness: BRIGHTNESS[this.#run.room.theme] }
    const braziers = this.#run.room.obstacles.filter(({ kind }) => kind === "brazier")
    this.#lamps = [
      ...scenery.torches.map(({ x, y }) =>
        k.add([k.lamp({ ...flame, at: { x, y: y + 22 }, range: 190, squash: 0.85 })]),
      ),
      ...braziers.map((brazier) => k.add([k.lamp({ ...flame, at: toScreen(brazier, 20), range: 310 })])),
    ]
  }
}
