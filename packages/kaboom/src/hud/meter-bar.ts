import type { Meter } from "@wickwork/meters"
import type { EngineInternals } from "../engine.ts"
import { type HudStyle, PALETTE } from "./style.ts"
import { percent, type WidgetComp, wholeUp, widget } from "./widget.ts"

/** What a bar reads. Every meter, battery and power grid has it. */
export type Gauge = Pick<Meter, "value" | "max" | "fraction">

/** The look of `k.meterBar`. */
export interface MeterBarStyle extends HudStyle {
  /** Text at the left end. Default: none. */
  label: string
  /** What the right end shows. Default `"percent"`. */
  shows: "percent" | "value" | "nothing"
  /** The fraction at or under which it takes the warning colour. Default 0.25. */
  warnAt: number
}

/** The component that `k.meterBar` makes. */
export type MeterBarComp = WidgetComp<MeterBarStyle>

const DEFAULTS: MeterBarStyle = {
  ...PALETTE,
  width: 220,
  height: 26,
  label: "",
  shows: "percent",
  warnAt: 0.25,
}
/** How much of the bar the trail of a loss gives up each second. */
const TRAIL_SPEED = 0.6

export function meterBar(
  k: EngineInternals,
  meter: Gauge,
  chosen: Partial<MeterBarStyle> = {},
): MeterBarComp {
  let trail = 0
  const amount = (): string => `${wholeUp(meter.value)}/${wholeUp(meter.max)}`
  return widget(k, chosen, {
    id: "meterBar",
    defaults: DEFAULTS,
    shows: [meter, "fraction", "torch.battery"],
    inspect: amount,
    draw(pen, style) {
      const { width, height, radius } = style
      const { fraction } = meter
      const edge = Math.min(3, height / 6)
      const inner = (share: number): [number, number, number, number] => [
        edge,
        edge,
        (width - 2 * edge) * share,
        height - 2 * edge,
      ]
      trail = Math.max(fraction, trail - TRAIL_SPEED * k.dt())

      pen.box([0, 0, width, height], style.frameColor, radius)
      pen.box(inner(1), style.trackColor, radius - edge)
      if (trail > fraction) pen.box(inner(trail), style.textColor, radius - edge, 0.75)
      pen.glossyBox(
        inner(fraction),
        fraction <= style.warnAt ? style.warningColor : style.color,
        radius - edge,
      )
      // A bar thinner than its text, such as one over an enemy, goes without.
      if (height < style.textSize) return
      const reading = style.shows === "percent" ? percent(fraction) : style.shows === "value" ? amount() : ""
      const margin = edge + 6
      const size = pen.sizeToFit(`${style.label} ${reading}`.trim(), width - 2 * margin, height - 2 * edge)
      pen.text(style.label, margin, height / 2, "left", size)
      pen.text(reading, width - margin, height / 2, "right", size)
    },
  })
}
