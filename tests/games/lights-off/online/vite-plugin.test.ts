import type { AddressInfo, Server } from "node:net"
import { join } from "node:path"
import { createServer } from "vite"
import { expect, test } from "vitest"
import { REPOSITORY, Scratch } from "../../../support/scratch.ts"
import { expectSeenWalking, playing } from "./helpers.ts"

test("rule 12: the site's own server holds rooms, on loopback, and starts no pm2 agent", async () => {
  const scratch = new Scratch()
  const vite = await createServer({
    configFile: join(REPOSITORY, "examples/vite.config.ts"),
    cacheDir: scratch.path,
    logLevel: "error",
    server: { port: 0, watch: null },
  })
  try {
    await vite.listen()
    const { address, port } = (vite.httpServer as Server).address() as AddressInfo
    expect(["127.0.0.1", "::1"]).toContain(address)
    const [host, guest] = await playing(`http://localhost:${port}/lights-off/rooms`)
    await expectSeenWalking(guest, host)
    expect(Symbol.for("@pm2/io") in globalThis).toBe(false)
  } finally {
    await vite.close()
    scratch.dispose()
  }
})
