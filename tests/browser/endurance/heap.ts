import type { CDPSession } from "playwright-core"
import type { Table } from "./rig.ts"

/** The bytes that a game's own objects may gain from the first weighing to the last. */
export const GROWTH_BOUNDS = { laps: 20_000, oneScene: 50_000 }

/**
 * V8's lists of what depends on what, Blink's styles and tables, and the timings of slow frames. A buffer's bytes, a
 * DOM node and a sound are native too, but go by other names.
 */
const RECORDS =
  /^(system \/ (?!JSArrayBufferData|ExternalString)|blink::|Performance\w+Timing|TaskAttribution|LayoutShift)/

/** What is left after collection, in bytes. */
export interface Weight {
  /** Everything of the game's, the packages' and the engine's, with their buffers, sounds and DOM nodes. */
  own: number
  /** Compiled code, and the records that the browser keeps of a page. */
  browser: number
  /** The first of those, by constructor. */
  kinds: Map<string, number>
}

export interface Weighings {
  warm: Weight
  last: Weight
}

interface HeapSnapshot {
  snapshot: { meta: { node_fields: string[]; node_types: [string[]]; edge_types: [string[]] } }
  /** The fields of every object, end to end. */
  nodes: number[]
  /** The type, name and target of every reference, end to end. */
  edges: number[]
  strings: string[]
}

/**
 * Has the bot play the same stretch three times in one page. The game is at the same moment for both weighings, so
 * whatever is gained has outlived its scene.
 */
export function heapOverLaps(table: Table, seconds: number): Promise<Weighings> {
  return weighThirds(table, () => table.run(({ bot }, seconds) => bot.play(seconds), seconds))
}

/** Has the bot play one scene for three times so long. This finds what the end of a scene would sweep away. */
export function heapInOneScene(table: Table, seconds: number): Promise<Weighings> {
  return weighThirds(table, () => table.run(({ bot }, seconds) => bot.linger(seconds), seconds))
}

/** The kinds of object that gained most, for whoever has to find a leak. */
export function largestGains(warm: Weight, last: Weight): string {
  const gains = [...last.kinds].map(([kind, bytes]) => ({ kind, bytes: bytes - (warm.kinds.get(kind) ?? 0) }))
  const largest = gains.sort((a, b) => b.bytes - a.bytes).slice(0, 8)
  return largest.map(({ kind, bytes }) => `${kind}: ${bytes} bytes`).join(", ")
}

/** Weighs the heap after the first third, which is the warm-up, and after the last. */
async function weighThirds(table: Table, playThird: () => Promise<void>): Promise<Weighings> {
  const session = await table.page.context().newCDPSession(table.page)
  await table.run(({ hurry }) => hurry())
  const weighAtRest = async (): Promise<Weight> => {
    await table.run(({ bot }) => bot.stall())
    return weigh(session)
  }
  await playThird()
  const warm = await weighAtRest()
  await playThird()
  await playThird()
  return { warm, last: await weighAtRest() }
}

async function weigh(session: CDPSession): Promise<Weight> {
  const chunks: string[] = []
  const gather = ({ chunk }: { chunk: string }) => chunks.push(chunk)
  session.on("HeapProfiler.addHeapSnapshotChunk", gather)
  await session.send("HeapProfiler.takeHeapSnapshot")
  session.off("HeapProfiler.addHeapSnapshotChunk", gather)

  const heap: HeapSnapshot = JSON.parse(chunks.join(""))
  const { snapshot, nodes, strings } = heap
  const caches = numberCachesIn(heap)
  const { node_fields: fields, node_types: types } = snapshot.meta
  const weight: Weight = { own: 0, browser: 0, kinds: new Map() }
  for (let node = 0; node < nodes.length; node += fields.length) {
    const field = (name: string): number => nodes[node + fields.indexOf(name)] ?? 0
    const [type = "", name = "", bytes] = [
      types[0][field("type")],
      strings[field("name")],
      field("self_size"),
    ]
    if (isBrowsers(type, name) || caches.has(node)) weight.browser += bytes
    else {
      const kind = type === "object" || type === "native" ? name : `(${type})`
      weight.own += bytes
      weight.kinds.set(kind, (weight.kinds.get(kind) ?? 0) + bytes)
    }
  }
  return weight
}

function isBrowsers(type: string, name: string): boolean {
  return type === "code" || type === "object shape" || (type === "native" && RECORDS.test(name))
}

/** Where V8 keeps the spellings of numbers. They grow to a fixed size, and are known only by what refers to them. */
function numberCachesIn({ snapshot, edges, strings }: HeapSnapshot): Set<number | undefined> {
  const internal = snapshot.meta.edge_types[0].indexOf("internal")
  const caches = new Set<number | undefined>()
  for (let edge = 0; edge < edges.length; edge += 3)
    if (edges[edge] === internal && strings[edges[edge + 1] ?? 0]?.endsWith("_string_cache"))
      caches.add(edges[edge + 2])
  return caches
}
