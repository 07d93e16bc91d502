import type { Level } from "../../level.ts"

export const KINGDOMS: readonly Level[] = []
