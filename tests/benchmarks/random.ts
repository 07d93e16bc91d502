import { Random } from "@wickwork/core"
import { uniformFloat32 } from "pure-rand/distribution/uniformFloat32"
import { uniformInt } from "pure-rand/distribution/uniformInt"
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus"
import { RNG } from "rot-js"
import seedrandom from "seedrandom"
import { type Garbage, garbageOf } from "./garbage.ts"
import type { Growth } from "./growth.ts"
import type { Race, Runner } from "./race.ts"

/** Makes a function that draws many times, each in its own loop, and sums the draws. */
type Drawing = () => () => number

/** Each generator has numbers of its own, so the work is how near its sums come to their true `mean`, in tenths. */
function race(
  job: string,
  [steps, mean]: [steps: number, mean: number],
  ours: Drawing,
  peers: Record<string, Drawing>,
): Race {
  const runner = (start: Drawing) => (): Runner => {
    const draw = start()
    const tally = { draws: 0, total: 0 }
    return {
      step() {
        tally.draws++
        tally.total += draw()
      },
      work: () => Math.round((10 * tally.total) / tally.draws / mean),
    }
  }
  const theirs = Object.entries(peers).map(([name, start]) => [name, runner(start)])
  return { job, steps, goal: 2, ours: runner(ours), peers: Object.fromEntries(theirs) }
}

const rot = () => RNG.clone().setSeed(1)
const DRAWS = 1000

const fractions = race(
  "1,000 random fractions",
  [1000, DRAWS / 2],
  (random = new Random(1)) =>
    () => {
      let sum = 0
      for (let draw = 0; draw < DRAWS; draw++) sum += random.next()
      return sum
    },
  {
    "pure-rand":
      (random = xoroshiro128plus(1)) =>
      () => {
        let sum = 0
        for (let draw = 0; draw < DRAWS; draw++) sum += uniformFloat32(random)
        return sum
      },
    seedrandom:
      (next = seedrandom.xor128("1")) =>
      () => {
        let sum = 0
        for (let draw = 0; draw < DRAWS; draw++) sum += next()
        return sum
      },
  },
)

const dice = race(
  "1,000 unbiased dice, of 1 to 1,000 sides",
  [500, (DRAWS * (DRAWS + 3)) / 4],
  (random = new Random(1)) =>
    () => {
      let sum = 0
      for (let sides = 1; sides <= DRAWS; sides++) sum += random.int(1, sides)
      return sum
    },
  {
    "pure-rand":
      (random = xoroshiro128plus(1)) =>
      () => {
        let sum = 0
        for (let sides = 1; sides <= DRAWS; sides++) sum += uniformInt(random, 1, sides)
        return sum
      },
  },
)

const DROPS = [1, 2, 3, 4, 5, 6, 7]

const loot = race(
  "1,000 each of `chance`, `range` and `pick`",
  [200, DRAWS * (0.3 + 3.5 + 4)],
  (random = new Random(1)) =>
    () => {
      let sum = 0
      for (let draw = 0; draw < DRAWS; draw++) {
        sum += Number(random.chance(0.3)) + random.range(2, 5) + random.pick(DROPS)
      }
      return sum
    },
  {
    "rot-js":
      (random = rot()) =>
      () => {
        let sum = 0
        for (let draw = 0; draw < DRAWS; draw++) {
          sum += Number(random.getUniform() < 0.3) + 2 + 3 * random.getUniform()
          sum += random.getItem(DROPS) as number
        }
        return sum
      },
  },
)

function weighted(size: number): Race {
  const weights = Array.from({ length: size }, (_, n) => 1 + (n % 7))
  // A name begins with its weight, so the draws show whether the weights were heeded.
  const table = weights.map((weight, n) => [`${String.fromCharCode(weight)}item${n}`, weight] as const)
  const sumOf = (power: number) => weights.reduce((sum, weight) => sum + weight ** power, 0)
  const byName = Object.fromEntries(table)
  return race(
    `A weighted pick among ${size}`,
    [2e5 / size, sumOf(2) / sumOf(1)],
    (random = new Random(1)) =>
      () =>
        random.weighted(table).charCodeAt(0),
    {
      "rot-js":
        (random = rot()) =>
        () =>
          (random.getWeightedValue(byName) as string).charCodeAt(0),
    },
  )
}

function shuffling(size: number): Race {
  const cards = Array.from({ length: size }, (_, n) => n)
  return race(
    `Shuffling ${size} cards`,
    [2e5 / size, (size - 1) / 2],
    (random = new Random(1)) =>
      () =>
        random.shuffle(cards)[0] as number,
    {
      "rot-js":
        (random = rot()) =>
        () =>
          random.shuffle(cards)[0] as number,
      "pure-rand in a loop":
        (random = xoroshiro128plus(1)) =>
        () => {
          const deck = cards.slice()
          for (let last = size - 1; last > 0; last--) {
            const other = uniformInt(random, 0, last)
            ;[deck[last], deck[other]] = [deck[other] as number, deck[last] as number]
          }
          return deck[0] as number
        },
    },
  )
}

const forking = race(
  "Forking a generator",
  [5000, 0.5],
  (random = new Random(1)) =>
    () =>
      random.fork().next(),
  {
    "pure-rand":
      (random = xoroshiro128plus(1)) =>
      () => {
        const fork = random.clone()
        random.jump()
        return uniformFloat32(fork)
      },
  },
)

/** Returns 1 for a draw that differs from the one before. */
function countChanges(): (draw: number) => number {
  const last = { draw: 0.5 }
  return (draw) => {
    const changed = draw !== last.draw
    last.draw = draw
    return Number(changed)
  }
}

/** The first draws of pure-rand are close for nearby seeds and have no fair mean, so this counts those that differ. */
const seeding = race(
  "Seeding a generator with a number",
  [10_000, 1],
  (seed = 0, count = countChanges()) =>
    () =>
      count(new Random(seed++).next()),
  {
    "pure-rand":
      (seed = 0, count = countChanges()) =>
      () =>
        count(uniformFloat32(xoroshiro128plus(seed++))),
    seedrandom:
      (seed = 0, count = countChanges()) =>
      () =>
        count(seedrandom.xor128(String(seed++))()),
  },
)

export const random: Race[] = [
  fractions,
  dice,
  loot,
  weighted(8),
  weighted(200),
  shuffling(52),
  forking,
  seeding,
]

export const randomGrowth: Growth[] = [
  // V8 maps fresh pages for each list of over 16,384 items, which makes even `slice` over ten times as slow for each
  // item. With sizes on either side of that, the row would measure only that step.
  { job: "Shuffling cards", size: 20_000, steps: 30, start: (size) => shuffling(size).ours(), needs: 10 },
]

export const randomGarbage: Garbage[] = [garbageOf(loot, 100), garbageOf(weighted(8), 0)]
