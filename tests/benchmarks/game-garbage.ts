import type { HeapProfiler, Runtime } from "node:inspector"
import { SourceMap } from "node:module"
import type { Rig, Table } from "../browser/endurance/rig.ts"
import { games, withRig } from "./games.ts"
import { brief, printColumns, printRow } from "./measure.ts"

const WARM_UP_SECONDS = 30
const SAMPLED_SECONDS = 20
const FRAMES_A_SECOND = 60
const SAMPLED_FRAMES = SAMPLED_SECONDS * FRAMES_A_SECOND
const FUNCTIONS_SHOWN = 40
/** In kB a frame. At this rate, V8's smallest nursery of 1 MB takes eight seconds to fill. */
const GOAL = 2

/** What a frame of each game allocates, by whose code did it. `PROFILE=1` lists the packages' functions. */
export async function gameGarbage(): Promise<void> {
  printColumns("Game", "The packages, kB a frame", "Goal", "The engine", "The game and its bot")
  await withRig(printEachGame, { sourcemap: true })
}

async function printEachGame(rig: Rig): Promise<void> {
  for (const game of games) {
    const table = await rig.open(game)
    const bytes = await bytesBySource(await sampleBusiestPlace(table))
    const aFrame = (sum: number): string => brief(sum / 1000 / SAMPLED_FRAMES)
    const totals = { packages: 0, engine: 0, game: 0 }
    for (const [source, size] of bytes) totals[ownerOf(source)] += size
    const missed = totals.packages > GOAL * 1000 * SAMPLED_FRAMES
    const goal = `${GOAL}${missed ? ", missed" : ""}`
    printRow(game, aFrame(totals.packages), goal, aFrame(totals.engine), aFrame(totals.game))
    if (process.env.PROFILE) {
      const ours = [...bytes].filter(([source]) => ownerOf(source) === "packages").sort((a, b) => b[1] - a[1])
      for (const [source, size] of ours.slice(0, FUNCTIONS_SHOWN))
        console.error(`  ${aFrame(size)} ${source.split("/packages/").at(-1)}`)
    }
    await table.close()
  }
}

function ownerOf(source: string): "packages" | "engine" | "game" {
  if (source.includes("/kaboom/dist/") || source.includes("/node_modules/kaboom/")) return "engine"
  return source.includes("/packages/") ? "packages" : "game"
}

async function sampleBusiestPlace(table: Table): Promise<HeapProfiler.SamplingHeapProfileNode> {
  const play = async (seconds: number): Promise<void> => {
    for (let second = 0; second < seconds; second++) {
      await table.run(({ bot }) => bot.answerMenu())
      await table.run(({ timeFrames }, frames) => timeFrames(frames, "ours"), FRAMES_A_SECOND)
    }
  }
  const open = () => table.run(async ({ bot, subject }) => void (await bot.open(subject.busiest, 0)))
  await open()
  await play(WARM_UP_SECONDS)
  await open()
  const session = await table.page.context().newCDPSession(table.page)
  await session.send("HeapProfiler.startSampling", {
    samplingInterval: 2048,
    includeObjectsCollectedByMajorGC: true,
    includeObjectsCollectedByMinorGC: true,
  })
  await play(SAMPLED_SECONDS)
  return (await session.send("HeapProfiler.stopSampling")).profile.head
}

/** By the file and line where each function starts. A built-in or inlined function counts for its caller. */
async function bytesBySource(head: HeapProfiler.SamplingHeapProfileNode): Promise<Map<string, number>> {
  const maps = new Map<string, SourceMap>()
  const sourceOf = async ({
    url,
    lineNumber,
    columnNumber,
  }: Runtime.CallFrame): Promise<string | undefined> => {
    // Built-in functions have no file, and the bundler's own helpers no map.
    if (!url.endsWith(".js") || /rolldown-runtime|preload-helper/.test(url)) return undefined
    if (!maps.has(url)) maps.set(url, new SourceMap(await (await fetch(`${url}.map`)).json()))
    const entry = maps.get(url)?.findEntry(lineNumber, columnNumber)
    return entry && "originalSource" in entry
      ? `${entry.originalSource}:${entry.originalLine + 1}`
      : undefined
  }
  const bytes = new Map<string, number>()
  const waiting = [{ node: head, caller: "" }]
  for (const { node, caller } of waiting) {
    const source = (await sourceOf(node.callFrame)) ?? caller
    bytes.set(source, (bytes.get(source) ?? 0) + node.selfSize)
    for (const child of node.children) waiting.push({ node: child, caller: source })
  }
  return bytes
}
