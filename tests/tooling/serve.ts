import { existsSync } from "node:fs"
import { createServer } from "node:http"
import { join } from "node:path"
import sirv from "sirv"
import { onTestFinished } from "vitest"
import { listen } from "../support/network.ts"
import { REPOSITORY } from "../support/scratch.ts"

const BASE = "/some/where/"

/** The folder that `npm run check` has just built. */
export function builtSite(): string {
  const site = join(REPOSITORY, "site")
  if (!existsSync(join(site, "docs/index.html"))) throw new Error("Run `npm run build:site` first.")
  return site
}

/** Serves a folder on loopback until the test ends, under a sub-path and with nothing outside it. Returns its address. */
export async function serveUnderPath(folder: string): Promise<string> {
  const files = sirv(folder)
  const server = createServer((request, response) => {
    if (!request.url?.startsWith(BASE)) return void response.writeHead(404).end()
    request.url = request.url.slice(BASE.length - 1)
    files(request, response)
  })
  onTestFinished(() => server.close().closeAllConnections())
  return `http://127.0.0.1:${await listen(server)}${BASE}`
}
