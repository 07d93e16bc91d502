import type { Night } from "@wickwork/night"
import type { EngineInternals } from "../engine.ts"
import { stepped } from "./pen.ts"
import { type HudStyle, PALETTE } from "./style.ts"
import { type WidgetComp, widget } from "./widget.ts"

/** What `k.nightClock` reads from a night. */
export type NightTime = Pick<Night, "label" | "label12" | "progress">

/** The look of `k.nightClock`. */
export interface NightClockStyle extends HudStyle {
  /** A 24-hour clock (the default) or a 12-hour one. */
  hours: 12 | 24
}

/** The component that `k.nightClock` makes. */
export type NightClockComp = WidgetComp<NightClockStyle>

const DEFAULTS: NightClockStyle = {
  ...PALETTE,
  width: 170,
  height: 60,
  textSize: 28,
  radius: 8,
  color: "#f5c451",
  hours: 24,
}

export function nightClock(
  k: EngineInternals,
  night: NightTime,
  chosen: Partial<NightClockStyle> = {},
): NightClockComp {
  return widget(k, chosen, {
    id: "nightClock",
    defaults: DEFAULTS,
    shows: [night, "label12", "shift.night"],
    read: () => night,
    inspect: ({ label }) => label,
    picture(pen, style) {
      const { width, height } = style
      const line = height / 15
      const margin = 3.5 * line
      const track = width - 2 * margin
      const y = height - 3 * line

      const showPanel = pen.kept(() => pen.box([0, 0, width, height], style.frameColor, style.radius, 0.92))
      const showTime = pen.kept((time: string) => {
        pen.text(time, width / 2, height * 0.42, "center", pen.sizeToFit(time, track, height * 0.55))
      })
      const showProgress = pen.kept((progress: number) => {
        pen.box([margin, y - line / 2, track, line], style.trackColor, line / 2)
        pen.box([margin, y - line / 2, track * progress, line], style.color, line / 2)
        pen.dot(margin + track * progress, y, line * 1.2, style.color)
      })

      return () => {
        showPanel()
        showTime(style.hours === 12 ? night.label12 : night.label)
        showProgress(stepped(night.progress, track))
      }
    },
  })
}
