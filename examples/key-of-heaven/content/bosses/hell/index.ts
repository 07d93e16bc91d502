import type { Monster } from "../../enemies.ts"
import { ENVY } from "./envy.ts"
import { GLUTTONY } from "./gluttony.ts"
import { GREED } from "./greed.ts"
import { LUST } from "./lust.ts"
import { PRIDE } from "./pride.ts"
import { SLOTH } from "./sloth.ts"
import { WRATH } from "./wrath.ts"

export const HELL_BOSSES: Readonly<Record<string, Monster>> = {
  ...SLOTH,
  ...GLUTTONY,
  ...GREED,
  ...LUST,
  ...ENVY,
  ...WRATH,
  ...PRIDE,
}
