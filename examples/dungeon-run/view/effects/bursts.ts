import type { Point } from "@wickwork/kaboom"
import { ahead } from "../../../shared/combat/geometry.ts"
import type { Spray } from "../../../shared/view/particles.ts"
import { easeOut, fadeLate } from "../../../shared/view/transients.ts"
import { effect, icon } from "../assets.ts"
import { GROUND, headingOf, PIXELS_A_TILE, SQUASH, slopeOf, toScreen } from "../iso.ts"
import { COLORS } from "../palette.ts"
import { type Cue, type Effect, radiusOf } from "./cue.ts"
import { CHEST, type Fx } from "./fx.ts"

// Effects that are set off once, and play out by themselves.

/** The radius, in pixels, at which each picture was drawn. */
const DRAWN = { slash: 76, gust: 60, spin: 95, explosion: 88 }

export const sparks =
  (spray: Partial<Spray> = {}, height = CHEST): Effect =>
  (fx, { at, color }) =>
    fx.spray(at, { color, count: 12, reach: 60, spin: 3, ...spray }, height)

/** Sparks from the weapon, the way that it points. */
export const muzzle =
  (spray: Partial<Spray> = {}): Effect =>
  (fx, { at, angle, color, stacks }) =>
    fx.spray(ahead(at, angle, 0.6), {
      color,
      count: 3 * stacks,
      reach: 60,
      angle: slopeOf(angle),
      fan: 0.9,
      ...spray,
    })

export const ripple =
  (radius: number): Effect =>
  (fx, { at, color }) =>
    fx.ripple(at, color, radius)

export const flare =
  (scale: number): Effect =>
  (fx, { at, color }) =>
    fx.flare(at, color, scale)

export const impact =
  (pixels: number, seconds = 0): Effect =>
  (fx) =>
    fx.impact(pixels, seconds)

export const scorch: Effect = (fx, { shape, color }) => shape && fx.scorch(shape, color)

/** The upgrade's icon, rising over the hero. */
export const emblem: Effect = (fx, { id, hero, color }) =>
  fx.air.add(0.9, (progress) => {
    const at = toScreen(fx.figures.placeOf(hero), 88 + 26 * easeOut(progress))
    fx.drawIcon(icon(id), at, color, 0.65 * easeOut(Math.min(1, progress * 4)), fadeLate(progress))
  })

export const beacon: Effect = (fx, { at, color }) =>
  fx.air.add(0.5, (progress) =>
    fx.sheets.draw(effect("glow"), toScreen(at, 70), {
      color,
      scale: 0.8 * (1 - progress),
      squash: 3 + progress * 6,
    }),
  )

/** The hero's shape, left behind for a moment. */
export const afterimage =
  (seconds = 0.3, opacity = 0.5): Effect =>
  (fx, { hero, color }) => {
    const { picture, feet } = fx.figures.of(hero)
    fx.ground.add(seconds, (progress) =>
      fx.sheets.draw(picture, feet, { color, solid: true, opacity: opacity * (1 - progress) }),
    )
  }

/** A sword's arc, `reach` tiles long. */
export function slash(fx: Fx, at: Point, angle: number, reach: number, color: string): void {
  const style = {
    color,
    angle: headingOf(angle),
    squash: SQUASH,
    scale: (reach * PIXELS_A_TILE) / DRAWN.slash,
  }
  fx.air.add(0.18, (_, age) =>
    fx.sheets.draw(fx.sheets.animate("effects", "slash", age), toScreen(at, 20), style),
  )
}

/** A straight cut across whoever stands at the end of the path. */
export const cut: Effect = (fx, { at, color }) => {
  const angle = fx.k.rand(Math.PI)
  fx.air.add(0.25, (progress) => {
    const { x, y } = toScreen(at, CHEST)
    const half = 60 * easeOut(progress)
    const ends = [-half, half].map((way) => ({ x: x + Math.cos(angle) * way, y: y + Math.sin(angle) * way }))
    fx.shapes.stroke(ends, color, 1 - progress, 8 * (1 - progress))
    fx.shapes.stroke(ends, COLORS.white, 1, 3 * (1 - progress))
  })
}

export const whirl: Effect = (fx, { at, shape, color }) => {
  const scale = (radiusOf(shape) * PIXELS_A_TILE) / DRAWN.spin
  fx.air.add(0.45, (progress) => {
    const style = { color, angle: progress * 11, squash: SQUASH, opacity: fadeLate(progress) }
    fx.sheets.draw(effect("spin-ring"), toScreen(at, 18), { ...style, scale })
    fx.sheets.draw(effect("spin-ring"), toScreen(at, 36), { ...style, scale: scale * 0.65 })
  })
}

/** Arcs all round, out to the edge of the area. */
export const bladeRing: Effect = (fx, { at, shape, color }) => {
  for (let turn = 0; turn < 5; turn++) slash(fx, at, (turn * 2 * Math.PI) / 5, radiusOf(shape), color)
}

export function explode(fx: Fx, at: Point, radius: number): void {
  fx.animate("explosion", at, 0.44, (radius * PIXELS_A_TILE * 0.8) / DRAWN.explosion)
  fx.flare(at, COLORS.fire, radius * 1.5, 0.45)
  fx.spray(at, { color: COLORS.gold, count: 20, reach: radius * 70, rise: -30, seconds: 0.7 })
}

export const explosion: Effect = (fx, { at, shape }) => explode(fx, at, radiusOf(shape))

export const lightning: Effect = (fx, { path, color }) => {
  const stops = path.map((point) => toScreen(point, CHEST))
  const jagged = (): Point[] =>
    stops.flatMap((to, index) => {
      const from = stops[index - 1]
      if (!from) return [to]
      return [0.2, 0.4, 0.6, 0.8, 1].map((share) => {
        const stray = share === 1 ? 0 : 16
        const along = (start: number, end: number) => start + (end - start) * share + fx.k.rand(-stray, stray)
        return { x: along(from.x, to.x), y: along(from.y, to.y) }
      })
    })
  for (const fork of [jagged(), jagged()]) {
    fx.air.add(0.35, (progress) => {
      fx.shapes.stroke(fork, color, 0.5 * (1 - progress), 9)
      fx.shapes.stroke(fork, COLORS.white, fadeLate(progress), 2.5)
    })
  }
  for (const at of path.slice(1)) fx.flare(at, color, 1.1)
}

export const wind: Effect = (fx, { at, angle, shape }) => {
  for (const aside of [-0.45, 0, 0.45]) {
    fx.air.add(0.45, (progress) => {
      const front = ahead(at, angle + aside, radiusOf(shape) * 0.85 * easeOut(progress))
      const scale = ((0.7 + progress) * PIXELS_A_TILE) / DRAWN.gust
      const style = { angle: headingOf(angle + aside), squash: 0.7, scale, opacity: fadeLate(progress) }
      fx.sheets.draw(effect("gust"), toScreen(front, 22), style)
    })
  }
}

export const fist: Effect = (fx, { at, angle, shape }) => {
  const reach = radiusOf(shape)
  fx.air.add(0.45, (progress) => {
    const wrist = ahead(at, angle, 0.2 + reach * 0.35 * easeOut(Math.min(1, progress * 3)))
    const style = { angle: slopeOf(angle) + Math.PI / 2, scale: 1.25, opacity: fadeLate(progress) }
    fx.sheets.draw(effect("rock-fist"), toScreen(wrist, CHEST), style)
  })
  fx.dust(ahead(at, angle, reach * 0.8), 9, 1.1)
}

/** A sight line out to where he aims. */
export const tracer: Effect = (fx, { at, hero, color }) => {
  const line = [toScreen(at, CHEST), toScreen(hero.aim, CHEST / 2)]
  fx.air.add(0.3, (progress) => fx.shapes.stroke(line, color, 0.8 * (1 - progress), 2.5 * (1 - progress)))
}

/** One arrow that falls somewhere in the area, and sticks there. */
export function fallingArrow(fx: Fx, { at, shape, color }: Cue): void {
  const target = GROUND.confine(ahead(at, fx.k.rand(2 * Math.PI), radiusOf(shape) * Math.sqrt(fx.k.rand())))
  const FALL = 0.22
  fx.air.add(0.6, (progress, age) => {
    const left = Math.max(0, 1 - age / FALL)
    const { x, y } = toScreen(target, 16 + 260 * left)
    const tip = { x: x - 50 * left, y }
    fx.sheets.draw(effect("glow"), tip, { color, scale: 0.22, squash: 2.4, opacity: 1 - progress })
    fx.sheets.draw(effect("arrow"), tip, { angle: 1.38, scale: 0.85, opacity: fadeLate(progress) })
  })
}
