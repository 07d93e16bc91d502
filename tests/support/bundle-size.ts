import { gzipSync } from "node:zlib"
import { build } from "esbuild"

/** The most that `Clock` and `Meter` may add to a game, in bytes. */
export const SIZE_LIMIT = 4000

/** The bytes of `Clock` and `Meter`, minified and gzipped, as a program in `folder` would import them. */
export async function clockAndMeterSize(folder: string, prefix = "@wickwork/"): Promise<number> {
  const contents = `export { Clock } from "${prefix}core"; export { Meter } from "${prefix}meters"`
  return gzipSync(await bundle(folder, contents), { level: 9 }).length
}

/** The minified bundle of a program in `folder`. */
export async function bundle(folder: string, contents: string): Promise<Buffer> {
  const { outputFiles } = await build({
    stdin: { contents, resolveDir: folder },
    absWorkingDir: folder,
    bundle: true,
    minify: true,
    format: "esm",
    write: false,
  })
  return Buffer.concat(outputFiles.map((file) => file.contents))
}
