import { beforeAll, describe, expect, test } from "vitest"
import { Runner } from "../../../../examples/lights-off/bot/bot.ts"
import { RECORDS } from "../../../../examples/lights-off/content/levels/records.ts"
import { WARD } from "../../../../examples/lights-off/content/levels/ward.ts"
import { Party } from "../../../../examples/lights-off/online/party.ts"
import { isCode } from "../../../../examples/lights-off/online/room-code.ts"
import { closedPort } from "../../../support/network.ts"
import {
  badLine,
  expectSeenWalking,
  Headless,
  lobby,
  NOTHING,
  playing,
  problemOf,
  serve,
  until,
} from "./helpers.ts"

let url: string
/** Of a server that gives up on players and rooms quickly. */
let hastyUrl: string
beforeAll(async () => {
  // So patient that a busy machine is not mistaken for a slow line.
  url = (await serve({ limits: { patienceSeconds: 10 } })).url
  hastyUrl = (await serve({ limits: { holdSeconds: 0.3 } })).url
}, 30_000)

describe.concurrent("rule 12: rooms", () => {
  test("a guest joins by a code in any case and spacing, or by its link", async () => {
    const spellings = [
      (code: string) => ` ${[...code.toLowerCase()].join(" ")} `,
      (code: string) => `${url}/?room=${code}`,
    ]
    for (const spell of spellings) {
      const host = await Headless.host(url)
      expect(isCode(host.code)).toBe(true)
      expect(host.party.status).toMatchObject({ seat: 0, partner: "none", attempt: null })
      const guest = await Headless.join(url, spell(host.code))
      expect(guest.party.status).toMatchObject({ seat: 1, partner: "here" })
    }
  })

  test("a wrong code, a full room and no server are told apart", async () => {
    const [{ code }] = await lobby(url)
    expect(await problemOf(Party.join(url, "BBBBB"))).toBe("noRoom")
    expect(await problemOf(Party.join(url, "<b>hi</b>"))).toBe("noRoom")
    expect(await problemOf(Party.join(url, code))).toBe("full")
    expect(await problemOf(Party.host(`http://127.0.0.1:${await closedPort()}`))).toBe("noServer")
  })

  test("of several who try for the last seat at once, one gets it", async () => {
    const { code } = await Headless.host(url)
    const problems = await Promise.all([1, 2, 3].map(() => problemOf(Headless.join(url, code))))
    expect(problems.sort()).toEqual(["full", "full", undefined])
  })

  test("only the host chooses the level, and both play on the host's supplies", async () => {
    const [host, guest] = await lobby(url)
    guest.party.start(WARD, NOTHING)
    host.party.start(RECORDS, { spares: 3, keys: 2, keyTaken: false })
    await until(() => guest.party.play?.running)
    guest.party.toLobby()
    await expectSeenWalking(guest, host)
    expect(guest.play).toMatchObject({ attempt: 1, game: { level: RECORDS, spares: 3, keys: 2 } })
    host.party.toLobby()
    await until(() => !guest.party.play)
  })

  test("at 100 ms of delay two win with no correction, on little bandwidth, and go on together", async () => {
    const lines = [await badLine(url, 100), await badLine(url, 100)] as const
    const both = await playing(lines[0].url, lines[1].url)
    for (const player of both) {
      const bot = new Runner(player.play.game, player.play.seat)
      // The guest follows well behind, since a door that the other opens just in time is a true surprise.
      player.steer = ({ game, seat }) => (game.seconds < seat ? {} : bot.next())
    }
    await until(() => both.every(({ play }) => play.game.outcome === "won"), 80_000)

    const [host, guest] = both
    for (const { play, party, heard } of both) {
      expect(play.corrections).toBe(0)
      expect(play.game.result).toEqual(party.status?.result)
      expect(heard.filter(({ type }) => type === "coin")).toHaveLength(play.game.coins)
    }
    const { up, down } = lines[0].bytes
    expect(up / host.play.game.seconds).toBeLessThan(1000)
    expect(down / host.play.game.seconds).toBeLessThan(2000)

    for (const player of both) player.steer = () => ({})
    host.party.start(RECORDS, NOTHING)
    await until(() => guest.party.play?.game.level === RECORDS && guest.play.running)
  }, 90_000)
})

describe.concurrent("rule 12: dropping and rejoining", () => {
  test("the other is told, the game waits, and the dropped player comes back unaided", async () => {
    const line = await badLine(url)
    const [host, guest] = await playing(url, line.url)
    await expectSeenWalking(guest, host)
    line.down = true
    line.cut()
    await until(() => host.party.status?.partner === "away" && !guest.party.connected)
    expect(host.play.running).toBe(false)
    expect(await problemOf(Party.join(url, host.code))).toBe("full")

    const stoppedBy = host.play.game.seconds
    const resumedAt = new Promise<number>((resolve) => {
      guest.steer = ({ game }) => {
        resolve(game.seconds)
        return {}
      }
    })
    line.down = false
    expect(await resumedAt).toBeLessThanOrEqual(stoppedBy)
    expect(host.party.status?.partner).toBe("here")
    await expectSeenWalking(guest, host)
  })

  test("a line that dies in silence is noticed, and the seat taken back", async () => {
    const line = await badLine(url)
    const [host, guest] = await playing(line.url, url)
    line.silence()
    await until(() => !host.party.connected)
    await until(() => host.party.connected && host.play.running)
    await expectSeenWalking(host, guest)
  })

  test("a new page with the ticket takes the seat, in the middle of the level", async () => {
    const [host, guest] = await playing(url)
    await expectSeenWalking(host, guest)
    const reloaded = await Headless.join(url, host.code, host.party.ticket.key)
    await until(() => reloaded.party.play?.running && host.ending)
    expect(host.ending).toBe("replaced")
    expect(reloaded.party.isHost).toBe(true)
    expect(reloaded.xOf(0)).toBeGreaterThan(reloaded.xOf(1))
    await expectSeenWalking(reloaded, guest)
  })

  test("when a guest never comes back, the host is in the lobby and the seat is free", async () => {
    const line = await badLine(hastyUrl)
    const [host, guest] = await playing(hastyUrl, line.url)
    line.close()
    await until(() => host.party.status?.partner === "left" && guest.ending)
    expect([host.party.play, host.ending, guest.ending]).toEqual([undefined, undefined, "lost"])
    expect((await Headless.join(hastyUrl, host.code)).party.status?.seat).toBe(1)
  })

  test.each(["leaves", "never comes back"])("when the host %s, the room closes", async (way) => {
    const line = await badLine(hastyUrl)
    const [host, guest] = await playing(line.url, hastyUrl)
    if (way === "leaves") host.party.leave()
    else line.close()
    await until(() => guest.ending)
    expect(guest.ending).toBe("hostLeft")
    expect(await problemOf(Party.join(hastyUrl, host.code))).toBe("noRoom")
  })

  test("rooms are capped, an idle one is closed, and a shutdown is announced", async () => {
    const { url, game } = await serve({ limits: { rooms: 2, idleSeconds: 2 } })
    const [host, guest] = await playing(url)
    const idler = await Headless.host(url)
    expect(await problemOf(Party.host(url))).toBe("busy")
    await until(() => idler.ending)
    expect([idler.ending, host.ending]).toEqual(["idle", undefined])

    const rush = await Promise.all([1, 2, 3].map(() => problemOf(Headless.host(url))))
    expect(rush.sort()).toEqual(["busy", "busy", undefined])
    await game.close()
    await until(() => guest.ending)
    expect(guest.ending).toBe("shutDown")
  })
})
