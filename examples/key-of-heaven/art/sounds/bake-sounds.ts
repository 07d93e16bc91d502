import { fileURLToPath } from "node:url"
import { writeSounds } from "../../../shared/bake/sound/index.ts"
import { EFFECTS } from "./effects.ts"
import { FINALE_MUSIC } from "./finales.ts"
import { HEAVEN_MUSIC } from "./heaven.ts"
import { LOWER_HELL_MUSIC } from "./lower-hell.ts"
import { MUSIC } from "./music.ts"
import { UPPER_HELL_MUSIC } from "./upper-hell.ts"
import { VOICES } from "./voices.ts"

/** Rebuilds `assets/sounds`. The balance is baked in, so the game plays every file at volume 1. */
export async function bakeSounds(): Promise<void> {
  const folder = fileURLToPath(new URL("../../assets/sounds", import.meta.url))
  await writeSounds(folder, {
    ...EFFECTS,
    ...VOICES,
    ...MUSIC,
    ...UPPER_HELL_MUSIC,
    ...LOWER_HELL_MUSIC,
    ...HEAVEN_MUSIC,
    ...FINALE_MUSIC,
  })
}
