import { cpus } from "node:os"
import { clockAndMeterSize, SIZE_LIMIT } from "../support/bundle-size.ts"
import { flashlight } from "./flashlight.ts"
import { meters } from "./meters.ts"
import { platforms } from "./platforms.ts"
import { count, printHeading, run } from "./race.ts"
import { stats } from "./stats.ts"
import { timers } from "./timers.ts"
import { weapons } from "./weapons.ts"

// `npm run bench -- timers` runs only the jobs whose name contains "timers".
const [wanted = ""] = process.argv.slice(2)

console.log(`Node ${process.version}, ${cpus().length} cores of ${cpus()[0]?.model}\n`)
printHeading()
const races = [timers, meters, platforms, flashlight, stats, weapons].flat()
for (const race of races) if (race.job.includes(wanted)) await run(race)

const bytes = await clockAndMeterSize(import.meta.dirname)
console.log(`\nClock and Meter, minified and gzipped: ${count(bytes)} bytes, of at most ${count(SIZE_LIMIT)}`)
