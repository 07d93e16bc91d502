import { expect, test } from "vitest"
import { expectInPage, useSite } from "../../support/site.ts"
import { GIRL, item } from "./helpers.ts"
import { bothRunning, makeRoom, saved, shown, useShortLevel, walkToExit } from "./online-helpers.ts"

useShortLevel()
const visit = useSite()

async function twoPlaying() {
  const host = await visit("/lights-off/")
  const code = await makeRoom(host)
  const guest = await visit(`/lights-off/?room=${code}`)
  await item(host, "Children's Ward").click()
  await bothRunning(host, guest)
  return { host, guest, code }
}

test("rule 12: a page that missed a win banks it on its return, though the host has moved on", async () => {
  const { host, guest } = await twoPlaying()
  await walkToExit(guest)
  await expectInPage(host, `session.escape.isOut(${GIRL})`).toBe(true)
  // From here on the page hears nothing and cannot tell, like one whose line has just died.
  await guest.evaluate("session.play.receive = () => {}")
  await walkToExit(host)
  await shown(host, "You found the way out")
  const address = guest.url()
  await guest.goto("about:blank")
  await item(host, "Choose a level").click()
  await shown(host, "Your room")

  for (let visits = 0; visits < 2; visits++) {
    await guest.goto(address)
    await shown(guest, "The host is choosing a level")
    expect(await saved(guest)).toEqual(await saved(host))
  }
})

test("rule 12: a tab whose seat was taken by its duplicate cannot bank that one's win again", async () => {
  const { host, guest, code } = await twoPlaying()
  const [copy] = await Promise.all([guest.waitForEvent("popup"), guest.evaluate("void open(location.href)")])
  await shown(guest, "from another tab")
  await bothRunning(host, copy)
  await Promise.all([walkToExit(host), walkToExit(copy)])
  for (const page of [host, copy]) await shown(page, "You found the way out")

  await item(guest, "Join a room").click()
  await guest.keyboard.type(`${code}\n`)
  await shown(guest, "That room is full")
  expect(await saved(guest)).toEqual(await saved(host))
})
