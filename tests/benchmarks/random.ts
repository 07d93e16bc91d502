import { Random } from "@wickwork/core"
import { uniformFloat32 } from "pure-rand/distribution/uniformFloat32"
import { uniformInt } from "pure-rand/distribution/uniformInt"
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus"
import { RNG } from "rot-js"
import seedrandom from "seedrandom"
import { type Garbage, garbageOf } from "./garbage.ts"
import type { Growth } from "./growth.ts"
import type { Race, Runner } from "./race.ts"

/** Makes a function that draws many times, each in its own loop, and counts the draws that are in range. */
type Drawing = () => () => number

function race(job: string, steps: number, ours: Drawing, peers: Record<string, Drawing>): Race {
  const runner = (start: Drawing) => (): Runner => {
    const draw = start()
    let sound = 0
    return {
      step() {
        sound += draw()
      },
      work: () => sound,
    }
  }
  const theirs = Object.entries(peers).map(([name, start]) => [name, runner(start)])
  return { job, steps, goal: 2, ours: runner(ours), peers: Object.fromEntries(theirs) }
}

const rot = () => RNG.clone().setSeed(1)
const DRAWS = 1000

const fractions = race(
  "1,000 random fractions",
  1000,
  (random = new Random(1)) =>
    () => {
      let sound = 0
      for (let draw = 0; draw < DRAWS; draw++) if (random.next() < 1) sound++
      return sound
    },
  {
    "pure-rand":
      (random = xoroshiro128plus(1)) =>
      () => {
        let sound = 0
        for (let draw = 0; draw < DRAWS; draw++) if (uniformFloat32(random) < 1) sound++
        return sound
      },
    seedrandom:
      (next = seedrandom.xor128("1")) =>
      () => {
        let sound = 0
        for (let draw = 0; draw < DRAWS; draw++) if (next() < 1) sound++
        return sound
      },
  },
)

const dice = race(
  "1,000 unbiased dice, of 1 to 1,000 sides",
  500,
  (random = new Random(1)) =>
    () => {
      let sound = 0
      for (let sides = 1; sides <= DRAWS; sides++) if (random.int(1, sides) <= sides) sound++
      return sound
    },
  {
    "pure-rand":
      (random = xoroshiro128plus(1)) =>
      () => {
        let sound = 0
        for (let sides = 1; sides <= DRAWS; sides++) if (uniformInt(random, 1, sides) <= sides) sound++
        return sound
      },
  },
)

const DROPS = [1, 2, 3, 4, 5, 6, 7]

const loot = race(
  "1,000 each of `chance`, `range` and `pick`",
  200,
  (random = new Random(1)) =>
    () => {
      let sound = 0
      for (let draw = 0; draw < DRAWS; draw++) {
        if (Number(random.chance(0.3)) + random.range(2, 5) + random.pick(DROPS) < 13) sound++
      }
      return sound
    },
  {
    "rot-js":
      (random = rot()) =>
      () => {
        let sound = 0
        for (let draw = 0; draw < DRAWS; draw++) {
          const sum = Number(random.getUniform() < 0.3) + 2 + 3 * random.getUniform()
          if (sum + (random.getItem(DROPS) as number) < 13) sound++
        }
        return sound
      },
  },
)

function weighted(size: number): Race {
  const table = Array.from({ length: size }, (_, n) => [`item${n}`, 1 + (n % 7)] as const)
  const byName = Object.fromEntries(table)
  return race(
    `A weighted pick among ${size}`,
    2e5 / size,
    (random = new Random(1)) =>
      () =>
        Number(random.weighted(table).length > 0),
    {
      "rot-js":
        (random = rot()) =>
        () =>
          Number((random.getWeightedValue(byName) as string).length > 0),
    },
  )
}

function shuffling(size: number): Race {
  const cards = Array.from({ length: size }, (_, n) => n)
  return race(
    `Shuffling ${size} cards`,
    2e5 / size,
    (random = new Random(1)) =>
      () =>
        random.shuffle(cards).length,
    {
      "rot-js":
        (random = rot()) =>
        () =>
          random.shuffle(cards).length,
      "pure-rand in a loop":
        (random = xoroshiro128plus(1)) =>
        () => {
          const deck = cards.slice()
          for (let last = size - 1; last > 0; last--) {
            const other = uniformInt(random, 0, last)
            ;[deck[last], deck[other]] = [deck[other] as number, deck[last] as number]
          }
          return deck.length
        },
    },
  )
}

const forking = race(
  "Forking a generator",
  5000,
  (random = new Random(1)) =>
    () =>
      Number(random.fork().next() < 1),
  {
    "pure-rand":
      (random = xoroshiro128plus(1)) =>
      () => {
        const fork = random.clone()
        random.jump()
        return Number(uniformFloat32(fork) < 1)
      },
  },
)

const seeding = race(
  "Seeding a generator with a number",
  10_000,
  (seed = 0) =>
    () =>
      Number(new Random(seed++).next() < 1),
  {
    "pure-rand":
      (seed = 0) =>
      () =>
        Number(uniformFloat32(xoroshiro128plus(seed++)) < 1),
    seedrandom:
      (seed = 0) =>
      () =>
        Number(seedrandom.xor128(String(seed++))() < 1),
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
