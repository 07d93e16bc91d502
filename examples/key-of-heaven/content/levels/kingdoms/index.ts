import type { Level } from "../../level.ts"
import { ENVY_KINGDOM } from "./envy.ts"
import { GLUTTONY_KINGDOM } from "./gluttony.ts"
import { GREED_KINGDOM } from "./greed.ts"
import { LUST_KINGDOM } from "./lust.ts"
import { PRIDE_KINGDOM } from "./pride.ts"
import { SLOTH_KINGDOM } from "./sloth.ts"
import { WRATH_KINGDOM } from "./wrath.ts"

/** In the order of play. */
export const KINGDOMS: readonly Level[] = [
  SLOTH_KINGDOM,
  GLUTTONY_KINGDOM,
  GREED_KINGDOM,
  LUST_KINGDOM,
  ENVY_KINGDOM,
  WRATH_KINGDOM,
  PRIDE_KINGDOM,
]
