import type { ActiveEffect } from "@wickwork/abilities"
import type { EngineInternals } from "../engine.ts"
import { describeEffects, inWords, timeLeft } from "../wording.ts"
import { type HudStyle, PALETTE } from "./style.ts"
import { type Icon, Tile } from "./tile.ts"
import { entryFor, type Live, reader, type WidgetComp, widget } from "./widget.ts"

/** What `k.effectsRow` reads. An `Effects` has it. */
export interface EffectList<Name extends string = string> {
  /** What is active, in the order in which it is drawn. */
  readonly active: readonly ActiveEffect<Name>[]
}

/** The look of `k.effectsRow`. Its `height` is that of an icon and the time under it. */
export interface EffectsRowStyle<Name extends string = string> extends HudStyle {
  /** Each effect's icon, as a table or a function. Default: the first two letters of its name. */
  icons: { readonly [Key in Name]?: Icon } | ((name: Name) => Icon | undefined)
  /** Which effects to show. Default: all. */
  filter(effect: ActiveEffect<Name>): boolean
  /** Pixels between icons. Default 4. */
  gap: number
  /** Writes the time left. For whole turns, pass `String`. */
  formatTime(seconds: number): string
}

/** The component that `k.effectsRow` makes. */
export type EffectsRowComp<Name extends string = string> = WidgetComp<EffectsRowStyle<Name>>

const DEFAULTS = {
  ...PALETTE,
  width: 304,
  height: 56,
  textSize: 14,
  radius: 7,
  icons: {},
  filter: () => true,
  gap: 4,
  formatTime: timeLeft,
}
/** The icon's share of the height. */
const ICON_SHARE = 5 / 7

export function effectsRow<Name extends string>(
  k: EngineInternals,
  source: Live<EffectList<Name>>,
  chosen: Partial<EffectsRowStyle<Name>> = {},
): EffectsRowComp<Name> {
  const read = reader("effectsRow", source, "active", "hero.effects")
  const shown = (style: EffectsRowStyle<Name>) =>
    read()?.active.filter((effect) => style.filter(effect)) ?? []
  return widget<EffectsRowStyle<Name>>(k, chosen, {
    id: "effectsRow",
    defaults: DEFAULTS,
    inspect: (style) => describeEffects(shown(style)),
    draw(pen, style) {
      const { width, height, gap } = style
      const effects = shown(style)
      const side = Math.min(width, Math.round(height * ICON_SHARE))
      const places = Math.min(effects.length, Math.floor((width + gap) / (side + gap)))
      const left = Math.round((width + gap - places * (side + gap)) * pen.alignment)

      effects.slice(0, places).forEach(({ name, stacks, remaining, progress }, place) => {
        const tile = new Tile(pen, style, left + place * (side + gap), 0, side)
        if (place === places - 1 && effects.length > places) {
          tile.face({ letter: `+${effects.length - place}`, color: style.trackColor }, true)
          return
        }
        tile.face(entryFor(style.icons, name) ?? [...inWords(name)].slice(0, 2).join(""), true)
        tile.sweep(0, progress, 0.6)
        if (stacks > 1) tile.badge(String(stacks), "botright")
        if (remaining === Infinity) return
        const time = style.formatTime(remaining)
        const size = pen.sizeToFit(time, side - 2, height - side - 2)
        pen.text(time, tile.middle[0], (side + height) / 2, "center", size)
      })
    },
  })
}
