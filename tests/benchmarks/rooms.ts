// How many Lights Off rooms one built server holds, with two real sockets to each and a bot's inputs on both.
import { setTimeout as sleep } from "node:timers/promises"
import { Runner } from "../../examples/lights-off/bot/bot.ts"
import { RECORDS } from "../../examples/lights-off/content/levels/records.ts"
import { TICK_RATE } from "../../examples/lights-off/content/tuning.ts"
import { Connection } from "../../examples/lights-off/online/connection.ts"
import { type PackedInput, packInput, unpackInput } from "../../examples/lights-off/online/packed-input.ts"
import { encodeInputs, VERSION } from "../../examples/lights-off/online/protocol.ts"
import { Escape } from "../../examples/lights-off/rules/escape.ts"
import { buildServer, startServer } from "../support/hosted.ts"
import { Scratch } from "../support/scratch.ts"

/** It has the most crumbling floors, which are the dearest part of a tick. */
const LEVEL = RECORDS
const FIRST_STEP = 50
const GROWTH = 1.25
const SETTLING_SECONDS = 2
const TIMED_SECONDS = 4
/** A step is held if every room keeps this rate, and 99 in 100 inputs are answered this soon. */
const GOAL = { ticksPerSecond: 59, milliseconds: 150 }

/** Sends what a page would, when a page would, but does not replay the game. */
class Visitor {
  readonly connection: Connection
  /** When each update came, how many ticks it had, and how long its oldest input had waited. */
  updates: { at: number; ticks: number; wait: number }[] = []
  #attempt = 0
  #since: number | undefined
  #sent = 0

  constructor(connection: Connection, seat: 0 | 1) {
    this.connection = connection
    connection.listen({
      game: ({ attempt }) => {
        this.#attempt = attempt
        this.#sent = 0
        connection.sendOrder({ type: "ready", attempt })
      },
      status: ({ running }) => {
        this.#since = running ? performance.now() : undefined
      },
      update: ([ticks]) => {
        const at = performance.now()
        const pressedAt = (this.#since ?? at) + ((ticks[0]?.[2 + seat] ?? 0) * 1000) / TICK_RATE
        this.updates.push({ at, ticks: ticks.length, wait: at - pressedAt })
      },
      pulse() {},
      closed() {},
    })
  }

  get ticksPerSecond(): number {
    const [first, ...rest] = this.updates
    const seconds = ((rest.at(-1)?.at ?? 0) - (first?.at ?? 0)) / 1000
    return rest.length > 0 ? rest.reduce((sum, { ticks }) => sum + ticks, 0) / seconds : 0
  }

  sendDue(recording: readonly PackedInput[]): void {
    if (this.#since === undefined) return
    const due = ((performance.now() - this.#since) / 1000) * TICK_RATE
    for (; this.#sent + 2 <= due; this.#sent += 2) {
      this.connection.sendInputs(encodeInputs(this.#attempt, recording.slice(this.#sent, this.#sent + 2)))
    }
  }
}

/** Adds rooms until the server falls behind, and prints each step and the most that it held. */
export async function roomsPerProcess(most = 5000): Promise<void> {
  const scratch = new Scratch()
  const server = await startServer(buildServer(scratch.path), {
    MAX_ROOMS: `${most}`,
    REQUESTS_PER_SECOND: "10000",
  })
  const recording = record()
  const rooms: [Visitor, Visitor][] = []
  const sender = setInterval(() => {
    for (const room of rooms) for (const visitor of room) visitor.sendDue(recording)
  }, 4)

  console.log(
    "| Rooms | Slowest room, ticks a second | Input to answer, 99th percentile, ms | Server's CPU |",
  )
  console.log("| --- | --- | --- | --- |")
  let held = 0
  try {
    for (let count = Math.min(FIRST_STEP, most); count <= most; count = Math.ceil(count * GROWTH)) {
      for (const [host] of rooms) host.connection.sendOrder({ type: "lobby" })
      while (rooms.length < count) rooms.push(await openRoom(server.url))
      const { rate, wait, cpu } = await measure(server.url, rooms)
      console.log(`| ${count} | ${rate.toFixed(1)} | ${wait.toFixed(0)} | ${(100 * cpu).toFixed(0)}% |`)
      if (!(rate >= GOAL.ticksPerSecond && wait <= GOAL.milliseconds)) break
      held = count
    }
    console.log(`\nOne process held ${held} Lights Off rooms at ${TICK_RATE} ticks a second.`)
  } finally {
    clearInterval(sender)
    for (const { connection } of rooms.flat()) connection.leave()
    await server.stop()
    scratch.dispose()
  }
}

async function measure(url: string, rooms: readonly [Visitor, Visitor][]) {
  const supplies = { spares: 0, keys: 0, keyTaken: false }
  for (const [host] of rooms) {
    host.connection.sendOrder({ type: "start", level: LEVEL.id, supplies })
    await sleep(1)
  }
  await sleep(SETTLING_SECONDS * 1000)
  const cpuSeconds = async (): Promise<number> => (await (await fetch(`${url}/health`)).json()).cpuSeconds
  const before = await cpuSeconds()
  const began = performance.now()
  const visitors = rooms.flat()
  for (const visitor of visitors) visitor.updates = []
  await sleep(TIMED_SECONDS * 1000)

  const rate = Math.min(...visitors.map(({ ticksPerSecond }) => ticksPerSecond))
  const waits = visitors.flatMap(({ updates }) => updates.map(({ wait }) => wait)).sort((a, b) => a - b)
  const cpu = ((await cpuSeconds()) - before) / ((performance.now() - began) / 1000)
  return { rate, wait: waits[Math.floor(waits.length * 0.99)] ?? Infinity, cpu }
}

async function openRoom(url: string): Promise<[Visitor, Visitor]> {
  const admission = (digit: string) => ({ version: VERSION, key: digit.repeat(32) })
  const host = new Visitor(await Connection.open(url, admission("0")), 0)
  return [host, new Visitor(await Connection.open(url, admission("1"), host.connection.code), 1)]
}

/** The bot's way through the level, and then a minute at rest. */
function record(): PackedInput[] {
  const game = new Escape(LEVEL)
  const bot = new Runner(game)
  const inputs: PackedInput[] = []
  while (game.outcome === "playing") {
    const input = packInput(bot.next())
    inputs.push(input)
    game.tick([unpackInput(input)])
  }
  return [...inputs, ...Array<PackedInput>(60 * TICK_RATE).fill(0)]
}
