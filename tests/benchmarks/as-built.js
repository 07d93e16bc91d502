// A loader that compiles TypeScript as the build does. tsx also names every closure as it is made, which takes
// about 0.5 µs each time, and would be counted against this repository's code but not against the peers'.
import { readFile } from "node:fs/promises"
import { register } from "node:module"
import { isMainThread } from "node:worker_threads"
import { transform } from "esbuild"

if (isMainThread) register(import.meta.url)

export async function load(url, context, nextLoad) {
  if (!url.endsWith(".ts")) return nextLoad(url, context)
  const options = {
    loader: "ts",
    format: "esm",
    target: "es2022",
    minifySyntax: true,
    sourcemap: "inline",
    sourcefile: url,
  }
  const { code } = await transform(await readFile(new URL(url), "utf8"), options)
  return { format: "module", source: code, shortCircuit: true }
}
