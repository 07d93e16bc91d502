import type { Theme } from "../../theme.ts"

export const HEAVEN_THEMES: Readonly<Record<string, Theme>> = {}
