// Attacks that fill a room, for bosses. The plainer ones are in attacks.ts.
import type { Point } from "@wickwork/space"
import type { Arena } from "./arena.ts"
import type { Attack } from "./attacks.ts"
import type { Enemy } from "./enemy.ts"
import {
  ahead,
  angleTo,
  circle,
  compassFrom,
  DEGREES,
  distance,
  lane,
  ring,
  type Shape,
  stepOf,
} from "./geometry.ts"
import {
  anglesOf,
  endanger,
  type Fan,
  type Harm,
  loose,
  type Missile,
  SHOT_RADIUS,
  sightAlong,
} from "./harm.ts"

const TURN = Math.PI * 2
/** Long enough to cross a boss's room. */
const ACROSS = 20
const WAVE_WIDTH = 0.5
const CURTAIN = { spacing: 0.8, radius: 0.22, shown: 2.5, gapWithin: 3.5 }

/** Any shapes on the ground, one after another if the harm has a `stagger`. */
export function pattern(harm: Harm, shapesOf: (enemy: Enemy, aim: Point) => readonly Shape[]): Attack {
  return {
    warn(enemy, seconds) {
      shapesOf(enemy, enemy.mind.aim).forEach((shape, index) => {
        endanger(enemy, shape, harm, seconds + index * (harm.stagger ?? 0))
      })
    },
  }
}

/** A thin ring that spreads from the enemy, or from where it aims. */
export function shockwave(options: Harm & { at?: "aim"; from: number; to: number; speed: number }): Attack {
  const { at, from, to, speed } = options
  return {
    warn(enemy, seconds) {
      const shape = ring(at ? enemy.mind.aim : enemy, from - WAVE_WIDTH, from)
      endanger(enemy, shape, options, seconds, { grows: speed, duration: (to - from) / speed })
    },
  }
}

/** A ring round the target, which is safe only where it stands. */
export function cage(options: Harm & { inner: number; radius: number }): Attack {
  return pattern(options, (_, aim) => [ring(aim, options.inner, options.radius)])
}

/** Everywhere but one circle, which is a straight run of at most `away` from the target. */
export function refuge(options: Harm & { radius: number; away: number }): Attack {
  return pattern(options, ({ arena }, aim) => {
    const { angle, length } = openWay(arena, aim, options.away)
    return [ring(ahead(aim, angle, length), options.radius, ACROSS)]
  })
}

/** Parallel bands about the target. They run the way that the enemy faces, or `across` it from the nearest. */
export function stripes(
  options: Harm & { count: number; width: number; spacing: number; across?: boolean },
): Attack {
  const { count, width, spacing, across } = options
  return pattern(options, ({ facing }, aim) => {
    const along = across ? facing + TURN / 4 : facing
    return Array.from({ length: count }, (_, index) =>
      band(ahead(aim, along - TURN / 4, (index - (count - 1) / 2) * spacing), along, width),
    )
  })
}

/** Two bands that cross on the target, upright unless turned by some degrees. */
export function crosshair(options: Harm & { width: number; turn?: number }): Attack {
  const { width, turn = 0 } = options
  return pattern(options, (_, aim) => [0, 90].map((degrees) => band(aim, (degrees + turn) * DEGREES, width)))
}

/** The sides of a figure round the target, with a corner at the top. A `skip` of 2 makes a star. */
export function outline(
  options: Harm & { corners: number; skip?: number; radius: number; width: number },
): Attack {
  const { corners, skip = 1, radius, width } = options
  return pattern(options, (_, aim) => {
    const corner = (index: number) => ahead(aim, (index * TURN) / corners - TURN / 4, radius)
    return Array.from({ length: corners }, (_, index) => {
      const [from, to] = [corner(index), corner(index + skip)]
      return lane(from, angleTo(from, to), distance(from, to), width)
    })
  })
}

/** Rows of circles that go off one after another, away from the enemy and as far as a wall. */
export function march(options: Harm & Fan & { steps: number; radius: number }): Attack {
  const { steps, radius, stagger = 0 } = options
  const stride = radius * 1.8
  return {
    warn(enemy, seconds) {
      for (const angle of anglesOf(enemy, options)) {
        const last = Math.min(steps, sightAlong(enemy, angle) / stride)
        for (let step = 1; step <= last; step++) {
          endanger(
            enemy,
            circle(ahead(enemy, angle, step * stride), radius),
            options,
            seconds + step * stagger,
          )
        }
      }
    },
  }
}

/** A circle that creeps after the target. */
export function hunter(options: Harm & { radius: number; speed: number; lasts: number }): Attack {
  return {
    warn: (enemy, seconds) =>
      endanger(enemy, circle(enemy, options.radius), options, seconds, { hunts: options.speed }),
  }
}

/** A tower in the middle of the room, with rays that turn and that walls give shelter from. */
export function lighthouse(
  options: Harm & { count: number; width: number; lasts: number; turns: number },
): Attack {
  const { count, width } = options
  return {
    warn(enemy, seconds) {
      const { centre } = enemy.arena
      const ray = { ...options, look: enemy.mind.move }
      endanger(enemy, circle(centre, 1.2), options, seconds)
      for (let index = 0; index < count; index++) {
        const angle = angleTo(centre, enemy.mind.aim) + ((index + 0.5) * TURN) / count
        endanger(enemy, lane(centre, angle, ACROSS * 0.7, width), ray, seconds, { needsSight: true })
      }
    },
  }
}

/** A row of projectiles abreast, with one gap. */
export function curtain(options: Missile & { width: number; gap: number }): Attack {
  const { width, gap } = options
  const { spacing, radius, shown, gapWithin } = CURTAIN
  return {
    warn(enemy, seconds) {
      const { arena, facing } = enemy
      const opening = arena.random.range(gap / 2, gapWithin) * arena.random.pick([-1, 1])
      for (let aside = -width / 2; aside <= width / 2; aside += spacing) {
        const from = ahead(enemy, facing + TURN / 4, aside)
        if (Math.abs(aside - opening) < gap / 2 || !arena.terrain.sight.canSee(enemy, from)) continue
        loose(enemy, from, facing, { radius, shown, ...options }, seconds)
      }
    },
  }
}

/** Projectiles that appear round the target, and close in. */
export function noose({ count, radius, ...missile }: Missile & { count: number; radius: number }): Attack {
  return {
    warn(enemy, seconds) {
      const { arena, facing, mind } = enemy
      for (let index = 0; index < count; index++) {
        const angle = facing + (index * TURN) / count
        const from = ahead(mind.aim, angle, -radius)
        if (arena.terrain.sight.canSee(mind.aim, from))
          loose(enemy, from, angle, { shown: radius, range: radius + 1, ...missile }, seconds)
      }
    },
  }
}

/**
 * The longest straight run from a place, up to `most`, that is also clear at each of some `turns` from it. It is
 * the best of `angles`, which by default go all round from a random one.
 */
export function openWay(
  arena: Arena,
  from: Point,
  most: number,
  turns: readonly number[] = [0],
  angles: readonly number[] = compassFrom(arena.random.range(0, TURN)),
): { angle: number; length: number } {
  const body = { x: from.x, y: from.y, radius: SHOT_RADIUS * 2 }
  const roomAlong = (angle: number) =>
    most * (arena.terrain.safe.sweep(body, stepOf(angle, most))?.fraction ?? 1)
  return angles
    .map((angle) => ({ angle, length: Math.min(...turns.map((turn) => roomAlong(angle + turn))) }))
    .reduce((best, way) => (way.length > best.length ? way : best))
}

/** A lane across the room. */
export function band(middle: Point, angle: number, width: number): Shape {
  return lane(ahead(middle, angle, -ACROSS / 2), angle, ACROSS, width)
}
