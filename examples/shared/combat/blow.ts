import type { Status } from "./statuses.ts"

/** A status for so many seconds. With 0 it is not given. */
export interface Affliction {
  status: Status
  seconds: number
  /** What multiplies its modifiers, or the damage of poison or fire. */
  strength?: number
}

/** What an attack does to each actor that it meets. It is plain data, so whatever carries one can be saved. */
export interface Blow {
  damage: number
  /** How far it pushes, in tiles. */
  knockback?: number
  /** More damage, if the push ends at a wall. */
  wallDamage?: number
  status?: Status
  afflicts?: readonly Affliction[] | undefined
  /** It kills anything but a boss. */
  lethal?: boolean
  /** Like poison, it cannot be dodged, and meets no weak spot. Its hit is tagged "lingering". */
  unavoidable?: boolean
  /** What is different for a `strong` actor. */
  againstStrong?: Partial<Blow>
  /** Words for hooks and for the view, such as "melee". */
  tags?: readonly string[]
}
