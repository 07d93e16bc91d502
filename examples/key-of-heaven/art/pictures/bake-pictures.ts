import {
  type Album,
  iconSprites,
  LOSSLESS,
  mapValues,
  writePictures,
} from "../../../shared/bake/sheet/index.ts"
import { bakePlaces } from "../places/bake-places.ts"
import { creatureSheet, enemySheet, type Figure } from "./clips.ts"
import { DISCIPLES } from "./disciples.ts"
import { antichrist, dracula } from "./dracula.ts"
import { EFFECT_SHEET } from "./effects.ts"
import { OTHERWORLD_GRUNTS } from "./grunts/index.ts"
import { GRUNTS } from "./grunts.ts"
import { HEAVEN_ALBUM } from "./heaven/index.ts"
import { HELL_ALBUM } from "./hell/index.ts"
import { HERO_CLIPS, hero, sister } from "./hero.ts"
import { PROJECTILE_SHEET } from "./projectiles.ts"
import { molochPicture, portrait, titlePicture } from "./story.ts"

const FOLDER = new URL("../../assets/pictures/", import.meta.url)

/** The game's name for each icon, and its name at game-icons.net (CC BY 3.0). */
const ICONS = {
  holy: "pistol-gun",
  "living-word": "shining-sword",
  lamp: "magic-lamp",
  protection: "cross-shield",
  freeze: "snowflake-2",
  scapegoat: "goat",
  "death-penalty": "missile-swarm",
  prayer: "prayer",
  "soul-reaper": "scythe",
  health: "hearts",
  faith: "angel-wings",
  strength: "biceps",
  shard: "crystal-cluster",
  dash: "sprint",
  seal: "pentagram-rose",
  poison: "poison-bottle",
  key: "skeleton-key",
}

const BOSSES = { ...DISCIPLES, dracula, antichrist }

/** The colour of the light behind each portrait, and its zoom if the usual one is too close. */
const SITTERS: Readonly<
  Record<keyof typeof BOSSES | "hero" | "sister", readonly [rim: number, zoom?: number]>
> = {
  hero: [0xffc070],
  sister: [0x90c8ff],
  "sloth-disciple": [0xb0d860],
  "gluttony-disciple": [0xff7050],
  "greed-disciple": [0xffc840],
  "lust-disciple": [0xff60c0],
  "envy-disciple": [0x60f080],
  "wrath-disciple": [0xff4830],
  "high-priest": [0xff9040, 11.6],
  dracula: [0xff3040, 13],
  antichrist: [0xff4020, 12.8],
}

const FIGURES: Readonly<Record<string, () => Figure>> = { hero, sister, ...BOSSES }

const SHEETS: Album["sheets"] = {
  hero: creatureSheet(hero, HERO_CLIPS, 72),
  ...mapValues(GRUNTS, (make) => enemySheet(make, "grunt")),
  ...mapValues(BOSSES, (make) => enemySheet(make, "boss")),
  ...OTHERWORLD_GRUNTS,
  ...HELL_ALBUM.sheets,
  ...HEAVEN_ALBUM.sheets,
  projectiles: PROJECTILE_SHEET,
  effects: EFFECT_SHEET,
  icons: { draw: () => iconSprites(ICONS), quality: LOSSLESS },
}

const PICTURES: Album["pictures"] = {
  title: titlePicture,
  "story-moloch": molochPicture,
  ...Object.fromEntries(
    Object.entries(SITTERS).map(([name, [rim, zoom]]) => [
      `portrait-${name}`,
      () => portrait((FIGURES[name] as () => Figure)(), rim, zoom),
    ]),
  ),
  ...HELL_ALBUM.pictures,
  ...HEAVEN_ALBUM.pictures,
}

/**
 * Renders every sheet and picture and then the places, or only the pictures whose names contain `filter`.
 *
 * The index is `assets/pictures/atlas.json`, and each sheet is `<name>.webp`. Draw a frame with its top left
 * corner at (x - anchorX, y - anchorY), or when it is flipped at (x - width + anchorX, y - anchorY).
 *
 * **Creatures** have a sheet each, with frames named `<animation>-<drawn>-<index>`, such as `walk-se-2`.
 * Every animation has a name for all five drawn facings, though several may share a picture. The anchor is
 * on the ground, and no shadow is baked in. Hold the last frame of an animation that does not loop.
 * - `hero`: idle, walk, dash, strike, shoot, cast, hurt, death, and light-up, which leads into the loop smoke.
 * - Enemies and bosses: spawn, idle, walk, wind-up, attack, hurt and death.
 *
 * **`projectiles`** is a grid of cells of 32 pixels, six to a row, in the index's order. All point right.
 * `orb`, `spark`, `smoke` and `soft-dot` are white, for tinting.
 *
 * **`effects`** has animations, as `<name>-<index>`, and stills.
 * - Pointing right, to be rotated: the animations `slash` (radius 64), `scythe` (96) and `muzzle`.
 * - Anchored at the foot: the animations `ground-flames` and `mine`, and `ice`, which goes over a frozen enemy.
 * - Centred: the animation `explosion` (radius 90), `sphere`, `prayer-circle` and `pentagram` (92),
 *   `void` (60), `poison-puddle` (44), `pyramid`, `shadow`, and `glow`, which is white.
 * - Lying on the ground, centred, with a radius of 60: `slime`, `web`, `swarm`, `molten-gold`, `thorns`, `sun`,
 *   `miasma`, `chasm` and `watching-eye`.
 * - Standing, anchored at the foot: `ice-spikes` (radius 44), `light-pillar` (30), `lightning`, `hourglass`,
 *   and `meteor`, which falls straight down.
 *
 * **`icons`** are white and 64 pixels square. As a CSS mask, one's position is (-x, -y).
 *
 * Outside the index are `title` and `story-<name>` (1280 by 720), and `portrait-<name>` (360 by 440, on a
 * clear ground) for the hero, the sister and each boss.
 */
export async function bakePictures(filter = ""): Promise<void> {
  await writePictures(FOLDER, { sheets: SHEETS, pictures: PICTURES, pictureQuality: 76 }, filter)
  if (!filter) await bakePlaces()
}
