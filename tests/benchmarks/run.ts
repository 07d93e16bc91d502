import { execFileSync } from "node:child_process"
import { cpus } from "node:os"
import { clockAndMeterSize, SIZE_LIMIT } from "../support/bundle-size.ts"
import { bytesPerActor } from "./abilities.ts"
import type { CodeRun } from "./code-run.ts"
import { printGarbageHeading, runGarbage } from "./garbage.ts"
import { GARBAGE, GROWTH, RACES } from "./groups.ts"
import { type Growth, printGrowthHeading, runGrowth } from "./growth.ts"
import { printRow } from "./measure.ts"
import { count, printHeading, type Race, type Result, run } from "./race.ts"

/**
 * What is not a race in this process. Each is imported when it is wanted: once Playwright has loaded, V8 boxes every
 * fraction in an `{ x, y }`, which would count against both sides of other rows.
 */
const FIGURES: Record<string, () => Promise<void> | void> = {
  async swarms() {
    printHeading()
    await (await import("./swarms.ts")).runSwarms()
  },
  games: async () => (await import("./games.ts")).gameFrames(),
  heaps: async () => (await import("./games.ts")).gameHeaps(),
  allocations: async () => (await import("./game-garbage.ts")).gameGarbage(),
  rooms: async () => (await import("./rooms.ts")).roomsPerProcess(),
  memory: () => console.log(`An actor with stats, abilities and effects: ${count(bytesPerActor())} bytes`),
  async size() {
    const bytes = await clockAndMeterSize(import.meta.dirname)
    console.log(
      `Clock and Meter, minified and gzipped: ${count(bytes)} bytes, of at most ${count(SIZE_LIMIT)}`,
    )
  },
}

// `npm run bench -- timers size` runs only those, and `JOB=restarted` only the rows that have that word.
// `TABLE=races`, `growth` or `garbage` runs only that table of each group, and `PROFILE=1` lists functions.
// `QUICK=1` runs one round of each race, which shows that it works, though not how fast.
const quick = Boolean(process.env.QUICK)
const known = Object.keys(quick ? RACES : { ...RACES, ...GROWTH, ...GARBAGE, ...FIGURES })
const wanted = process.argv.length > 2 ? process.argv.slice(2) : known
const unknown = wanted.find((name) => !known.includes(name))
if (unknown) throw new Error(`Nothing is called "${unknown}". Known: ${known.join(", ")}`)

const loader = `--import=${new URL("as-built.js", import.meta.url)}`
for (const name of wanted) {
  // A process each, so that no group inherits another's stand-in globals, heap or compiled code.
  if (!process.execArgv.includes(loader)) {
    const command = [...process.execArgv, loader, import.meta.filename, name]
    execFileSync(process.execPath, command, { stdio: "inherit" })
    continue
  }
  console.log(`\n${name}: Node ${process.version}, ${cpus().length} cores of ${cpus()[0]?.model}\n`)
  await printRaces(name, chosen("races", RACES[name]))
  if (quick) continue
  await printGrowth(name, GROWTH[name])
  await printTable(chosen("garbage", GARBAGE[name]), printGarbageHeading, runGarbage)
  await FIGURES[name]?.()
}

function chosen<Row extends { job: string }>(table: string, all: Row[] = []): Row[] {
  if ((process.env.TABLE ?? table) !== table) return []
  return all.filter(({ job }) => job.includes(process.env.JOB ?? ""))
}

/** Each race that misses its goal gets its profile beside it. */
async function printRaces(group: string, races: Race[]): Promise<void> {
  if (races.length === 0) return
  const results = new Map<string, Result>()
  for (const race of races) results.set(race.job, await resultOf(group, race))
  const jobs = [...results].filter(([, { missed }]) => missed || process.env.PROFILE).map(([job]) => job)
  const profiles = jobs.length > 0 && !quick ? profilesOf(group, jobs) : {}
  printHeading("Profile")
  for (const [job, { cells }] of results) printRow(...cells, profiles[job] ?? "")
  console.log()
}

async function printGrowth(group: string, all: Growth[] = []): Promise<void> {
  const rows = chosen("growth", all)
  if (rows.length === 0) return
  const codeRun = answerOf<CodeRun[]>("--no-opt", `${import.meta.dirname}/code-run.ts`, group)
  await printTable(rows, printGrowthHeading, (row) =>
    runGrowth(row, (codeRun[all.indexOf(row)] as CodeRun).grows),
  )
}

function resultOf(group: string, race: Race): Promise<Result> | Result {
  if (quick) return run({ ...race, rounds: 1 })
  return race.alone ? answerOf(`${import.meta.dirname}/alone.ts`, group, race.job) : run(race)
}

function profilesOf(group: string, jobs: string[]): Record<string, string> {
  // V8's profiler gives the time of an inlined function to its caller.
  return answerOf("--no-turbo-inlining", `${import.meta.dirname}/profile.ts`, group, ...jobs)
}

/** Runs a script in another process, and reads the JSON that it prints. */
function answerOf<Answer>(...command: string[]): Answer {
  const output = execFileSync(process.execPath, [...process.execArgv, ...command], {
    encoding: "utf8",
    stdio: ["ignore", "pipe", "inherit"],
  })
  return JSON.parse(output)
}

async function printTable<Row>(
  rows: Row[],
  heading: () => void,
  measure: (row: Row) => Promise<void>,
): Promise<void> {
  if (rows.length === 0) return
  heading()
  for (const row of rows) await measure(row)
  console.log()
}
