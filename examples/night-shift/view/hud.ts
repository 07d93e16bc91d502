import { type Engine, WIDTH } from "../../shared/game.ts"
import { LOW_POWER, type Mode, nameOf } from "../content/nights.ts"
import type { Shift } from "../rules/shift.ts"
import { FONT } from "./assets.ts"
import { COLORS } from "./painter.ts"

const STYLE = {
  font: FONT,
  textSize: 26,
  color: COLORS.verdigris,
  warningColor: COLORS.blood,
  textColor: COLORS.bone,
  trackColor: "#2a241d",
  frameColor: COLORS.soot,
}

/** The power, the usage and the time, all from the plugin's widgets. */
export function addHud(k: Engine, { power, night }: Shift, mode: Mode): void {
  const at = (x: number, y: number) => [k.pos(x, y), k.fixed()]
  const panel = (width: number, height: number) => [
    k.rect(width, height, { radius: 6 }),
    k.color(k.rgb(COLORS.soot)),
    k.opacity(0.85),
  ]

  k.add([...at(14, 620), ...panel(236, 88)])
  k.add([
    ...at(24, 628),
    k.meterBar(power, {
      ...STYLE,
      width: 216,
      height: 34,
      color: "#2f8f68",
      label: "Power",
      warnAt: LOW_POWER / 100,
    }),
  ])
  k.add([
    ...at(33, 668),
    k.powerUsage(power, { ...STYLE, width: 204, height: 32, cautionColor: COLORS.amber }),
  ])
  k.add([
    ...at(WIDTH - 14, 14),
    k.anchor("topright"),
    k.nightClock(night, { ...STYLE, color: COLORS.amber, height: 66, textSize: 46 }),
  ])

  const name = nameOf(mode)
  k.add([...at(66, 14), ...panel(26 + name.length * 11.4, 46)])
  k.add([
    ...at(79, 38),
    k.anchor("left"),
    k.text(name, { font: FONT, size: 28 }),
    k.color(k.rgb(COLORS.bone)),
  ])
}
