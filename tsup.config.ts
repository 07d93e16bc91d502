// Builds the root package, which is what an install from git gets: `wickwork/meters` and so on.
import { existsSync, readdirSync } from "node:fs"
import { defineConfig } from "tsup"
import { library } from "./tsup.package.ts"

const entries = readdirSync("packages")
  .map((name) => [`${name}/index`, `packages/${name}/src/index.ts`] as const)
  .filter(([, source]) => existsSync(source))

export default defineConfig({
  ...library("."),
  entry: Object.fromEntries(entries),
  // Shared chunks, so that every subpath has the same Clock.
  splitting: true,
})
