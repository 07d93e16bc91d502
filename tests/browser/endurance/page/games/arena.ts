import type { Arena } from "../../../../../examples/shared/combat/arena.ts"
import { isStuck } from "../stuck.ts"

export function crowdIn({ enemies, zones, shots }: Arena): number {
  // Shots are drawn in one batch, so each counts for little.
  return enemies.length + [...zones].length + shots.pool.size / 10
}

export function stuckIn({ heroes, enemies, space }: Arena): string | undefined {
  const stuck = [...heroes, ...enemies].find((actor) => isStuck(space, actor))
  return stuck && `${JSON.stringify(stuck.who)} at ${stuck.x}, ${stuck.y}`
}
