import { type Point, sweepAgainst } from "@wickwork/space"
import type { Actor } from "./actor.ts"
import type { Arena } from "./arena.ts"
import type { Blow } from "./blow.ts"
import type { Team } from "./events.ts"
import { circle, distance, spot, stepOf } from "./geometry.ts"

export interface ProjectilePlan extends Point {
  /** What to draw: a name such as "arrow", or the id of the upgrade that fired it. */
  look: string
  team: Team
  /** The id of the actor that fired it. */
  owner: number
  angle: number
  speed: number
  radius: number
  /** How far it has still to fly. */
  range: number
  blow: Blow
  /** With a blast, the blow lands on all within this radius of where it ends. */
  blast?: number
}

/** A shot in flight, as plain data. */
export interface Projectile extends ProjectilePlan {
  id: number
  /** The actors that it has passed through, as they dashed or dodged. */
  passed: number[]
}

/** Moves a projectile for one tick, and returns whether it is still in flight. */
export function fly(arena: Arena, shot: Projectile, seconds: number): boolean {
  const length = Math.min(shot.range, shot.speed * seconds)
  const step = stepOf(shot.angle, length)
  // Only its centre meets walls, so a shot is not stopped by a corner that it seems to clear.
  const wall = arena.space.raycast(shot, { x: shot.x + step.x, y: shot.y + step.y })
  let fraction = wall?.fraction ?? 1
  let victim: Actor | undefined
  for (const actor of arena.foesOf(shot.team)) {
    if (distance(shot, actor) > length + shot.radius + actor.radius) continue
    const touch = sweepAgainst(shot, step, actor)
    if (!touch || touch.fraction > fraction || actor.dead || shot.passed.includes(actor.id)) continue
    fraction = touch.fraction
    victim = actor
  }
  shot.x += step.x * fraction
  shot.y += step.y * fraction
  shot.range -= length * fraction

  if (victim && !shot.blast) {
    const owner = arena.actor(shot.owner)
    const { outcome } = arena.strike(victim, shot.blow, owner, owner ?? shot)
    if (outcome === "invulnerable" || outcome === "dodged") {
      shot.passed.push(victim.id)
      return true
    }
  }
  if (!victim && !wall && shot.range > 0) return true

  const { look, team, owner, blow, blast } = shot
  arena.emit({ type: "shot-end", look, at: spot(shot), on: victim ? "actor" : wall ? "wall" : "ground" })
  if (blast) arena.addZone({ look, team, owner, blow, shape: circle(shot, blast) })
  return false
}
