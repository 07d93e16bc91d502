import { type Album, mapValues } from "../../../../shared/bake/sheet/index.ts"
import { abaddon, greatestBeast } from "./beasts.ts"
import { dawnPicture } from "./dawn.ts"
import type { Form } from "./form.ts"
import { gabriel } from "./gabriel.ts"
import { heavenPicture } from "./gates.ts"
import { lucifer, luciferFallen, luciferMerged } from "./lucifer.ts"
import { michael } from "./michael.ts"
import { raphael } from "./raphael.ts"
import { azrael, death } from "./reapers.ts"
import { luciferRuin } from "./ruin.ts"
import { formPortrait, formSheet } from "./sheets.ts"
import { uriel } from "./uriel.ts"

/** The bosses of Heaven, in the order that they are fought. */
const FORMS: Readonly<Record<string, () => Form>> = {
  gabriel,
  uriel,
  raphael,
  "greatest-beast": greatestBeast,
  azrael,
  death,
  michael,
  abaddon,
  lucifer,
  "lucifer-fallen": luciferFallen,
  "lucifer-merged": luciferMerged,
  "lucifer-ruin": luciferRuin,
}

const portraits = Object.entries(FORMS).map(([name, make]) => [
  `portrait-${name}`,
  () => formPortrait(make()),
])

export const HEAVEN_ALBUM: Pick<Album, "sheets" | "pictures"> = {
  sheets: mapValues(FORMS, formSheet),
  pictures: { ...Object.fromEntries(portraits), "story-heaven": heavenPicture, "story-dawn": dawnPicture },
}
