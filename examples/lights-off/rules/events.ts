import type { Point } from "@wickwork/space"

/** What a player did, or what befell them. `at` is where: the thing concerned, or else their feet. */
export interface PlayerEvent {
  readonly type:
    | "jump"
    | "land"
    /** A footfall, or a hand on a ladder. */
    | "step"
    | "rung"
    /** Picked up. */
    | "coin"
    | "battery"
    | "key"
    /** Opened. */
    | "door"
    | "goldenDoor"
    /** Tried a golden door with no key. */
    | "locked"
    | "lowBattery"
    /** A spare went in. */
    | "spare"
    | "dark"
    /** Reached the exit, or left it to go back for the other. */
    | "out"
    | "backIn"
  readonly player: number
  readonly at: Point
}

/** A crumbling floor was trodden on, fell or came back. `at` is its centre. */
export interface FloorEvent {
  readonly type: "creak" | "crumble" | "restored"
  readonly at: Point
}

/** Events are plain data, so a server can pass them on. */
export type EscapeEvent = PlayerEvent | FloorEvent | { readonly type: "won" | "lost" }
