import { execFileSync } from "node:child_process"
import { cpus } from "node:os"
import { clockAndMeterSize, SIZE_LIMIT } from "../support/bundle-size.ts"
import { abilities, bytesPerActor } from "./abilities.ts"
import { combatComponents } from "./combat-components.ts"
import { crowds } from "./crowds.ts"
import { flashlight } from "./flashlight.ts"
import { meters } from "./meters.ts"
import { platforms } from "./platforms.ts"
import { count, printHeading, type Race, run } from "./race.ts"
import { roomsPerProcess } from "./rooms.ts"
import { space } from "./space.ts"
import { stats } from "./stats.ts"
import { runSwarms } from "./swarms.ts"
import { timers } from "./timers.ts"
import { weapons } from "./weapons.ts"

const RACES: Record<string, Race[]> = {
  timers,
  meters,
  platforms,
  space,
  crowds,
  flashlight,
  stats,
  abilities,
  weapons,
  components: combatComponents,
}

/** What is not a race in this process. */
const FIGURES: Record<string, () => Promise<void> | void> = {
  swarms() {
    printHeading()
    return runSwarms()
  },
  rooms: () => roomsPerProcess(),
  memory: () => console.log(`An actor with stats, abilities and effects: ${count(bytesPerActor())} bytes`),
  async size() {
    const bytes = await clockAndMeterSize(import.meta.dirname)
    console.log(
      `Clock and Meter, minified and gzipped: ${count(bytes)} bytes, of at most ${count(SIZE_LIMIT)}`,
    )
  },
}

// `npm run bench -- timers size` runs only those, and `JOB=restarted` only the rows that have that word.
const known = Object.keys({ ...RACES, ...FIGURES })
const wanted = process.argv.length > 2 ? process.argv.slice(2) : known
const unknown = wanted.find((name) => !known.includes(name))
if (unknown) throw new Error(`Nothing is called "${unknown}". Known: ${known.join(", ")}`)

for (const name of wanted) {
  // A process each, so that no group inherits another's stand-in globals, heap or compiled code.
  if (wanted.length > 1) {
    execFileSync(process.execPath, [...process.execArgv, import.meta.filename, name], { stdio: "inherit" })
    continue
  }
  console.log(`\n${name}: Node ${process.version}, ${cpus().length} cores of ${cpus()[0]?.model}\n`)
  const races = RACES[name]
  if (races) printHeading()
  for (const race of races ?? []) if (race.job.includes(process.env.JOB ?? "")) await run(race)
  await FIGURES[name]?.()
}
