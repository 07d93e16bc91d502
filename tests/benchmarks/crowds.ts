import { Random } from "@wickwork/core"
import { type Circle, Neighbours } from "@wickwork/space"
import Flatbush from "flatbush"
import KDBush from "kdbush"
import type { Garbage } from "./garbage.ts"
import type { Growth } from "./growth.ts"
import { count, type Race, type Runner } from "./race.ts"

const LARGEST = 10
/** Each circle has this much ground, and so overlaps one other on average. */
const GROUND = 800
const KD_NODE = 32
const FLAT_NODE = 8

interface Mover extends Circle {
  id: number
  dx: number
  dy: number
}

type Meet = (first: Mover, second: Mover) => void
/** Rebuilds an index, and reports each overlapping pair once. */
type Finder = (movers: Mover[], meet: Meet) => () => void

const usualRadius = (random: Random) => random.range(6, LARGEST)

/** How much ground each circle has, and how large it is. */
const CROWDS = {
  "moving circles": { ground: GROUND, radius: usualRadius },
  "moving circles of radius 1 to 200": {
    ground: GROUND,
    radius: (random: Random) => 200 ** (random.next() ** 8),
  },
  "circles heaped in one cell": { ground: 0.1, radius: usualRadius },
}
type Crowd = keyof typeof CROWDS

function moving(size: number, finder: Finder, crowd: Crowd = "moving circles"): Runner {
  const random = new Random(1)
  const { ground, radius } = CROWDS[crowd]
  const side = Math.sqrt(size * ground)
  const movers = Array.from({ length: size }, (_, id) => ({
    id,
    x: random.range(0, side),
    y: random.range(0, side),
    radius: radius(random),
    dx: random.range(-2, 2),
    dy: random.range(-2, 2),
  }))
  // A sum over who met whom, so that equal work means the same pairs.
  let met = 0
  const find = finder(movers, (first, second) => {
    met = (met + (first.id + 1) * (second.id + 7)) & 0xfffffff
  })
  return {
    step() {
      for (const mover of movers) {
        mover.x += mover.dx
        mover.y += mover.dy
        if (mover.x < 0 || mover.x > side) mover.dx = -mover.dx
        if (mover.y < 0 || mover.y > side) mover.dy = -mover.dy
      }
      find()
    },
    work: () => met,
  }
}

function overlap(first: Circle, second: Circle): boolean {
  const dx = first.x - second.x
  const dy = first.y - second.y
  const touching = first.radius + second.radius
  return dx * dx + dy * dy <= touching * touching
}

const byPairs: Finder = (movers, meet) => {
  const crowd = new Neighbours<Mover>()
  return () => {
    crowd.update(movers)
    crowd.forEachPair(meet)
  }
}

const byQueries: Finder = (movers, meet) => {
  const crowd = new Neighbours<Mover>()
  let asking = movers[0] as Mover
  const visit = (other: Mover) => {
    if (other.id > asking.id) meet(asking, other)
  }
  return () => {
    crowd.update(movers)
    for (asking of movers) crowd.forEachOverlap(asking, visit)
  }
}

// Both peers reuse their memory, have their fastest node size, and are asked in the order of their own
// index, which is kindest to the cache and the branch predictor.

export function refill(index: KDBush, movers: Circle[]): void {
  // It has no public way to start again, and a new index would allocate.
  index._pos = 0
  for (const { x, y } of movers) index.add(x, y)
  index.finish()
}

const kdbush: Finder = (movers, meet) => {
  const found = new Uint32Array(movers.length)
  const index = new KDBush(movers.length, KD_NODE)
  return () => {
    refill(index, movers)
    for (const id of index.ids) {
      const mover = movers[id] as Mover
      const hits = index.withinInto(mover.x, mover.y, mover.radius + LARGEST, found)
      for (let hit = 0; hit < hits; hit++) {
        const other = movers[found[hit] as number] as Mover
        if (other.id > id && overlap(mover, other)) meet(mover, other)
      }
    }
  }
}

const flatbush: Finder = (movers, meet) => {
  const index = new Flatbush(movers.length, FLAT_NODE)
  let asking = movers[0] as Mover
  const visit = (id: number) => {
    if (id > asking.id && overlap(asking, movers[id] as Mover)) meet(asking, movers[id] as Mover)
    return false
  }
  return () => {
    index._pos = 0
    for (const { x, y, radius } of movers) index.add(x - radius, y - radius, x + radius, y + radius)
    index.finish()
    for (let leaf = 0; leaf < movers.length; leaf++) {
      asking = movers[index._indices[leaf] as number] as Mover
      const { x, y, radius } = asking
      index.search(x - radius, y - radius, x + radius, y + radius, visit)
    }
  }
}

/** It indexes only centres, so among mixed sizes the larger of two circles looks for the smaller. */
const kdbushByLarger: Finder = (movers, meet) => {
  const found = new Uint32Array(movers.length)
  const index = new KDBush(movers.length, KD_NODE)
  return () => {
    refill(index, movers)
    for (const id of index.ids) {
      const mover = movers[id] as Mover
      const hits = index.withinInto(mover.x, mover.y, 2 * mover.radius, found)
      for (let hit = 0; hit < hits; hit++) {
        const other = movers[found[hit] as number] as Mover
        const isSmaller = other.radius < mover.radius || (other.radius === mover.radius && other.id > id)
        if (!isSmaller || !overlap(mover, other)) continue
        if (other.id > id) meet(mover, other)
        else meet(other, mover)
      }
    }
  }
}

const everyPair: Finder = (movers, meet) => () => {
  for (const first of movers) {
    for (let id = first.id + 1; id < movers.length; id++) {
      if (overlap(first, movers[id] as Mover)) meet(first, movers[id] as Mover)
    }
  }
}

/** One circle in this many looks for the one whose edge is nearest. */
const SEEKERS = 5

/** Makes a finder of a function that indexes the circles, and one that gives the nearest to a circle. */
function seeking(prepare: (movers: Mover[]) => [() => void, (seeker: Mover) => Mover | undefined]): Finder {
  return (movers, meet) => {
    const [update, nearest] = prepare(movers)
    return () => {
      update()
      for (let id = 0; id < movers.length; id += SEEKERS) {
        const seeker = movers[id] as Mover
        meet(seeker, nearest(seeker) ?? seeker)
      }
    }
  }
}

const byNearest = seeking((movers) => {
  const crowd = new Neighbours<Mover>()
  return [() => crowd.update(movers), (seeker) => crowd.nearest(seeker)]
})

function nearestOf(
  seeker: Mover,
  movers: Mover[],
  ids: ArrayLike<number>,
  length: number,
): Mover | undefined {
  let best: Mover | undefined
  let least = Infinity
  for (let at = 0; at < length; at++) {
    const other = movers[ids[at] as number] as Mover
    const gap = Math.sqrt((other.x - seeker.x) ** 2 + (other.y - seeker.y) ** 2) - other.radius
    if (gap >= least || other === seeker) continue
    best = other
    least = gap
  }
  return best
}

const nearestByLoop = seeking((movers) => {
  const ids = movers.map(({ id }) => id)
  return [() => {}, (seeker) => nearestOf(seeker, movers, ids, ids.length)]
})

/** It widens its search until nothing outside could be nearer. */
const nearestByKdbush = seeking((movers) => {
  const found = new Uint32Array(movers.length)
  const index = new KDBush(movers.length, KD_NODE)
  const nearest = (seeker: Mover) => {
    for (let reach = 3 * LARGEST; ; reach *= 2) {
      const best = nearestOf(seeker, movers, found, index.withinInto(seeker.x, seeker.y, reach, found))
      if (best && Math.hypot(best.x - seeker.x, best.y - seeker.y) - best.radius <= reach - LARGEST)
        return best
    }
  }
  return [() => refill(index, movers), nearest]
})

function circles(
  job: string,
  [size, crowd]: [size: number, crowd: Crowd],
  [steps, goal]: [steps: number, goal: number],
  ours: Finder,
  peers: Record<string, Finder>,
): Race {
  const runner = (finder: Finder) => () => moving(size, finder, crowd)
  return {
    job: `${job} among ${count(size)} ${crowd}`,
    steps,
    ours: runner(ours),
    peers: Object.fromEntries(Object.entries(peers).map(([name, finder]) => [name, runner(finder)])),
    goal,
  }
}

const [PAIRS, QUERIES, NEAREST] = [
  "Every overlapping pair",
  "A query for each",
  "The nearest to every fifth",
] as const
const TREES = { kdbush, flatbush }

export const crowds: Race[] = [
  circles(PAIRS, [100, "moving circles"], [500, 2], byPairs, TREES),
  circles(PAIRS, [5000, "moving circles"], [10, 4], byPairs, TREES),
  circles(QUERIES, [100, "moving circles"], [500, 2], byQueries, TREES),
  circles(QUERIES, [5000, "moving circles"], [10, 4], byQueries, TREES),
  circles(PAIRS, [2000, "moving circles of radius 1 to 200"], [10, 2], byPairs, {
    kdbush: kdbushByLarger,
    flatbush,
  }),
  circles(QUERIES, [2000, "moving circles of radius 1 to 200"], [10, 2], byQueries, { flatbush }),
  circles(PAIRS, [300, "circles heaped in one cell"], [20, 2], byPairs, {
    kdbush,
    "a double loop": everyPair,
  }),
  circles(QUERIES, [300, "circles heaped in one cell"], [10, 2], byQueries, {
    kdbush,
    "a double loop": everyPair,
  }),
  circles(NEAREST, [100, "moving circles"], [500, 2], byNearest, {
    kdbush: nearestByKdbush,
    "a loop": nearestByLoop,
  }),
  circles(NEAREST, [5000, "moving circles"], [10, 2], byNearest, { kdbush: nearestByKdbush }),
]

export const crowdGrowth: Growth[] = [
  { job: PAIRS, size: 5000, steps: 20, start: (size) => moving(size, byPairs), needs: 10 },
  {
    job: `${PAIRS}, of radius 1 to 200`,
    size: 2000,
    steps: 20,
    start: (size) => moving(size, byPairs, "moving circles of radius 1 to 200"),
    needs: 10,
  },
  { job: NEAREST, size: 5000, steps: 20, start: (size) => moving(size, byNearest), needs: 10 },
]

export const crowdGarbage: Garbage[] = Object.entries({
  [PAIRS]: byPairs,
  [QUERIES]: byQueries,
  [NEAREST]: byNearest,
}).map(([job, finder]) => ({
  job: `${job} among 200 moving circles`,
  steps: 1000,
  start: () => moving(200, finder),
  goal: 100,
}))
