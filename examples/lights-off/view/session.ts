import type { Point } from "@wickwork/space"
import type { Escape } from "../rules/escape.ts"
import type { EscapeEvent } from "../rules/events.ts"
import type { PlayerInput } from "../rules/input.ts"
import type { Player } from "../rules/player.ts"

/** A button on a menu. */
export interface Choice {
  readonly label: string
  readonly note?: string | undefined
  readonly disabled?: boolean
  choose(): void
}

/** The menu that Escape opens, or one of the two end screens. */
export type Moment = "playing" | "won" | "lost"

/** One try at one level, on this machine or on a server. It is all that the level's scene knows of either. */
export interface Session {
  /**
   * What is drawn. It stays the same object, though `load` may replace its state. Once its outcome is settled,
   * the scene banks a win and shows the end screen.
   */
  readonly escape: Escape
  /** The indices of the players who are steered from this machine. The camera keeps them in view. */
  readonly localPlayers: readonly number[]
  /** If not, ticks go on under a menu, with idle inputs, and the loss of focus does nothing. */
  readonly pausable: boolean
  /** False for a guest, who plays on the host's spares and keys. */
  readonly ownSupplies: boolean
  /** A line for the HUD and the end screens, read every frame. */
  readonly status: string | undefined
  /** Plays a tick, with an input for each of `localPlayers`. It is still called after the level has ended. */
  tick(inputs: readonly PlayerInput[]): readonly EscapeEvent[]
  /** Where to draw the centre of a player's body, read after each tick. The scene blends between ticks. */
  positionOf(player: Player): Point
  /** What a menu offers besides resuming, settings and quitting. End screens follow any change in it. */
  choices(moment: Moment): readonly Choice[]
  /** The player has quit to the title. It is not called when `play` replaces this session with another. */
  leave(): void
}
