import { existsSync, readdirSync } from "node:fs"

type Baker = () => Promise<void>

/** Each game's `art/pictures` and `art/sounds`, by names such as "night-shift/sounds". */
const BAKERS: Record<string, Baker> = {}
for (const game of readdirSync(import.meta.dirname)) {
  for (const [set, baker] of Object.entries({ pictures: "bakePictures", sounds: "bakeSounds" })) {
    const file = new URL(`${game}/art/${set}/bake-${set}.ts`, import.meta.url)
    if (existsSync(file)) BAKERS[`${game}/${set}`] = async () => (await import(file.href))[baker]()
  }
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
