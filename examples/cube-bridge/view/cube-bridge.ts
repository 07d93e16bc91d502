import type { Game } from "../../shared/game.ts"
import type { Store } from "../../shared/storage/store.ts"
import type { CourseName } from "../content/courses.ts"
import type { Bridge, CubeSettings } from "../rules/bridge.ts"
import type { Progress } from "../rules/progress.ts"

/** What the scenes share. */
export interface CubeBridge {
  readonly game: Game
  readonly progress: Store<Progress>
  cube: CubeSettings
  title(): void
  /** Opens a course, or with `rewound` shows one that the inspector has restored. */
  play(course: CourseName, rewound?: Bridge): void
}
