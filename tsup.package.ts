// Builds one package. It runs in that package's folder, and leaves the package's dependencies as imports.
import { existsSync } from "node:fs"
import { defineConfig, type Options } from "tsup"

/** What the root package's build shares with this one. `root` is the path to the repository's root. */
export function library(root: string): Options {
  return {
    format: "esm",
    platform: "neutral",
    sourcemap: true,
    // This writes out constants, and `Infinity` as `1 / 0`: V8 boxes any fraction that shares a branch with the global.
    minifySyntax: true,
    clean: true,
    tsconfig: `${root}/tsconfig.packages.json`,
    // tsup always sets a `baseUrl`, which TypeScript 6 deprecates. `paths` needs it to be the root.
    dts: { compilerOptions: { baseUrl: root, ignoreDeprecations: "6.0" } },
  }
}

/** What a user can import from the package in `folder`: each output's name after `prefix`, with its source. */
export function entriesOf(folder: string, prefix = ""): [output: string, source: string][] {
  return ["index", "inspector/index"]
    .map((name): [string, string] => [prefix + name, `${folder}/src/${name}.ts`])
    .filter(([, source]) => existsSync(source))
}

export default defineConfig({ ...library("../.."), entry: Object.fromEntries(entriesOf(".")) })
