import type { Actor } from "../../../../../examples/shared/combat/actor.ts"
import type { Arena } from "../../../../../examples/shared/combat/arena.ts"
import { isStuck } from "../stuck.ts"

/** The share of its health at which a boss is held, which is low enough to bring out all its attacks. */
const AT_BAY = 0.25

/** Keeps the hero alive, and the boss too, so that their fight never ends. */
export function prolongFight(hero: Actor, boss: Actor | undefined): void {
  if (!hero.dead) hero.health.add(hero.health.max)
  if (boss && boss.health.fraction < AT_BAY) boss.health.add(AT_BAY * boss.health.max - boss.health.value)
}

export function stuckIn({ heroes, enemies, space }: Arena): string | undefined {
  // Where a map ends in open sky, a dash may carry an actor over the edge, to its death.
  const mayBeOffTheMap = ({ dead, travel }: Actor): boolean => dead || travel?.kind === "dash"
  const stuck = [...heroes, ...enemies].find((actor) =>
    mayBeOffTheMap(actor) ? space.overlaps(actor) : isStuck(space, actor),
  )
  return stuck && JSON.stringify(stuck.who)
}
