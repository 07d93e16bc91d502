import { expect, test } from "vitest"
import { useSite } from "../../support/site.ts"
import { item } from "./helpers.ts"
import {
  bothRunning,
  keepSockets,
  makeRoom,
  saved,
  shown,
  useShortLevel,
  walkToExit,
} from "./online-helpers.ts"

useShortLevel()
const visit = useSite()

test("rule 12: two pages finish a level together, through a drop and a rejoin", async () => {
  const host = await visit("/lights-off/")
  await makeRoom(host)
  const guest = await visit(await host.locator(".room-link").innerText(), { before: keepSockets })
  await item(host, "Children's Ward").click()
  await bothRunning(host, guest)
  await walkToExit(guest)

  await guest.evaluate("dropLine(); stayOffline = true")
  await Promise.all([shown(host, "Your friend has lost their connection"), shown(guest, "Rejoining")])
  await guest.evaluate("stayOffline = false")
  await bothRunning(host, guest)

  await Promise.all([walkToExit(host), walkToExit(guest)])
  for (const page of [host, guest]) await shown(page, "You found the way out")
  const { coins, score } = await host.evaluate<{
    coins: number
    score: { total: number; bonusCoins: number }
  }>("session.escape.result")
  expect(coins).toBe(2)
  for (const page of [host, guest]) {
    expect(await saved(page)).toMatchObject({
      coins: coins + score.bonusCoins,
      best: { ward: { score: score.total } },
    })
  }
})
