// A picture of the next few seconds, for fights in which the order of the dangers matters.
import type { Point } from "@wickwork/space"
import type { Arena } from "../arena.ts"
import { ahead, cone, DEGREES, lane, type Shape } from "../geometry.ts"
import type { ProjectilePlan } from "../projectile.ts"
import type { Zone } from "../zone.ts"

/** What hurts, and what blows, during one `MOMENT`. */
export interface Moment {
  dangers: Shape[]
  winds: { shape: Shape; pulls: number }[]
}

export const MOMENT = 0.1
const MOMENTS = 28
/** For how many seconds it follows a shot. */
const FLIGHT = 1.2
/** The speeds between which it expects a charge to come down its lane. */
const CHARGE = { slowest: 10, fastest: 20 }

type Flight = Point & Pick<ProjectilePlan, "angle" | "speed" | "radius" | "range">

/** The moments to come, as far as the last in which any of these zones and shots does something. */
export function foresee(arena: Arena, zones: readonly Zone[], shots: readonly Flight[]): Moment[] {
  const moments: Moment[] = []
  const during = (from: number, seconds: number, fill: (moment: Moment, elapsed: number) => void) => {
    const last = Math.min(MOMENTS - 1, Math.floor((from + seconds) / MOMENT))
    while (moments.length <= last) moments.push({ dangers: [], winds: [] })
    for (let index = Math.floor(from / MOMENT); index <= last; index++)
      fill(moments[index] as Moment, Math.max(0, index * MOMENT - from))
  }
  const fly = (shot: Flight, from: number) =>
    during(from, Math.min(FLIGHT, shot.range / shot.speed), ({ dangers }, elapsed) => {
      const { angle, speed, radius } = shot
      dangers.push(lane(ahead(shot, angle, speed * elapsed), angle, speed * MOMENT, radius * 2))
    })

  for (const shot of shots) fly(shot, 0)
  for (const zone of zones) {
    const { plan, shape } = zone
    const { blow, fires, pulls, turns, follows, motion, duration = 0 } = plan
    const from = zone.warning ? secondsLeft(zone) : 0
    const lasts = zone.warning ? duration : secondsLeft(zone)
    if (fires) fly({ ...fires, x: shape.x, y: shape.y }, from)
    else if (!blow && !motion && shape.kind === "lane") {
      during(from, shape.length / CHARGE.slowest, ({ dangers }, elapsed) => {
        const rear = CHARGE.slowest * elapsed
        const front = Math.min(shape.length, CHARGE.fastest * (elapsed + MOMENT))
        dangers.push(lane(ahead(shape, shape.angle, rear), shape.angle, front - rear, shape.width))
      })
    }
    if (pulls) during(from, lasts, ({ winds }) => winds.push({ shape, pulls }))
    // No footwork escapes one that clings.
    if (!blow || motion?.kind === "clings") continue

    const travel = follows ? arena.actor(plan.owner)?.travel : undefined
    const shapeAfter = (elapsed: number): Shape => {
      const later = zone.shapeIn(Math.min(elapsed, lasts))
      if (!travel) return later
      return { ...later, ...ahead(later, travel.angle, Math.min(travel.left, travel.speed * elapsed)) }
    }
    during(from, lasts, ({ dangers }, elapsed) => {
      const middle = shapeAfter(elapsed + MOMENT / 2)
      if (turns && middle.kind === "lane")
        dangers.push(cone(middle, middle.angle, middle.length, Math.abs(turns * MOMENT) / DEGREES))
      else dangers.push(middle)
      if (turns || travel) dangers.push(shapeAfter(elapsed), shapeAfter(elapsed + MOMENT))
    })
  }
  return moments
}

/** Of its warning, or once it hurts, of its life. A player reads this from its filling. */
export function secondsLeft({ plan, warning, progress }: Zone): number {
  return ((warning ? plan.warning : plan.duration) ?? 0) * (1 - progress)
}
