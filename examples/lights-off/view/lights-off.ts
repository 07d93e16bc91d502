import type { Game } from "../../shared/game.ts"
import type { Store } from "../../shared/storage/store.ts"
import type { Progress } from "../rules/progress.ts"
import type { Session } from "./session.ts"

/** What the scenes share. */
export interface LightsOff {
  readonly game: Game
  readonly progress: Store<Progress>
  /** Shows the title screen, with its main menu or with whatever `menu` opens. */
  title(menu?: (back: () => void) => void): void
  /** Loads the level's building if need be, and then plays. */
  play(session: Session): void
  /** Shows the sunrise that follows the last level. */
  ending(players: number): void
}
