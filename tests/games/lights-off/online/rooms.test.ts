import { beforeAll, describe, expect, onTestFinished, test, vi } from "vitest"
import { RECORDS } from "../../../../examples/lights-off/content/levels/records.ts"
import { WARD } from "../../../../examples/lights-off/content/levels/ward.ts"
import { Party } from "../../../../examples/lights-off/online/party.ts"
import { isCode } from "../../../../examples/lights-off/online/room-code.ts"
import type { Player } from "../../../../examples/lights-off/rules/player.ts"
import { closedPort } from "../../../support/network.ts"
import {
  badLine,
  expectSeenWalking,
  Headless,
  lobby,
  NOTHING,
  playing,
  problemOf,
  roomsOn,
  serve,
  serveForTest,
  startNearExit,
  until,
  walkToExit,
} from "./helpers.ts"

let url: string
/** Of a server that gives up on players and rooms quickly. */
let hastyUrl: string
beforeAll(async () => {
  url = (await serve()).url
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
})

describe.concurrent("rule 12: a win", () => {
  let nearExit: string
  beforeAll(async () => {
    nearExit = (await serve({ prepare: startNearExit })).url
  })

  test("is the same for both as on the server, and they go on together", async () => {
    const both = await playing(nearExit)
    for (const player of both) player.steer = walkToExit
    await until(() => both.every(({ play }) => play.game.outcome === "won"))
    for (const { play, party } of both) {
      expect(party.status?.win).toEqual({ attempt: 1, result: play.game.result })
      expect(play.game.coins).toBe(2)
    }
    for (const player of both) player.steer = () => ({})
    both[0].party.start(RECORDS, NOTHING)
    await until(() => both[1].party.play?.game.level === RECORDS)
  })

  test("waits for a player who was cut off as it came, and is not a newcomer's", async () => {
    const line = await badLine(nearExit)
    const [host, guest] = await playing(nearExit, line.url)
    guest.steer = walkToExit
    await until(() => host.play.game.isOut(host.play.game.players[1] as Player))
    line.down = true
    line.silence()
    host.steer = walkToExit
    await until(() => host.party.status?.win || host.party.status?.partner === "away")
    const back = () => Headless.join(nearExit, host.code, guest.party.ticket.key)
    // On a very busy machine the server may notice the silence first, and wait.
    if (!host.party.status?.win) (await back()).steer = walkToExit
    await until(() => host.party.status?.win)
    host.party.toLobby()
    await until(() => !host.party.play)

    const { party } = await back()
    expect(party.status).toMatchObject({ attempt: null, win: { attempt: 1, result: { coins: 2 } } })
    party.leave()
    await until(() => host.party.status?.partner === "left")
    expect((await Headless.join(nearExit, host.code)).party.status?.win).toBeNull()
  })
})

describe("rule 12: closing rooms", () => {
  test("rooms are capped, and a shutdown is announced", async () => {
    const { url, game } = await serveForTest({ limits: { rooms: 2 } })
    const [, guest] = await lobby(url)
    const other = await Headless.host(url)
    expect(await problemOf(Party.host(url))).toBe("busy")
    other.party.leave()
    await until(async () => (await roomsOn(url)) === 1)

    const rush = await Promise.all([1, 2, 3].map(() => problemOf(Headless.host(url))))
    expect(rush.sort()).toEqual(["busy", "busy", undefined])
    await game.close()
    await until(() => guest.ending)
    expect(guest.ending).toBe("shutDown")
  })

  test("an idle room is closed", async () => {
    const { url } = await serveForTest({ limits: { idleSeconds: 0.1 } })
    const party = await Party.host(url)
    expect(await new Promise((resolve) => party.on("end", resolve))).toBe("idle")
    await until(async () => (await roomsOn(url)) === 0)
  })

  test("a fault in an order or a tick is logged, and closes that room and no other", async () => {
    const logged = vi.spyOn(console, "error").mockImplementation(() => {})
    onTestFinished(() => logged.mockRestore())
    const fault = new Error("A fault")
    const fail = () => {
      throw fault
    }
    const { url } = await serveForTest({
      prepare(game) {
        if (game.keys === 1) fail()
        if (game.keys === 2) game.tick = fail
      },
    })
    const [walker, watcher] = await playing(url)
    for (const keys of [1, 2]) {
      const [host, guest] = await lobby(url)
      host.party.start(WARD, { ...NOTHING, keys })
      await until(() => host.ending && guest.ending)
      expect([host.ending, guest.ending]).toEqual(["fault", "fault"])
      expect(logged).toHaveBeenLastCalledWith(`Room ${host.code} failed:`, fault)
    }
    await until(async () => (await roomsOn(url)) === 1)
    await expectSeenWalking(walker, watcher)
  })
})
