import type { Level } from "./level.ts"
import { DRUG_HOUSE } from "./levels/drug-house.ts"

/** In the order of play. */
export const LEVELS: readonly Level[] = [DRUG_HOUSE]
