import type { Level } from "../../level.ts"
import { ENVY_CASTLE } from "./envy.ts"
import { GLUTTONY_CASTLE } from "./gluttony.ts"
import { GREED_CASTLE } from "./greed.ts"
import { LUST_CASTLE } from "./lust.ts"
import { PRIDE_CASTLE } from "./pride.ts"
import { SLOTH_CASTLE } from "./sloth.ts"
import { WRATH_CASTLE } from "./wrath.ts"

export const CASTLES: readonly Level[] = [
  SLOTH_CASTLE,
  GLUTTONY_CASTLE,
  GREED_CASTLE,
  LUST_CASTLE,
  ENVY_CASTLE,
  WRATH_CASTLE,
  PRIDE_CASTLE,
]
