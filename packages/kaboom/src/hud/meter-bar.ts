import type { Meter } from "@wickwork/meters"
import type { EngineInternals } from "../engine.ts"
import { type Box, stepped } from "./pen.ts"
import { type HudStyle, PALETTE } from "./style.ts"
import { type WidgetComp, wholeUp, widget } from "./widget.ts"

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
  return widget(k, chosen, {
    id: "meterBar",
    defaults: DEFAULTS,
    shows: [meter, "fraction", "torch.battery"],
    read: () => meter,
    inspect: ({ value, max }) => `${wholeUp(value)}/${wholeUp(max)}`,
    picture(pen, style) {
      const { width, height, radius, label, shows } = style
      const edge = Math.min(3, height / 6)
      const room = width - 2 * edge
      const inner = (share: number): Box => [edge, edge, room * share, height - 2 * edge]

      const showTrack = pen.kept(() => {
        pen.box([0, 0, width, height], style.frameColor, radius)
        pen.box(inner(1), style.trackColor, radius - edge)
      })
      const showTrail = pen.kept((share: number) =>
        pen.box(inner(share), style.textColor, radius - edge, 0.75),
      )
      const showFill = pen.kept((share: number, isLow: boolean) => {
        pen.glossyBox(inner(share), isLow ? style.warningColor : style.color, radius - edge)
      })
      const showText = pen.kept((amount?: number, max?: number) => {
        const reading = amount === undefined ? "" : max === undefined ? `${amount}%` : `${amount}/${max}`
        const margin = edge + 6
        const size = pen.sizeToFit(`${label} ${reading}`.trim(), width - 2 * margin, height - 2 * edge)
        pen.text(label, margin, height / 2, "left", size)
        pen.text(reading, width - margin, height / 2, "right", size)
      })

      return ({ fraction }) => {
        trail = trail > fraction ? Math.max(fraction, trail - TRAIL_SPEED * k.dt()) : fraction
        showTrack()
        if (trail > fraction) showTrail(stepped(trail, room))
        showFill(stepped(fraction, room), fraction <= style.warnAt)
        // A bar thinner than its text, such as one over an enemy, goes without.
        if (height < style.textSize) return
        if (shows === "percent") showText(wholeUp(fraction * 100))
        else if (shows === "value") showText(wholeUp(meter.value), wholeUp(meter.max))
        else showText()
      }
    },
  })
}
