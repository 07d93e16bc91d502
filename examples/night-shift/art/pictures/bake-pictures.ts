import { existsSync } from "node:fs"
import { mkdir, readFile, writeFile } from "node:fs/promises"
import type { Rect } from "../../../shared/bake/picture/index.ts"
import { catalogue } from "./catalogue.ts"
import { AREAS } from "./scenes/office-layout.ts"

const FOLDER = new URL("../../assets/pictures/", import.meta.url)
const LAYOUT = new URL("layout.json", FOLDER)

/** These stay on screen for a long time, so they are worth more bytes than the rest. */
const qualityOf = (name: string) =>
  ["office", "office-dark", "desk", "title", "dawn"].includes(name) ? 86 : 74

async function savedCrops(): Promise<Record<string, Rect>> {
  if (!existsSync(LAYOUT)) return {}
  return (JSON.parse(await readFile(LAYOUT, "utf8")) as { pictures: Record<string, Rect> }).pictures
}

/** Renders every picture, or only those whose names contain `filter`, and updates layout.json. */
export async function bakePictures(filter = ""): Promise<void> {
  await mkdir(FOLDER, { recursive: true })
  const saved = filter ? await savedCrops() : {}
  const pictures: Record<string, Rect | undefined> = {}
  for (const [name, make] of catalogue()) {
    pictures[name] = saved[name]
    if (!name.includes(filter)) continue
    const { canvas, rect } = make()
    await writeFile(new URL(`${name}.webp`, FOLDER), await canvas.encode("webp", qualityOf(name)))
    pictures[name] = rect
  }
  await writeFile(LAYOUT, `${JSON.stringify({ pictures, areas: AREAS }, null, 2)}\n`)
}
