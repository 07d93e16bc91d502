import type { Level } from "../../level.ts"

export const HEAVEN: readonly Level[] = []
