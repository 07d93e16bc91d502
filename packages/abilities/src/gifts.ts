import type { Meter } from "@wickwork/meters"
import type { Modifiers, Stats } from "@wickwork/stats"

/** A target, as far as effects touch it. */
export type AnyTarget = { stats: Stats } & Record<string, Meter>

/** One thing that an effect keeps on its target, under a name: its modifiers, or one of its drains. */
export interface Gift {
  isTaken(target: AnyTarget, name: string): boolean
  /** A power of 0 takes it off. */
  set(target: AnyTarget, name: string, power: number): void
}

export function modifiersGift(modifiers: Modifiers): Gift {
  return {
    isTaken: ({ stats }, name) => stats.hasModifiers(name),
    set({ stats }, name, power) {
      if (power > 0) stats.setModifiers(name, modifiers, power)
      else stats.clearModifiers(name)
    },
  }
}

export function drainGift(meter: string, perSecond: number): Gift {
  return {
    isTaken: (target, name) => target[meter]?.getDrain(name) !== undefined,
    set(target, name, power) {
      if (power > 0) target[meter]?.setDrain(name, perSecond * power)
      else target[meter]?.clearDrain(name)
    },
  }
}

/** The effect's own name, with a number after it if something else has that name on the target. */
export function freeName(gift: Gift, target: AnyTarget, effect: string): string {
  let name = effect
  for (let number = 2; gift.isTaken(target, name); number++) name = `${effect} ${number}`
  return name
}
