import type { Clock, Subscription } from "@wickwork/core"
import type { Meter } from "@wickwork/meters"
import type { Explanation, Modifiers, StatOptions, Stats } from "@wickwork/stats"

/** The stats that every weapon has. The weapon itself reads `cost` and `rate`; the others are for your game. */
export type WeaponStat = "damage" | "knockback" | "cost" | "rate" | "projectiles" | "spread"

/** Why a weapon cannot attack, in the order in which it is checked. `"rate"` means that its rate is 0. */
export type WeaponRefusal = "disposed" | "rate" | "cooldown" | "cost"

/** Options of a `Weapon`. */
export interface WeaponOptions<
  Slot extends string = string,
  Name extends string = string,
  WielderStat extends string = string,
> {
  /** Each slot, with the part that it starts with. `{}` is an empty slot. */
  parts: Readonly<Record<Slot, Modifiers<Name>>>
  /** Bases, bounds and derived stats, as for `Stats`. Name here any stat that only later parts will have. */
  base?: { readonly [Stat in Name]?: number | StatOptions<NoInfer<Name | WeaponStat>> }
  /** The meter that pays `cost`. Without one, attacks are free. */
  energy?: Pick<Meter, "add" | "canSpend" | "timeUntil"> & {
    readonly clock?: Clock
    on(name: "adjust", listener: () => void): Subscription
  }
  /** Whether it attacks even without enough energy, and takes what there is. Default false. */
  worksEmpty?: boolean
  /** The stats of whoever holds it. */
  wielder?: Stats<WielderStat>
  /** What each point of a wielder's stat does to the weapon. */
  scaling?: { readonly [Stat in NoInfer<WielderStat>]?: Modifiers<NoInfer<Name | WeaponStat>> }
  /** Stats for which the wielder's modifiers apply to the weapon too. Every `WeaponStat` does so unasked. */
  inherits?: readonly NoInfer<Name & WielderStat>[]
}

/** The events of a `Weapon`. */
export interface WeaponEvents<Slot extends string = string> {
  /** It attacked, and has paid. `count` is 1 for its first attack ever. */
  attack: [count: number]
  /** A slot was filled or emptied. */
  part: [slot: Slot]
}

/** One stat as it would be after a swap, and where that number would come from. */
export interface PreviewedStat extends Explanation {
  /** The stat as it is now. */
  current: number
}
