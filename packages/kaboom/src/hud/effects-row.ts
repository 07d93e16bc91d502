import type { ActiveEffect } from "@wickwork/abilities"
import type { EngineInternals } from "../engine.ts"
import { remember } from "../remember.ts"
import { describeEffects, inWords, timeLeft } from "../wording.ts"
import type { Pen } from "./pen.ts"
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
const NONE: readonly never[] = []

const initialsOf = /* @__PURE__ */ remember((name: string) => [...inWords(name)].slice(0, 2).join(""))

export function effectsRow<Name extends string>(
  k: EngineInternals,
  source: Live<EffectList<Name>>,
  chosen: Partial<EffectsRowStyle<Name>> = {},
): EffectsRowComp<Name> {
  const read = reader("effectsRow", source, "active", "hero.effects")
  return widget<EffectsRowStyle<Name>, readonly ActiveEffect<Name>[]>(k, chosen, {
    id: "effectsRow",
    defaults: DEFAULTS,
    read(style) {
      const active = read()?.active ?? NONE
      return active.length > 0 ? shownOf(active, style) : NONE
    },
    inspect: describeEffects,
    picture(pen, style) {
      const { width, height, gap } = style
      const side = Math.min(width, Math.round(height * ICON_SHARE))
      const mostPlaces = Math.floor((width + gap) / (side + gap))
      const slots = new Map<number, Slot<Name>>()
      const slotAt = (x: number): Slot<Name> => {
        const slot = slots.get(x) ?? newSlot(pen, style, x, side)
        slots.set(x, slot)
        return slot
      }
      return (effects) => {
        const places = Math.min(effects.length, mostPlaces)
        const left = Math.round((width + gap - places * (side + gap)) * pen.alignment)
        for (let place = 0; place < places; place++) {
          const { showEffect, showRest } = slotAt(left + place * (side + gap))
          if (place === places - 1 && effects.length > places) showRest(effects.length - place)
          else showEffect(effects[place] as ActiveEffect<Name>)
        }
      }
    },
  })
}

function shownOf<Name extends string>(active: readonly ActiveEffect<Name>[], style: EffectsRowStyle<Name>) {
  return active.filter((effect) => style.filter(effect))
}

/** One place in the row. It shows an effect, or how many did not fit. */
interface Slot<Name extends string> {
  showEffect(effect: ActiveEffect<Name>): void
  showRest(count: number): void
}

function newSlot<Name extends string>(
  pen: Pen,
  style: EffectsRowStyle<Name>,
  x: number,
  side: number,
): Slot<Name> {
  const tile = new Tile(pen, style, x, 0, side)
  const showStacks = tile.newBadge("botright")
  const showTime = pen.kept((time: string) => {
    const size = pen.sizeToFit(time, side - 2, style.height - side - 2)
    pen.text(time, tile.middle[0], (side + style.height) / 2, "center", size)
  })
  return {
    showEffect({ name, stacks, remaining, progress }) {
      tile.face(entryFor(style.icons, name) ?? initialsOf(name), true)
      tile.sweep(0, progress, 0.6)
      if (stacks > 1) showStacks(stacks)
      if (remaining !== Infinity) showTime(style.formatTime(remaining))
    },
    showRest(count) {
      tile.face({ letter: `+${count}`, color: style.trackColor }, true)
    },
  }
}
