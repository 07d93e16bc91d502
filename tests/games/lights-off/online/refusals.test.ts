import { once } from "node:events"
import { request } from "node:http"
import type { Socket } from "node:net"
import { Client } from "colyseus.js"
import fc from "fast-check"
import { beforeAll, describe, expect, onTestFinished, test, vi } from "vitest"
import { WARD } from "../../../../examples/lights-off/content/levels/ward.ts"
import { packInput, unpackInput } from "../../../../examples/lights-off/online/packed-input.ts"
import { Party } from "../../../../examples/lights-off/online/party.ts"
import {
  encodeInputs,
  INPUTS,
  MISBEHAVED,
  ORDER,
  ROOM_NAME,
  VERSION,
} from "../../../../examples/lights-off/online/protocol.ts"
import { checkInput } from "../../../../examples/lights-off/rules/input.ts"
import { withFreeCode } from "../../../../examples/lights-off/server/free-code.ts"
import { LIMITS } from "../../../../examples/lights-off/server/limits.ts"
import { readSettings } from "../../../../examples/lights-off/server/settings.ts"
import {
  expectSeenWalking,
  Headless,
  NOTHING,
  playing,
  problemOf,
  roomsOn,
  serve,
  serveForTest,
  until,
} from "./helpers.ts"

type RawRoom = Awaited<ReturnType<Client["joinById"]>>

const TOO_BIG = 1009
const GOOD = { version: VERSION, key: "ab".repeat(16) }
const order = (room: RawRoom, data: unknown) => room.sendBytes(ORDER, Buffer.from(JSON.stringify(data)))
const start = (supplies: object, level = WARD.id) => ({
  type: "start",
  level,
  supplies: { ...NOTHING, ...supplies },
})
const times = (count: number, action: () => void) => Array.from({ length: count }, action)

let url: string
beforeAll(async () => {
  url = (await serve({ origins: ["https://games.example"] })).url
}, 30_000)

async function ask(server: string, path: string, body: string, headers: Record<string, string> = {}) {
  const options = { method: "POST", body, headers: { "content-type": "application/json", ...headers } }
  return (await fetch(`${server}/matchmake/${path}`, options)).json()
}

async function post(path: string, body: string, type = "application/json"): Promise<unknown> {
  return (await ask(url, path, body, { "content-type": type })).error
}

describe.concurrent("rule 12: bad messages", () => {
  test.each<[string, (room: RawRoom) => void, number?]>([
    ["an empty frame", (room) => room.connection.send(new Uint8Array())],
    ["an unknown frame", (room) => room.connection.send(Uint8Array.of(200, 1, 2))],
    ["a type that every object has", (room) => room.send("constructor", {})],
    ["an object in place of bytes", (room) => room.send(INPUTS, { move: 1e9 })],
    ["ragged inputs", (room) => room.sendBytes(INPUTS, new Uint8Array(9))],
    ["too many inputs in a batch", (room) => room.sendBytes(INPUTS, encodeInputs(1, Array(31).fill(0)))],
    ["an order that is not JSON", (room) => room.sendBytes(ORDER, Buffer.from("{"))],
    ["an unknown order", (room) => order(room, { type: "win" })],
    ["an unknown level", (room) => order(room, start({}, "__proto__"))],
    ["impossible supplies", (room) => order(room, start({ spares: 99 }))],
    ["an oversized message", (room) => room.sendBytes(INPUTS, new Uint8Array(LIMITS.bytes)), TOO_BIG],
    ["a flood of inputs", (room) => times(2000, () => room.sendBytes(INPUTS, encodeInputs(1, [0])))],
    ["a flood of orders", (room) => times(100, () => order(room, { type: "resync" }))],
  ])("%s costs the sender its connection, and the level goes on", async (_, misbehave, code = MISBEHAVED) => {
    const [host, guest] = await playing(url)
    const { key } = guest.party.ticket
    const room = await new Client(url).joinById(host.code, { version: VERSION, key })
    room.onMessage("*", () => {})
    const closed = new Promise((resolve) => room.onLeave(resolve))
    misbehave(room)
    expect(await closed).toBe(code)

    const back = await Headless.join(url, host.code, key)
    await until(() => back.party.play?.running)
    await expectSeenWalking(back, host)
    expect([host.ending, host.play.attempt]).toEqual([undefined, 1])
  })
})

describe("rule 12: a player who does not listen", () => {
  /** Takes the guest's seat on a bare socket, which reads nothing and answers nothing. */
  async function takeSeatInSilence(server: string, guest: Headless): Promise<Socket> {
    const admission = JSON.stringify({ version: VERSION, key: guest.party.ticket.key })
    const { room, sessionId } = await ask(server, `joinById/${guest.code}`, admission)
    const headers = {
      connection: "upgrade",
      upgrade: "websocket",
      "sec-websocket-version": "13",
      "sec-websocket-key": Buffer.alloc(16).toString("base64"),
    }
    const address = `${server}/${room.processId}/${room.roomId}?sessionId=${sessionId}`
    const [, socket] = await once(request(address, { headers }).end(), "upgrade")
    onTestFinished(() => void socket.destroy())
    await until(() => guest.ending === "replaced")
    return socket.on("error", () => {})
  }

  /** A short binary message, with a mask that changes nothing. */
  const frame = (...bytes: number[]) => Buffer.of(0x82, 0x80 | bytes.length, 0, 0, 0, 0, ...bytes)
  const PONG = Buffer.of(0x8a, 0x80, 0, 0, 0, 0)
  const GREETING = frame(10)
  const RESYNC = frame(17, ORDER, ...Buffer.from('{"type":"resync"}'))

  /** Sends pongs too, so that the cut-off for unanswered pings cannot be what ends it. */
  async function expectCutOff(
    server: string,
    socket: Socket,
    host: Headless,
    guest: Headless,
    noise?: Buffer,
  ) {
    await until(() => {
      socket.write(PONG)
      if (noise && !socket.writableNeedDrain) socket.write(noise)
      return host.party.status?.partner === "away"
    })
    const back = await Headless.join(server, host.code, guest.party.ticket.key)
    await until(() => back.party.play?.running)
    expect(host.play.attempt).toBe(1)
  }

  // No flood can end them either.
  const messages = { perSecond: 1e9, burst: 1e9 }

  test("to the greeting is cut off, and can come back", async () => {
    const { url } = await serveForTest({ limits: { messages, greetingSeconds: 1 } })
    const [host, guest] = await playing(url)
    await expectCutOff(url, await takeSeatInSilence(url, guest), host, guest)
  })

  test("to what piles up is cut off, and can come back", async () => {
    const { url } = await serveForTest({ limits: { messages, greetingSeconds: 600 } })
    const [host, guest] = await playing(url)
    const socket = await takeSeatInSilence(url, guest)
    socket.write(GREETING)
    await expectCutOff(url, socket, host, guest, Buffer.concat(Array(200).fill(RESYNC)))
  })
})

describe("rule 12: bad requests", () => {
  test("bad options make no room", async () => {
    const rooms = () => roomsOn(url)
    const before = await rooms()
    const bodies = [
      null,
      [],
      {},
      { ...GOOD, key: 1 },
      { ...GOOD, limits: { rooms: 1e9 } },
      { ...GOOD, code: "BBBBB" },
    ]
    const oversized = JSON.stringify(GOOD) + " ".repeat(LIMITS.bytes)
    for (const body of ["", "{", oversized, ...bodies.map((data) => JSON.stringify(data))]) {
      expect(await post(`create/${ROOM_NAME}`, body)).toBe("badRequest")
    }
    for (const path of [`joinOrCreate/${ROOM_NAME}`, "create/constructor", "create"]) {
      expect(await post(path, JSON.stringify(GOOD))).toBe("badRequest")
    }
    expect(await post("joinById/__proto__", JSON.stringify(GOOD))).toBe("noRoom")
    expect(await post(`create/${ROOM_NAME}`, JSON.stringify(GOOD), "text/plain")).toBe("badRequest")
    expect(await post(`create/${ROOM_NAME}`, JSON.stringify({ ...GOOD, version: 0 }))).toBe("version")
    expect(await rooms()).toBe(before)

    expect(await post(`create/${ROOM_NAME}`, JSON.stringify(GOOD))).toBeUndefined()
    expect(await rooms()).toBe(before + 1)
  })

  test("a seat that is asked for and never taken does not hold up a shutdown", async () => {
    const { url, game } = await serveForTest({})
    const host = await Headless.host(url)
    expect(await ask(url, `joinById/${host.code}`, JSON.stringify(GOOD))).toHaveProperty("sessionId")
    const closed = vi.fn()
    void game.close().then(closed)
    // Colyseus would let the reservation lapse after 15 s.
    await until(() => closed.mock.calls.length, 10_000)
  })

  test("only the sites that are named may use it", async () => {
    const allowed = async (origin: string) => {
      const { headers } = await fetch(url, { method: "OPTIONS", headers: { origin } })
      return headers.get("access-control-allow-origin")
    }
    expect(await allowed("https://games.example")).toBe("https://games.example")
    expect(await allowed("https://other.example")).toBeNull()
  })

  async function guessing(behindProxy: boolean) {
    const { url } = await serveForTest({ behindProxy, limits: { requests: { perSecond: 0.001, burst: 1 } } })
    const guessFor = async (forwarded: string) =>
      (await ask(url, "joinById/BBBBB", JSON.stringify(GOOD), { "x-forwarded-for": forwarded })).error
    return { guess: () => problemOf(Party.join(url, "BBBBB")), guessFor }
  }

  test("one address cannot try code after code, whoever it says that it is", async () => {
    const { guess, guessFor } = await guessing(false)
    expect([await guess(), await guess(), await guessFor("first")]).toEqual([
      "noRoom",
      "tooOften",
      "tooOften",
    ])
  })

  test("behind a proxy, each has the allowance of the address that the proxy added", async () => {
    const { guess, guessFor } = await guessing(true)
    expect([await guessFor("first"), await guessFor("second"), await guess()]).toEqual(
      Array(3).fill("noRoom"),
    )
    expect([await guessFor("made-up, first"), await guess()]).toEqual(["tooOften", "tooOften"])
  })
})

test("any number is a legal input, and packs back to the same input", () => {
  fc.assert(
    fc.property(fc.integer(), (packed) => {
      const input = unpackInput(packed)
      checkInput(input)
      expect({ ...unpackInput(packInput(input)), aim: 0 }).toEqual({ ...input, aim: 0 })
    }),
    { seed: 1 },
  )
  expect(unpackInput(packInput({ aim: -Math.PI / 2 })).aim).toBeCloseTo(1.5 * Math.PI)
  expect(unpackInput(packInput({})).aim).toBeUndefined()
})

test("a code that is in use, or being claimed, is never given out", async () => {
  const claims = new Map<string, number>()
  const registry = {
    incr: async (key: string) => claims.set(key, (claims.get(key) ?? 0) + 1).get(key) as number,
    del: (key: string) => claims.delete(key),
    hasRoom: async (code: string) => code === "used",
  }
  const make = (...draws: string[]) =>
    withFreeCode(
      registry,
      async (code) => code,
      () => draws.shift() as string,
    )
  expect(await Promise.all([make("same"), make("same", "used", "other")])).toEqual(["same", "other"])
  expect(claims.size).toBe(0)
})

test("a hosted server stays on loopback with no Redis unless told, and names a bad setting", () => {
  expect(readSettings({})).toMatchObject({ host: "127.0.0.1", redis: undefined, behindProxy: false })
  expect(readSettings({ BEHIND_PROXY: "1" }).behindProxy).toBe(true)
  expect(() => readSettings({ BEHIND_PROXY: "yes" })).toThrow(/BEHIND_PROXY .* "yes"/)
  expect(() => readSettings({ PORT: "eighty" })).toThrow(/PORT .* "eighty"/)
  expect(() => readSettings({ MAX_ROOMS: "0" })).toThrow(/MAX_ROOMS/)
  expect(() => readSettings({ REDIS_URL: "yes" })).toThrow(/REDIS_URL/)
  expect(() => readSettings({ REDIS_URL: "redis://store.example", HOST: "0.0.0.0" })).toThrow(
    /PUBLIC_ADDRESS/,
  )
})
