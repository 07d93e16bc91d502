import type { Point } from "@wickwork/space"
import { spreadAngles } from "@wickwork/weapons"
import type { Affliction, Blow } from "./blow.ts"
import type { Enemy } from "./enemy.ts"
import { ahead, DEGREES, lane, type Shape } from "./geometry.ts"
import type { Status } from "./statuses.ts"
import type { ZonePlan } from "./zone.ts"

/** What any of an enemy's attacks can do. */
export interface Harm extends Pick<ZonePlan, "turns" | "pulls" | "notice"> {
  damage: number
  knockback?: number
  afflicts?: readonly Affliction[]
  /** A status for as long as its own row says. */
  status?: Status
  /** What to draw. By default, the name of the move. */
  look?: string
  /** Seconds after the wind-up at which it lands. */
  after?: number
  /** Seconds between its pieces, if it has several. */
  stagger?: number
  /** Seconds for which it stays, and hurts whoever touches it. */
  lasts?: number
}

export interface Missile extends Omit<Harm, "lasts" | "turns" | "pulls"> {
  look: string
  speed: number
  /** How much of its path is shown on the ground. */
  shown?: number
  bounces?: number
  range?: number
}

/** `count` lines, fanned over `spread` degrees and turned by `turn` from the way that the enemy faces. */
export interface Fan {
  count?: number
  spread?: number
  turn?: number
  /** Whether they come in the other order. */
  reversed?: boolean
}

export const SHOT_RADIUS = 0.16
export const SHOT_RANGE = 20
/** Seconds between the hits of a zone that lasts. */
const STING = 0.5

/** Shows a shape for `seconds`, and then hurts whoever is in it. */
export function endanger(
  enemy: Enemy,
  shape: Shape,
  harm: Harm,
  seconds: number,
  more?: Partial<ZonePlan>,
): void {
  const { arena, id: owner, allegiance: team, mind } = enemy
  const { look = mind.move, after = 0, lasts, turns, pulls, notice, damage } = harm
  const blow = damage > 0 ? blowOf(enemy, harm) : undefined
  const lasting = lasts ? { duration: lasts, period: STING, onContact: true, turns, pulls } : undefined
  arena.addZone({
    look,
    team,
    owner,
    shape,
    warning: seconds + after,
    blow,
    ...(notice && { notice }),
    ...lasting,
    ...more,
  })
}

/** Shows a shape that does nothing by itself. */
export function foretell(enemy: Enemy, shape: Shape, warning: number, more?: Partial<ZonePlan>): void {
  const { arena, id: owner, allegiance: team, mind } = enemy
  arena.addZone({ look: mind.move, team, owner, shape, warning, follows: true, ...more })
}

/** Shows a line for `seconds`, and then sends a projectile along it. */
export function loose(
  enemy: Enemy,
  from: Point,
  angle: number,
  missile: Missile & { radius?: number },
  seconds: number,
): void {
  const { look, speed, radius = SHOT_RADIUS, shown = SHOT_RANGE, bounces = 0, after = 0 } = missile
  const path = lane(from, angle, Math.min(shown, sightAlong(enemy, angle, from)), radius * 2)
  const fires = {
    look,
    angle,
    speed,
    radius,
    range: missile.range ?? SHOT_RANGE * (1 + bounces / 2),
    bounces,
    blow: blowOf(enemy, missile),
  }
  foretell(enemy, path, seconds + after, { fires, follows: from === enemy })
}

export function anglesOf(enemy: Enemy, { count = 1, spread = 0, turn = 0, reversed }: Fan): number[] {
  const angles = spreadAngles(count, spread).map((degrees) => enemy.facing + (degrees + turn) * DEGREES)
  return reversed ? angles.reverse() : angles
}

/** How far a shot can go before it meets a wall. */
export function sightAlong(enemy: Enemy, angle: number, from: Point = enemy): number {
  return SHOT_RANGE * (enemy.arena.terrain.sight.raycast(from, ahead(from, angle, SHOT_RANGE))?.fraction ?? 1)
}

export function blowOf(enemy: Enemy, { damage, knockback = 0.5, afflicts, status }: Harm): Blow {
  const tags = [enemy.kind, enemy.mind.move]
  return {
    damage: Math.round(damage * enemy.power.damage),
    knockback,
    afflicts,
    tags,
    ...(status && { status }),
  }
}
