import type { Biped, Creature, Moment } from "../../../../shared/bake/rig/index.ts"
import { creatureOf, type Monster } from "../clips.ts"

/** One form of an archfiend. */
export interface Fiend extends Monster {
  /** Its portrait's pixels to a unit, and the colour of the light behind it. */
  readonly zoom: number
  readonly rim: number
}

/** A biped whose outfit changes from moment to moment, as wings beat and flames flicker. */
export const upright =
  (outfitAt: (moment: Moment) => Biped, stoop = 0): Creature =>
  (moment) =>
    creatureOf({ outfit: outfitAt(moment), size: 1, stoop })(moment)
