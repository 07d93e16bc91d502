import { readFileSync } from "node:fs"
import { afterAll, beforeAll, expect, test } from "vitest"
import { Party } from "../../../../examples/lights-off/online/party.ts"
import { buildServer, type Program, startRedis, startServer } from "../../../support/hosted.ts"
import { closedPort } from "../../../support/network.ts"
import { Scratch } from "../../../support/scratch.ts"
import { expectSeenWalking, Headless, playing, problemOf, roomsOn, until } from "./helpers.ts"

const scratch = new Scratch()
const programs: Program[] = []
let built: string

beforeAll(() => {
  built = buildServer(scratch.path)
})
afterAll(async () => {
  for (const program of programs.reverse()) await program.stop("SIGKILL")
  scratch.dispose()
})

async function keep(starting: Promise<Program>): Promise<Program> {
  const program = await starting
  programs.push(program)
  return program
}

async function cluster(): Promise<{ redis: Program; servers: [Program, Program] }> {
  const redis = await keep(startRedis(scratch.path))
  const env = { REDIS_URL: redis.url, REQUESTS_PER_SECOND: "100" }
  return { redis, servers: [await keep(startServer(built, env)), await keep(startServer(built, env))] }
}

/** The process that holds the only room, and then the other. */
async function holderFirst([one, other]: [Program, Program]): Promise<[Program, Program]> {
  return (await roomsOn(one.url)) === 1 ? [one, other] : [other, one]
}

test("the built server is one file that runs alone, with no pm2 agent, and says goodbye", async () => {
  expect(readFileSync(built, "utf8")).not.toContain("node_modules/@pm2")
  const server = await keep(startServer(built))
  expect(server.url).toMatch(/^http:\/\/127\.0\.0\.1:/)
  const [host, guest] = await playing(server.url)
  await expectSeenWalking(guest, host)
  expect(await server.stop()).toBe(0)
  await until(() => guest.ending)
  expect(guest.ending).toBe("shutDown")
})

test("rule 12: a room is joined, refused and rejoined across two processes on one Redis", async () => {
  const { servers } = await cluster()
  const [host, guest] = await playing(servers[0].url, servers[1].url)
  await expectSeenWalking(guest, host)
  await expectSeenWalking(host, guest)

  const [holder, other] = await holderFirst(servers)
  expect([await roomsOn(holder.url), await roomsOn(other.url)]).toEqual([1, 0])
  expect(await problemOf(Party.join(other.url, host.code))).toBe("full")
  const back = await Headless.join(other.url, host.code, guest.party.ticket.key)
  await until(() => back.party.play?.running)
  await expectSeenWalking(back, host)

  const hosts = await Promise.all(
    servers.flatMap(({ url }) => Array.from({ length: 10 }, () => Headless.host(url))),
  )
  expect(new Set([host, ...hosts].map(({ code }) => code)).size).toBe(21)
  expect((await roomsOn(holder.url)) + (await roomsOn(other.url))).toBe(21)
})

test("the rooms of a process that dies are forgotten, and a game outlives Redis", async () => {
  const { redis, servers } = await cluster()
  const { code } = await Headless.host(servers[0].url)
  const [holder, other] = await holderFirst(servers)
  await holder.stop("SIGKILL")
  expect(await problemOf(Party.join(other.url, code))).toBe("noRoom")

  const [host, guest] = await playing(other.url)
  await redis.stop("SIGKILL")
  await expectSeenWalking(guest, host)
})

test("a bad setting, or a Redis that is not there, stops it with the reason", async () => {
  await expect(startServer(built, { MAX_ROOMS: "many" })).rejects.toThrow(/exited with 1:\nMAX_ROOMS must be/)
  const REDIS_URL = `redis://127.0.0.1:${await closedPort()}`
  await expect(startServer(built, { REDIS_URL })).rejects.toThrow(/Redis does not answer/)
})
