import type { Clock } from "@wickwork/core"
import type { Meter } from "@wickwork/meters"
import type { Modifiers } from "@wickwork/stats"
import type { Effects } from "./effects.ts"

/**
 * What applying an effect does while it is active. `"refresh"` starts its duration again, `"extend"` adds to it,
 * `"count"` adds a stack and refreshes, `"separate"` starts another instance, and `"ignore"` is refused.
 */
export type Stacking = "refresh" | "extend" | "count" | "separate" | "ignore"

/** Who or what applied an effect: an id of your own, so that it can be saved. */
export type EffectSource = string | number

/** One running effect. A load builds these anew, so do not keep one. */
export interface ActiveEffect<Name extends string = string> {
  /** Its name in the table. */
  readonly name: Name
  /** How many stacks it has. Always 1 unless it stacks by `"count"`. */
  readonly stacks: number
  /** The strength of the latest application. */
  readonly strength: number
  /** The source of the latest application. */
  readonly source: EffectSource | undefined
  /** Seconds left on its own clock, or Infinity if it is permanent. */
  readonly remaining: number
  /** How much of its time has passed, from 0 to 1. 0 if it is permanent. */
  readonly progress: number
  /** How many times it has ticked since it started, or since its phase was reset. */
  readonly ticks: number
  /** Why it ended, or `undefined` while it is active. */
  readonly endedBy: "expiry" | "removal" | undefined
}

/** A function in a table of effects. It is given the target's `Effects`, to apply or remove others. */
export type EffectHook<Target, Name extends string = string, Tag extends string = string> = (
  target: Target,
  effect: ActiveEffect<Name>,
  effects: Effects<Target, Name, Tag>,
) => void

/** The modifiers that suit `target.stats`. */
export type ModifiersOf<Target> = Target extends { readonly stats: { readonly names: (infer Stat)[] } }
  ? Modifiers<Stat & string>
  : never

/** A loss a second for any of a target's meters, by the name of its field. */
export type DrainsOf<Target> = {
  readonly [Field in keyof Target as Target[Field] extends Pick<Meter, "setDrain"> ? Field : never]?: number
}

/** One row of a table of effects. */
export interface EffectDefinition<Target, Name extends string = string, Tag extends string = string> {
  /** Seconds that it lasts. Default: until it is removed. */
  readonly duration?: number
  /** Seconds between ticks. The first is one period after the start, and one due at expiry lands. */
  readonly period?: number
  /** What applying it again does. Default `"refresh"`. */
  readonly stacking?: Stacking
  /** The most stacks for `"count"`, instances for `"separate"`, or seconds left for `"extend"`. Default: none. */
  readonly limit?: number
  /** Whether applying it again starts the period again too. Default false: the ticks keep their phase. */
  readonly resetPhase?: boolean
  /** Set on `target.stats` under the effect's name, and scaled by its stacks and strength. */
  readonly modifiers?: ModifiersOf<Target>
  /** Smooth loss a second from the target's meters, scaled likewise. A negative drain heals. */
  readonly drains?: DrainsOf<Target>
  /** What it counts as, besides its own name. */
  readonly tags?: readonly Tag[]
  /** Effects or tags that cannot be applied while it is active. */
  readonly immuneTo?: readonly NoInfer<Name | Tag>[]
  /** Other effects or tags that applying it removes. */
  readonly removes?: readonly NoInfer<Name | Tag>[]
  /** Chooses another clock for it to run on. It is asked once for each target. */
  readonly clock?: (target: Target) => Clock
  /** It started. */
  readonly onStart?: NoInfer<EffectHook<Target, Name, Tag>>
  /** It was applied again, or lost some of its stacks. */
  readonly onChange?: NoInfer<EffectHook<Target, Name, Tag>>
  /** A period has passed. */
  readonly onTick?: NoInfer<EffectHook<Target, Name, Tag>>
  /** It expired or was removed. Its modifiers are already gone. */
  readonly onEnd?: NoInfer<EffectHook<Target, Name, Tag>>
}

/** Effects by name. One table serves any number of targets. It is read once, so do not change it later. */
export type EffectTable<Target, Name extends string = string, Tag extends string = string> = {
  readonly [Key in Name]: EffectDefinition<Target, NoInfer<Name>, Tag>
}

/** What one application may say for itself. */
export interface ApplyOptions {
  /** Seconds that it lasts, in place of the table's. Infinity makes it permanent. */
  duration?: number
  /** Scales its modifiers and drains, and hooks can read it. Default 1. */
  strength?: number
  /** How many stacks to add, if it stacks by `"count"`. Default 1. */
  stacks?: number
  /** Who or what applies it. */
  source?: EffectSource
}

/** What narrows a removal. */
export interface RemoveOptions {
  /** Only what this source applied. */
  source?: EffectSource
  /** At most this many stacks or instances, oldest first. Default: all. */
  stacks?: number
}

/** The events of {@link Effects}. Each comes just after the hook of the same name. */
export interface EffectsEvents<Name extends string = string> {
  /** An effect started. */
  start: [effect: ActiveEffect<Name>]
  /** It was applied again, or lost some of its stacks. */
  change: [effect: ActiveEffect<Name>]
  /** A period has passed. */
  tick: [effect: ActiveEffect<Name>]
  /** It expired or was removed. */
  end: [effect: ActiveEffect<Name>]
}
