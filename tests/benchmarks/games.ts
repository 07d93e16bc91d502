import { GROWTH_BOUNDS, heapInOneScene, heapOverLaps, largestGains } from "../browser/endurance/heap.ts"
import { GAMES, type GameName, type Rig, startRig, type Table } from "../browser/endurance/rig.ts"
import { brief, printColumns, printRow } from "./measure.ts"
import { count } from "./race.ts"

/** Seconds of play that are timed, a second at a turn. */
const STRETCH = 10
const FRAMES_A_TURN = 60
/** Of all the places that are surveyed, so many of the costliest are raced. */
const FINALISTS = 3

export const games = GAMES.filter((game) => game.includes(process.env.JOB ?? ""))

/** Times each game's busiest scene beside plain sprites. `PLACES=all` surveys every place to find it. */
export async function gameFrames(): Promise<void> {
  printColumns(
    "Scene",
    "Median, µs",
    "95th percentile, µs",
    "1,000 sprites, 95th percentile, µs",
    "Ratio",
    "Goal",
  )
  const surveys: string[] = []
  await withRig(async (rig) => {
    const sprites = await rig.open("sprites")
    for (const game of games) {
      const table = await rig.open(game)
      const { places, busiest } = await table.run(({ subject: { places, busiest } }) => ({ places, busiest }))
      const stretches: Stretch[] = []
      // Code that is still cold would make the first stretch look the costliest.
      await table.run(({ bot }) => bot.play(60))
      for (const place of process.env.PLACES === "all" ? places : [busiest])
        stretches.push(await costliestStretch(rig, table, place))
      stretches.sort((a, b) => b.micros - a.micros)
      for (const stretch of stretches.slice(0, FINALISTS))
        printRow(nameOf(game, stretch), ...(await raceSprites(rig, table, sprites, stretch)))
      if (stretches.length > 1)
        surveys.push(
          `${game}: ${stretches.map(({ place, micros }) => `${place} ${brief(micros)}`).join("; ")}`,
        )
      await table.close()
    }
  })
  for (const survey of surveys)
    console.log(`\nThe costliest stretch of each place, in µs a frame, in ${survey}`)
}

/** Weighs each game's heap over thirty minutes of play. `PROFILE=1` lists what was gained. */
export async function gameHeaps(): Promise<void> {
  printColumns(
    "Game",
    "Play",
    "After 10 minutes, kB",
    "Gained by 30, kB",
    "The browser gained, kB",
    "Bound, kB",
  )
  const plays = [
    ["Three laps", heapOverLaps, GROWTH_BOUNDS.laps],
    ["One scene", heapInOneScene, GROWTH_BOUNDS.oneScene],
  ] as const
  const kilobytes = (bytes: number): string => count(Math.round(bytes / 1000) || 0)
  await withRig(async (rig) => {
    for (const game of games) {
      for (const [play, weigh, bound] of plays) {
        const table = await rig.open(game)
        const { warm, last } = await weigh(table, 600)
        const gained = last.own - warm.own
        const verdict = kilobytes(bound) + (gained > bound ? ", missed" : "")
        printRow(game, play, ...[warm.own, gained, last.browser - warm.browser].map(kilobytes), verdict)
        if (process.env.PROFILE) console.log(largestGains(warm, last))
        await table.close()
      }
    }
  })
}

export async function withRig(
  action: (rig: Rig) => Promise<void>,
  { sourcemap = false } = {},
): Promise<void> {
  const rig = await startRig({ sourcemap })
  await action(rig).finally(rig.close)
}

interface Stretch {
  place: string
  /** The second at which it begins. */
  from: number
  /** The 80th percentile of its frames. One collection of garbage would decide a higher one. */
  micros: number
}

const nameOf = (game: GameName, { place, from }: Stretch): string => `${game}, ${place}, from ${from} s`

/** Has the bot play a place from start to end, and finds the stretch whose frames cost most. */
async function costliestStretch(rig: Rig, table: Table, place: string): Promise<Stretch> {
  const seconds = await framesOf(rig, () => table.run(({ bot }, place) => bot.survey(place), place))
  const end = Math.max(...Object.keys(seconds).map(Number))
  const stretches = Array.from({ length: Math.max(1, end - STRETCH + 1) }, (_, from) => {
    const frames = Array.from({ length: STRETCH }, (_, second) => seconds[from + second] ?? []).flat()
    return { place, from, micros: percentile(frames, 80) }
  })
  return stretches.reduce((most, stretch) => (stretch.micros > most.micros ? stretch : most))
}

async function raceSprites(
  rig: Rig,
  table: Table,
  sprites: Table,
  { place, from }: Stretch,
): Promise<string[]> {
  const show = async (): Promise<void> => {
    await table.run(async ({ bot }, { place, from }) => void (await bot.open(place, from)), { place, from })
    for (let turn = 0; turn < STRETCH; turn++) {
      await table.run(({ bot }) => bot.answerMenu())
      await table.run(({ timeFrames }, frames) => timeFrames(frames, "ours"), FRAMES_A_TURN)
      await sprites.run(({ timeFrames }, frames) => timeFrames(frames, "sprites"), FRAMES_A_TURN)
    }
  }
  // The first showing warms the code up.
  await show()
  const { ours = [], sprites: theirs = [] } = await framesOf(rig, show)

  const wanted = STRETCH * FRAMES_A_TURN
  if (ours.length !== wanted || theirs.length !== wanted)
    throw new Error(`${place}: the trace has ${ours.length} and ${theirs.length} frames, of ${wanted}`)
  const [own, plain] = [percentile(ours, 95), percentile(theirs, 95)]
  const figures = [percentile(ours, 50), own, plain].map(brief)
  return [...figures, `${brief(plain / own)}x`, own < plain ? "1x" : "1x, missed"]
}

interface TraceEvent {
  name: string
  pid: number
  /** The thread's time on the processor so far, in microseconds. */
  tts: number
  args: { data?: { message?: string } }
}

async function framesOf({ browser }: Rig, action: () => Promise<void>): Promise<Record<string, number[]>> {
  await browser.startTracing(undefined, { categories: ["devtools.timeline"] })
  await action()
  return framesIn(JSON.parse(String(await browser.stopTracing())).traceEvents)
}

/** Each frame's microseconds on the processor, by label. The bot's thinking is left out. */
function framesIn(trace: TraceEvent[]): Record<string, number[]> {
  const frames: Record<string, number[]> = {}
  const marks = trace
    .filter(({ name }) => name === "TimeStamp")
    .sort((a, b) => a.pid - b.pid || a.tts - b.tts)
  let open: { label: string; micros: number } | undefined
  for (const [index, { args, tts }] of marks.entries()) {
    const [owner, label = ""] = args.data?.message?.split(" ") ?? []
    if (owner === "frame") open = { label, micros: 0 }
    if (!open || owner === "bot") continue
    if (owner === "rest") {
      frames[open.label] = [...(frames[open.label] ?? []), open.micros]
      open = undefined
    } else open.micros += (marks[index + 1]?.tts ?? Number.NaN) - tts
  }
  return frames
}

function percentile(numbers: number[], percent: number): number {
  return numbers.toSorted((a, b) => a - b)[Math.floor((numbers.length * percent) / 100)] ?? Number.NaN
}
