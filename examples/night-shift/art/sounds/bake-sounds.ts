import { fileURLToPath } from "node:url"
import { writeSounds } from "../../../shared/bake/sound/index.ts"
import { ALDERMAN } from "./alderman.ts"
import { ATMOSPHERE } from "./atmosphere.ts"
import { BLINK } from "./blink.ts"
import { CLAPPER } from "./clapper.ts"
import { DOWAGER } from "./dowager.ts"
import { MUSIC } from "./music.ts"
import { OFFICE_SOUNDS } from "./office.ts"

/** Rebuilds `assets/sounds`. The balance is baked in, so the game plays every file at volume 1. */
export async function bakeSounds(): Promise<void> {
  const folder = fileURLToPath(new URL("../../assets/sounds", import.meta.url))
  await writeSounds(folder, {
    ...ALDERMAN,
    ...BLINK,
    ...CLAPPER,
    ...DOWAGER,
    ...OFFICE_SOUNDS,
    ...MUSIC,
    ...ATMOSPHERE,
  })
}
