import type { Page } from "playwright-core"
import { expect, test } from "vitest"
import { NO_PROGRESS } from "../../../examples/lights-off/rules/progress.ts"
import { expectInPage, screenshot, useSite } from "../../support/site.ts"
import { ALL_WON, item, starting } from "./helpers.ts"
import { keepSockets, makeRoom, saved, shown } from "./online-helpers.ts"
import { findTheExit, OWN } from "./online-keys.ts"

const visit = useSite()
const GAME = "/lights-off/"

async function typeCode(page: Page, code: string): Promise<void> {
  await page.getByRole("textbox").selectText()
  await page.keyboard.type(code)
  await page.keyboard.press("Enter")
}

test("rule 12: two pages play a whole level on the site's own server, through a drop and a reload", async () => {
  // Spares keep the torches lit for as long as a busy machine takes.
  const progress = JSON.stringify({ version: 1, data: { ...NO_PROGRESS, spares: 3 } })
  const host = await visit(GAME, { stored: { "wickwork.lights-off.progress": progress } })
  await makeRoom(host)
  await screenshot(host, "lights-off-online-waiting")
  const guest = await visit(await host.locator(".room-link").innerText(), { before: keepSockets })
  await shown(guest, "The host is choosing a level")
  await shown(host, "Your friend is here")
  expect(await host.locator(".room-levels button").allInnerTexts()).toEqual(["1. Children's Ward"])
  // Vite's own socket shares the port.
  await expectInPage(guest, "sockets.map(({ readyState }) => readyState)").toEqual([1, 1])

  await host.keyboard.press("Enter")
  for (const page of [host, guest]) await expectInPage(page, "window.session?.play.running").toBe(true)
  await guest.keyboard.down("KeyD")
  await expectInPage(host, "session.escape.coins").toBe(2)
  await guest.keyboard.up("KeyD")

  await guest.evaluate("dropLine(); stayOffline = true")
  await Promise.all([shown(host, "Your friend has lost their connection"), shown(guest, "Rejoining")])
  await screenshot(host, "lights-off-online-dropped")
  await guest.evaluate("stayOffline = false")
  await expectInPage(guest, "session.play.running").toBe(true)

  await host.reload()
  await expectInPage(host, "window.session?.play.running").toBe(true)
  expect(await host.evaluate(`[${OWN}.index, session.escape.coins]`)).toEqual([0, 2])

  await Promise.all([findTheExit(host), findTheExit(guest)])
  for (const page of [host, guest]) await shown(page, "You found the way out")
  await screenshot(guest, "lights-off-online-won")
  const banked = await saved(guest)
  expect(banked.best.ward.score).toBeGreaterThan(0)
  expect(banked.spares).toBe(0)
  expect(await saved(host)).toMatchObject({ best: banked.best, coins: banked.coins })

  await guest.keyboard.press("Enter")
  await shown(guest, "The host is choosing a level")
  await guest.reload()
  await shown(guest, "The host is choosing a level")
  expect(await saved(guest)).toEqual(banked)
  await item(host, "Next level").click()
  await expectInPage(guest, "window.session?.escape.level.id").toBe("stairwell")

  await host.keyboard.press("Escape")
  await item(host, "Quit to title").click()
  await shown(guest, "The host has left")
  await screenshot(guest, "lights-off-online-closed")
})

test("rule 12: a wrong code, a full room and no server each get a message, and solo play works", async () => {
  const host = await visit(GAME, { stored: ALL_WON })
  const code = await makeRoom(host)
  const guest = await visit(GAME)
  await item(guest, "Online").click()
  const loadedColyseus = "performance.getEntriesByType('resource').some(({ name }) => /colyseus/.test(name))"
  await guest.evaluate("performance.clearResourceTimings()")
  await item(guest, "Join a room").click()

  await typeCode(guest, "<img src=x>")
  await shown(guest, "No room has that code")
  expect(await guest.getByRole("textbox").inputValue()).toBe("<img src=x>")
  expect(await guest.evaluate(loadedColyseus)).toBe(false)
  await Promise.all([guest.waitForResponse(/joinById/), typeCode(guest, "bbb bb")])
  await shown(guest, "No room has that code")
  expect(await guest.evaluate(loadedColyseus)).toBe(true)
  await screenshot(guest, "lights-off-online-wrong-code")
  await typeCode(guest, ` ${code.toLowerCase()} `)
  await shown(host, "Your friend is here")
  await screenshot(host, "lights-off-online-lobby")
  await screenshot(guest, "lights-off-online-guest")

  // Both seats are held, though their pages are gone.
  await host.close()
  await guest.close()
  const third = await visit(`${GAME}?room=${code}`)
  await shown(third, "That room is full")

  // The browser logs a failed request as an error, and this one is meant to fail.
  const errors: string[] = []
  await third.context().removeAllListeners("console", { behavior: "wait" })
  third.on("console", (message) => message.type() === "error" && errors.push(message.text()))
  await third.route("**/rooms/**", (route) => route.abort("connectionrefused"))
  await item(third, "Back").click()
  await item(third, "Make a room").click()
  await shown(third, "The game server cannot be reached")
  await screenshot(third, "lights-off-online-no-server")

  await item(third, "Back").click()
  await starting(third, () => item(third, "Start").click())
  await third.keyboard.down("KeyD")
  await expectInPage(third, "session.escape.coins").toBeGreaterThan(0)
  expect(errors).toEqual([expect.stringContaining("ERR_CONNECTION_REFUSED")])
})
