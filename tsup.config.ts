// Builds the root package, which is what an install from git gets: `wickwork/meters` and so on.
import { readdirSync } from "node:fs"
import { defineConfig } from "tsup"
import { entriesOf, library } from "./tsup.package.ts"

const entries = readdirSync("packages").flatMap((name) => entriesOf(`packages/${name}`, `${name}/`))

export default defineConfig({
  ...library("."),
  entry: Object.fromEntries(entries),
  // Shared chunks, so that every subpath has the same Clock.
  splitting: true,
})
