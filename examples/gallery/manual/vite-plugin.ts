import { execFile } from "node:child_process"
import { readFileSync } from "node:fs"
import type { ServerResponse } from "node:http"
import { join, relative } from "node:path"
import { stripVTControlCharacters } from "node:util"
import sirv from "sirv"
import type { Plugin } from "vite"

const REPOSITORY = join(import.meta.dirname, "../../..")
const OUT = join(REPOSITORY, "artifacts/manual")
/** The files that the manual is made from, by their path in the repository. */
const SOURCES = /\.md$|^(docs|packages|examples\/gallery)\//

/** With no place to scroll back to, the page opens at the heading in its address. */
const RELOAD = `<script>history.scrollRestoration = "manual"; location.reload()</script>`

/** Serves the manual at `/docs/` under `npm start`. It is built at the first visit, and at the next after a change. */
export function manual(): Plugin {
  return {
    name: "manual",
    configureServer({ middlewares, watcher, httpServer }) {
      const stop = new AbortController()
      const files = sirv(OUT, { dev: true })
      /** Resolves to what went wrong, if anything did. */
      let building: Promise<string | undefined> | undefined
      let fresh = false

      watcher.add(["docs", "packages", "README.md", "CONTRIBUTING.md"].map((path) => join(REPOSITORY, path)))
      watcher.on("all", (_event, path) => {
        if (SOURCES.test(relative(REPOSITORY, path).replaceAll("\\", "/"))) fresh = false
      })
      httpServer?.once("close", () => stop.abort())

      middlewares.use("/docs/", async (request, response, next) => {
        const isPage = /(\/|\.html)(\?|$)/.test(request.url ?? "/")
        if (!isPage || (fresh && !building)) return files(request, response, next)

        if (!building) {
          fresh = true
          building = build(stop.signal).then((failure) => {
            building = undefined
            if (failure) fresh = false
            return failure
          })
        }
        await showWait(response, building)
      })
    },
  }
}

/** Warnings and type errors are left to `npm run docs`, so that work in progress can be read. */
function build(signal: AbortSignal): Promise<string | undefined> {
  const typedoc = join(REPOSITORY, "node_modules/typedoc/dist/cli.js")
  const args = [typedoc, "--out", OUT, "--skipErrorChecking", "--treatWarningsAsErrors", "false"]
  return new Promise((resolve) => {
    execFile(process.execPath, args, { cwd: REPOSITORY, signal }, (error, stdout) => {
      resolve(error ? stripVTControlCharacters(`${error.message}\n${stdout}`) : undefined)
    })
  })
}

/** Sends the top of a page at once, and ends it with a reload or an error when the build is over. */
async function showWait(response: ServerResponse, building: Promise<string | undefined>): Promise<void> {
  response.writeHead(200, { "content-type": "text/html; charset=utf-8", "cache-control": "no-store" })
  response.write(readFileSync(join(import.meta.dirname, "wait.html")))
  const failure = (await building)?.replaceAll("&", "&amp;").replaceAll("<", "&lt;")
  response.end(
    failure
      ? `<main id="failure"><h1>The manual could not be built</h1><p>Mend this, and reload.</p><pre>${failure}</pre></main>`
      : RELOAD,
  )
}
