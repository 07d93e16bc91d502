import type { Point } from "@wickwork/space"
import type { Enemy } from "./enemy.ts"
import { ahead, angleTo, circle, cone, distance, lane, ring, type Shape, stepOf } from "./geometry.ts"
import {
  anglesOf,
  endanger,
  type Fan,
  foretell,
  type Harm,
  loose,
  type Missile,
  SHOT_RADIUS,
  sightAlong,
} from "./harm.ts"
import type { Motion } from "./motions.ts"

/** One piece of an enemy's move. Whatever `release` does, `warn` has shown on the ground. */
export interface Attack {
  /** The wind-up begins, and will last `seconds`. */
  warn?(enemy: Enemy, seconds: number): void
  release?(enemy: Enemy): void
}

/** The length of a beam that turns. */
const SWEEP = 12
const SPAWN_TRIES = 12

/** A slice of ground in front. */
export function swipe(options: Harm & { reach: number; arc: number }): Attack {
  const shapeOf = (enemy: Enemy) => cone(enemy, enemy.facing, options.reach, options.arc)
  return { warn: (enemy, seconds) => endanger(enemy, shapeOf(enemy), options, seconds, { follows: true }) }
}

/** All round. With `inner` it is a ring, and safe in the middle. */
export function burst(options: Harm & { radius: number; inner?: number }): Attack {
  const { radius, inner } = options
  const shapeOf = (at: Point): Shape => (inner ? ring(at, inner, radius) : circle(at, radius))
  return { warn: (enemy, seconds) => endanger(enemy, shapeOf(enemy), options, seconds, { follows: true }) }
}

/** Lines that strike along their whole length at once. */
export function beams(options: Harm & Fan & { width: number }): Attack {
  return {
    warn(enemy, seconds) {
      for (const angle of anglesOf(enemy, options)) {
        endanger(
          enemy,
          lane(enemy, angle, options.turns ? SWEEP : sightAlong(enemy, angle), options.width),
          options,
          seconds,
          { needsSight: !!options.turns },
        )
      }
    },
  }
}

/** Circles from above: the first on the target, and the rest within `scatter`, each `stagger` seconds later. */
export function barrage(options: Harm & { radius: number; count?: number; scatter?: number }): Attack {
  const { radius, count = 1, scatter = 0, stagger = 0 } = options
  return {
    warn(enemy, seconds) {
      const { arena, mind } = enemy
      for (let index = 0; index < count; index++) {
        const stray = index === 0 ? 0 : arena.random.range(scatter / 3, scatter)
        const to = ahead(mind.aim, arena.random.range(0, Math.PI * 2), stray)
        const at = arena.landing({ ...mind.aim, radius: SHOT_RADIUS }, to)
        endanger(enemy, circle(at, radius), options, seconds + index * stagger)
      }
    },
  }
}

/** Projectiles, with a line on the ground for each. With a `stagger` they make a sweep or a spiral. */
export function volley(options: Missile & Fan & { radius?: number }): Attack {
  return {
    warn(enemy, seconds) {
      anglesOf(enemy, options).forEach((angle, index) => {
        loose(enemy, enemy, angle, options, seconds + index * (options.stagger ?? 0))
      })
    },
  }
}

/** A run in a straight line, which hurts all that it meets. A `reckless` one is dazed by a wall. */
export function charge(
  options: Harm & { length: number; speed: number; reckless?: boolean; motion?: Motion },
): Attack {
  const { length, speed, reckless, motion } = options
  return {
    warn(enemy, seconds) {
      const reach = roomAhead(enemy, length) + enemy.radius
      foretell(enemy, lane(enemy, enemy.facing, reach, enemy.radius * 2), seconds)
    },
    release(enemy) {
      const duration = (motion ? length : roomAhead(enemy, length)) / speed
      const crash = reckless ? ({ status: "dazed" } as const) : undefined
      enemy.launch({ kind: "charge", angle: enemy.facing, length, speed, crash })
      // Only its front hurts, since the warning did not cover the ground behind it.
      endanger(enemy, cone(enemy, enemy.facing, enemy.radius, 180), options, 0, {
        follows: true,
        duration,
        ...(motion && { motion }),
      })
    },
  }
}

/** A jump of `airTime` seconds towards the target, which hurts where it comes down. */
export function leap(options: Harm & { length: number; radius: number; airTime: number }): Attack {
  return {
    warn(enemy, seconds) {
      const length = roomAhead(enemy, Math.min(options.length, distance(enemy, enemy.mind.aim)))
      enemy.mind.aim = ahead(enemy, enemy.facing, length)
      endanger(enemy, circle(enemy.mind.aim, options.radius), options, seconds + options.airTime)
    },
    release(enemy) {
      const length = distance(enemy, enemy.mind.aim)
      enemy.launch({
        kind: "leap",
        angle: angleTo(enemy, enemy.mind.aim),
        length,
        speed: length / options.airTime,
      })
    },
  }
}

/** Calls up others, unless the arena already holds `crowd` enemies. */
export function summon(kinds: readonly string[], crowd: number): Attack {
  return {
    release(enemy) {
      if (enemy.arena.enemies.length < crowd) spawnAround(enemy, kinds, 1.6)
    },
  }
}

/** Vanishes, to stand `gap` tiles from its target, on the side with more room. */
export function blink(gap: number): Attack {
  return {
    release(enemy) {
      const { arena, mind } = enemy
      const to = ahead(mind.aim, angleTo(mind.aim, arena.centre) + arena.random.range(-0.7, 0.7), gap)
      arena.teleport(enemy, arena.terrain.lastInSight(mind.aim, to))
    },
  }
}

/** Tells all within `radius` where the target is, through any walls. */
export function alarm(radius: number): Attack {
  return {
    release(enemy) {
      for (const sleeper of sleepersNear(enemy, radius)) sleeper.rouse()
    },
  }
}

export function sleepersNear(enemy: Enemy, radius: number): Enemy[] {
  return enemy.arena.enemies.filter((other) => !other.alert && distance(enemy, other) <= radius)
}

/** A stab along a line of its own length. */
export function thrust(options: Harm & { reach: number; width: number }): Attack {
  const shapeOf = (enemy: Enemy) => lane(enemy, enemy.facing, options.reach, options.width)
  return { warn: (enemy, seconds) => endanger(enemy, shapeOf(enemy), options, seconds, { follows: true }) }
}

/** For a row's `onMove`: it leaves patches behind it, each touching the last. */
export function trail(
  options: Harm & { look: string; radius: number; lasts: number },
): (enemy: Enemy) => void {
  const { look, radius } = options
  return (enemy) => {
    const isOnOne = [...enemy.arena.zones].some(
      ({ plan, shape }) => plan.look === look && distance(shape, enemy) < radius * 1.5,
    )
    if (!isOnOne) endanger(enemy, circle(enemy, radius), options, 0)
  }
}

/** The move is its last. */
export const perish: Attack = { release: ({ health }) => void health.add(-health.max) }

/** Puts enemies, which must be no larger than this one, in a ring about it, and never on its target. */
export function spawnAround(enemy: Enemy, kinds: readonly string[], gap: number): void {
  const { arena, target } = enemy
  kinds.forEach((kind, index) => {
    const angle = enemy.facing + Math.PI / 2 + (index * Math.PI * 2) / kinds.length
    // If its own place is taken, it tries others along a spiral.
    for (let turn = 0; turn < SPAWN_TRIES; turn++) {
      const at = arena.landing(enemy, ahead(enemy, angle + turn, gap + turn / 4))
      if (target && distance(at, target) <= enemy.radius + target.radius) continue
      arena.spawn(kind, at, enemy.power)
      break
    }
  })
}

function roomAhead(enemy: Enemy, length: number): number {
  return length * (enemy.footing.sweep(enemy, stepOf(enemy.facing, length))?.fraction ?? 1)
}
