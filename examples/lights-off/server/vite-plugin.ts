import type { Plugin, PreviewServer, ViteDevServer } from "vite"
import type { GameServer } from "./game-server.ts"
import { loadFromSource } from "./load.ts"

/** Where the page looks for a server, unless it was built with another address. */
const PATH = "/lights-off/rooms/"

/** Serves online co-op on the site's own host and port. The server starts with the first request for it. */
export function lightsOffServer(): Plugin {
  const attach = ({ middlewares, httpServer }: ViteDevServer | PreviewServer): void => {
    let starting: Promise<GameServer> | undefined
    let running: GameServer | undefined

    middlewares.use((request, response, next) => {
      if (!request.url?.startsWith(PATH)) return next()
      starting ??= loadFromSource().then((loaded) => loaded.start())
      starting.then(
        (server) => {
          running = server
          return server.handleRequest(request, response)
        },
        (error) => {
          starting = undefined
          next(error)
        },
      )
    })
    // Any other socket is Vite's own.
    httpServer?.on("upgrade", (request, socket, head) => {
      if (!request.url?.startsWith(PATH)) return
      if (running) running.handleUpgrade(request, socket, head)
      else socket.destroy()
    })
    httpServer?.once("close", () => void starting?.then((server) => server.close(), ignore))
  }
  return { name: "lights-off-server", configureServer: attach, configurePreviewServer: attach }
}

function ignore(): void {}
