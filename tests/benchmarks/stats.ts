import { createRequire } from "node:module"
import { Stats } from "@wickwork/stats"
import { count, type Race, type Runner } from "./race.ts"

interface PeerTable {
  stack(modifiers: object): void
  unstack(modifiers: object): void
  getProxy(): Record<string, { readonly actual: number }>
  nestedStats: { stats: Record<string, { getActual(): number }> }
}

const peer = createRequire(import.meta.url)("stats-modifiers") as {
  StatsTable: new (stats: Record<string, number>) => PeerTable
  ModifiersTable: new (id: string, modifiers: Record<string, [string, number]>) => object
}

interface Size {
  actors: number
  stats: number
  buffs: number
}

/** One actor's stats, as the race drives them. */
interface Sheet {
  read(stat: string): number
  toggle(buff: number, on: boolean): void
}

const namesOf = (size: Size): string[] => Object.keys(tableOf(size))
const tableOf = (size: Size): Record<string, number> =>
  Object.fromEntries(Array.from({ length: size.stats }, (_, index) => [`stat${index}`, 10 + index]))

/** Each buff adds to one stat and multiplies another. Whole numbers keep both libraries' totals equal. */
function buffsOf(size: Size) {
  const names = namesOf(size)
  return Array.from({ length: size.buffs }, (_, index) => ({
    source: `buff${index}`,
    added: names[index % names.length] as string,
    doubled: names[(index * 3 + 1) % names.length] as string,
  }))
}

function wickwork(size: Size): () => Sheet {
  const table = tableOf(size)
  const buffs = buffsOf(size).map(({ source, added, doubled }) => ({
    source,
    modifiers: { [added]: 3, [doubled]: { multiply: 2 } },
  }))
  return () => {
    const stats = new Stats(table)
    return {
      read: (stat) => stats.get(stat),
      toggle(index, on) {
        const { source, modifiers } = buffs[index] as (typeof buffs)[number]
        if (on) stats.setModifiers(source, modifiers)
        else stats.clearModifiers(source)
      },
    }
  }
}

/** The peer's buffs are built ahead of the race. `inside` reads past its proxies, which is its fastest way. */
function statsModifiers(size: Size, inside: boolean): () => Sheet {
  const buffs = buffsOf(size)
  return () => {
    const table = new peer.StatsTable(tableOf(size))
    const proxy = table.getProxy()
    const { stats } = table.nestedStats
    const own = buffs.map(
      ({ source, added, doubled }) =>
        new peer.ModifiersTable(source, { [added]: ["+", 3], [doubled]: ["*", 2] }),
    )
    return {
      read: inside ? (stat) => stats[stat]?.getActual() ?? 0 : (stat) => proxy[stat]?.actual ?? 0,
      toggle: (index, on) => (on ? table.stack(own[index] as object) : table.unstack(own[index] as object)),
    }
  }
}

/** In each step, one actor gains or loses a buff, and then its stats are read. Half of the buffs are on. */
function play(size: Size, reads: number, makeSheet: () => Sheet): Runner {
  const names = namesOf(size)
  const sheets = Array.from({ length: size.actors }, makeSheet)
  const half = size.buffs / 2
  for (const sheet of sheets) for (let buff = 0; buff < half; buff++) sheet.toggle(buff, true)
  let steps = 0
  let total = 0
  return {
    step() {
      const sheet = sheets[steps % size.actors] as Sheet
      const turn = Math.floor(steps++ / size.actors)
      const gains = turn % 2 === 0
      sheet.toggle(((turn >> 1) + (gains ? half : 0)) % size.buffs, gains)
      for (let read = 0; read < reads; read++)
        total += sheet.read(names[(turn + read) % names.length] as string)
    },
    work: () => total,
  }
}

const ONE_ACTOR: Size = { actors: 1, stats: 8, buffs: 8 }
const SIZES: Size[] = [
  { actors: 1, stats: 4, buffs: 4 },
  { actors: 1, stats: 32, buffs: 64 },
  { actors: 10_000, stats: 8, buffs: 8 },
]

export const stats: Race[] = SIZES.flatMap((size) =>
  [1, 10, 100].map((reads) => ({
    job: `A buff comes or goes, then ${reads} stat ${reads > 1 ? "reads" : "read"}: ${count(size.actors)} x ${size.stats} stats, ${size.buffs / 2} buffs on`,
    steps: reads > 10 ? 2000 : 10_000,
    ours: () => play(size, reads, wickwork(size)),
    peers: { "stats-modifiers": () => play(size, reads, statsModifiers(size, false)) },
    goal: 5,
  })),
).concat({
  job: "A buff comes or goes, then 100 stat reads, beside the peer's internals: 1 x 8 stats, 4 buffs on",
  steps: 2000,
  ours: () => play(ONE_ACTOR, 100, wickwork(ONE_ACTOR)),
  peers: { "stats-modifiers": () => play(ONE_ACTOR, 100, statsModifiers(ONE_ACTOR, true)) },
  goal: 2,
})
