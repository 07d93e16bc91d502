import type { EngineInternals } from "../engine.ts"
import type { Gauge } from "./meter-bar.ts"
import { type Box, stepped } from "./pen.ts"
import { type HudStyle, PALETTE } from "./style.ts"
import { type WidgetComp, wholeUp, widget } from "./widget.ts"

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
  return widget(k, chosen, {
    id: "batteryIcon",
    defaults: DEFAULTS,
    shows: [battery, "fraction", "torch.battery"],
    read: () => battery,
    inspect: ({ fraction, spares = 0 }) => captionOf(wholeUp(fraction * 100), spares),
    picture(pen, style) {
      const { height, radius, cells } = style
      const line = height / 16
      const body = Math.min(height * 2.2, style.width - 3 * line)
      const pitch = (body - 5 * line) / cells
      const boxOf = (cell: number, filled: number): Box => {
        return [3 * line + cell * pitch, 3 * line, (pitch - line) * filled, height - 6 * line]
      }
      const fill = (cell: number, filled: number, isLow: boolean): void => {
        pen.glossyBox(boxOf(cell, filled), isLow ? style.warningColor : style.color, 0)
      }

      const showBody = pen.kept((fullCells: number, isLow: boolean) => {
        const casing = isLow ? style.warningColor : style.textColor
        pen.box([body - 2 * line, height * 0.25, 5 * line, height * 0.5], style.frameColor, radius / 2)
        pen.box([0, 0, body, height], style.frameColor, radius + line)
        pen.box(
          [body - 2 * line, height * 0.25 + line, 4 * line, height * 0.5 - 2 * line],
          casing,
          radius / 3,
        )
        pen.box([line, line, body - 2 * line, height - 2 * line], casing, radius)
        pen.box([2 * line, 2 * line, body - 4 * line, height - 4 * line], style.frameColor, radius - line)
        for (let cell = 0; cell < cells; cell++) {
          pen.box(boxOf(cell, 1), style.trackColor)
          if (cell < fullCells) fill(cell, 1, isLow)
        }
      })
      const showLastCell = pen.kept(fill)
      const showCaption = pen.kept((percent: number, spares: number) => {
        const text = captionOf(percent, spares)
        const x = body + 7 * line
        pen.text(text, x, height / 2, "left", pen.sizeToFit(text, style.width - x - line, height * 0.8))
      })

      return ({ fraction, spares = 0 }) => {
        const isLow = fraction <= style.warnAt
        const level = Math.max(0, fraction) * cells
        const fullCells = Math.floor(level)
        showBody(fullCells, isLow)
        if (fullCells < cells) showLastCell(fullCells, stepped(level - fullCells, pitch - line), isLow)
        showCaption(wholeUp(fraction * 100), spares)
      }
    },
  })
}

function captionOf(percent: number, spares: number): string {
  return spares > 0 ? `${percent}% +${spares === Infinity ? "∞" : spares}` : `${percent}%`
}
