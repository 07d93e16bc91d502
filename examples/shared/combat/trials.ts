// Attacks that judge what their target is doing as the wind-up ends, and not only where it stands.
import type { Actor } from "./actor.ts"
import type { Attack } from "./attacks.ts"
import type { Enemy } from "./enemy.ts"
import { ahead, angleTo, circle, distance, turnBetween } from "./geometry.ts"
import { endanger, foretell, type Harm } from "./harm.ts"

/** Whether a target has done what a trial asks. */
export type Verdict = (target: Actor, enemy: Enemy) => boolean

/** How far a sign reaches beyond the body that bears it. */
const HALO = 0.8

/** A harmless sign that goes about with the enemy or its target, for as long as the wind-up. */
export function sign(look: string, on: "enemy" | "target" = "enemy"): Attack {
  return {
    warn(enemy, seconds) {
      const bearer = on === "enemy" ? enemy : enemy.target
      if (bearer) foretell(enemy, circle(bearer, bearer.radius + HALO), seconds, { look, owner: bearer.id })
    },
  }
}

/** Strikes its target at any distance, unless that `passes`. If it does, the attack `otherwise` goes off. */
export function trial(options: Harm & { passes: Verdict; otherwise?: Attack }): Attack {
  return {
    release(enemy) {
      const { target } = enemy
      if (!target) return
      if (options.passes(target, enemy)) options.otherwise?.release?.(enemy)
      else endanger(enemy, circle(target, target.radius), options, 0)
    },
  }
}

export const isStill: Verdict = ({ walking, travel }) => !walking && !travel

export const looksAway: Verdict = (target, enemy) =>
  turnBetween(target.facing, angleTo(target, enemy)) > Math.PI / 2

export const isWithin =
  (gap: number): Verdict =>
  (target, enemy) =>
    distance(target, enemy) <= enemy.radius + gap

/** Circles round the target, which go out one by one. It must end in the last, and has `grace` seconds for that. */
export function havens(
  options: Harm & { sign: string; count: number; radius: number; away: number; grace: number },
): Attack {
  const { count, radius, away, grace } = options
  return {
    ...trial({ ...options, passes: (target, { mind }) => distance(target, mind.aim) <= radius }),
    warn(enemy, seconds) {
      const { arena, mind } = enemy
      const from = { ...mind.aim, radius: radius / 2 }
      const first = arena.random.range(0, Math.PI * 2)
      for (let index = 1; index <= count; index++) {
        const to = arena.terrain.lastInSight(from, ahead(from, first + (index * Math.PI * 2) / count, away))
        const shines = index === count ? seconds : ((seconds - grace) * index) / (count - 1)
        mind.aim = arena.landing(from, to)
        foretell(enemy, circle(mind.aim, radius), shines, { look: options.sign, follows: false })
      }
    },
  }
}
