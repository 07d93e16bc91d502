// The server as a program of its own. docs/hosting.md lists its settings.
import { once } from "node:events"
import { createServer } from "node:http"
import type { AddressInfo } from "node:net"
import { setTimeout as sleep } from "node:timers/promises"
import { RedisDriver } from "@colyseus/redis-driver"
import { RedisPresence } from "@colyseus/redis-presence"
import { GameServer } from "./game-server.ts"
import { readSettings } from "./settings.ts"

const REQUEST_MILLISECONDS = 10_000
const REDIS_MILLISECONDS = 5000

async function main(): Promise<void> {
  const { host, port, redis, ...options } = readSettings(process.env)
  const http = createServer({ requestTimeout: REQUEST_MILLISECONDS, connectionsCheckingInterval: 1000 })
  await once(http.listen(port, host), "listening")
  const address = `${host.includes(":") ? `[${host}]` : host}:${(http.address() as AddressInfo).port}`

  const cluster = redis && {
    presence: new RedisPresence(redis.url),
    driver: new RedisDriver(redis.url),
    publicAddress: redis.publicAddress ?? address,
  }
  const server = await unlessRedisIsSilent(GameServer.start({ ...options, cluster }))
  http.on("request", (request, response) => server.handleRequest(request, response))
  http.on("upgrade", (request, socket, head) => server.handleUpgrade(request, socket, head))

  // Colyseus leaves some writes to Redis unawaited. An outage must not end the games in play.
  process.on("unhandledRejection", (error) => console.error(error))
  for (const signal of ["SIGINT", "SIGTERM"]) {
    process.once(signal, () => unlessRedisIsSilent(server.close()).then(() => process.exit(0), fail))
  }
  console.log(
    `Lights Off is listening on http://${address}${redis ? ", and shares rooms through Redis" : ""}`,
  )
}

function unlessRedisIsSilent<Result>(work: Promise<Result>): Promise<Result> {
  const timeout = sleep(REDIS_MILLISECONDS, undefined, { ref: false }).then(() => {
    throw new Error("Redis does not answer at REDIS_URL")
  })
  return Promise.race([work, timeout])
}

function fail(error: Error): never {
  console.error(error.message)
  process.exit(1)
}

main().catch(fail)
