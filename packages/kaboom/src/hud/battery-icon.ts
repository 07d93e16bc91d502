import type { EngineInternals } from "../engine.ts"
import type { Gauge } from "./meter-bar.ts"
import { type HudStyle, PALETTE } from "./style.ts"
import { percent, type WidgetComp, widget } from "./widget.ts"

/** The look of `k.batteryIcon`. */
export interface BatteryIconStyle extends HudStyle {
  /** How many cells it has. Default 5. */
  cells: number
  /** The fraction at or under which it takes the warning colour. Default 0.2. */
  warnAt: number
}

/** The component that `k.batteryIcon` makes. */
export type BatteryIconComp = WidgetComp<BatteryIconStyle>

const DEFAULTS: BatteryIconStyle = { ...PALETTE, width: 170, height: 32, textSize: 18, cells: 5, warnAt: 0.2 }

export function batteryIcon(
  k: EngineInternals,
  battery: Gauge & { readonly spares?: number },
  chosen: Partial<BatteryIconStyle> = {},
): BatteryIconComp {
  const caption = (): string => {
    const { spares = 0 } = battery
    return percent(battery.fraction) + (spares > 0 ? ` +${spares === Infinity ? "∞" : spares}` : "")
  }
  return widget(k, chosen, {
    id: "batteryIcon",
    defaults: DEFAULTS,
    shows: [battery, "fraction", "torch.battery"],
    inspect: caption,
    draw(pen, style) {
      const { height, radius, cells } = style
      const { fraction } = battery
      const low = fraction <= style.warnAt
      const line = height / 16
      const body = Math.min(height * 2.2, style.width - 3 * line)
      const casing = low ? style.warningColor : style.textColor

      pen.box([body - 2 * line, height * 0.25, 5 * line, height * 0.5], style.frameColor, radius / 2)
      pen.box([0, 0, body, height], style.frameColor, radius + line)
      pen.box([body - 2 * line, height * 0.25 + line, 4 * line, height * 0.5 - 2 * line], casing, radius / 3)
      pen.box([line, line, body - 2 * line, height - 2 * line], casing, radius)
      pen.box([2 * line, 2 * line, body - 4 * line, height - 4 * line], style.frameColor, radius - line)

      const pitch = (body - 5 * line) / cells
      for (let cell = 0; cell < cells; cell++) {
        const filled = Math.min(1, fraction * cells - cell)
        const x = 3 * line + cell * pitch
        pen.box([x, 3 * line, pitch - line, height - 6 * line], style.trackColor)
        pen.glossyBox(
          [x, 3 * line, (pitch - line) * filled, height - 6 * line],
          low ? style.warningColor : style.color,
          0,
        )
      }
      const [text, x] = [caption(), body + 7 * line]
      pen.text(text, x, height / 2, "left", pen.sizeToFit(text, style.width - x - line, height * 0.8))
    },
  })
}
