import type { Monster } from "../../enemies.ts"
import { EAST_WING } from "./east-wing.ts"
import { LUCIFER } from "./lucifer.ts"
import { NORTH_WING } from "./north-wing.ts"
import { SOUTH_WING } from "./south-wing.ts"
import { WEST_WING } from "./west-wing.ts"

/** Every form that is fought in Heaven, and what they call up. */
export const HEAVEN_BOSSES: Readonly<Record<string, Monster>> = {
  ...WEST_WING,
  ...SOUTH_WING,
  ...EAST_WING,
  ...NORTH_WING,
  ...LUCIFER,
}
