import { type Album, mapValues } from "../../../../shared/bake/sheet/index.ts"
import { enemySheet } from "../clips.ts"
import { portrait } from "../story.ts"
import { leviathan, leviathanMirror } from "./envy.ts"
import type { Fiend } from "./fiend.ts"
import { beelzebub, lordOfFlies } from "./gluttony.ts"
import { goldenCalf, mammon } from "./greed.ts"
import { baphomet, blackGoat } from "./lust.ts"
import { possessedSister, satan, satanUnbound } from "./pride.ts"
import { belphegor, belphegorRoused } from "./sloth.ts"
import { apollyon, apollyonDestroyer } from "./wrath.ts"

const FIENDS: Readonly<Record<string, () => Fiend>> = {
  belphegor,
  "belphegor-roused": belphegorRoused,
  beelzebub,
  "lord-of-flies": lordOfFlies,
  mammon,
  "golden-calf": goldenCalf,
  baphomet,
  "black-goat": blackGoat,
  "leviathan-mirror": leviathanMirror,
  leviathan,
  apollyon,
  "apollyon-destroyer": apollyonDestroyer,
  "possessed-sister": possessedSister,
  satan,
  "satan-unbound": satanUnbound,
}

const portraits = Object.entries(FIENDS).map(([name, make]) => [
  `portrait-${name}`,
  () => {
    const fiend = make()
    return portrait(fiend, fiend.rim, fiend.zoom)
  },
])

export const HELL_ALBUM: Pick<Album, "sheets" | "pictures"> = {
  sheets: mapValues(FIENDS, (make) => enemySheet(make, "boss", { quality: 40 })),
  pictures: Object.fromEntries(portraits),
}
