import type { Album } from "../../../../shared/bake/sheet/index.ts"
import { type Enemy, enemySheet, type SheetOptions, THREE_VIEWS } from "../clips.ts"
import { serpent, slug } from "./crawlers.ts"
import { ghoul, ifrit, skeleton } from "./damned.ts"
import { cherub, corruptedAngel, greaterDemon } from "./host.ts"
import { bloodhound, demonBat } from "./hunters.ts"
import { eyedAngel, fourHeadedBeast } from "./marvels.ts"

const grunt = (make: () => Enemy, options?: SheetOptions) =>
  enemySheet(make, "grunt", { quality: 50, ...options })

/** Wings vanish when seen from the side, so whatever flies has no profile. It flaps even while it waits. */
const FLAPPING: SheetOptions = {
  views: THREE_VIEWS,
  clips: { idle: { frames: 4, fps: 8 }, walk: { frames: 4, fps: 10 } },
}
const FLOATING: SheetOptions = {
  views: THREE_VIEWS,
  clips: { idle: { fps: 3 }, walk: { frames: 4, fps: 7 } },
}
const LARGE: SheetOptions = { clips: { idle: { frames: 1 }, walk: { frames: 4, fps: 6 } } }

/** The common enemies of Hell, and then of Heaven. */
export const OTHERWORLD_GRUNTS: Album["sheets"] = {
  bloodhound: grunt(bloodhound),
  skeleton: grunt(skeleton),
  "demon-bat": grunt(demonBat, FLAPPING),
  ghoul: grunt(ghoul),
  ifrit: grunt(ifrit, FLOATING),
  serpent: grunt(serpent),
  slug: grunt(slug),
  "greater-demon": grunt(greaterDemon, LARGE),
  "corrupted-angel": grunt(corruptedAngel, FLOATING),
  cherub: grunt(cherub, FLAPPING),
  "eyed-angel": grunt(eyedAngel, FLOATING),
  "four-headed-beast": grunt(fourHeadedBeast, LARGE),
}
