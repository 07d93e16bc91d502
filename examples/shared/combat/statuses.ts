import { type ActiveEffect, defineEffects } from "@wickwork/abilities"
import type { Meter } from "@wickwork/meters"
import type { Stats } from "@wickwork/stats"
import type { Blow } from "./blow.ts"

/** The stats that every actor has. */
export type ActorStat = "speed" | "maxHealth" | "damageTaken" | "dodge"

export interface StatusTarget {
  readonly stats: Stats<ActorStat>
  readonly health: Meter
  suffer(blow: Blow): void
}

export type Status =
  | "arriving"
  | "recovering"
  | "dazed"
  | "staggered"
  | "slowed"
  | "frozen"
  | "thawed"
  | "steadfast"
  | "enraged"
  | "hobbled"
  | "maddened"
  | "poisoned"
  | "burning"
  | "scorched"
  | "blighted"
  | "famished"
  | "fleeting"

/** An actor that is `busy` neither walks nor attacks. Being `stunned` also breaks a wind-up. */
export type StatusTag = "busy" | "stunned"

/** Each stack of `slowed` takes `percent` off speed, and the last of them freezes. */
export const FROST = { percent: 15, stacks: 4, seconds: 1.5 }

/** `blighted` takes `damage` each `period`, but spares one who is down to this share of his health. */
export const BLIGHT = { damage: 3, period: 2, spares: 0.3 }

/** A tick of damage, in the name of whatever gave the status. */
function sting(damage: number, lethal = false) {
  return (
    target: StatusTarget,
    { name, source, strength }: { name: string; source?: unknown; strength: number },
  ) =>
    target.suffer({
      damage: damage * strength,
      lethal,
      unavoidable: true,
      tags: [String(source ?? name), name],
    })
}

const dieOnExpiry = (target: StatusTarget, effect: ActiveEffect) =>
  effect.endedBy === "expiry" && sting(0, true)(target, effect)

export const STATUSES = defineEffects<StatusTarget>()<Status, StatusTag>({
  arriving: { duration: 0.9, tags: ["busy"] },
  recovering: { tags: ["busy"] },
  dazed: { duration: 1.4, tags: ["busy"], modifiers: { damageTaken: { percent: 30 } } },
  staggered: { duration: 0.5, tags: ["busy", "stunned"] },
  slowed: {
    duration: 1,
    stacking: "count",
    limit: FROST.stacks,
    modifiers: { speed: { percent: -FROST.percent } },
    onChange(_, slowed, effects) {
      if (slowed.stacks === FROST.stacks) effects.apply("frozen")
    },
  },
  frozen: {
    duration: FROST.seconds,
    stacking: "ignore",
    tags: ["busy", "stunned"],
    onEnd: (_, __, effects) => effects.apply("thawed"),
  },
  thawed: { duration: 2, immuneTo: ["frozen"] },
  steadfast: { immuneTo: ["stunned", "maddened"] },
  enraged: { modifiers: { speed: { percent: 25 } } },
  hobbled: { duration: 5, modifiers: { speed: { multiply: 0.5 } } },
  // It fights its own side.
  maddened: { duration: 5 },
  poisoned: { duration: 10, period: 1, onTick: sting(2) },
  burning: { duration: 3, period: 0.5, onTick: sting(6) },
  // Standing in lava. It kills unless it is removed in time.
  scorched: {
    duration: 3,
    period: 0.25,
    stacking: "ignore",
    onStart: sting(3),
    onTick: sting(3),
    onEnd: dieOnExpiry,
  },
  // A poison with no end.
  blighted: {
    period: BLIGHT.period,
    stacking: "ignore",
    onTick: (target, effect) =>
      target.health.fraction > BLIGHT.spares && sting(BLIGHT.damage)(target, effect),
  },
  // Whatever it spends comes back more slowly. The game says what that is.
  famished: {},
  fleeting: { onEnd: dieOnExpiry },
})
