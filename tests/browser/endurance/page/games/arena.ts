import type { Actor } from "../../../../../examples/shared/combat/actor.ts"
import type { Arena } from "../../../../../examples/shared/combat/arena.ts"
import { isStuck } from "../stuck.ts"

export function crowdIn({ enemies, zones, shots }: Arena): number {
  // Shots are drawn in one batch, so each counts for little.
  return enemies.length + [...zones].length + shots.pool.size / 10
}

export function stuckIn({ heroes, enemies, space }: Arena): string | undefined {
  // Where a map ends in open sky, a dash may carry an actor over the edge, to its death.
  const mayBeOffTheMap = ({ dead, travel }: Actor): boolean => dead || travel?.kind === "dash"
  const stuck = [...heroes, ...enemies].find((actor) =>
    mayBeOffTheMap(actor) ? space.overlaps(actor) : isStuck(space, actor),
  )
  return stuck && JSON.stringify(stuck.who)
}
