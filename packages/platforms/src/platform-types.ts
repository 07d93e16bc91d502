import type { DecayStages } from "./stages.ts"

/** When a platform decays, and whether it comes back. */
export interface DecayRules {
  /**
   * `"touch"` (the default) starts at the first touch. `"creation"` starts at once, and again at each return.
   * `"standing"` runs only while something stands on it.
   */
  decay?: "touch" | "creation" | "standing"
  /** Seconds from going until it returns, intact. Default: it never does. */
  respawn?: number
}

/** Options of a `DecayingPlatform`. */
export type PlatformOptions<Stage extends string = "decaying"> = DecayStages<Stage> & DecayRules

/** The events of a `DecayingPlatform`. */
export interface PlatformEvents<Stage extends string = "decaying"> {
  /** It entered a stage. The first is sent as decay begins. */
  stage: [stage: Stage]
  /** Its last stage ended, and it is no longer solid. */
  gone: []
  /** Its time away is over. Look at its space now, and call `block` to hold it back. */
  due: []
  /** It is due back, but something is in its space. */
  waiting: []
  /** It is back, intact. */
  restored: []
}
