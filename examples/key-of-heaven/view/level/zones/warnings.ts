// How a blow is telegraphed, whatever its look.
import type { Point } from "@wickwork/kaboom"
import { ahead, angleTo, circle, distance, type Shape } from "../../../../shared/combat/geometry.ts"
import { courseOf } from "../../../../shared/combat/motions.ts"
import type { Zone } from "../../../../shared/combat/zone.ts"
import { COLORS } from "../../palette.ts"
import type { Fx } from "../fx.ts"
import { drawArc, drawChevron, gridOver, isVast, reachOf } from "./look.ts"

/** The middle of a ring is no haven if it is wider than this, since something else is in it. */
const WIDEST_HAVEN = 5

export function drawWarning(fx: Fx, zone: Zone): void {
  const { shapes } = fx
  const { shape, plan } = zone
  const progress = shownProgress(zone)
  if (!plan.blow) {
    shapes.fill(shape, COLORS.danger, 0.14)
    shapes.fill(shape, "#ff7050", 0.4, progress)
    return
  }
  shapes.outline(shape, COLORS.ink, 0.5, 5)
  if (isVast(shape)) {
    // A wave would be off the screen at once, so the whole floor reddens.
    shapes.fill(shape, COLORS.danger, 0.14 + 0.26 * progress ** 2)
    shapes.outline(shape, progress > 0.8 ? COLORS.white : COLORS.danger, 0.95)
  } else shapes.telegraph(shape, progress, COLORS.danger)
  if (plan.grows) drawRipple(fx, zone)
  drawCourse(fx, zone)
}

/** The middle of a wide ring is a refuge, unless a smaller ring of the same attack lies in it. */
export function drawRefuge(fx: Fx, zone: Zone): void {
  const { shape, plan } = zone
  if (shape.kind !== "ring" || shape.radius - shape.inner <= 1 || plan.grows) return
  const isInside = ({ shape: other, plan: { look }, shown }: Zone): boolean =>
    shown && look === plan.look && other.kind === "ring" && other.inner < shape.inner
  if ([...fx.mission.arena.zones].some(isInside)) return
  const refuge = circle(shape, shape.inner - 0.12)
  if (shape.inner > WIDEST_HAVEN) fx.shapes.outline(refuge, COLORS.holy, 0.9, 3)
  else drawHaven(fx, refuge, zone.warning ? shownProgress(zone) : 0)
}

/** Safe ground, with the time that is left to reach it, and the way there. */
export function drawHaven(fx: Fx, haven: Shape, progress: number): void {
  const radius = reachOf(haven)
  const hero = fx.figures.placeOf(fx.mission.hero)
  fx.shapes.fill(haven, COLORS.faith, 0.22)
  fx.shapes.outline(haven, COLORS.holy, 0.9, 2)
  drawArc(fx, haven, radius - 0.12, 1 - progress, COLORS.holy, 4)
  if (distance(hero, haven) > radius + 1) drawWay(fx, hero, haven, COLORS.holy)
}

/** Chevrons that march from one place towards another. */
export function drawWay(fx: Fx, from: Point, to: Point, color: string): void {
  const angle = angleTo(from, to)
  const length = Math.min(4, distance(from, to) - 0.8)
  for (let along = 1 + ((fx.clock.now * 2) % 1); along < length; along++)
    drawChevron(fx, ahead(from, angle, along), angle, color)
}

/** How far the part of its warning that is shown has come. */
function shownProgress({ plan: { warning = 0, notice = warning }, progress }: Zone): number {
  return notice < warning ? Math.max(0, 1 - ((1 - progress) * warning) / notice) : progress
}

/** A wave stands still in its warning, so ripples show which way it will go. */
function drawRipple({ shapes, clock }: Fx, { shape, plan: { grows = 0 } }: Zone): void {
  const share = (clock.now * 1.6) % 1
  const ripple = circle(shape, reachOf(shape) + Math.sign(grows) * share * 3)
  shapes.outline(ripple, COLORS.danger, 0.7 * (1 - share), 2)
}

/** Chevrons on whatever will move or turn once its warning ends. */
function drawCourse(fx: Fx, { shape, plan: { motion, turns } }: Zone): void {
  if (turns && shape.kind === "lane") {
    const way = shape.angle + (Math.sign(turns) * Math.PI) / 2
    for (let along = 2; along < shape.length; along += 2.5)
      drawChevron(fx, ahead(ahead(shape, shape.angle, along), way, shape.width / 2 + 0.5), way, COLORS.paper)
  }
  if (motion?.kind !== "drifts" && motion?.kind !== "orbits") return
  const way = angleTo(shape, courseOf(motion, shape, 0.1))
  const tips = shape.kind === "lane" ? gridOver(fx, shape, 2.2) : [ahead(shape, way, reachOf(shape) + 0.35)]
  for (const tip of tips) drawChevron(fx, tip, way, COLORS.paper)
}
