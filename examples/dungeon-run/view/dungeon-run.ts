import type { Game } from "../../shared/game.ts"
import type { Store } from "../../shared/storage/store.ts"
import type { Sheets } from "../../shared/view/sheets.ts"
import type { Progress } from "../rules/progress.ts"
import type { Run, SavedRun } from "../rules/run.ts"

/** What the scenes share: the pictures, the saves, and the way to each scene. */
export interface DungeonRun {
  readonly game: Game
  readonly sheets: Sheets
  readonly progress: Store<Progress>
  readonly suspended: Store<SavedRun | null>
  title(): void
  /** Loads what a run needs, and plays it. One that is `resumed` begins paused. */
  play(run: Run, resumed?: boolean): void
}
