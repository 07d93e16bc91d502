import type { EngineInternals } from "../engine.ts"
import type { Box, Pen } from "./pen.ts"
import { type HudStyle, PALETTE, type Paint } from "./style.ts"
import { type WidgetComp, widget } from "./widget.ts"

/** What `k.powerUsage` reads from a power grid. */
export interface Usage {
  /** How many consumers are on. */
  readonly usage: number
  /** All of them. */
  readonly consumers: readonly string[]
}

/** The look of `k.powerUsage`. */
export interface PowerUsageStyle extends HudStyle {
  /** Text before the bars. Default `"Usage"`. */
  label: string
  /** The bars between the first and the last. */
  cautionColor: Paint
}

/** The component that `k.powerUsage` makes. */
export type PowerUsageComp = WidgetComp<PowerUsageStyle>

const DEFAULTS: PowerUsageStyle = {
  ...PALETTE,
  width: 130,
  height: 28,
  radius: 3,
  label: "Usage",
  cautionColor: "#f5c451",
}

export function powerUsage(
  k: EngineInternals,
  grid: Usage,
  chosen: Partial<PowerUsageStyle> = {},
): PowerUsageComp {
  return widget(k, chosen, {
    id: "powerUsage",
    defaults: DEFAULTS,
    shows: [grid, "usage", "office.power"],
    read: () => grid,
    inspect: ({ usage, consumers }) => `${usage} of ${consumers.length}`,
    picture(pen, style) {
      const showBars = pen.kept((usage: number, bars: number) => drawBars(pen, style, usage, bars))
      return ({ usage, consumers }) => showBars(usage, consumers.length)
    },
  })
}

function drawBars(pen: Pen, style: PowerUsageStyle, usage: number, bars: number): void {
  const { width, height, radius } = style
  const pitch = Math.min(height * 0.75, (style.label ? width / 2 : width) / bars)
  const edge = Math.min(2, pitch / 8)

  const room = width - bars * pitch - height / 8
  pen.text(style.label, 1, height * 0.6, "left", pen.sizeToFit(style.label, room, height * 0.75))
  for (let bar = 0; bar < bars; bar++) {
    // The bars rise like steps, so the level reads without colour.
    const tall = height * (0.4 + (0.6 * (bar + 1)) / bars)
    const x = width - (bars - bar) * pitch + edge
    const lit = bar < bars / 3 ? style.color : bar < bars - 1 ? style.cautionColor : style.warningColor
    const inside: Box = [x + edge, height - tall + edge, pitch - 3 * edge, tall - 2 * edge]
    pen.box([x, height - tall, pitch - edge, tall], style.frameColor, radius)
    if (bar < usage) pen.glossyBox(inside, lit, radius - edge)
    else pen.box(inside, style.trackColor, radius - edge)
  }
}
