import { existsSync, readdirSync } from "node:fs"
import { join } from "node:path"
import { type Connect, defineConfig, type Plugin } from "vite"
import { manual } from "./gallery/manual/vite-plugin.ts"
import { lightsOffServer } from "./lights-off/server/vite-plugin.ts"

const root = import.meta.dirname
const hasPage = (folder: string) => existsSync(join(root, folder, "index.html"))
const pages = [".", ...readdirSync(root)].filter(hasPage).map((folder) => join(root, folder, "index.html"))

/** A game's links are relative to its folder, so `/night-shift` must become `/night-shift/`. */
function trailingSlash(): Plugin {
  const redirect: Connect.NextHandleFunction = (request, response, next) => {
    const [, name, query = ""] = /^\/([\w-]+)(\?.*)?$/.exec(request.url ?? "") ?? []
    if (name && (name === "docs" || hasPage(name)))
      response.writeHead(302, { location: `/${name}/${query}` }).end()
    else next()
  }
  return {
    name: "trailing-slash",
    configureServer: (server) => void server.middlewares.use(redirect),
    configurePreviewServer: (server) => void server.middlewares.use(redirect),
  }
}

export default defineConfig({
  root,
  appType: "mpa",
  // The built site works under any path.
  base: "./",
  plugins: [trailingSlash(), manual(), lightsOffServer()],
  // The `paths` of tsconfig.json point at each package's source, so no build comes before a run.
  resolve: { tsconfigPaths: true },
  // A dependency found late makes Vite reload the page, so it looks for none. ES modules are served as
  // they are; a CommonJS dependency has to be named in `include`.
  optimizeDeps: {
    noDiscovery: true,
    include: ["colyseus.js", "highlight.js/lib/core", "react", "react/jsx-dev-runtime", "react-dom/client"],
  },
  build: {
    outDir: "../site",
    emptyOutDir: true,
    // Inlined assets would load with the script, whether or not the level needs them.
    assetsInlineLimit: 0,
    rolldownOptions: { input: pages },
  },
})
