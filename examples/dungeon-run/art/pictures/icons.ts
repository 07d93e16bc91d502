import { createRequire } from "node:module"
import { drawing, type Sprites, trace } from "./kit.ts"

const SIZE = 64

/** The game's name for each icon, and its name at game-icons.net (CC BY 3.0). */
const ICONS = {
  "cyclone-blade": "sword-spin",
  "spatial-awareness": "awareness",
  "blade-flurry": "sword-array",
  "hunting-target": "human-target",
  "a-helping-hand": "double-shot",
  "hell-rain": "arrow-cluster",
  "kagutsuchis-fury": "fireball",
  "raijins-bolt": "focused-lightning",
  "fujins-gust": "whirlwind",
  "kuraokamis-domain": "icicles-aura",
  "ninigis-fist": "fist",
  "parrying-stance": "sword-clash",
  "heroic-determination": "edged-shield",
  "medical-supply": "first-aid-kit",
  "strange-device": "teleport",
  "agil-pill": "pill",
  reposition: "convergence-target",
  bloodlust: "bloody-sword",
  "glass-cannon": "glass-heart",
  empowered: "biceps",
  sniper: "dead-eye",
  "trigger-finger": "striking-arrows",
  "fast-hands": "gloves",
  overcast: "bolt-spell-cast",
  "absorb-mana": "magic-swirl",
  bookworm: "spell-book",
  tank: "breastplate",
  "blessed-aura": "aura",
  "mitotic-regen": "regeneration",
  sprinter: "sprint",
  "agile-n-fragile": "feather",
  "strong-legs": "leg",
  dash: "wingfoot",
  sword: "katana",
  archer: "bow-arrow",
  mage: "wizard-staff",
  day: "sun",
  night: "moon",
  health: "hearts",
  energy: "power-lightning",
  mana: "water-drop",
  slowed: "snail",
  frozen: "snowflake-2",
  burning: "flame",
  marked: "crosshair",
  blade: "stiletto",
  guard: "sword-hilt",
  grip: "bandage-roll",
  limbs: "pocket-bow",
  string: "bow-string",
  arrowhead: "broadhead-arrow",
  crystal: "crystal-shine",
  shaft: "bo",
  charm: "gem-pendant",
}

export function iconSprites(): Sprites {
  const set: { width: number; icons: Record<string, { body: string }> } = createRequire(import.meta.url)(
    "@iconify-json/game-icons/icons.json",
  )
  const sprites: Sprites = {}
  for (const [name, source] of Object.entries(ICONS)) {
    const path = set.icons[source]?.body.match(/ d="([^"]+)"/)?.[1]
    if (!path) throw new Error(`There is no icon called "${source}"`)
    sprites[name] = drawing(SIZE, SIZE, (pen) => {
      pen.translate(-SIZE / 2, -SIZE / 2)
      pen.scale(SIZE / set.width, SIZE / set.width)
      trace(pen, "#ffffff", path)
    })
  }
  return sprites
}
