// Builds the server into one file, which needs Node and nothing else.
import { join } from "node:path"
import { defineConfig } from "tsup"

const here = import.meta.dirname
const repository = join(here, "../../..")

export default defineConfig({
  entry: { server: join(here, "main.ts") },
  outDir: join(repository, "artifacts/lights-off"),
  outExtension: () => ({ js: ".mjs" }),
  tsconfig: join(repository, "tsconfig.json"),
  format: "esm",
  target: "node20",
  splitting: false,
  noExternal: [/./],
  // The CommonJS packages inside still require Node's own modules.
  banner: {
    js: 'import { createRequire as requireFrom } from "node:module"\nconst require = requireFrom(import.meta.url);',
  },
  esbuildOptions(options) {
    options.alias = { "@pm2/io": join(here, "no-pm2.ts") }
  },
})
