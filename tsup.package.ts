// Builds one package. It runs in that package's folder, and leaves the package's dependencies as imports.
import { defineConfig, type Options } from "tsup"

/** What the root package's build shares with this one. `root` is the path to the repository's root. */
export function library(root: string): Options {
  return {
    format: "esm",
    platform: "neutral",
    sourcemap: true,
    clean: true,
    tsconfig: `${root}/tsconfig.packages.json`,
    // tsup always sets a `baseUrl`, which TypeScript 6 deprecates. `paths` needs it to be the root.
    dts: { compilerOptions: { baseUrl: root, ignoreDeprecations: "6.0" } },
  }
}

export default defineConfig({ ...library("../.."), entry: ["src/index.ts"] })
