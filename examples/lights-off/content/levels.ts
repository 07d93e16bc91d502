import type { Level } from "./level.ts"
import { BALLROOM } from "./levels/ballroom.ts"
import { GUEST_ROOMS } from "./levels/guest-rooms.ts"
import { KITCHENS } from "./levels/kitchens.ts"
import { LAUNDRY } from "./levels/laundry.ts"
import { LIFT_SHAFT } from "./levels/lift-shaft.ts"
import { LOBBY } from "./levels/lobby.ts"
import { MORGUE } from "./levels/morgue.ts"
import { RECORDS } from "./levels/records.ts"
import { ROOF } from "./levels/roof.ts"
import { STAIRWELL } from "./levels/stairwell.ts"
import { THEATRES } from "./levels/theatres.ts"
import { WARD } from "./levels/ward.ts"

/** In the order in which they unlock: the hospital, then the hotel. */
export const LEVELS: readonly Level[] = [
  WARD,
  STAIRWELL,
  RECORDS,
  LIFT_SHAFT,
  MORGUE,
  THEATRES,
  LOBBY,
  GUEST_ROOMS,
  BALLROOM,
  KITCHENS,
  LAUNDRY,
  ROOF,
]
