import type { HeapProfiler, Runtime } from "node:inspector"
import { SourceMap } from "node:module"
import type { Table } from "./rig.ts"

const WARM_UP_SECONDS = 30
const FRAMES_A_SECOND = 60

/** Bytes a frame, by whose code allocated them. */
export interface GameGarbage {
  packages: number
  engine: number
  game: number
  /** The packages' functions, the largest first. */
  functions: [place: string, bytes: number][]
}

/** Samples the heap as the bot plays a game's busiest place from its start. The rig must have source maps. */
export async function garbageOfPlay(table: Table, seconds: number): Promise<GameGarbage> {
  const garbage: GameGarbage = { packages: 0, engine: 0, game: 0, functions: [] }
  for (const [source, total] of await bytesBySource(await sampleBusiestPlace(table, seconds))) {
    const bytes = total / (seconds * FRAMES_A_SECOND)
    const owner = ownerOf(source)
    garbage[owner] += bytes
    if (owner === "packages") garbage.functions.push([source.split("/packages/").at(-1) as string, bytes])
  }
  garbage.functions.sort((a, b) => b[1] - a[1])
  return garbage
}

function ownerOf(source: string): "packages" | "engine" | "game" {
  if (source.includes("/kaboom/dist/") || source.includes("/node_modules/kaboom/")) return "engine"
  return source.includes("/packages/") ? "packages" : "game"
}

async function sampleBusiestPlace(
  table: Table,
  sampledSeconds: number,
): Promise<HeapProfiler.SamplingHeapProfileNode> {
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
  await play(sampledSeconds)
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
