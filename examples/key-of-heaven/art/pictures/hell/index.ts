import { type Album, mapValues } from "../../../../shared/bake/sheet/index.ts"
import { descentPicture } from "./descent.ts"
import { leviathan, leviathanMirror } from "./envy.ts"
import { type Fiend, fiendPortrait } from "./fiend.ts"
import { beelzebub, lordOfFlies } from "./gluttony.ts"
import { goldenCalf, mammon } from "./greed.ts"
import { baphomet, blackGoat } from "./lust.ts"
import { possessedSister, satan, satanUnbound } from "./pride.ts"
import { fiendSheet } from "./sheets.ts"
import { belphegor, belphegorRoused } from "./sloth.ts"
import { theftPicture } from "./theft.ts"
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
  () => fiendPortrait(make()),
])

export const HELL_ALBUM: Pick<Album, "sheets" | "pictures"> = {
  sheets: mapValues(FIENDS, (make) => fiendSheet(make, make === lordOfFlies)),
  pictures: { ...Object.fromEntries(portraits), "story-hell": descentPicture, "story-key": theftPicture },
}
