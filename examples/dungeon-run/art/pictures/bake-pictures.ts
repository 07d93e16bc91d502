import type { Canvas } from "@napi-rs/canvas"
import { ACTIONS, drawCreature } from "../../../shared/bake/rig/index.ts"
import {
  iconSprites,
  LOSSLESS,
  LOSSY,
  mapValues,
  type Sheet,
  withPlainEdges,
  writePictures,
} from "../../../shared/bake/sheet/index.ts"
import { CHARACTERS, type Character } from "./characters.ts"
import { EFFECT_ANIMATIONS, effectSprites } from "./effects.ts"
import { floorSprites } from "./floors.ts"
import { HEROES } from "./heroes.ts"
import { ICONS } from "./icons.ts"
import { PITCH } from "./kit.ts"
import { BOLD } from "./palette.ts"
import { propSprites } from "./props.ts"
import { CRYPT, SHRINE, type Theme } from "./themes.ts"
import { portrait, titlePicture } from "./title.ts"
import { wallSprites } from "./walls.ts"

const FOLDER = new URL("../../assets/pictures/", import.meta.url)
const CHARACTER_QUALITY = 76

const room = (theme: Theme): Sheet => ({
  draw: () => ({ ...floorSprites(theme), ...wallSprites(theme), ...propSprites(theme) }),
  quality: LOSSLESS,
})

const character = ({ creature, actions, size }: Character): Sheet => ({
  draw: () => mapValues(drawCreature(creature, { actions, size, look: BOLD, pitch: PITCH }), withPlainEdges),
  quality: CHARACTER_QUALITY,
  animations: Object.fromEntries(actions.map((action) => [action, ACTIONS[action]])),
})

const SHEETS: Readonly<Record<string, Sheet>> = {
  shrine: room(SHRINE),
  crypt: room(CRYPT),
  effects: { draw: effectSprites, quality: LOSSY, animations: EFFECT_ANIMATIONS },
  icons: { draw: () => iconSprites(ICONS), quality: LOSSLESS },
  ...mapValues(CHARACTERS, character),
}

const PICTURES: Readonly<Record<string, () => Canvas>> = {
  title: titlePicture,
  "portrait-sword": () => portrait(HEROES["hero-sword"], { t: 0.8, turn: 22, x: 240 }),
  "portrait-archer": () => portrait(HEROES["hero-archer"], { t: 1, turn: 52, x: 160 }),
  "portrait-mage": () => portrait(HEROES["hero-mage"], { t: 0, turn: -6, x: 200 }),
}

/**
 * Renders every sheet and picture, or only those whose names contain `filter`.
 *
 * The index is `assets/pictures/atlas.json`. Each sheet is the file `<name>.webp`. Frames differ in size:
 * draw one with its top left corner at (x - anchorX, y - anchorY), or when it is flipped at
 * (x - width + anchorX, y - anchorY).
 *
 * **Characters** have a sheet each: `hero-sword`, `hero-archer`, `hero-mage`, `slime`, `skeleton`, `bowman`,
 * `bat`, `boar`, `hexer`, `wisp`, `oni` and `lich`. Frames are `<action>-<drawn>-<index>`, such as
 * `wind-up-se-2`. The actions are idle, walk, wind-up, attack, hurt, death and, for heroes, dash. Hold the
 * last frame of one that does not loop, but repeat the boar's attack while it charges. The anchor is on the
 * ground, also for what flies. No shadow is baked in. Scale the slime down for its children.
 *
 * **Rooms** are the sheets `shrine` and `crypt`, with the same names. Every frame is anchored at the middle of
 * an 80 by 40 floor tile. Walls, kerbs and corners stand just outside that tile, so they take up no floor.
 * Draw them in this order, each row of walls or kerbs from the back to the front:
 * 1. `floor-0` to `floor-5` (0 and 1 are plain, 5 is a carved crest), then `decal-0` to `decal-4`.
 * 2. `corner-top`, on the room's top tile.
 * 3. `wall`, `wall-banner`, `wall-window` and `wall-torch`, ending in `-left` for a tile's upper left edge or
 *    `-right` for its upper right. A torch's flame goes 12 pixels to that side of the anchor and 56 above.
 * 4. `gate-shut` and `gate-open`, with the same endings. A gate goes over three plain walls, centred on its tile.
 * 5. `corner-left` and `corner-right`, on the room's leftmost and rightmost tiles.
 * 6. Among the characters: `pillar`, `crate`, `rock`, `statue` and `brazier`, whose flame goes 33 above.
 * 7. `kerb-left` and `kerb-right` for a tile's lower edges, then `corner-bottom`.
 *
 * A room of 13 by 13 reaches 375 pixels above its middle and 300 below.
 *
 * **`effects`** has the animations `flame`, `fireball`, `explosion`, `slash` and `puff`, as `<name>-<index>`.
 * - Pointing right, to be rotated: `arrow`, `bolt`, `fireball`.
 * - Seen from above, to be rotated and then halved in height: `slash` (radius 76) and `gust` (60), which
 *   point right, `spin-ring` (95, turning clockwise) and `ice-patch` (94).
 * - Anchored at the foot: `flame`, `rock-fist`, `part`, `heart`.
 * - Centred: `explosion`, `puff`, `enemy-orb`, `target-mark`, `shield-bubble`, `shadow`, and `spark` and
 *   `glow`, which are white for tinting.
 *
 * **`icons`** are white and 64 pixels square, named as in icons.ts. As a CSS mask, one's position is (-x, -y).
 *
 * Outside the index are `title.webp` (1280 by 720) and `portrait-sword.webp`, `portrait-archer.webp` and
 * `portrait-mage.webp` (360 by 440).
 */
export async function bakePictures(filter = ""): Promise<void> {
  await writePictures(FOLDER, { sheets: SHEETS, pictures: PICTURES }, filter)
}
