import { type Browser, chromium } from "playwright-core"
import { ensureChromium } from "./find-chromium.ts"

/** Starts a headless browser that makes no requests of its own. The caller closes it. */
export async function launchChromium(): Promise<Browser> {
  return chromium.launch({
    executablePath: ensureChromium(),
    args: [
      "--disable-quic",
      "--no-first-run",
      "--disable-background-networking",
      "--disable-component-update",
      "--disable-sync",
    ],
  })
}
