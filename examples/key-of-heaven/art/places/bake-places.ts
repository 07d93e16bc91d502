import { type Sheet, writePictures } from "../../../shared/bake/sheet/index.ts"
import type { Level } from "../../content/level.ts"
import { LEVELS } from "../../content/levels.ts"
import { COMMON } from "../../scenery.ts"
import { commonSprites } from "./common.ts"
import { levelSprites, type Theme } from "./theme.ts"
import { BONE_CAVE } from "./themes/bone-cave.ts"
import { CASTLE_THEMES } from "./themes/castles/index.ts"
import { CHURCH_GROUNDS } from "./themes/church-grounds.ts"
import { DRUG_HOUSE } from "./themes/drug-house.ts"
import { HEAVEN_THEMES } from "./themes/heaven/index.ts"
import { KINGDOM_THEMES } from "./themes/kingdoms/index.ts"
import { MEAT_PLANT } from "./themes/meat-plant.ts"
import { NEON_STREETS } from "./themes/neon-streets.ts"
import { NEW_YORK } from "./themes/new-york.ts"
import { OFFICE_TOWER } from "./themes/office-tower.ts"
import { UNDERCROFT } from "./themes/undercroft.ts"
import { worldMap } from "./world-map.ts"

const FOLDER = new URL("../../assets/places/", import.meta.url)
const QUALITY = 84

/** By the id of their level. */
const THEMES: Readonly<Record<string, Theme>> = {
  "drug-house": DRUG_HOUSE,
  "meat-plant": MEAT_PLANT,
  "office-tower": OFFICE_TOWER,
  "neon-streets": NEON_STREETS,
  "bone-cave": BONE_CAVE,
  "new-york": NEW_YORK,
  "church-grounds": CHURCH_GROUNDS,
  undercroft: UNDERCROFT,
  ...KINGDOM_THEMES,
  ...CASTLE_THEMES,
  ...HEAVEN_THEMES,
}

function sheetOf(level: Level): Sheet {
  const draw = () => {
    const theme = THEMES[level.id]
    if (!theme) throw new Error(`The level "${level.id}" has no theme`)
    return levelSprites(level, theme)
  }
  return { draw, quality: THEMES[level.id]?.quality ?? QUALITY }
}

/**
 * Renders every sheet and the world map into assets/places, or only those whose names contain `filter`.
 *
 * `atlas.json` is a `PictureIndex`, and each sheet is the file `<name>.webp`. Draw a frame with its top left
 * corner at (x - anchorX, y - anchorY). The art is bright, to be multiplied by the level's light.
 *
 * A level needs the sheet named by its id, and `common`. `sceneryOf` in scenery.ts lists all that never changes.
 * The rest is on `common`, anchored at the middle of its tile:
 * - On the ground: `exit-shut` and the loop `exit-open`.
 * - Among the creatures: `seal-whole`, `seal-broken`, `checkpoint-dark`, `checkpoint-lit`, the loop `shard`,
 *   and `gate-shut` or `gate-open` on each tile of a gate. `LOOPS` in scenery.ts has the loops' lengths.
 *
 * `world-map.webp` is 1280 by 720, with an empty ring at each level's `stop`.
 */
export async function bakePlaces(filter = ""): Promise<void> {
  const sheets = {
    [COMMON]: { draw: commonSprites, quality: QUALITY },
    ...Object.fromEntries(LEVELS.map((level) => [level.id, sheetOf(level)])),
  }
  await writePictures(
    FOLDER,
    { sheets, pictures: { "world-map": worldMap }, pictureQuality: QUALITY },
    filter,
  )
}
