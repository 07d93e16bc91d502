import type { Status } from "./statuses.ts"

/** What an attack does to each actor that it meets. It is plain data, so whatever carries one can be saved. */
export interface Blow {
  damage: number
  /** How far it pushes, in tiles. */
  knockback?: number
  /** More damage, if the push ends at a wall. */
  wallDamage?: number
  status?: Status
  /** Words for hooks and for the view, such as "melee". */
  tags?: readonly string[]
}
