import { ensureChromium } from "./find-chromium.ts"

/** Vitest's global set-up. A browser that has to be installed is installed here, outside any test's timeout. */
export function setup(): void {
  ensureChromium()
}
