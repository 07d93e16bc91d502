// Builds one package. It runs in that package's folder, and leaves the package's dependencies as imports.
import { defineConfig, type Options } from "tsup"

/** What the root package's build shares with this one. */
export const library: Options = {
  format: "esm",
  platform: "neutral",
  sourcemap: true,
  clean: true,
  // tsup sets `baseUrl`, which TypeScript 6 deprecates.
  dts: { compilerOptions: { ignoreDeprecations: "6.0" } },
}

export default defineConfig({
  ...library,
  entry: ["src/index.ts"],
  tsconfig: "../../tsconfig.packages.json",
})
