import type { Theme } from "../../theme.ts"
import { ENVY } from "./envy.ts"
import { GLUTTONY } from "./gluttony.ts"
import { GREED } from "./greed.ts"
import { LUST } from "./lust.ts"
import { PRIDE } from "./pride.ts"
import { SLOTH } from "./sloth.ts"
import { WRATH } from "./wrath.ts"

export const KINGDOM_THEMES: Readonly<Record<string, Theme>> = {
  "sloth-kingdom": SLOTH,
  "gluttony-kingdom": GLUTTONY,
  "greed-kingdom": GREED,
  "lust-kingdom": LUST,
  "envy-kingdom": ENVY,
  "wrath-kingdom": WRATH,
  "pride-kingdom": PRIDE,
}
