export interface Recipe {
  /** Its file in the folder above. Without the extension, this is its name in the page's address. */
  file: string
  title: string
  /** The name of the manual's page on it. */
  manual: string
  /** The keys that it reads, for a touch screen to offer as buttons. */
  keys?: string[]
}

const [LEFT, RIGHT, UP, DOWN] = ["ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown"] as const
const ARROWS = [LEFT, UP, DOWN, RIGHT]
const DIGITS = ["Digit1", "Digit2", "Digit3", "Digit4"]

export const GROUPS: Record<string, Recipe[]> = {
  "First steps": [
    { file: "battery.ts", title: "A battery", manual: "meters" },
    { file: "night.ts", title: "A night on one supply", manual: "night" },
    { file: "saving.ts", title: "Save and load", manual: "saving", keys: ["KeyS", "KeyL"] },
  ],
  Worlds: [
    { file: "crumble.ts", title: "Crumbling ledges", manual: "platforms", keys: [LEFT, RIGHT, "Space"] },
    { file: "flashlight.ts", title: "A flashlight", manual: "flashlight", keys: [...ARROWS, "Space"] },
    { file: "bullet-hell.ts", title: "Bullet hell", manual: "swarms", keys: [...ARROWS, "Space"] },
  ],
  Combat: [
    { file: "stats.ts", title: "Stats and gear", manual: "stats", keys: [LEFT, RIGHT, ...DIGITS] },
    { file: "abilities.ts", title: "Abilities", manual: "abilities", keys: DIGITS.slice(0, 3) },
    { file: "effects.ts", title: "Status effects", manual: "effects", keys: ARROWS },
    {
      file: "weapon.ts",
      title: "A weapon of parts",
      manual: "weapons",
      keys: [UP, DOWN, "Space", "KeyE", "KeyN"],
    },
    { file: "turns.ts", title: "A duel in turns", manual: "time", keys: DIGITS },
  ],
  "Any engine": [
    { file: "phaser.ts", title: "Phaser", manual: "other-engines", keys: [LEFT, RIGHT, UP] },
    { file: "canvas.ts", title: "A plain canvas", manual: "other-engines" },
    { file: "react.tsx", title: "A React HUD", manual: "other-engines" },
    { file: "simulate.ts", title: "10,000 nights in Node", manual: "other-engines" },
  ],
}

export const RECIPES = Object.values(GROUPS).flat()

export const nameOf = ({ file }: Recipe): string => file.replace(/\.tsx?$/, "")
