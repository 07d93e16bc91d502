import type { Game } from "../../shared/game.ts"
import { freshSeed } from "../../shared/seed.ts"
import type { Store } from "../../shared/storage/store.ts"
import { Mission } from "../rules/mission.ts"
import { afterMission, newCampaign } from "../rules/progress.ts"
import { type Save, saveSlot } from "./saves.ts"

export const SLOTS = [1, 2, 3]

/** One save slot, and the game in it. */
export class Campaign {
  readonly slot: number
  readonly store: Store<Save | null>
  #save: Save

  constructor(game: Game, slot: number) {
    this.slot = slot
    this.store = game.store(saveSlot(slot))
    this.#save = newSave()
  }

  /** The game as this tab has played it, whatever another tab has stored since. */
  get save(): Readonly<Save> {
    return this.#save
  }

  /** Takes up what is stored, or begins a new game in an empty slot. */
  open(): void {
    const stored = this.store.refresh()
    if (stored) this.#save = stored
    else this.#write(newSave())
  }

  erase(): void {
    this.store.update(() => null)
  }

  /** The level that was left unfinished. One that does not fit the game is set aside, and the campaign goes on. */
  resume(): Mission | undefined {
    const { mission } = this.#save
    try {
      return mission ? Mission.resume(mission) : undefined
    } catch {
      this.store.setAside()
      this.#write({ mission: null })
      return undefined
    }
  }

  keep(mission: Mission): void {
    if (mission.phase !== "won") this.#write({ mission: mission.toSaved() })
    else
      this.#write({
        progress: afterMission(this.#save.progress, mission),
        mission: null,
        untold: mission.setup.level,
      })
  }

  /** Stores this tab's game in the place of what another tab has stored. */
  overwrite(): void {
    this.store.update(() => this.#save)
  }

  markTold(): void {
    this.#write({ untold: null })
  }

  #write(changes: Partial<Save>): void {
    this.#save = { ...this.#save, ...changes }
    this.store.replace(this.#save)
  }
}

function newSave(): Save {
  return { progress: newCampaign(freshSeed()), mission: null, untold: 0 }
}
