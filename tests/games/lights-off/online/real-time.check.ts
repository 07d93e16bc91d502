// What takes many seconds of real time to show.
import { beforeAll, describe, expect, test } from "vitest"
import { Runner } from "../../../../examples/lights-off/bot/bot.ts"
import { badLine, expectSeenWalking, Headless, playing, serve, until } from "./helpers.ts"

let url: string
beforeAll(async () => {
  // So patient that a busy machine is not mistaken for a slow line.
  url = (await serve({ limits: { patienceSeconds: 10 } })).url
})

describe.concurrent("rule 12", () => {
  test("at 100 ms of delay two win with no correction, on little bandwidth", async () => {
    const lines = [await badLine(url, 100), await badLine(url, 100)] as const
    const both = await playing(lines[0].url, lines[1].url)
    for (const player of both) {
      const bot = new Runner(player.play.game, player.play.seat)
      // The guest follows well behind, since a door that the other opens just in time is a true surprise.
      player.steer = ({ game, seat }) => (game.seconds < seat ? {} : bot.next())
    }
    await until(() => both.every(({ play }) => play.game.outcome === "won"), 80_000)

    const [host] = both
    for (const { play, party, heard } of both) {
      expect(play.corrections).toBe(0)
      expect(play.game.result).toEqual(party.status?.win?.result)
      expect(heard.filter(({ type }) => type === "coin")).toHaveLength(play.game.coins)
    }
    const { up, down } = lines[0].bytes
    expect(up / host.play.game.seconds).toBeLessThan(1000)
    expect(down / host.play.game.seconds).toBeLessThan(2000)
  })

  test("a line that dies in silence is noticed, and the seat taken back", async () => {
    const line = await badLine(url)
    const [host, guest] = await playing(line.url, url)
    line.silence()
    await until(() => !host.party.connected)
    await until(() => host.party.connected && host.play.running)
    await expectSeenWalking(host, guest)
  })

  test("a room in play is not idle", async () => {
    const { url } = await serve({ limits: { idleSeconds: 8 } })
    const [host] = await playing(url)
    const idler = await Headless.host(url)
    await until(() => idler.ending)
    expect([idler.ending, host.ending]).toEqual(["idle", undefined])
  })
})
