import { join } from "node:path"
import { runnerImport } from "vite"
import type { GameServer, GameServerOptions } from "./game-server.ts"

/** Starts a game server from source. Each gets its own copy of Colyseus, which keeps its rooms in a module. */
export async function startFromSource(options?: GameServerOptions): Promise<GameServer> {
  const here = import.meta.dirname
  const { module } = await runnerImport<{ GameServer: typeof GameServer }>(join(here, "game-server.ts"), {
    root: join(here, "../.."),
    logLevel: "error",
    resolve: { tsconfigPaths: true, alias: { "@pm2/io": join(here, "no-pm2.ts") } },
    environments: {
      inline: { resolve: { noExternal: [/^@wickwork\//, "@colyseus/core", "@colyseus/ws-transport"] } },
    },
  })
  return module.GameServer.start(options)
}
