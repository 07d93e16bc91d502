import type { Level } from "./level.ts"
import { BONE_CAVE } from "./levels/bone-cave.ts"
import { CASTLES } from "./levels/castles/index.ts"
import { CHURCH_GROUNDS } from "./levels/church-grounds.ts"
import { DRUG_HOUSE } from "./levels/drug-house.ts"
import { HEAVEN } from "./levels/heaven/index.ts"
import { KINGDOMS } from "./levels/kingdoms/index.ts"
import { MEAT_PLANT } from "./levels/meat-plant.ts"
import { NEON_STREETS } from "./levels/neon-streets.ts"
import { NEW_YORK } from "./levels/new-york.ts"
import { OFFICE_TOWER } from "./levels/office-tower.ts"
import { UNDERCROFT } from "./levels/undercroft.ts"

/** In the order of play. */
export const LEVELS: readonly Level[] = [
  DRUG_HOUSE,
  MEAT_PLANT,
  OFFICE_TOWER,
  NEON_STREETS,
  BONE_CAVE,
  NEW_YORK,
  CHURCH_GROUNDS,
  UNDERCROFT,
  ...KINGDOMS.flatMap((kingdom) => [kingdom, ...CASTLES.filter(({ sin }) => sin === kingdom.sin)]),
  ...HEAVEN,
]
