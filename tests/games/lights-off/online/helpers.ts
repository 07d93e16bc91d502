import { createServer } from "node:http"
import { afterAll, onTestFinished, vi } from "vitest"
import { WARD } from "../../../../examples/lights-off/content/levels/ward.ts"
import { TICK_RATE, TILE } from "../../../../examples/lights-off/content/tuning.ts"
import { Party } from "../../../../examples/lights-off/online/party.ts"
import type { Prediction } from "../../../../examples/lights-off/online/prediction.ts"
import type { Problem } from "../../../../examples/lights-off/online/problems.ts"
import type { Escape, Supplies } from "../../../../examples/lights-off/rules/escape.ts"
import type { EscapeEvent } from "../../../../examples/lights-off/rules/events.ts"
import type { PlayerInput } from "../../../../examples/lights-off/rules/input.ts"
import type { Player } from "../../../../examples/lights-off/rules/player.ts"
import type { GameServer, GameServerOptions } from "../../../../examples/lights-off/server/game-server.ts"
import { loadFromSource } from "../../../../examples/lights-off/server/load.ts"
import { BadLine, listen } from "../../../support/network.ts"

export const NOTHING: Supplies = { spares: 0, keys: 0, keyTaken: false }

const cleanUps: (() => unknown)[] = []
afterAll(async () => {
  for (const cleanUp of cleanUps.reverse()) await cleanUp()
})

export async function until(holds: () => unknown, timeout = 20_000): Promise<void> {
  await vi.waitUntil(holds, { timeout, interval: 10 })
}

/** A game server on a free port of loopback, until the file's tests are over. */
export async function serve(options: GameServerOptions = {}) {
  const served = await start(await loadFromSource(), options)
  cleanUps.push(served.close)
  return served
}

let sharedCopy: Promise<typeof GameServer> | undefined

/** The same for one test, which must not be concurrent. These servers take turns at one copy of Colyseus. */
export async function serveForTest(options: GameServerOptions) {
  sharedCopy ??= loadFromSource()
  const served = await start(await sharedCopy, options)
  onTestFinished(served.close)
  return served
}

async function start(loaded: typeof GameServer, { limits, ...options }: GameServerOptions) {
  // Every test comes from one address.
  const requests = { perSecond: 1000, burst: 1000 }
  const game = await loaded.start({ ...options, limits: { requests, ...limits } })
  const http = createServer((request, response) => game.handleRequest(request, response))
  http.on("upgrade", (request, socket, head) => game.handleUpgrade(request, socket, head))
  const url = `http://127.0.0.1:${await listen(http)}`
  return { url, game, close: () => game.close().then(() => void http.close()) }
}

export async function roomsOn(url: string): Promise<number> {
  return (await (await fetch(`${url}/health`)).json()).rooms
}

/** Cuts the first level down to its last few steps, past two coins, with torches that outlast any test. */
export function startNearExit({ players, exit }: Escape): void {
  for (const { body, battery } of players) {
    body.teleport({ x: exit.x + 8 * TILE, y: exit.y })
    battery.spares = 3
  }
}

export function walkToExit({ game, seat }: Prediction): PlayerInput {
  const player = game.players[seat] as Player
  return { move: game.isOut(player) ? 0 : Math.sign(game.exit.x - player.body.x) }
}

export async function badLine(url: string, roundTripMilliseconds = 0): Promise<BadLine> {
  const line = await BadLine.to(url, roundTripMilliseconds)
  cleanUps.push(() => line.close())
  return line
}

/** A player with no screen, who ticks in real time as the page does. */
export class Headless {
  readonly party: Party
  readonly heard: EscapeEvent[] = []
  ending: Problem | undefined
  steer: (play: Prediction) => PlayerInput = () => ({})

  static async host(url: string): Promise<Headless> {
    return new Headless(await Party.host(url)).#seated()
  }

  static async join(url: string, code: string, key?: string): Promise<Headless> {
    return new Headless(await Party.join(url, code, key)).#seated()
  }

  private constructor(party: Party) {
    this.party = party
    party.on("end", (problem) => {
      this.ending = problem
    })
    const start = performance.now()
    let ticks = 0
    const timer = setInterval(() => {
      for (; ticks < ((performance.now() - start) / 1000) * TICK_RATE; ticks++) {
        const { play } = party
        if (play) this.heard.push(...play.tick(play.running ? this.steer(play) : {}))
      }
    }, 1000 / TICK_RATE)
    cleanUps.push(() => {
      clearInterval(timer)
      party.leave()
    })
  }

  get code(): string {
    return this.party.ticket.code
  }

  get play(): Prediction {
    if (!this.party.play) throw new Error("No level is being played")
    return this.party.play
  }

  /** Where this player sees the one of that index. */
  xOf(index: number): number {
    return this.play.game.players[index]?.body.x ?? Number.NaN
  }

  async #seated(): Promise<Headless> {
    await until(() => this.party.status)
    return this
  }
}

export async function lobby(hostUrl: string, guestUrl = hostUrl): Promise<[Headless, Headless]> {
  const host = await Headless.host(hostUrl)
  const guest = await Headless.join(guestUrl, host.code)
  await until(() => host.party.status?.partner === "here")
  return [host, guest]
}

export async function playing(
  hostUrl: string,
  guestUrl = hostUrl,
  level = WARD,
): Promise<[Headless, Headless]> {
  const both = await lobby(hostUrl, guestUrl)
  both[0].party.start(level, NOTHING)
  await until(() => both.every(({ party }) => party.play?.running))
  return both
}

/** Waits for a few steps of one player to show on the other's screen. */
export async function expectSeenWalking(walker: Headless, watcher: Headless): Promise<void> {
  const { seat } = walker.play
  const from = watcher.xOf(seat)
  walker.steer = () => ({ move: 1 })
  await until(() => watcher.xOf(seat) > from + 10)
  walker.steer = () => ({})
}

export function problemOf(attempt: Promise<unknown>): Promise<Problem | undefined> {
  return attempt.then(
    () => undefined,
    (error) => error.problem,
  )
}
