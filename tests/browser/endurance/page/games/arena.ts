import type { Arena } from "../../../../../examples/shared/combat/arena.ts"

export function crowdIn({ enemies, zones, shots }: Arena): number {
  // Shots are drawn in one batch, so each counts for little.
  return enemies.length + [...zones].length + shots.pool.size / 10
}

export function stuckIn({ heroes, enemies, space }: Arena): string | undefined {
  const isInside = ({ x, y }: { x: number; y: number }) =>
    x > 0 && y > 0 && x < space.columns && y < space.rows
  const stuck = [...heroes, ...enemies].find((actor) => !isInside(actor) || space.overlaps(actor))
  return stuck && `${JSON.stringify(stuck.who)} at ${stuck.x}, ${stuck.y}`
}
