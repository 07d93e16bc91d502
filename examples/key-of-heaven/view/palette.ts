import type { WeaponId } from "../content/weapons/index.ts"
import { FONT } from "./assets.ts"

export const COLORS = {
  white: "#ffffff",
  ink: "#0e0912",
  paper: "#f6ead2",
  gold: "#f2c45c",
  health: "#c8283c",
  faith: "#3f8fd8",
  holy: "#bfe6ff",
  danger: "#ff3434",
  blood: "#c0101e",
  fire: "#ff9438",
  ice: "#a8e4ff",
  poison: "#8ce040",
  blight: "#a8b028",
  slowed: "#ff90d8",
  hex: "#c070ff",
  dust: "#c8bca8",
  shard: "#ff6890",
}

export const WEAPON_COLORS: Readonly<Record<WeaponId, string>> = {
  holy: COLORS.gold,
  "living-word": COLORS.paper,
  lamp: "#ffb850",
  protection: "#ffe8a0",
  freeze: COLORS.ice,
  scapegoat: "#80e8c8",
  "death-penalty": COLORS.fire,
  prayer: "#fff4c8",
  "soul-reaper": COLORS.hex,
}

export const HUD_STYLE = {
  font: FONT,
  frameColor: COLORS.ink,
  trackColor: "#33263a",
  textColor: COLORS.paper,
  radius: 3,
}

/** From back to front. The darkness dims only the world. */
export const LAYERS = { world: 0, darkness: 1, air: 2, weather: 3, hud: 4 }

export const hexOf = (colour: number): string => `#${colour.toString(16).padStart(6, "0")}`
