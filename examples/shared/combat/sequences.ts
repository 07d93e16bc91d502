// Moves that run on into one another, each taking aim afresh, and the attacks that are made for them.
import type { Attack } from "./attacks.ts"
import type { Move } from "./enemy.ts"
import { ahead, angleTo, circle, distance, lane } from "./geometry.ts"
import { endanger, type Harm } from "./harm.ts"
import { pattern } from "./patterns.ts"

/** Long enough to cross a boss's room from anywhere in it. */
const SPAN = 44
/** Between two moves of a sequence, it recovers only for this long. */
const BREATH = 0.1

/** Each move begins as the one before goes off, and only the first is ever chosen. */
export function sequence(name: string, ...moves: Move[]): Record<string, Move> {
  const nameOf = (index: number) => (index === 0 ? name : `${name}-${index + 1}`)
  const link = (move: Move, index: number): Move => {
    const next: Attack = { release: (enemy) => void enemy.perform(nameOf(index + 1)) }
    return {
      ...move,
      ...(index > 0 && { cooldown: 0, when: () => false }),
      ...(index < moves.length - 1 && { recovery: BREATH, attacks: [...move.attacks, next] }),
    }
  }
  return Object.fromEntries(moves.map((move, index) => [nameOf(index), link(move, index)]))
}

/** A band from wall to wall through the target, at an angle on the ground. */
export function furrow(options: Harm & { angle: number; width: number }): Attack {
  const { angle, width } = options
  return pattern(options, (_, aim) => [lane(ahead(aim, angle, -SPAN / 2), angle, SPAN, width)])
}

/** A circle where the target will be, if it keeps going as it is. */
export function forecast(options: Harm & { radius: number }): Attack {
  return {
    warn(enemy, seconds) {
      const { arena, target } = enemy
      if (!target) return
      const length = target.stats.get("speed") * seconds
      const to = { x: target.x + target.heading.x * length, y: target.y + target.heading.y * length }
      endanger(enemy, circle(arena.terrain.lastInSight(target, to), options.radius), options, seconds)
    },
  }
}

/** A line from wall to wall through every two of the enemy's zones that have the look `joins`. */
export function links(options: Harm & { joins: string; width: number }): Attack {
  return pattern(options, ({ arena, id }) => {
    const points = [...arena.zones]
      .filter(({ plan }) => plan.owner === id && plan.look === options.joins)
      .map(({ shape }) => shape)
    return points.flatMap((from, index) =>
      points.slice(index + 1).map((to) => {
        const angle = angleTo(from, to)
        return lane(ahead(from, angle, (distance(from, to) - SPAN) / 2), angle, SPAN, options.width)
      }),
    )
  })
}

/** Vanishes, to stand `gap` tiles from its target: on its own side, or `beyond` it. */
export function confront({ gap, beyond }: { gap: number; beyond?: boolean }): Attack {
  return {
    release(enemy) {
      const { arena, target } = enemy
      if (!target) return
      const to = ahead(target, angleTo(enemy, target), beyond ? gap : -gap)
      arena.teleport(enemy, arena.terrain.lastInSight(target, to))
    },
  }
}
