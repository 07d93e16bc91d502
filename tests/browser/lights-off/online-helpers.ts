import type { Page } from "playwright-core"
import { beforeAll, vi } from "vitest"
import { serve, startNearExit } from "../../games/lights-off/online/helpers.ts"
import { expectInPage } from "../../support/site.ts"
import { item } from "./helpers.ts"
import { OWN } from "./online-keys.ts"

export const shown = (page: Page, text: string | RegExp) => page.getByText(text).first().waitFor()
export const saved = (page: Page) =>
  page.evaluate(() => JSON.parse(localStorage["wickwork.lights-off.progress"]).data)

/** Lets a test close the game's sockets, as a failing network would, and hold back its requests. */
export function keepSockets() {
  const sockets: WebSocket[] = []
  const dropLine = () => {
    for (const socket of sockets) if (socket.url.includes("/rooms/")) socket.close()
  }
  class Kept extends WebSocket {
    constructor(...args: ConstructorParameters<typeof WebSocket>) {
      super(...args)
      sockets.push(this)
    }
  }
  const line = Object.assign(window, { WebSocket: Kept, sockets, dropLine, stayOffline: false })
  const { send } = XMLHttpRequest.prototype
  XMLHttpRequest.prototype.send = function (body) {
    if (line.stayOffline) setTimeout(() => this.send(body), 20)
    else send.call(this, body)
  }
}

export async function makeRoom(host: Page): Promise<string> {
  await item(host, "Online").click()
  await item(host, "Make a room").click()
  return host.locator(".room-code").innerText()
}

export async function bothRunning(...pages: Page[]): Promise<void> {
  for (const page of pages) await expectInPage(page, "window.session?.play.running").toBe(true)
}

/** Makes the site play on a server whose first level is a few steps long. Call it before `useSite`. */
export function useShortLevel(): void {
  beforeAll(async () => {
    const { url } = await serve({ origins: ["*"], prepare: startNearExit })
    vi.stubEnv("VITE_LIGHTS_OFF_SERVER", `${url}/rooms/`)
    return () => void vi.unstubAllEnvs()
  })
}

/** Walks the short level with real keys, and turns back if a busy machine lets the player overshoot. */
export async function walkToExit(page: Page): Promise<void> {
  const toGo = `(session.escape.exit.x - ${OWN}.body.x)`
  const won = "session.escape.outcome === 'won'"
  for (;;) {
    await page.waitForFunction(`${won} || ${OWN}.body.velocityX === 0`)
    if (await page.evaluate(`${won} || session.escape.isOut(${OWN})`)) return
    const way = await page.evaluate<number>(`Math.sign${toGo}`)
    const key = way > 0 ? "KeyD" : "KeyA"
    await page.keyboard.down(key)
    await page.waitForFunction(`${won} || ${toGo} * ${way} < 40`)
    await page.keyboard.up(key)
  }
}
