import type { Theme } from "../../theme.ts"
import { ENVY_CASTLE } from "./envy.ts"
import { GLUTTONY_CASTLE } from "./gluttony.ts"
import { GREED_CASTLE } from "./greed.ts"
import { LUST_CASTLE } from "./lust.ts"
import { PRIDE_CASTLE } from "./pride.ts"
import { SLOTH_CASTLE } from "./sloth.ts"
import { WRATH_CASTLE } from "./wrath.ts"

export const CASTLE_THEMES: Readonly<Record<string, Theme>> = {
  "sloth-castle": SLOTH_CASTLE,
  "gluttony-castle": GLUTTONY_CASTLE,
  "greed-castle": GREED_CASTLE,
  "lust-castle": LUST_CASTLE,
  "envy-castle": ENVY_CASTLE,
  "wrath-castle": WRATH_CASTLE,
  "pride-castle": PRIDE_CASTLE,
}
