import type { Point } from "@wickwork/kaboom"
import { circle, cone } from "../../../shared/combat/geometry.ts"
import type { Picture } from "../../../shared/view/sheets.ts"
import { fadeLate } from "../../../shared/view/transients.ts"
import { effect, icon } from "../assets.ts"
import { PIXELS_A_TILE, SQUASH, toScreen } from "../iso.ts"
import { COLORS } from "../palette.ts"
import { type Effect, radiusOf } from "./cue.ts"
import { CHEST } from "./fx.ts"

// Effects that are drawn afresh in each frame, for as long as their cause lasts.

const ICE_RADIUS = 94
const AROUND = [0, 1, 2, 3, 4, 5].map((step) => (step * Math.PI) / 3)

/** A coloured edge round the hero. */
export const outline =
  (width: number): Effect =>
  (fx, { hero, color }) =>
    fx.ground.once(() => {
      const { picture, feet } = fx.figures.of(hero)
      for (const angle of AROUND) {
        const at = { x: feet.x + Math.cos(angle) * width, y: feet.y + Math.sin(angle) * width }
        fx.sheets.draw(picture, at, { color, solid: true, opacity: 0.7 })
      }
    })

/** A colour that comes and goes over the hero. */
export const sheen: Effect = (fx, { hero, color }) =>
  fx.air.once(() => {
    const { picture, feet } = fx.figures.of(hero)
    fx.sheets.draw(picture, feet, { color, solid: true, opacity: 0.22 + 0.14 * Math.sin(fx.clock.now * 3) })
  })

export const bubble: Effect = (fx, { at, color }) =>
  fx.air.once(() =>
    fx.sheets.draw(effect("shield-bubble"), toScreen(at, 34), {
      color,
      scale: 1 + 0.03 * Math.sin(fx.clock.now * 5),
    }),
  )

interface Orbit {
  /** Default: the upgrade's icon. */
  picture?: Picture
  /** For each stack. */
  count?: number
  height: number
  speed: number
}

/** Things that circle the hero, and pass behind him. */
export const orbit =
  ({ picture, count = 1, height, speed }: Orbit): Effect =>
  (fx, { id, at, color, stacks }) => {
    const middle = toScreen(at, height)
    for (let index = 0; index < count * stacks; index++) {
      const angle = fx.clock.now * speed + (index * 2 * Math.PI) / (count * stacks)
      const point = { x: middle.x + Math.cos(angle) * 42, y: middle.y + Math.sin(angle) * 18 }
      const layer = Math.sin(angle) > 0 ? fx.air : fx.ground
      layer.once(() => {
        fx.sheets.draw(effect("glow"), point, { color, scale: 0.36, opacity: 0.8 })
        if (picture) fx.sheets.draw(picture, point, { color, scale: 0.85, angle })
        else fx.drawIcon(icon(id), point, color, 0.38)
      })
    }
  }

/** A ring that turns under the hero's feet. */
export const sigil =
  (scale: number, speed: number): Effect =>
  (fx, { at, color }) =>
    fx.ground.once(() =>
      fx.sheets.draw(effect("spin-ring"), toScreen(at), {
        color,
        scale,
        squash: SQUASH,
        angle: fx.clock.now * speed,
      }),
    )

export const halo: Effect = (fx, { at, color }) =>
  fx.air.once(() => {
    const middle = toScreen(at, 84 + 2 * Math.sin(fx.clock.now * 3))
    const ring = Array.from({ length: 21 }, (_, step): Point => {
      const angle = (step * Math.PI) / 10
      return { x: middle.x + Math.cos(angle) * 15, y: middle.y + Math.sin(angle) * 5 }
    })
    fx.sheets.draw(effect("glow"), middle, { color, scale: 0.55, squash: 0.6, opacity: 0.7 })
    fx.shapes.stroke(ring, color, 1, 3)
  })

/** A dial round the hero's feet that fills with a charge. A mere click does not show it. */
export const dial: Effect = (fx, { at, color, progress }) =>
  fx.ground.once(() => {
    if (progress < 0.15) return
    const arc = 2 * Math.PI * progress
    fx.shapes.fill({ kind: "cone", ...at, radius: 1, angle: arc / 2 - 0.75 * Math.PI, arc }, color, 0.45)
    fx.shapes.outline(circle(at, 1), color, 0.9)
  })

export const area =
  (opacity: number): Effect =>
  (fx, { shape, color }) =>
    fx.ground.once(() => {
      if (!shape) return
      fx.shapes.fill(shape, color, opacity)
      fx.shapes.outline(shape, color, Math.min(1, opacity * 6), 1.5)
    })

/** Where a shot may go: a line to the point of aim, or with `spread` the fan that shots stray over. */
export const sights =
  (spread: boolean): Effect =>
  (fx, { at, hero, color }) =>
    fx.ground.once(() => {
      const fan = cone(at, hero.facing, 2.4, hero.weapon.stats.get("spread"))
      if (spread) fx.shapes.fill(fan, color, 0.3)
      else fx.shapes.stroke([toScreen(at), toScreen(hero.aim)], color, 0.45, 1)
      if (!spread) fx.shapes.outline(circle(hero.aim, 0.3), color, 0.8, 1.5)
    })

export const ice: Effect = (fx, { at, shape, progress }) =>
  fx.ground.once(() => {
    const scale = (Math.min(1, 0.3 + progress * 20) * radiusOf(shape) * PIXELS_A_TILE) / ICE_RADIUS
    const opacity = 0.85 * Math.min(1, 3 * fadeLate(progress))
    const { sketch, sheets, shapes } = fx
    const patch = () => sheets.draw(effect("ice-patch"), toScreen(at), { scale, squash: SQUASH, opacity })
    // The mask stops at the walls, so no ice hangs in the air beyond them.
    const mask = () => shapes.fill(circle(at, radiusOf(shape) + 0.2), COLORS.ice, 0.01)
    sketch.show()
    fx.k.drawMasked(
      () => sketch.draw(patch),
      () => sketch.draw(mask),
    )
  })

export const crosshair: Effect = (fx, { actor }) =>
  fx.air.once(() => {
    if (!actor) return
    const { feet, height } = fx.figures.of(actor)
    const at = { x: feet.x, y: feet.y - height / 2 }
    fx.sheets.draw(effect("target-mark"), at, { angle: fx.clock.now * 2, scale: 0.7 + actor.radius })
  })

/** Motes that stream from an enemy to the hero. */
export const siphon: Effect = (fx, { actor, at, color }) =>
  fx.air.once(() => {
    if (!actor) return
    const [from, to] = [toScreen(fx.figures.placeOf(actor), CHEST), toScreen(at, CHEST)]
    for (const offset of [0, 0.2, 0.4, 0.6, 0.8]) {
      const share = (fx.clock.now * 1.4 + offset) % 1
      const arch = Math.sin(share * Math.PI) * 24
      const point = { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share - arch }
      fx.sheets.draw(effect("glow"), point, { color, scale: 0.3 })
      fx.sheets.draw(effect("spark"), point, { color: COLORS.ice, scale: 0.45 })
    }
  })
