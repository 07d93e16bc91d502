import type { Level } from "../../level.ts"

export const CASTLES: readonly Level[] = []
