import { mkdirSync } from "node:fs"
import { join } from "node:path"
import type { Browser, BrowserContextOptions, Page } from "playwright-core"
import { build, createServer, type InlineConfig, preview, type ViteDevServer } from "vite"
import { afterAll, afterEach, beforeAll, expect } from "vitest"
import { launchChromium } from "./chromium.ts"
import { skipDrawing } from "./skip-drawing.ts"

const ROOT = join(import.meta.dirname, "../..")

export interface VisitOptions extends BrowserContextOptions {
  /** What `localStorage` holds before the first page loads. */
  stored?: Record<string, string>
  /** A script to run before the page's own. */
  before?: () => void
}

type Server = Pick<ViteDevServer, "resolvedUrls" | "close">

async function serveSource(): Promise<Server> {
  const server = await createServer({
    configFile: join(ROOT, "examples/vite.config.ts"),
    logLevel: "error",
    server: { host: "127.0.0.1", port: 0, watch: null },
  })
  return server.listen()
}

/** Builds some pages into `outDir`, and serves them from a path that the build was not told of. */
export async function serveBuilt(config: InlineConfig, input: string[], outDir: string): Promise<Server> {
  const quiet = { ...config, configFile: false, logLevel: "error" } as const
  await build({
    ...quiet,
    base: "./",
    build: { ...config.build, outDir, minify: false, rolldownOptions: { input } },
  })
  return preview({
    ...quiet,
    base: "/some/path/",
    build: { outDir },
    preview: { host: "127.0.0.1", port: 0 },
  })
}

/**
 * Serves a site for one test file, by default as `npm start` does. A test fails if any page that it visits
 * has an error.
 */
export function useSite(serve = serveSource) {
  let server: Server
  let browser: Browser
  let errors: string[] = []

  beforeAll(async () => {
    server = await serve()
    browser = await launchChromium()
  })
  afterEach(async () => {
    await Promise.all(browser.contexts().map((context) => context.close()))
    const seen = errors
    errors = []
    expect(seen).toEqual([])
  })
  afterAll(async () => {
    await browser?.close()
    await server?.close()
  })

  return async function visit(
    path: string,
    { stored = {}, before, ...options }: VisitOptions = {},
  ): Promise<Page> {
    const url = new URL(path, server.resolvedUrls?.local[0])
    const localStorage = Object.entries(stored).map(([name, value]) => ({ name, value }))
    const context = await browser.newContext({
      viewport: { width: 1280, height: 720 },
      storageState: { cookies: [], origins: [{ origin: url.origin, localStorage }] },
      ...options,
    })
    context.on("weberror", (error) => errors.push(String(error.error().stack)))
    // Kaboom catches what a game throws, and logs it.
    context.on("console", (message) => message.type() === "error" && errors.push(message.text()))
    await context.addInitScript(skipDrawing)
    if (before) await context.addInitScript(before)
    const page = await context.newPage()
    await page.goto(url.href)
    return page
  }
}

/** Draws for real while `action` runs. */
export async function whileDrawing<Result>(page: Page, action: () => Promise<Result>): Promise<Result> {
  await page.evaluate(
    "drawing = true; new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))",
  )
  const result = await action()
  await page.evaluate("drawing = false")
  return result
}

/** Saves `artifacts/screenshots/<name>.png`, to be looked at. */
export async function screenshot(page: Page, name: string): Promise<void> {
  const folder = join(ROOT, "artifacts/screenshots")
  mkdirSync(folder, { recursive: true })
  await whileDrawing(page, () => page.screenshot({ path: join(folder, `${name}.png`) }))
}

/** The pixels of part of the game's 1280 by 720 screen, as red, green, blue and alpha. */
export function pixels(
  page: Page,
  area: { x: number; y: number; width: number; height: number },
): Promise<number[]> {
  return whileDrawing(page, () =>
    page.evaluate(({ x, y, width, height }) => {
      const copy = new OffscreenCanvas(1280, 720).getContext("2d") as OffscreenCanvasRenderingContext2D
      copy.drawImage(document.querySelector("canvas") as HTMLCanvasElement, 0, 0, 1280, 720)
      return [...copy.getImageData(x, y, width, height).data]
    }, area),
  )
}

/** Waits until an expression in the page has the expected value. */
export function expectInPage(page: Page, expression: string) {
  return expect.poll(() => page.evaluate(expression), { timeout: 20_000, interval: 25 })
}
