import { checkNumber } from "@wickwork/core"
import type { Fighter } from "./fighter.ts"

/** What is thrown at a fighter. */
export interface HitOptions<Owner = unknown> {
  /** The damage, before hooks and defences. */
  damage: number
  /** Who dealt it. Its "deal" hooks run, and it hears "dealt" and "kill". */
  attacker?: Fighter<Owner>
  /** How hard it pushes. Default 0. */
  knockback?: number
  /** Which way it pushes, at any length: usually the target's position less the attacker's. */
  direction?: { readonly x: number; readonly y: number }
  /** Where it struck. It counts if the target has a weak spot of that name. */
  spot?: string
  /** Whether it kills outright, through any shield. */
  lethal?: boolean
  /** For poison, lava and pits: it skips invulnerability, guards, dodge and wards, and grants no invulnerability. */
  unavoidable?: boolean
  /** Words of your own for hooks and listeners, such as "melee". */
  tags?: readonly string[]
}

/** How a hit ended. `"ignored"` means that the target was already dead. */
export type HitOutcome = "ignored" | "invulnerable" | "cancelled" | "dodged" | "warded" | "landed"

/** A hit on its way through the steps, and then its result. Hooks may change the fields that are not read-only. */
export interface Hit<Owner = unknown> {
  /** Who dealt it, if anyone. */
  readonly attacker: Fighter<Owner> | undefined
  /** Who it was aimed at. */
  readonly target: Fighter<Owner>
  /** Where it struck. */
  readonly spot: string | undefined
  /** Words of your own. */
  readonly tags: readonly string[]
  /** Whether it skips the defences that avoid a hit. */
  readonly unavoidable: boolean
  /** The damage so far. */
  damage: number
  /** How hard it pushes. */
  knockback: number
  /** Whether it kills outright. */
  lethal: boolean
  /** Set it in any hook to stop the hit there. */
  cancelled: boolean
  /** How it ended. */
  readonly outcome: HitOutcome
  /** The damage that the shield took. */
  readonly absorbed: number
  /** The health that it took, which is never more than there was. */
  readonly dealt: number
  /** Whether this was the hit that killed. */
  readonly killed: boolean
  /** The push to give the target: the unit direction times the knockback. */
  readonly push: { x: number; y: number }
}

/** The steps at which hooks run: the target's "guard", the attacker's "deal", and then the target's "take". */
export type HitStage = "guard" | "deal" | "take"

/** Looks at a hit on its way, and may change or cancel it. */
export type HitHook<Owner = unknown> = (hit: Hit<Owner>) => void

/** A hit as the steps see it. */
export type OpenHit<Owner> = { -readonly [Field in keyof Hit]: Hit<Owner>[Field] }

const NO_TAGS: readonly string[] = []

export function openHit<Owner>(target: Fighter<Owner>, options: HitOptions<Owner>): OpenHit<Owner> {
  checkNumber("direction.x", options.direction?.x ?? 0)
  checkNumber("direction.y", options.direction?.y ?? 0)
  return {
    attacker: options.attacker,
    target,
    spot: options.spot,
    tags: options.tags ?? NO_TAGS,
    unavoidable: options.unavoidable ?? false,
    damage: checkNumber("damage", options.damage, 0),
    knockback: checkNumber("knockback", options.knockback ?? 0, 0),
    lethal: options.lethal ?? false,
    cancelled: false,
    outcome: "landed",
    absorbed: 0,
    dealt: 0,
    killed: false,
    push: { x: 0, y: 0 },
  }
}
