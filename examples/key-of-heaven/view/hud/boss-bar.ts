import type { GameObj } from "kaboom"
import type { Enemy } from "../../../shared/combat/enemy.ts"
import { element } from "../../../shared/ui/element.ts"
import { urlOf } from "../assets.ts"
import type { Fx } from "../level/fx.ts"
import { COLORS, HUD_STYLE, LAYERS } from "../palette.ts"

const CORNER = { x: 736, y: 684 }
const STYLE = {
  ...HUD_STYLE,
  width: 440,
  height: 22,
  color: "#a0308c",
  warningColor: COLORS.health,
  shows: "nothing",
} as const

/** Shows the health of whichever boss is standing, and returns the element that holds its name and portrait. */
export function bossBar({ k, mission }: Fx): HTMLElement {
  const label = element("div", { className: "boss" })
  let shown: Enemy | undefined
  let bar: GameObj | undefined
  k.onUpdate(() => {
    if (shown === mission.boss) return
    shown = mission.boss
    bar?.destroy()
    label.replaceChildren()
    if (!shown) return
    const gauge = k.meterBar(shown.health, { ...STYLE, warnAt: shown.row.boss?.enragesAt ?? 0 })
    bar = k.add([k.pos(CORNER.x, CORNER.y), k.fixed(), k.z(LAYERS.hud), gauge])
    const face = element("i")
    face.style.backgroundImage = `url("${urlOf(`portrait-${shown.kind}`)}")`
    label.append(element("strong", {}, shown.row.name), face)
  })
  return label
}
