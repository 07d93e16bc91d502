import { mkdir, writeFile } from "node:fs/promises"
import { join } from "node:path"
import { fade } from "./envelopes.ts"
import { highPass } from "./filters.ts"
import { addMargins, LOOP_MARGIN, type LoopPoints, wrap } from "./loops.ts"
import { setLoudness } from "./loudness.ts"
import { type Bitrate, encodeMp3, MP3_DELAY } from "./mp3.ts"
import { Random } from "./random.ts"
import { duration, resize, type Signal } from "./signal.ts"

export interface Recipe {
  /** `random` is seeded by the sound's name, so changing one recipe leaves the other files alone. */
  readonly render: (random: Random) => Signal
  /** What rings on for longer is faded out, or in a loop is heard over the next cycle. */
  readonly seconds: number
  /** Decibels of full scale: about -10 for a scream, -20 for an effect and -32 for a menu. */
  readonly loudness: number
  /** A loop joins best at a multiple of 0.18 s: whole MP3 frames, and whole samples at 44.1 and 48 kHz. */
  readonly loop?: boolean
  /** 56 unless given. */
  readonly kbps?: Bitrate
}

/** Sounds by file name, without the extension. */
export type Recipes = Readonly<Record<string, Recipe>>

/** Below this there is only DC offset and rumble, which waste headroom. */
const LOWEST_HERTZ = 25

function master(name: string, { render, seconds, loudness, loop }: Recipe): Signal {
  const raw = render(new Random(name))
  // The filter needs room to settle, or a loop would get a step where the sound ends.
  const sound = highPass(resize(raw, duration(raw) + 0.2), LOWEST_HERTZ)
  const shaped = loop ? addMargins(wrap(sound, seconds)) : fade(resize(sound, seconds), 0.0005, seconds / 8)
  try {
    return setLoudness(shaped, loudness)
  } catch (cause) {
    throw new Error(`The sound "${name}" is silent or not finite`, { cause })
  }
}

/**
 * Writes `<name>.mp3` for each recipe, and `loops.json` with the loop points of those that loop.
 *
 * @example
 * await writeSounds(folder, { bell: { render: () => strike(2, 440, BELL), seconds: 2, loudness: -20 } })
 */
export async function writeSounds(folder: string, recipes: Recipes): Promise<void> {
  await mkdir(folder, { recursive: true })
  const loops: Record<string, LoopPoints> = {}
  const start = Number((LOOP_MARGIN + MP3_DELAY).toFixed(2))
  for (const [name, recipe] of Object.entries(recipes)) {
    await writeFile(join(folder, `${name}.mp3`), encodeMp3(master(name, recipe), recipe.kbps ?? 56))
    if (recipe.loop) loops[name] = { start, end: Number((start + recipe.seconds).toFixed(6)) }
  }
  await writeFile(join(folder, "loops.json"), `${JSON.stringify(loops, null, 2)}\n`)
}
