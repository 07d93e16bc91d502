import type { Amount, Random } from "@wickwork/core"
import type { Meter } from "@wickwork/meters"
import type { Hit } from "./hit.ts"

/** Options of a `Fighter`. */
export interface FighterOptions<Owner = unknown> {
  /** It dies when this is empty, whatever emptied it. */
  health: Meter
  /** Takes damage before health does. */
  shield?: Meter
  /** Your own object for this fighter, so that hooks and listeners can reach it. */
  owner?: Owner
  /** Seconds for which it cannot be hit after a hit that does damage. Default 0. */
  invulnerability?: number
  /** The chance that a hit misses, from 0 to 1. It needs `random`. */
  dodge?: Amount
  /** Decides dodges. Nothing is drawn while the chance is 0. */
  random?: Random
  /** Multiplies the damage that it takes. Default 1. */
  damageTaken?: Amount
  /** Names of spots, each with what it multiplies damage by. */
  weakSpots?: Readonly<Record<string, number>>
  /** What hits cannot do to it, as for a boss. A lethal hit then does only its damage. */
  immuneTo?: readonly ("knockback" | "lethal")[]
}

/** The events of a `Fighter`. */
export interface FighterEvents<Owner = unknown> {
  /** A hit landed on it. */
  hurt: [hit: Hit<Owner>]
  /** A hit on it was stopped, and `outcome` says how. */
  avoided: [hit: Hit<Owner>]
  /** Its health ran out. It is sent once for each life. */
  died: []
  /** A hit of its own landed. */
  dealt: [hit: Hit<Owner>]
  /** A hit of its own killed. */
  kill: [hit: Hit<Owner>]
}
