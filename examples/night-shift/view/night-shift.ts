import type { Game } from "../../shared/game.ts"
import type { Store } from "../../shared/storage/store.ts"
import type { PlaceName } from "../content/building.ts"
import type { MonsterName } from "../content/monsters.ts"
import type { Mode } from "../content/nights.ts"
import type { Progress } from "../rules/progress.ts"
import type { Shift } from "../rules/shift.ts"
import type { Suspended } from "./saves.ts"

/** What the scenes share: the saves, and the way to each scene. */
export interface NightShift {
  readonly game: Game
  readonly progress: Store<Progress>
  readonly suspended: Store<Suspended>
  title(): void
  /** Starts a night, or with `resumed` carries one on. */
  play(mode: Mode, resumed?: Shift): void
  won(mode: Mode, shift: Shift): void
  lost(mode: Mode, shift: Shift, monster: MonsterName, place: PlaceName): void
}
