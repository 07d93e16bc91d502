import { once } from "node:events"
import { createServer } from "node:http"
import type { AddressInfo } from "node:net"
import { join } from "node:path"
import { build } from "esbuild"
import type { Browser, JSHandle, Page } from "playwright-core"
import { afterAll, afterEach, beforeAll, expect } from "vitest"
import { launchChromium } from "../../support/chromium.ts"
import type { EngineName } from "../../support/engines.ts"
import type { Fixture } from "./fixture.ts"

export interface Game {
  page: Page
  /** Runs a function in the page: `game.inPage.evaluate(({ k }) => ...)`. */
  inPage: JSHandle<Fixture>
}

/**
 * Gives a test file a browser, and returns the function that starts a game in its 400 by 300 window.
 * A page error fails the test, and so does an error that the engine catches and logs.
 */
export function usePluginPage(): (engine: EngineName, options?: object) => Promise<Game> {
  let script = ""
  let browser: Browser
  let page: Page
  const errors: string[] = []
  const server = createServer(({ url }, response) => {
    const isScript = url === "/fixture.js"
    response.setHeader("content-type", `${isScript ? "text/javascript" : "text/html"}; charset=utf-8`)
    response.end(
      isScript
        ? script
        : '<!doctype html><body style="overflow: hidden"><script type="module" src="/fixture.js"></script>',
    )
  })

  beforeAll(async () => {
    const entryPoints = [join(import.meta.dirname, "fixture.ts")]
    const { outputFiles } = await build({ entryPoints, bundle: true, format: "esm", write: false })
    script = outputFiles[0]?.text ?? ""
    await once(server.listen(0, "127.0.0.1"), "listening")
    browser = await launchChromium()
    page = await browser.newPage({ viewport: { width: 400, height: 300 }, hasTouch: true })
    page.on("pageerror", (error) => errors.push(String(error.stack)))
    page.on("console", (message) => message.type() === "error" && errors.push(message.text()))
  })
  afterEach(() => expect(errors.splice(0)).toEqual([]))
  afterAll(async () => {
    await browser?.close()
    server.close()
  })

  return async (engine, options = { width: 200, height: 150 }) => {
    const { port } = server.address() as AddressInfo
    const query = new URLSearchParams({ engine, options: JSON.stringify(options) })
    await Promise.all([
      page.waitForEvent("console", (message) => message.text() === "ready"),
      page.goto(`http://127.0.0.1:${port}/?${query}`),
    ])
    return { page, inPage: await page.evaluateHandle<Fixture>("fixture") }
  }
}
