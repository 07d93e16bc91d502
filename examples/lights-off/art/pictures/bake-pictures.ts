import { existsSync } from "node:fs"
import { mkdir, readFile, writeFile } from "node:fs/promises"
import { type Atlas, packAtlas } from "../../../shared/bake/picture/index.ts"
import { buildingSprites } from "./buildings.ts"
import { BOY, childSprites, GIRL } from "./children.ts"
import { fixtureSprites } from "./fixtures.ts"
import { hospital } from "./hospital.ts"
import { hotel } from "./hotel.ts"
import type { Sprites } from "./kit.ts"
import { pickupSprites } from "./pickups.ts"
import { titlePicture } from "./title.ts"

const FOLDER = new URL("../../assets/pictures/", import.meta.url)
const INDEX = new URL("atlas.json", FOLDER)
// At 100 the encoder is lossless, which tiles need if they are to meet without a seam.
const SHEET_QUALITY = 100
const TITLE_QUALITY = 90

const SHEETS: Readonly<Record<string, () => Sprites>> = {
  common: () => ({
    ...childSprites("boy", BOY),
    ...childSprites("girl", GIRL),
    ...pickupSprites(),
    ...fixtureSprites(),
  }),
  hospital: () => buildingSprites(hospital()),
  hotel: () => buildingSprites(hotel()),
}

type Index = Record<string, Atlas["frames"]>

/** Renders the three atlases and the title, or only those whose names contain `filter`. */
export async function bakePictures(filter = ""): Promise<void> {
  const names = [...Object.keys(SHEETS), "title"]
  if (!names.some((name) => name.includes(filter)))
    throw new Error(`No picture is called "${filter}". Known: ${names.join(", ")}`)

  await mkdir(FOLDER, { recursive: true })
  const index: Index = filter && existsSync(INDEX) ? JSON.parse(await readFile(INDEX, "utf8")) : {}
  for (const [name, draw] of Object.entries(SHEETS)) {
    if (!name.includes(filter)) continue
    const { canvas, frames } = packAtlas(draw())
    await writeFile(new URL(`${name}.webp`, FOLDER), await canvas.encode("webp", SHEET_QUALITY))
    index[name] = frames
  }
  await writeFile(INDEX, `${JSON.stringify(index, null, 2)}\n`)
  if ("title".includes(filter))
    await writeFile(new URL("title.webp", FOLDER), await titlePicture().encode("webp", TITLE_QUALITY))
}
