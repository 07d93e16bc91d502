import type { Theme } from "../../theme.ts"

export const KINGDOM_THEMES: Readonly<Record<string, Theme>> = {}
