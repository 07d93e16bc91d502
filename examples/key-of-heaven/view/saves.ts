import * as v from "valibot"
import type { StoreOptions } from "../../shared/storage/store.ts"
import { WEAPON_IDS } from "../content/weapons/index.ts"
import type { SavedMission } from "../rules/mission.ts"
import type { Progress } from "../rules/progress.ts"

export interface Save {
  progress: Progress
  /** The level that was left unfinished. */
  mission: SavedMission | null
  /** The level whose story has yet to be told. The opening is 0. */
  untold: number | null
}

const amount = v.pipe(v.number(), v.finite(), v.minValue(0))
const count = v.pipe(amount, v.integer())
// Levels have no upper limit and names are any text, so a save stays valid as the game grows.
const level = v.pipe(count, v.minValue(1))

const gear = v.object({
  defeated: v.array(v.string()),
  shards: v.array(v.string()),
  worth: amount,
  seconds: amount,
  weapons: v.record(v.picklist(WEAPON_IDS), v.optional(v.object({ hits: amount, kills: amount }))),
})

const schema = v.nullable(
  v.object({
    progress: v.object({
      seed: v.number(),
      level,
      gear,
      records: v.record(v.string(), v.object({ seconds: amount, deaths: count, kills: count })),
    }),
    mission: v.nullable(
      v.object({
        setup: v.object({ level, seed: v.number(), gear }),
        // `Mission.resume` checks the rest.
        snapshot: v.custom<SavedMission["snapshot"]>((snapshot) => snapshot !== undefined),
      }),
    ),
    untold: v.nullable(count),
  }),
)

export function saveSlot(slot: number): StoreOptions<Save | null> {
  return { key: `key-of-heaven.slot-${slot}`, name: `game in slot ${slot}`, initial: null, schema }
}
