import { defineEffects } from "@wickwork/abilities"
import type { Stats } from "@wickwork/stats"

/** The stats that every actor has. */
export type ActorStat = "speed" | "maxHealth" | "damageTaken" | "dodge"

export interface StatusTarget {
  readonly stats: Stats<ActorStat>
}

export type Status =
  "arriving" | "recovering" | "dazed" | "staggered" | "slowed" | "frozen" | "thawed" | "steadfast" | "enraged"

/** An actor that is `busy` neither walks nor attacks. Being `stunned` also breaks a wind-up. */
export type StatusTag = "busy" | "stunned"

/** Each stack of `slowed` takes `percent` off speed, and the last of them freezes. */
export const FROST = { percent: 15, stacks: 4, seconds: 1.5 }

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
  steadfast: { immuneTo: ["stunned"] },
  enraged: { modifiers: { speed: { percent: 25 } } },
})
