import type { Point } from "@wickwork/space"
import type { Shape } from "./geometry.ts"
import type { Status } from "./statuses.ts"

export type Team = "hero" | "enemy"

/** Who an event is about, and where they were. */
export interface Who extends Point {
  id: number
  team: Team
}

/** What happens in any fight. Each is plain data. */
export type CombatEvent =
  | { type: "spawn"; who: Who; kind: string }
  | { type: "wind-up"; who: Who; move: string; seconds: number }
  /** A wind-up went off. */
  | { type: "move"; who: Who; move: string }
  | { type: "interrupt"; who: Who }
  /** An enemy at a post noticed its target, or gave up looking for it. */
  | { type: "alert" | "calm"; who: Who; kind: string }
  /** A boss began its second phase. */
  | { type: "enrage"; who: Who; kind: string }
  /** `angle` is the way that the blow was going. */
  | { type: "hit"; who: Who; damage: number; angle: number; tags: readonly string[]; killed: boolean }
  | { type: "avoid"; who: Who; how: "invulnerable" | "cancelled" | "dodged" | "warded" }
  | { type: "status"; who: Who; status: Status }
  /** A knockback or a charge ended at a wall. */
  | { type: "crash"; who: Who; hard: boolean }
  | { type: "teleport"; who: Who; from: Point }
  | { type: "death"; who: Who; kind: string; facing: number }
  | { type: "shot"; look: string; team: Team; at: Point; angle: number }
  | { type: "shot-end"; look: string; at: Point; on: "actor" | "wall" | "ground" }
  /** A zone's trigger ended it: a task was done, or a trap was `sprung`. */
  | { type: "undone"; look: string; at: Point; sprung: boolean }
  /** A zone began to hurt. */
  | { type: "zone"; look: string; team: Team; shape: Shape }
