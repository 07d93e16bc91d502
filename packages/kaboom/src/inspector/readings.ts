import { Cooldown, Effects } from "@wickwork/abilities"
import { Clock, MICROS, Timer } from "@wickwork/core"
import { Meter } from "@wickwork/meters"
import { Night } from "@wickwork/night"
import { DecayingPlatform } from "@wickwork/platforms"
import { Experience, Stats } from "@wickwork/stats"
import { Weapon } from "@wickwork/weapons"
import { brief, describeNight, describePlatform, describeUsable, ruleOf } from "../wording.ts"
import type { Reading, ReadingDetail, ReadingGroup } from "./types.ts"

type State = Omit<Reading, "group" | "name">
type Named = [name: string, amount: number][]

/** A mechanic that has been found. It is read only if it is shown. */
export interface Entry {
  part: object
  group: ReadingGroup
  name: string
  read(): State
}

/** The entry for a part, if it is of a kind that the panel lists. */
export function entryOf(part: object, name: string): Entry | undefined {
  const entry = (group: ReadingGroup, read: () => State): Entry => ({ part, group, name, read })
  if (part instanceof Meter) return entry("meters", () => readMeter(part))
  if (part instanceof Timer) return entry("timers", () => readTimer(part))
  if (part instanceof Clock) return entry("clocks", () => readClock(part))
  if (part instanceof Effects) return entry("effects", () => readEffects(part))
  if (part instanceof Stats) return entry("stats", () => readStats(part))
  if (part instanceof Experience) return entry("stats", () => line(`level ${part.level}`, part.progress))
  if (part instanceof Weapon) return entry("cooldowns", () => line(describeUsable(part)))
  if (part instanceof Cooldown) {
    return entry("cooldowns", () =>
      line(describeUsable(part), part.remaining > 0 ? part.progress : undefined),
    )
  }
  if (part instanceof Night) return entry("timers", () => line(describeNight(part), part.progress))
  if (part instanceof DecayingPlatform) {
    return entry("timers", () => line(describePlatform(part), part.decaying ? part.progress : undefined))
  }
  return undefined
}

/** The entries whose name or section has every word of `filter`, in any case. */
export function matching(entries: Entry[], filter: string): Entry[] {
  const words = filter.toLowerCase().match(/\S+/g)
  if (!words) return entries
  return entries.filter(({ group, name }) => {
    const text = `${group} ${name}`.toLowerCase()
    return words.every((word) => text.includes(word))
  })
}

/** A battery's form wraps the meter's, so that one is asked for by name. */
function drainsOf(meter: Meter): Named {
  return (Meter.prototype.saveForm.call(meter).state as { drains: Named }).drains
}

function line(summary: string, fraction?: number): State {
  return { summary, fraction, details: [] }
}

function seconds(time: number): string {
  return time === Infinity ? "for ever" : `${time.toFixed(2)} s`
}

/** With its sign. A slow drain keeps its digits, so that it does not read as none. */
function signed(amount: number): string {
  const size = Math.abs(amount)
  return (amount < 0 ? "-" : "+") + (size < 1 ? Number(size.toPrecision(3)) : brief(size))
}

function readClock(clock: Clock): State {
  const { scales } = clock.saveForm().state as { scales: Named }
  const pace = clock.scale === 1 ? "" : clock.scale === 0 ? ", stopped" : `, x${brief(clock.scale)}`
  return {
    summary: seconds(clock.now) + pace,
    details: scales.map(([name, scale]) => ({ name, value: `x${brief(scale)}` })),
  }
}

function readTimer(timer: Timer): State {
  if (!timer.active) return line("idle")
  const { duration, run } = timer.saveForm().state as { duration: number; run: number }
  const summary = `${seconds(timer.remaining)}${run > 0 ? `, every ${brief(duration)} s` : ""}`
  return line(
    summary,
    duration > 1 / MICROS && duration < Infinity ? 1 - timer.remaining / duration : undefined,
  )
}

function readMeter(meter: Meter): State {
  const { value, max, rate, netRate, fraction } = meter
  const flows: Named = drainsOf(meter).map(([name, drain]) => [name, -drain])
  if (rate !== 0) flows.unshift(["rate", rate])
  const details = flows.map(([name, flow]) => ({ name, value: `${signed(flow)}/s` }))
  const left = netRate < 0 ? meter.timeUntilEmpty : meter.timeUntilFull
  if (left > 0 && left < Infinity)
    details.push({ name: netRate < 0 ? "empty in" : "full in", value: seconds(left) })
  return { summary: `${brief(value)} / ${brief(max)}`, fraction, details }
}

function readEffects({ active }: Effects): State {
  return {
    summary: active.length > 0 ? `${active.length} active` : "none",
    details: active.map(({ name, stacks, remaining }) => ({
      name: stacks > 1 ? `${name} x${stacks}` : name,
      value: seconds(remaining),
    })),
  }
}

function readStats(stats: Stats): State {
  const details = stats.names.map((name): ReadingDetail => {
    const { base, sources, clamped, value } = stats.explain(name)
    const terms = sources.map((share) => `${share.source} ${signed(share.share)}${ruleOf(share)}`)
    if (clamped !== 0) terms.push(`limit ${signed(clamped)}`)
    const detail = { name, value: brief(value) }
    return terms.length > 0 ? { ...detail, sources: [`base ${brief(base)}`, ...terms].join(", ") } : detail
  })
  return {
    summary: `${details.filter(({ sources }) => sources).length} of ${details.length} modified`,
    details,
  }
}
