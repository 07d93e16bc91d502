import type { Game } from "../../shared/game.ts"
import type { Mission } from "../rules/mission.ts"
import type { Assets } from "./assets.ts"
import type { Campaign } from "./campaign.ts"

/** What the scenes share: the pictures, the saves, and the way to each scene. */
export interface KeyOfHeaven {
  readonly game: Game
  readonly assets: Assets
  /** The save slots. They are first read here, so practice never opens them. */
  campaigns(): readonly Campaign[]
  title(): void
  worldMap(campaign: Campaign): void
  ending(campaign: Campaign): void
  /** Loads what a level needs, and plays it. With no campaign it is practice, and nothing is saved. */
  play(mission: Mission, campaign?: Campaign): void
}
