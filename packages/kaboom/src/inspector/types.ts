import type { OnlyParts, Parts, Saveable } from "@wickwork/core"
import type { Engine } from "../engine.ts"

/** What an inspector can watch: an engine that has the plugin, or whatever `save` takes. */
export type Inspectable<World> = Engine | Parts | Saveable | (World & OnlyParts<World>)

/**
 * How an inspector drives a game loop of your own.
 *
 * @example
 * ```ts
 * const time = { paused: false, speed: 1, step: (seconds: number) => clock.advance(seconds) }
 * inspect({ clock, power }, { time })
 * ```
 */
export interface TimeControl {
  /** The inspector sets it. While it is true, your loop should let no time pass. */
  paused: boolean
  /** The inspector sets it. Your loop should multiply each frame's time by it. */
  speed: number
  /** Runs one frame of this length, though the game is paused. */
  step(seconds: number): void
}

/** Options of {@link Inspector.watch}. */
export interface WatchOptions {
  /**
   * What pauses, steps and changes speed: the engine, or a loop of your own.
   * Default: the engine if that is what is watched, and otherwise the clocks among the parts.
   */
  time?: Engine | TimeControl
  /** When an engine is watched, parts that are on no game object. */
  parts?: object
  /** Turns off all that could change the game. The text says why, in the panel. */
  readOnly?: string | undefined
  /** A line to show in the panel. */
  note?: string | undefined
  /** Why a snapshot must not be taken now, or `undefined` if it may be. */
  snapshotBlockedBy?(): string | undefined
  /** Called after a snapshot is restored. A load sends no events, so bring the view up to date here. */
  onRestore?(): void
}

/** Options of {@link inspect}. */
export interface InspectorOptions extends WatchOptions {
  /** The `code` of the key that opens and closes the panel, or `false` for none. Default `"Backquote"`. */
  key?: string | false
}

/** The sections of the panel. */
export type ReadingGroup = "clocks" | "meters" | "cooldowns" | "effects" | "timers" | "stats"

/** One mechanic as it stands: a row of the panel. */
export interface Reading {
  /** Its section. */
  group: ReadingGroup
  /** Its place among the parts, such as `"hero.mana"`. */
  name: string
  /** Its state in a few words, such as `"35 / 50"`. */
  summary: string
  /** How full it is, or how far along, from 0 to 1. */
  fraction?: number | undefined
  /** What lies behind the summary: scales, drains, active effects, or stats. */
  details: ReadingDetail[]
}

/** A line under a {@link Reading}. */
export interface ReadingDetail {
  /** The name of a scale, a drain, an effect or a stat. */
  name: string
  /** Its amount, or its time left. */
  value: string
  /** Where a stat's value comes from, if anything modifies it. */
  sources?: string
}
