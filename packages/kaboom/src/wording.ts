import type { ActiveEffect } from "@wickwork/abilities"
import type { Night } from "@wickwork/night"
import type { DecayingPlatform } from "@wickwork/platforms"
import type { Modifier } from "@wickwork/stats"
import type { Usable } from "./hud/cooldown-icon.ts"
import { remember } from "./remember.ts"

/** At most two decimals. */
export function brief(number: number): string {
  return String(Math.round(number * 100) / 100)
}

/** The last three seconds are shown in tenths. */
const TENTHS = /* @__PURE__ */ Array.from({ length: 30 }, (_, tenths) => (tenths / 10).toFixed(1))

/** Rounds up, so that it shows 0 only when there is no time left. What never ends has no reading. */
export function timeLeft(seconds: number): string {
  if (seconds === Infinity) return ""
  if (seconds > 99) return `${Math.ceil(seconds / 60)}m`
  const tenths = Math.max(1, Math.ceil(seconds * 10 - 1e-9))
  return TENTHS[tenths] ?? String(Math.ceil(tenths / 10))
}

/** Turns a name from code into words: "maxHealth" gives "Max health", and "wielder:sniper" gives "Sniper". */
export const inWords = /* @__PURE__ */ remember((name: string): string => {
  const words = name
    .replace(/^(wielder|scaling):/, "")
    .replace(/(\p{Ll})(\p{Lu})/gu, (_, last: string, first: string) => `${last} ${first.toLowerCase()}`)
    .replace(/_/g, " ")
  return words.replace(/^./u, (first) => first.toUpperCase())
})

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

export function describeNight(night: Pick<Night, "label" | "remaining">): string {
  return `${night.label}, ${brief(night.remaining)} s to dawn`
}

export function describePlatform(platform: DecayingPlatform<string>): string {
  const { solid, stage, remaining, waiting, timeUntilRespawn } = platform
  if (solid) return stage === undefined ? "intact" : `${stage}, ${brief(remaining)} s left`
  if (waiting) return "gone, waiting for room"
  return timeUntilRespawn === Infinity ? "gone" : `gone, back in ${brief(timeUntilRespawn)} s`
}

/** What a share alone does not show: that it comes from a percentage, a multiplier or an override. */
export function ruleOf({ percent = 0, multiply = 1, override }: Modifier): string {
  const parts: string[] = []
  if (percent !== 0) parts.push(`${percent > 0 ? "+" : ""}${brief(percent)}%`)
  if (multiply !== 1) parts.push(`x${brief(multiply)}`)
  if (override !== undefined) parts.push(`=${brief(override)}`)
  return parts.length > 0 ? ` (${parts.join(" ")})` : ""
}
