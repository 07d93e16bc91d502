import type { Theme } from "../../theme.ts"

export const CASTLE_THEMES: Readonly<Record<string, Theme>> = {}
