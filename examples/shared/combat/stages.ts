// Attacks that reshape the floor, and leave one way to stay on it.
import type { Attack } from "./attacks.ts"
import type { Enemy } from "./enemy.ts"
import { ahead, angleTo, circle, cone, DEGREES, lane, ring, type Shape, stepOf } from "./geometry.ts"
import { endanger, foretell, type Harm } from "./harm.ts"
import { pattern } from "./patterns.ts"

/** A radius that covers a boss's room from anywhere in it. */
export const EVERYWHERE = 32

const QUARTER = Math.PI / 2

/** Rings about the middle of the room, from the walls in to each of the `radii` in turn. */
export function caveIn(options: Harm & { radii: readonly number[] }): Attack {
  const { radii } = options
  return pattern(options, ({ arena }) =>
    radii.map((inner, index) => ring(arena.centre, inner, radii[index - 1] ?? EVERYWHERE)),
  )
}

/** A slow walk, whichever way has most room. Its wind-up turns it that way. */
export function promenade({ length, speed }: { length: number; speed: number }): Attack {
  return {
    warn(enemy) {
      enemy.facing = roomiest(enemy, [90, -90, 135, -135, 180, 45, -45, 0], length)
    },
    release(enemy) {
      enemy.launch({
        kind: "charge",
        angle: enemy.facing,
        length: roomAlong(enemy, enemy.facing, length),
        speed,
      })
    },
  }
}

/** Two blades that start `spread` degrees apart, and close on the way that the enemy faces. */
export function shears(
  options: Harm & { length: number; spread: number; width: number; lasts: number },
): Attack {
  const { length, spread, width, lasts, after = 0 } = options
  return {
    warn(enemy, seconds) {
      foretell(enemy, cone(enemy, enemy.facing, length, spread), seconds + after)
      for (const half of [(spread * DEGREES) / 2, (-spread * DEGREES) / 2]) {
        const blade = lane(enemy, enemy.facing + half, length, width)
        endanger(enemy, blade, { ...options, turns: -half / lasts }, seconds)
      }
    },
  }
}

/** Two broad walls, with an aisle of width `gap` between them from the enemy to its target and beyond. */
export function aisle(options: Harm & { gap: number; width: number }): Attack {
  const { gap, width } = options
  return pattern(options, (enemy) =>
    [QUARTER, -QUARTER].map((side) =>
      lane(ahead(enemy, enemy.facing + side, (gap + width) / 2), enemy.facing, EVERYWHERE, width),
    ),
  )
}

/** A spiral wall round the target, from one radius out to another, whose mouth is towards the room's middle. */
export function spiral(options: Harm & { from: number; to: number; laps: number; radius: number }): Attack {
  const { from, to, laps, radius } = options
  const whole = laps * Math.PI * 2
  return pattern(options, ({ arena }, aim) => {
    const first = angleTo(aim, arena.centre) - (laps - 1) * Math.PI
    const shapes: Shape[] = []
    for (let turned = 0; turned <= whole; ) {
      const out = from + ((to - from) * turned) / whole
      const at = ahead(aim, first + turned, out)
      if (arena.terrain.sight.canSee(aim, at)) shapes.push(circle(at, radius))
      turned += (radius * 1.7) / out
    }
    return shapes
  })
}

/** A rock falls to one side, `away` from the enemy. Then all is struck but its shadow, of `arc` degrees. */
export function lee(options: Harm & { rock: Harm & { radius: number }; away: number; arc: number }): Attack {
  const { rock, away, arc } = options
  return {
    warn(enemy, seconds) {
      const side = enemy.arena.random.pick([-1, 1])
      const turns = [45, -45, 75, -75, 20, -20, 110, -110].map((degrees) => degrees * side)
      const angle = roomiest(enemy, turns, away * 2)
      endanger(enemy, circle(ahead(enemy, angle, away), rock.radius), rock, seconds)
      endanger(enemy, cone(enemy, angle, away, arc), options, seconds)
      endanger(enemy, cone(enemy, angle + Math.PI, EVERYWHERE, 360 - arc), options, seconds)
    },
  }
}

/** A wind over the whole room, towards the enemy, or with `pulls` below 0 away from it. */
export function gale(options: Pick<Harm, "look" | "after"> & { pulls: number; lasts: number }): Attack {
  return pattern({ ...options, damage: 0 }, (enemy) => [circle(enemy, EVERYWHERE)])
}

/** The first of some turns from its facing, in degrees, with most room up to `enough`. It is given as an angle. */
function roomiest(enemy: Enemy, turns: readonly number[], enough: number): number {
  return turns
    .map((degrees) => enemy.facing + degrees * DEGREES)
    .reduce((best, angle) =>
      roomAlong(enemy, angle, enough) > roomAlong(enemy, best, enough) ? angle : best,
    )
}

function roomAlong(enemy: Enemy, angle: number, most: number): number {
  return most * (enemy.footing.sweep(enemy, stepOf(angle, most))?.fraction ?? 1)
}
