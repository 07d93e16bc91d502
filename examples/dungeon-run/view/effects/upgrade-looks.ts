import type { IconOptions } from "@wickwork/kaboom"
import type { Sheets } from "../../../shared/view/sheets.ts"
import { UPGRADES, type UpgradeId } from "../../content/upgrades/index.ts"
import { effect, icon } from "../assets.ts"
import {
  area,
  bubble,
  crosshair,
  dial,
  halo,
  ice,
  orbit,
  outline,
  sheen,
  sights,
  sigil,
  siphon,
} from "./auras.ts"
import {
  afterimage,
  beacon,
  bladeRing,
  cut,
  emblem,
  explosion,
  fallingArrow,
  fist,
  flare,
  impact,
  lightning,
  muzzle,
  ripple,
  scorch,
  sparks,
  tracer,
  whirl,
  wind,
} from "./bursts.ts"
import type { Effect } from "./cue.ts"

/** When an upgrade's effects show. */
export type Moment =
  /** Once: its key went off, its buff began, it called `show`, or its zone began. These play its sound. */
  | "use"
  | "buff"
  | "flourish"
  | "zone"
  /** Once, if it glows on the hero as he does this. These play its sound softly. */
  | "attack"
  | "dash"
  | "cast"
  /** In each frame: while it glows on the hero, has a sign, or has a zone on the ground. */
  | "aura"
  | "sign"
  | "area"
  /** Many times a second: while it glows, while it glows and he walks or dashes, or while it has a zone. */
  | "motes"
  | "trail"
  | "streak"
  | "weather"

export type UpgradeLook = { readonly [When in Moment]?: readonly Effect[] } & {
  /** Also played as it is taken. */
  sound: string
  /** Default: the colour of its glow. */
  color?: string
}

const spark = effect("spark")
const rising = (frame: string, scale: number): Effect =>
  sparks(
    { picture: effect(frame), count: 1, scale, reach: 0, scatter: 24, rise: 46, seconds: 0.9, spin: 0 },
    22,
  )
const underfoot = (frame: string, scale: number): Effect =>
  sparks({ picture: effect(frame), count: 1, scale, reach: 12, rise: 8, seconds: 0.6, opacity: 0.8 }, 2)

export const UPGRADE_LOOKS: Readonly<Record<UpgradeId, UpgradeLook>> = {
  "cyclone-blade": { sound: "spin", color: "#a8e8ff", sign: [dial], zone: [whirl, ripple(2.6), impact(5)] },
  "spatial-awareness": {
    sound: "spin",
    color: "#ffe9a0",
    sign: [area(0.12)],
    zone: [scorch, bladeRing, impact(4)],
  },
  "blade-flurry": { sound: "flurry", color: "#ff9ad0", flourish: [cut, sparks({ count: 4 })] },
  bloodlust: { sound: "buff", buff: [ripple(1.3)], aura: [outline(3)], motes: [rising("glow", 0.22)] },
  "glass-cannon": {
    sound: "ice",
    aura: [sheen, outline(1.5)],
    attack: [muzzle({ count: 7, reach: 110, spin: 4 })],
  },
  empowered: { sound: "fist", aura: [orbit({ picture: spark, height: 26, speed: 3 })], attack: [muzzle()] },

  "hunting-target": {
    sound: "mark",
    use: [emblem],
    aura: [sigil(0.36, 5)],
    flourish: [ripple(1.2), flare(1)],
    sign: [crosshair],
  },
  "a-helping-hand": {
    sound: "buff",
    use: [emblem, ripple(1.2)],
    aura: [orbit({ picture: effect("arrow"), count: 2, height: 44, speed: 2.4 })],
    flourish: [muzzle({ count: 8 })],
  },
  "hell-rain": {
    sound: "rain",
    color: "#ffb040",
    use: [sparks({ picture: effect("arrow"), count: 5, reach: 20, rise: 320, spin: 0 }, 50)],
    area: [area(0.16)],
    weather: [fallingArrow, fallingArrow],
  },
  sniper: { sound: "enemy-shot", aura: [sights(false)], attack: [tracer, flare(0.5)] },
  "trigger-finger": {
    sound: "swing",
    aura: [sights(true)],
    attack: [muzzle({ count: 7, fan: 1.5, reach: 80 })],
  },
  "fast-hands": {
    sound: "dodge",
    aura: [orbit({ picture: spark, height: 34, speed: 6 })],
    attack: [muzzle()],
  },

  "kagutsuchis-fury": {
    sound: "fireball",
    color: "#ff8838",
    use: [muzzle({ count: 12 }), flare(1.2)],
    zone: [explosion, scorch, impact(9, 0.06)],
  },
  "raijins-bolt": { sound: "lightning", color: "#ffec60", flourish: [lightning, impact(2)] },
  "fujins-gust": { sound: "gust", color: "#a0f4d0", zone: [wind, scorch] },
  "kuraokamis-domain": {
    sound: "ice",
    color: "#a8e4ff",
    zone: [ripple(2.8), flare(2)],
    area: [ice],
    weather: [sparks({ count: 1, scatter: 110, reach: 10, rise: 30, scale: 0.6, seconds: 1 }, 0)],
  },
  "ninigis-fist": { sound: "fist", color: "#e0a868", zone: [fist, scorch, impact(7, 0.05)] },
  overcast: { sound: "charge", aura: [sigil(0.5, -1.2)], cast: [ripple(1.8), sparks()] },
  "absorb-mana": { sound: "pickup", sign: [area(0.08), siphon], buff: [flare(0.8)] },
  bookworm: {
    sound: "mark",
    aura: [orbit({ height: 30, speed: 1.3 })],
    cast: [sparks({ count: 6, rise: 40 })],
  },

  "parrying-stance": {
    sound: "parry",
    use: [emblem, ripple(1)],
    aura: [outline(4), sigil(0.4, 9)],
    flourish: [cut, cut, flare(1.6), impact(6, 0.1)],
  },
  "heroic-determination": { sound: "shield", use: [emblem, ripple(1.5)], aura: [bubble] },
  "medical-supply": {
    sound: "heal",
    color: "#7cf08c",
    use: [
      emblem,
      beacon,
      sparks({
        picture: icon("health"),
        count: 7,
        scale: 0.35,
        scatter: 30,
        rise: 60,
        seconds: 1.1,
        spin: 0,
      }),
    ],
  },
  tank: { sound: "slam", color: "#c8d8f0", aura: [outline(2.5), orbit({ count: 2, height: 14, speed: -1 })] },
  "blessed-aura": { sound: "shield", color: "#ffe080", flourish: [beacon, ripple(1.4)], sign: [halo] },
  "mitotic-regen": {
    sound: "heal",
    aura: [sigil(0.34, 0.8)],
    motes: [rising("puff-4", 0.45), rising("glow", 0.25)],
  },

  "strange-device": {
    sound: "teleport",
    use: [emblem, ripple(1.3)],
    aura: [sigil(0.42, -4)],
    trail: [underfoot("spark", 0.7)],
  },
  "agil-pill": {
    sound: "buff",
    use: [emblem, ripple(1.3)],
    aura: [sigil(0.3, 12)],
    trail: [afterimage(0.35, 0.45)],
  },
  reposition: { sound: "teleport", color: "#70e8e0", use: [emblem, beacon] },
  sprinter: { sound: "gust", dash: [ripple(1), sparks({ count: 6 }, 8)], streak: [afterimage(0.55, 0.7)] },
  "agile-n-fragile": {
    sound: "dodge",
    trail: [
      sparks({ picture: icon("agile-n-fragile"), count: 1, scale: 0.3, reach: 22, rise: -22, seconds: 1 }),
    ],
  },
  "strong-legs": { sound: "step", trail: [underfoot("puff-2", 0.75)], dash: [ripple(0.8)] },
}

export function colorOfUpgrade(id: UpgradeId): string {
  return UPGRADE_LOOKS[id].color ?? UPGRADES[id].glow?.colour ?? "#ffffff"
}

export function upgradeIcon(sheets: Sheets, id: UpgradeId): IconOptions {
  return { ...sheets.icon(icon(id)), color: colorOfUpgrade(id) }
}
