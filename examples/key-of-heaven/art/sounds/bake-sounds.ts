import { fileURLToPath } from "node:url"
import { writeSounds } from "../../../shared/bake/sound/index.ts"
import { EFFECTS } from "./effects.ts"
import { MUSIC } from "./music.ts"

/** Rebuilds `assets/sounds`. The balance is baked in, so the game plays every file at volume 1. */
export async function bakeSounds(): Promise<void> {
  const folder = fileURLToPath(new URL("../../assets/sounds", import.meta.url))
  await writeSounds(folder, { ...EFFECTS, ...MUSIC })
}
