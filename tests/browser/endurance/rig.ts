import { mkdtempSync, rmSync } from "node:fs"
import { tmpdir } from "node:os"
import { join } from "node:path"
import type { Browser, Page } from "playwright-core"
import { launchChromium } from "../../support/chromium.ts"
import { serveBuilt } from "../../support/site.ts"
import type { Driver } from "./page/main.ts"

export const GAMES = ["night-shift", "cube-bridge", "lights-off", "dungeon-run", "key-of-heaven"] as const
export type GameName = (typeof GAMES)[number]

/** One game in a page of its own, in which time passes only when it is told to. */
export class Table {
  readonly page: Page
  readonly #errors: string[] = []

  constructor(page: Page) {
    this.page = page
    page.on("pageerror", (error) => this.#errors.push(String(error.stack)))
    // Kaboom catches what a game throws, and logs it.
    page.on("console", (message) => message.type() === "error" && this.#errors.push(message.text()))
  }

  /** Opens the game's title screen, with whatever it has saved so far. */
  async load(game: GameName | "sprites", seed: number, site = this.page.url()): Promise<void> {
    await this.page.goto(new URL(`?game=${game}&seed=${seed}`, site).href, { timeout: 0 })
    await this.page.evaluate("ready")
  }

  /** Runs a function in the page, and throws if the page has had any error. */
  async run<Result, Given>(
    action: (driver: Driver, given: Given) => Result,
    given?: Given,
  ): Promise<Awaited<Result>> {
    try {
      return await this.page.evaluate(`(${action})(driver, ${JSON.stringify(given)})`)
    } finally {
      this.#throwErrors()
    }
  }

  close(): Promise<void> {
    return this.page.context().close()
  }

  #throwErrors(): void {
    if (this.#errors.length > 0) throw new Error(this.#errors.slice(0, 3).join("\n"))
  }
}

export interface Rig {
  readonly browser: Browser
  open(game: GameName | "sprites", seed?: number): Promise<Table>
  close(): Promise<void>
}

/** Builds the games with their bots and the driver, serves them, and starts a browser. */
export async function startRig({ sourcemap = false } = {}): Promise<Rig> {
  const root = join(import.meta.dirname, "page")
  const outDir = mkdtempSync(join(tmpdir(), "wickwork-endurance-"))
  // As in development, the games put their worlds on `window`.
  const config = { root, resolve: { tsconfigPaths: true }, define: { "import.meta.env.DEV": "true" } }
  const server = await serveBuilt({ ...config, build: { sourcemap } }, [join(root, "index.html")], outDir)
  const browser = await launchChromium()
  return {
    browser,
    async open(game, seed = 1) {
      const table = new Table(await browser.newPage({ viewport: { width: 1280, height: 720 } }))
      await table.load(game, seed, server.resolvedUrls?.local[0])
      return table
    },
    async close() {
      await browser.close()
      await server.close()
      rmSync(outDir, { recursive: true })
    },
  }
}
