import type { Point } from "@wickwork/space"
import type { CombatEvent } from "../../shared/combat/events.ts"
import type { FAITH_BANDS, TrackName } from "../content/tuning.ts"
import type { WeaponId } from "../content/weapons/index.ts"
import type { Hand } from "../content/weapons/weapon.ts"

export type Hazard = "lava" | "pit" | "flame"
export type FaithBand = keyof typeof FAITH_BANDS

/**
 * All that a tick can report. Each is plain data. The first tag of a "hit" is the weapon, the kind of enemy or the
 * hazard that dealt it. Others are "weak-spot", and "lingering" for poison, fire and the like.
 */
export type MissionEvent =
  | CombatEvent
  /** A weapon went off, in the hand of the hero or of an image. */
  | { type: "attack"; weapon: WeaponId; hand: Hand; by: number; at: Point; angle: number }
  | { type: "dash"; at: Point; angle: number }
  | { type: "switch"; weapon: WeaponId }
  /** A button was pressed in vain. */
  | { type: "denied"; what: WeaponId | "dash"; why: "faith" | "cooldown" | "stock" | "missing" }
  /** The hero was hit. A heavy hit also moves him. */
  | { type: "hurt"; damage: number; heavy: boolean; lingering: boolean }
  | { type: "faith"; band: FaithBand }
  /** He has stood idle for long enough to light a cigarette. */
  | { type: "smoke" }
  | { type: "level-up"; track: TrackName; level: number }
  | { type: "weapon-level"; weapon: WeaponId; level: number; text: string }
  /** A boss gave a weapon, or an upgrade to one. */
  | { type: "reward"; weapon: WeaponId; isNew: boolean; text: string }
  | { type: "mine-drop" | "mine-pickup" | "mine-armed"; at: Point }
  | { type: "image" | "image-gone"; id: number; at: Point }
  | { type: "shard" | "checkpoint" | "secret"; at: Point }
  | { type: "stairs"; from: Point; to: Point }
  /** He touched a seal, and its ambush is rising. */
  | { type: "ambush"; at: Point }
  /** The last of its ambush fell. */
  | { type: "seal-broken"; at: Point; left: number }
  | { type: "gate"; open: boolean }
  /** A boss, or its next form, is rising. */
  | { type: "boss"; kind: string; name: string; at: Point }
  /** The level turned black. */
  | { type: "blacken" }
  | { type: "exit-open"; at: Point }
  /** `by` is the first tag of the last hit. */
  | { type: "died"; by: string; at: Point }
  | { type: "respawn"; at: Point }
  | { type: "won" }

export type Emit = (event: MissionEvent) => void
