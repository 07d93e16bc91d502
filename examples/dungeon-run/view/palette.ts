import type { Rarity } from "../content/parts.ts"
import { FONT } from "./assets.ts"

export const COLORS = {
  white: "#ffffff",
  ink: "#150e22",
  paper: "#fff3dc",
  gold: "#ffc850",
  health: "#ee4a56",
  energy: "#f0b232",
  mana: "#4a9cff",
  healing: "#7cf08c",
  danger: "#ff3838",
  ice: "#a8e4ff",
  fire: "#ff9838",
  dust: "#d8ccb4",
  hex: "#d868ff",
}

export const RARITY_COLORS: Readonly<Record<Rarity, string>> = {
  common: "#d8d4c8",
  rare: "#58b4ff",
  epic: "#d884ff",
}

export const HUD_STYLE = {
  font: FONT,
  frameColor: COLORS.ink,
  trackColor: "#3c3054",
  textColor: COLORS.paper,
}
