// Runs the race named on the command line, after its group, and prints its result as JSON.
import { RACES } from "./groups.ts"
import { run } from "./race.ts"

const [group = "", wanted] = process.argv.slice(2)
const race = RACES[group]?.find(({ job }) => job === wanted)
if (!race) throw new Error(`${group} has no race called "${wanted}"`)
console.log(JSON.stringify(await run(race)))
