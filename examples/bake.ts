import { bakePictures } from "./night-shift/art/pictures/bake-pictures.ts"
import { bakeSounds } from "./night-shift/art/sounds/bake-sounds.ts"

const BAKERS: Readonly<Record<string, () => Promise<void>>> = {
  "night-shift/pictures": bakePictures,
  "night-shift/sounds": bakeSounds,
}

// `npm run bake -- sounds` bakes only the sets whose name contains "sounds".
const [wanted = ""] = process.argv.slice(2)
const chosen = Object.entries(BAKERS).filter(([name]) => name.includes(wanted))
if (chosen.length === 0)
  throw new Error(`Nothing is called "${wanted}". Known: ${Object.keys(BAKERS).join(", ")}`)

for (const [name, bake] of chosen) {
  console.log(`Baking ${name}`)
  await bake()
}
