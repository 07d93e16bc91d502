import type { Level } from "../../level.ts"
import { EAST_WING } from "./east-wing.ts"
import { HOLY_OF_HOLIES } from "./holy-of-holies.ts"
import { NORTH_WING } from "./north-wing.ts"
import { SOUTH_WING } from "./south-wing.ts"
import { WEST_WING } from "./west-wing.ts"

export const HEAVEN: readonly Level[] = [WEST_WING, SOUTH_WING, EAST_WING, NORTH_WING, HOLY_OF_HOLIES]
