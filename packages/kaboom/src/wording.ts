import type { ActiveEffect } from "@wickwork/abilities"
import type { Usable } from "./hud/cooldown-icon.ts"

/** At most two decimals. */
export function brief(number: number): string {
  return String(Math.round(number * 100) / 100)
}

/** Rounds up, so that it shows 0 only when there is no time left. What never ends has no reading. */
export function timeLeft(seconds: number): string {
  if (seconds === Infinity) return ""
  if (seconds > 99) return `${Math.ceil(seconds / 60)}m`
  const tenths = Math.max(1, Math.ceil(seconds * 10 - 1e-9))
  return tenths < 30 ? (tenths / 10).toFixed(1) : String(Math.ceil(tenths / 10))
}

/** Turns a name from code into words: "maxHealth" gives "Max health", and "wielder:sniper" gives "Sniper". */
export function inWords(name: string): string {
  const words = name
    .replace(/^(wielder|scaling):/, "")
    .replace(/(\p{Ll})(\p{Lu})/gu, (_, last: string, first: string) => `${last} ${first.toLowerCase()}`)
    .replace(/_/g, " ")
  return words.replace(/^./u, (first) => first.toUpperCase())
}

export function describeUsable({ blockedBy, remaining, charges, maxCharges = 1, casting }: Usable): string {
  const state = casting ? "casting" : (blockedBy ?? "ready")
  const held = maxCharges > 1 ? ` ${charges}/${maxCharges}` : ""
  return state + held + (remaining > 0 ? ` (${brief(remaining)} s)` : "")
}

export function describeEffects(active: readonly ActiveEffect[]): string {
  const describe = ({ name, stacks, remaining }: ActiveEffect): string =>
    name + (stacks > 1 ? ` x${stacks}` : "") + (remaining < Infinity ? ` (${brief(remaining)} s)` : "")
  return active.map(describe).join(", ") || "none"
}
