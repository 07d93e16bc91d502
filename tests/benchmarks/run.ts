import { execFileSync } from "node:child_process"
import { cpus } from "node:os"
import { clockAndMeterSize, SIZE_LIMIT } from "../support/bundle-size.ts"
import { abilities, bytesPerActor } from "./abilities.ts"
import { actionGarbage, actionGrowth, actions } from "./actions.ts"
import { bodies, bodyGarbage, bodyGrowth } from "./bodies.ts"
import { chaserGarbage, chaserGrowth, chasers } from "./chasers.ts"
import { combatComponents } from "./combat-components.ts"
import { crowdGarbage, crowdGrowth, crowds } from "./crowds.ts"
import { eventGarbage, eventGrowth, events } from "./events.ts"
import { flashlight, lampGarbage, lampGrowth } from "./flashlight.ts"
import { gameFrames, gameHeaps } from "./games.ts"
import { type Garbage, printGarbageHeading, runGarbage } from "./garbage.ts"
import { growing, growingGarbage, growingGrowth } from "./growing.ts"
import { type Growth, printGrowthHeading, runGrowth } from "./growth.ts"
import { hud, hudGarbage, hudGrowth } from "./hud.ts"
import { meters } from "./meters.ts"
import { meterGarbage, meterGrowth, metersInUse } from "./meters-in-use.ts"
import { night, nightGarbage, nightGrowth } from "./night.ts"
import { platforms } from "./platforms.ts"
import { platformGarbage, platformGrowth, platformsInUse } from "./platforms-in-use.ts"
import { plugin, pluginGarbage, pluginGrowth } from "./plugin.ts"
import { poolGarbage, poolGrowth, pools } from "./pools.ts"
import { count, printHeading, type Race, run } from "./race.ts"
import { random, randomGarbage, randomGrowth } from "./random.ts"
import { roomsPerProcess } from "./rooms.ts"
import { saving, savingGarbage, savingGrowth } from "./saving.ts"
import { space, spaceGarbage, spaceGrowth } from "./space.ts"
import { stats } from "./stats.ts"
import { runSwarms } from "./swarms.ts"
import { timerGarbage, timerGrowth, timers } from "./timers.ts"
import { weaponGarbage, weaponGrowth, weapons } from "./weapons.ts"

const RACES: Record<string, Race[]> = {
  timers,
  events,
  random,
  meters: [...metersInUse, ...meters],
  night,
  platforms: [...platformsInUse, ...platforms],
  saving,
  space,
  bodies,
  crowds,
  chasers,
  pools,
  flashlight,
  stats,
  abilities,
  weapons,
  components: combatComponents,
  growing,
  actions,
  plugin,
  hud,
}

const GROWTH: Record<string, Growth[]> = {
  timers: timerGrowth,
  events: eventGrowth,
  random: randomGrowth,
  meters: meterGrowth,
  night: nightGrowth,
  platforms: platformGrowth,
  saving: savingGrowth,
  growing: growingGrowth,
  actions: actionGrowth,
  plugin: pluginGrowth,
  weapons: weaponGrowth,
  hud: hudGrowth,
  space: spaceGrowth,
  bodies: bodyGrowth,
  crowds: crowdGrowth,
  chasers: chaserGrowth,
  pools: poolGrowth,
  flashlight: lampGrowth,
}

const GARBAGE: Record<string, Garbage[]> = {
  timers: timerGarbage,
  events: eventGarbage,
  random: randomGarbage,
  meters: meterGarbage,
  night: nightGarbage,
  platforms: platformGarbage,
  saving: savingGarbage,
  growing: growingGarbage,
  actions: actionGarbage,
  plugin: pluginGarbage,
  weapons: weaponGarbage,
  hud: hudGarbage,
  space: spaceGarbage,
  bodies: bodyGarbage,
  crowds: crowdGarbage,
  chasers: chaserGarbage,
  pools: poolGarbage,
  flashlight: lampGarbage,
}

/** What is not a race in this process. */
const FIGURES: Record<string, () => Promise<void> | void> = {
  swarms() {
    printHeading()
    return runSwarms()
  },
  games: gameFrames,
  heaps: gameHeaps,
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
// `TABLE=races`, `growth` or `garbage` runs only that table of each group.
const known = Object.keys({ ...RACES, ...GROWTH, ...GARBAGE, ...FIGURES })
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
  await printTable("races", RACES[name], printHeading, run)
  await printTable("growth", GROWTH[name], printGrowthHeading, runGrowth)
  await printTable("garbage", GARBAGE[name], printGarbageHeading, runGarbage)
  await FIGURES[name]?.()
}

async function printTable<Row extends { job: string }>(
  table: string,
  all: Row[] | undefined,
  heading: () => void,
  measure: (row: Row) => Promise<void>,
): Promise<void> {
  const rows = all?.filter(({ job }) => job.includes(process.env.JOB ?? "")) ?? []
  if (rows.length === 0 || (process.env.TABLE ?? table) !== table) return
  heading()
  for (const row of rows) await measure(row)
  console.log()
}
