import type { CDPSession } from "playwright-core"
import type { Table } from "./rig.ts"

interface HeapSnapshot {
  snapshot: { meta: { node_fields: string[]; node_types: [string[]] } }
  /** The fields of every object, end to end. */
  nodes: number[]
}

/**
 * Has the bot play the same stretch three times in one page, and weighs the heap after the first, which is the
 * warm-up, and after the last. The game is at the same moment for both, so whatever is gained has been left behind.
 */
export async function heapOverLaps(table: Table, seconds: number): Promise<{ warm: number; last: number }> {
  const session = await table.page.context().newCDPSession(table.page)
  const lap = () => table.run(({ bot }, seconds) => bot.play(seconds), seconds)
  await table.run(({ hurry }) => hurry())
  await lap()
  const warm = await weigh(session)
  await lap()
  await lap()
  return { warm, last: await weigh(session) }
}

/** The bytes left after collection, with buffers and DOM nodes, but not the code that the browser goes on compiling. */
async function weigh(session: CDPSession): Promise<number> {
  const chunks: string[] = []
  const gather = ({ chunk }: { chunk: string }) => chunks.push(chunk)
  session.on("HeapProfiler.addHeapSnapshotChunk", gather)
  await session.send("HeapProfiler.takeHeapSnapshot")
  session.off("HeapProfiler.addHeapSnapshotChunk", gather)

  const { snapshot, nodes }: HeapSnapshot = JSON.parse(chunks.join(""))
  const { node_fields: fields, node_types: types } = snapshot.meta
  const [type, size, code] = [fields.indexOf("type"), fields.indexOf("self_size"), types[0].indexOf("code")]
  let bytes = 0
  for (let node = 0; node < nodes.length; node += fields.length)
    if (nodes[node + type] !== code) bytes += nodes[node + size] ?? 0
  return bytes
}
