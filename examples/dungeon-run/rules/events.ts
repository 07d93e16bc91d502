import type { AbilityRefusal } from "@wickwork/abilities"
import type { Point } from "@wickwork/space"
import type { CombatEvent } from "../../shared/combat/events.ts"
import type { HeroClass } from "../content/classes.ts"
import type { Part } from "../content/parts.ts"
import type { UpgradeId } from "../content/upgrades/index.ts"
import type { Pickup } from "./loot.ts"

/** All that a tick can report. Each is plain data. */
export type RunEvent =
  | CombatEvent
  /** The hero walked into a new room. Rooms count from 1. */
  | { type: "room"; number: number }
  | { type: "wave"; number: number; of: number }
  | { type: "cleared" }
  /** The choice of upgrade is up. */
  | { type: "offer" }
  | { type: "gate-open" }
  | { type: "attack"; attack: HeroClass["attack"]; at: Point; angle: number }
  | { type: "dash"; at: Point; angle: number }
  /** A button was pressed in vain. */
  | { type: "denied"; what: "attack" | "dash" | UpgradeId; why: AbilityRefusal }
  /** A spell began. */
  | { type: "cast"; id: UpgradeId; seconds: number }
  /** An ability went off. */
  | { type: "ability"; id: UpgradeId; at: Point; angle: number }
  | { type: "ready"; id: UpgradeId }
  | { type: "buff"; id: UpgradeId; on: boolean }
  /** An upgrade did its work: at one point, or along several, as lightning does. */
  | { type: "flourish"; id: UpgradeId; path: Point[] }
  | { type: "heal"; amount: number; at: Point }
  | { type: "upgrade"; id: UpgradeId; stacks: number; replaced?: UpgradeId }
  | { type: "drop" | "pickup"; kind: Pickup["kind"]; at: Point }
  | { type: "swap"; part: Part }
  | { type: "won" | "lost" }

export type Emit = (event: RunEvent) => void
