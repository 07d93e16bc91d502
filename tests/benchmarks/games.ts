import { heapOverLaps } from "../browser/endurance/heap.ts"
import { GAMES, type Rig, startRig, type Table } from "../browser/endurance/rig.ts"
import { brief, printColumns, printRow } from "./measure.ts"
import { count } from "./race.ts"

/** Seconds of play that are timed, a second at a turn. */
const STRETCH = 10
const FRAMES_A_TURN = 60

const games = GAMES.filter((game) => game.includes(process.env.JOB ?? ""))

/** Times each game's busiest scene beside plain sprites. `PLACES=all` times the busiest stretch of every place. */
export async function gameFrames(): Promise<void> {
  printColumns(
    "Scene",
    "Median, µs",
    "95th percentile, µs",
    "1,000 sprites, 95th percentile, µs",
    "Ratio",
    "Goal",
  )
  await withRig(async (rig) => {
    const sprites = await rig.open("sprites")
    for (const game of games) {
      const table = await rig.open(game)
      const { places, busiest } = await table.run(({ subject: { places, busiest } }) => ({ places, busiest }))
      for (const place of process.env.PLACES === "all" ? places : [busiest])
        printRow(`${game}, ${place}`, ...(await raceSprites(rig, table, sprites, place)))
      await table.close()
    }
  })
}

/** Weighs each game's heap over thirty minutes of play. */
export async function gameHeaps(): Promise<void> {
  printColumns("Game", "After 10 minutes, kB", "After 30 minutes, kB", "Gained, kB")
  await withRig(async (rig) => {
    for (const game of games) {
      const table = await rig.open(game)
      const { warm, last } = await heapOverLaps(table, 600)
      printRow(game, ...[warm, last, last - warm].map((bytes) => count(Math.round(bytes / 1000))))
      await table.close()
    }
  })
}

async function withRig(action: (rig: Rig) => Promise<void>): Promise<void> {
  const rig = await startRig()
  await action(rig).finally(rig.close)
}

async function raceSprites({ browser }: Rig, table: Table, sprites: Table, place: string): Promise<string[]> {
  const stretch = { place, length: STRETCH }
  const from = await table.run(({ bot }, { place, length }) => bot.busiestMoment(place, length), stretch)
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
  await browser.startTracing(undefined, { categories: ["devtools.timeline"] })
  await show()
  const { ours = [], sprites: theirs = [] } = framesIn(
    JSON.parse(String(await browser.stopTracing())).traceEvents,
  )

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
