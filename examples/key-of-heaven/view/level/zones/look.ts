// What a zone's look is, and the pieces that looks are made of.
import type { Point } from "@wickwork/kaboom"
import { ahead, type Shape, touches } from "../../../../shared/combat/geometry.ts"
import { EVERYWHERE } from "../../../../shared/combat/stages.ts"
import type { Zone } from "../../../../shared/combat/zone.ts"
import { TILE } from "../../../scenery.ts"
import { effect } from "../../assets.ts"
import { COLORS } from "../../palette.ts"
import { CHEST, HALF, toPixels } from "../camera.ts"
import type { Fx } from "../fx.ts"

export type Burst = (fx: Fx, shape: Shape, color: string) => void
export type Lasting = (fx: Fx, zone: Zone, opacity: number) => void

/** How one look of zone is shown: as it goes off, and for as long as it lasts. Each has a plain default. */
export interface ZoneLook {
  color?: string
  /** With "", it makes none. */
  sound?: string
  burst?: Burst
  lasting?: Lasting
  /** The most seconds for which its telegraph is shown. A longer one would mark ground that is safe to cross. */
  notice?: number
  /** Drawn over its telegraph. */
  looming?(fx: Fx, zone: Zone): void
  /** Marks where to stand, if that is not simply the middle of its ring. */
  refuge?(fx: Fx, zone: Zone): void
}

export type Looks = Readonly<Record<string, ZoneLook>>

/** The radius, in pixels, of the effects that lie on the ground. */
export const DISC = 60
const GOLDEN_ANGLE = 2.4

export const reachOf = (shape: Shape): number => (shape.kind === "lane" ? shape.width / 2 : shape.radius)
export const angleOf = (shape: Shape): number => ("angle" in shape ? shape.angle : 0)
/** The scale at which a picture with a radius of so many pixels covers a shape. */
export const fitted = (shape: Shape, pixels: number): number => (reachOf(shape) * TILE) / pixels
/** Whether it fills the room. */
export const isVast = (shape: Shape): boolean => reachOf(shape) >= EVERYWHERE
export const nothing = (): void => {}

export const disc =
  (frame: string, pixels: number, turns: number, strength = 0.85): Lasting =>
  (fx, { shape }, opacity) =>
    fx.sheets.draw(effect(frame), toPixels(shape), {
      scale: fitted(shape, pixels),
      angle: fx.clock.now * turns,
      opacity: opacity * strength,
    })

/** A picture that swells over the ground that was hit, and fades. */
export const stamp =
  (frame: string, seconds = 0.6, pixels = DISC): Burst =>
  (fx, shape) => {
    const scale = Math.max(0.7, reachOf(shape)) * (TILE / pixels)
    fx.air.add(seconds, (progress) =>
      fx.sheets.draw(effect(frame), toPixels(shape), {
        scale: scale * Math.min(1, 0.6 + progress * 3),
        opacity: 2 * (1 - progress),
      }),
    )
  }

/** A flash over the ground that was hit, and a picture that springs up all over it. */
export const eruption =
  (frame: string, spacing: number, scale: number): Burst =>
  (fx, shape, color) => {
    flash(fx, shape, color)
    const points = gridOver(fx, shape, spacing)
    fx.air.add(0.5, (progress, age) => {
      const picture = frame === "ground-flames" ? fx.sheets.animate("effects", frame, age) : effect(frame)
      const style = { scale: scale * Math.min(1, 0.4 + progress * 4), opacity: 2 * (1 - progress) }
      for (const point of points) fx.sheets.draw(picture, toPixels(point), style)
    })
  }

/** A thin wash of colour that leaves figures in sight, strewn with whatever `strew` draws. */
export const field =
  (color: string, spacing: number, strew: (fx: Fx, at: Point, opacity: number) => void): Lasting =>
  (fx, { shape }, opacity) => {
    fx.shapes.fill(shape, color, 0.36 * opacity)
    for (const point of gridOver(fx, shape, spacing)) strew(fx, point, opacity)
  }

/** Places spread evenly over a shape, from back to front. */
export function pointsIn(shape: Shape, density = 3): Point[] {
  const isLane = shape.kind === "lane"
  const count = Math.min(40, Math.ceil(isLane ? shape.length * 1.6 : 1 + shape.radius ** 2 * density))
  const points = Array.from({ length: count }, (_, index) => {
    const share = (index + 0.5) / count
    if (isLane) return ahead(shape, shape.angle, shape.length * share)
    const inner = shape.kind === "ring" ? shape.inner : 0
    const turn = index * GOLDEN_ANGLE
    const angle = shape.kind === "cone" ? shape.angle + (Math.sin(turn) * shape.arc) / 2 : turn
    return ahead(shape, angle, inner + (shape.radius - inner) * Math.sqrt(share) * 0.9)
  })
  return points.sort((a, b) => a.y - b.y)
}

/** For a broad shape: the places on screen of a crooked grid that moves with it, from back to front. */
export function gridOver({ camera }: Fx, shape: Shape, spacing: number): Point[] {
  const steps = (axis: "x" | "y"): number[] => {
    const first = Math.floor((camera.centre[axis] - HALF[axis] - shape[axis]) / spacing)
    return Array.from({ length: Math.ceil((HALF[axis] * 2) / spacing) + 2 }, (_, step) => first + step)
  }
  const columns = steps("x")
  const grid = steps("y").flatMap((row) =>
    columns.map((column) => ({
      x: shape.x + (column + Math.sin(row * 7 + column * 3) * 0.3) * spacing,
      y: shape.y + (row + Math.sin(row * 2 + column * 5) * 0.3) * spacing,
    })),
  )
  return grid.filter((point) => touches(shape, { ...point, radius: 0 }))
}

/** Lights up an area that has just been hit. */
export function flash(fx: Fx, shape: Shape, color: string): void {
  const strength = fx.game.allows("flashes") && !isVast(shape) ? 0.55 : 0.25
  fx.air.add(0.3, (progress) => {
    fx.shapes.fill(shape, color, strength * (1 - progress))
    fx.shapes.outline(shape, COLORS.paper, 1 - progress, 3)
  })
}

export function strike(fx: Fx, shape: Shape, color: string): void {
  flash(fx, shape, color)
  if (shape.kind === "cone" && shape.radius > 1) {
    fx.animate("slash", shape, 0.18, { angle: shape.angle, scale: fitted(shape, 64), color }, CHEST / 2)
    return
  }
  const points = isVast(shape) ? gridOver(fx, shape, 3) : pointsIn(shape).slice(-14)
  for (const at of points) fx.sparks(at, color, 1, { rise: 50, reach: 10 }, 0)
}

/** A beam or a wave: a band of colour with a bright heart. */
export function drawEnergy(fx: Fx, shape: Shape, color: string, opacity: number): void {
  if (shape.kind === "lane") fx.shapes.fill({ ...shape, width: shape.width * 1.7 }, color, 0.18 * opacity)
  fx.shapes.fill(shape, color, 0.55 * opacity)
  if (shape.kind === "lane")
    fx.shapes.fill({ ...shape, width: shape.width * 0.35 }, COLORS.white, 0.8 * opacity)
  fx.shapes.outline(shape, shape.kind === "lane" ? color : COLORS.paper, opacity, 2)
}

/** A line over the ground, with a dark edge so that it shows on any floor. */
export function drawLine(fx: Fx, points: readonly Point[], color: string, width = 3, opacity = 1): void {
  const pixels = points.map((point) => toPixels(point))
  fx.shapes.stroke(pixels, COLORS.ink, 0.55 * opacity, width + 3)
  fx.shapes.stroke(pixels, color, opacity, width)
}

/** A share of a circle, clockwise from its top. */
export function drawArc(fx: Fx, at: Point, radius: number, share: number, color: string, width = 3): void {
  if (share <= 0) return
  const sides = Math.ceil(share * 36)
  const points = Array.from({ length: sides + 1 }, (_, side) =>
    ahead(at, ((side / sides) * share * 2 - 0.5) * Math.PI, radius),
  )
  drawLine(fx, points, color, width)
}

export function drawChevron(fx: Fx, tip: Point, angle: number, color: string, opacity = 1): void {
  drawLine(fx, [ahead(tip, angle - 0.7, -0.38), tip, ahead(tip, angle + 0.7, -0.38)], color, 4, opacity)
}
