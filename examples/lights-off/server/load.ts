import { join } from "node:path"
import { runnerImport } from "vite"
import type { GameServer } from "./game-server.ts"

/** Loads the game server from source. Each call makes a new copy of Colyseus, which keeps its rooms in a module. */
export async function loadFromSource(): Promise<typeof GameServer> {
  const here = import.meta.dirname
  const { module } = await runnerImport<{ GameServer: typeof GameServer }>(join(here, "game-server.ts"), {
    root: join(here, "../.."),
    logLevel: "error",
    resolve: { tsconfigPaths: true, alias: { "@pm2/io": join(here, "no-pm2.ts") } },
    environments: {
      inline: { resolve: { noExternal: [/^@wickwork\//, "@colyseus/core", "@colyseus/ws-transport"] } },
    },
  })
  return module.GameServer
}
