import { mapValues, withPlainEdges } from "../../../../../shared/bake/sheet/index.ts"
import type { Theme } from "../../theme.ts"
import { EAST_WING } from "./east-wing.ts"
import { HOLY_OF_HOLIES } from "./holy-of-holies.ts"
import { NORTH_WING } from "./north-wing.ts"
import { SOUTH_WING } from "./south-wing.ts"
import { WEST_WING } from "./west-wing.ts"

const QUALITY = 60

/** Heaven has many large props, so its sheets are squeezed harder than others. */
const compact = (theme: Theme): Theme => ({
  ...theme,
  quality: QUALITY,
  decal: (look) => withPlainEdges(theme.decal(look)),
  props: mapValues(theme.props, (make) => (look: number) => {
    const art = make(look)
    return "canvas" in art ? withPlainEdges(art) : art
  }),
})

/** By the id of their level. */
export const HEAVEN_THEMES: Readonly<Record<string, Theme>> = mapValues(
  {
    "west-wing": WEST_WING,
    "south-wing": SOUTH_WING,
    "east-wing": EAST_WING,
    "north-wing": NORTH_WING,
    "holy-of-holies": HOLY_OF_HOLIES,
  },
  compact,
)
