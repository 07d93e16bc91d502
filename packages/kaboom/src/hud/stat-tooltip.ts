import type { Explanation, Stats } from "@wickwork/stats"
import type { EngineInternals } from "../engine.ts"
import { brief, inWords } from "../wording.ts"
import { type Offset, type Pen, scaledBy } from "./pen.ts"
import { type Line, Panel } from "./stat-panel.ts"
import { type HudStyle, PALETTE, type Paint } from "./style.ts"
import { type Live, present, reader, type WidgetComp, widget } from "./widget.ts"

/** What `k.statTooltip` reads: the result of a sheet's `explain`, or one stat of a weapon's `preview`. */
export interface Breakdown extends Explanation {
  /** The value before a swap. */
  current?: number
}

/** The look of `k.statTooltip`. Its `height` is that of one line, and it grows to hold them. */
export interface StatTooltipStyle extends HudStyle {
  /** The heading. Default: the stat's name in words, if the tooltip was given one. */
  label: Live<string>
  /** What each source is called, as a table or a function. Default: its name in words. */
  names: Readonly<Record<string, string>> | ((source: string) => string | undefined)
  /** What the line of the base is called. Default `"Base"`. */
  baseLabel: string
  /** What the line of the stat's bounds is called. Default `"Limit"`. */
  limitLabel: string
  /** Whether less is better, as for a cost. Good is drawn in `color`, and bad in `warningColor`. Default false. */
  lowerIsBetter: Live<boolean>
  /** The most lines of sources. The last of them then sums the rest. Default 8. */
  maxSources: number
  /** Writes a value, or the size of a share. Default: at most two decimals. */
  format(value: number): string
}

/** The component that `k.statTooltip` makes. */
export type StatTooltipComp = WidgetComp<StatTooltipStyle>

const DEFAULTS: StatTooltipStyle = {
  ...PALETTE,
  width: 260,
  height: 22,
  textSize: 18,
  radius: 8,
  label: "",
  names: {},
  baseLabel: "Base",
  limitLabel: "Limit",
  lowerIsBetter: false,
  maxSources: 8,
  format: brief,
}
/** In lines: the heading, and the space above and below the rest. */
const HEADING = 1.6
const PADDING = 0.25
const ARROW_UP: Offset[] = [
  [0, -1],
  [1, 0.8],
  [-1, 0.8],
]

export function statTooltip(
  k: EngineInternals,
  source: object,
  second: unknown,
  third?: object,
): StatTooltipComp {
  if (typeof second !== "string" && typeof second !== "function") {
    const read = reader("statTooltip", source as Live<Breakdown>, "clamped", 'hero.stats, "speed"')
    return tooltip(k, read, "", second as object | undefined)
  }
  const stat = second as Live<string>
  const readSheet = reader("statTooltip", source as Live<Stats>, "explain", 'hero.stats, "speed"')
  const read = (): Breakdown | undefined => {
    const name = present(stat)
    return name === undefined ? undefined : readSheet()?.explain(name)
  }
  // So that an unknown stat throws at the call.
  if (typeof source !== "function" && typeof stat === "string") read()
  return tooltip(k, read, () => inWords(present(stat) ?? ""), third)
}

function tooltip(
  k: EngineInternals,
  read: () => Breakdown | undefined,
  label: Live<string>,
  chosen: Partial<StatTooltipStyle> = {},
): StatTooltipComp {
  const kept = new Panel()
  return widget<StatTooltipStyle, Panel | undefined>(k, chosen, {
    id: "statTooltip",
    defaults: { ...DEFAULTS, label },
    read(style) {
      const breakdown = read()
      return breakdown && kept.update(breakdown, style)
    },
    heightOf: (style, panel) => (panel ? heightOf(panel.length, style) : 0),
    inspect(panel, style) {
      if (!panel) return "empty"
      const heading = { name: present(style.label) ?? "", amount: panel.heading.amount }
      const shown = [heading, ...panel.lines.slice(0, panel.length)]
      return shown.map(({ name, amount }) => `${name} ${amount}`.trim()).join(", ")
    },
    picture: panelPicture,
  })
}

function heightOf(lines: number, style: HudStyle): number {
  return Math.round((HEADING + 2 * PADDING + lines) * style.height)
}

function panelPicture(pen: Pen, style: StatTooltipStyle): (panel: Panel | undefined) => void {
  const { width, height: pitch, radius } = style
  const margin = pitch / 2
  /** `gain` is 1 for better, -1 for worse, or 0. */
  const paintOf = (gain: number): Paint => {
    if (gain === 0) return style.textColor
    return gain > 0 ? style.color : style.warningColor
  }
  const write = (
    name: string,
    amount: string,
    gain: number,
    y: number,
    tallest: number,
    right: number,
  ): void => {
    const size = pen.sizeToFit(`${name} ${amount}`, right - margin, tallest)
    pen.plainText(name, margin, y, "left", size, style.textColor)
    pen.plainText(amount, right, y, "right", size, paintOf(gain))
  }

  const showGround = pen.kept((lines: number) => {
    const height = heightOf(lines, style)
    pen.box([0, 0, width, height], style.trackColor, radius)
    pen.box([1, 1, width - 2, height - 2], style.frameColor, radius - 1)
    pen.box([margin, Math.round(HEADING * pitch), width - 2 * margin, 1], style.trackColor)
  })
  const showHeading = pen.kept((name: string, amount: string, gain: number) => {
    const middle = (HEADING / 2 + 0.05) * pitch
    // It points up for better, not for more, so that colour is not the only sign of that.
    const arrow = gain * pitch * 0.27
    write(name, amount, gain, middle, pitch * 0.85, width - margin - 3 * Math.abs(arrow))
    if (arrow)
      pen.shape(width - margin - Math.abs(arrow), middle - 1, ARROW_UP.map(scaledBy(arrow)), paintOf(gain))
  })
  const rows: ((name: string, amount: string, gain: number) => void)[] = []
  const newRow = (index: number) => {
    const y = (HEADING + PADDING + index + 0.5) * pitch
    const tallest = Math.min(pitch * 0.7, style.textSize * 0.84)
    return pen.kept((name: string, amount: string, gain: number) =>
      write(name, amount, gain, y, tallest, width - margin),
    )
  }

  return (panel) => {
    if (!panel) return
    const { heading, lines, length } = panel
    const better = present(style.lowerIsBetter) ? -1 : 1
    showGround(length)
    showHeading(present(style.label) ?? "", heading.amount, better * heading.direction)
    for (let index = 0; index < length; index++) {
      const { name, amount, direction } = lines[index] as Line
      const showRow = rows[index] ?? newRow(index)
      rows[index] = showRow
      showRow(name, amount, better * direction)
    }
  }
}
