import { load, Random, save } from "@wickwork/core"
import { expect, it } from "vitest"

const draws = (random: Random, count = 4) => Array.from({ length: count }, () => random.next())

/** The share of 12,000 draws that gave each result. */
function shares(draw: (random: Random) => unknown): Record<string, number> {
  const random = new Random(1)
  const shares: Record<string, number> = {}
  for (let count = 0; count < 12_000; count++) {
    const result = String(draw(random))
    shares[result] = (shares[result] ?? 0) + 1 / 12_000
  }
  return shares
}

const near = (share: number) => expect.toSatisfy((actual: number) => Math.abs(actual - share) < 0.02)

it("gives the reference outputs of xoshiro128**", () => {
  const random = new Random()
  load(random, { ...save(random), a: 1, b: 2, c: 3, d: 4 })
  expect(draws(random, 6).map((draw) => draw * 2 ** 32)).toEqual([
    11520, 0, 5927040, 70819200, 2031721883, 1637235492,
  ])
})

it("gives the same numbers for a seed in every release", () => {
  const first = (seed: number | string) => new Random(seed).int(0, 999_999)
  expect([42, 0, 0.5, "level one"].map(first)).toEqual([770759, 605272, 474386, 785399])
  const random = new Random(42)
  expect([random.fork().int(0, 999_999), random.shuffle([1, 2, 3, 4, 5])]).toEqual([855987, [2, 1, 5, 4, 3]])
})

it("gives unrelated numbers for neighbouring seeds, and for no seed", () => {
  let seed = 0
  expect(shares(() => new Random(seed++).int(0, 1))).toEqual({ 0: near(0.5), 1: near(0.5) })
  expect(draws(new Random())).not.toEqual(draws(new Random()))
})

it("draws evenly from ranges, lists and orders", () => {
  const third = near(1 / 3)
  expect(shares((random) => random.int(-1, 1))).toEqual({ "-1": third, 0: third, 1: third })
  expect(shares((random) => Math.floor(random.range(5, 8)))).toEqual({ 5: third, 6: third, 7: third })
  expect(shares((random) => random.pick(["a", "b", "c"]))).toEqual({ a: third, b: third, c: third })
  const items = Object.freeze([1, 2, 3])
  expect(Object.values(shares((random) => random.shuffle(items)))).toEqual(Array(6).fill(near(1 / 6)))
})

it("does not favour low results in a wide range", () => {
  expect(shares((random) => random.int(0, 3 * 2 ** 30 - 1) < 2 ** 30).true).toEqual(near(1 / 3))
})

it("follows probabilities and weights", () => {
  expect(shares((random) => random.chance(0.25)).true).toEqual(near(0.25))
  expect(Object.keys(shares((random) => [random.chance(0), random.chance(1)]))).toEqual(["false,true"])
  const loot = Object.entries({ never: 0, sword: 1, coin: 3, nor: 0 })
  expect(shares((random) => random.weighted(loot))).toEqual({ sword: near(0.25), coin: near(0.75) })
})

it("never picks a weight of 0, even when the draw rounds up to the total", () => {
  const specks = Object.entries({ never: 0, speck: Number.MIN_VALUE, nor: 0 })
  expect(Object.keys(shares((random) => random.weighted(specks)))).toEqual(["speck"])
})

it("forks generators that leave each other alone", () => {
  const [quiet, busy] = [new Random(5), new Random(5)]
  const [quietFork, busyFork] = [quiet.fork(), busy.fork()]
  const forked = draws(busyFork)
  expect(draws(busy)).toEqual(draws(quiet))
  draws(quiet)
  expect(draws(quietFork)).toEqual(forked)
  expect(draws(busy.fork())).not.toEqual(draws(busy.fork()))
})

it.each<[string, (random: Random) => unknown]>([
  ["got NaN", () => new Random(Number.NaN)],
  ["got 1", (random) => random.range(2, 1)],
  ["got 1.5 and 3", (random) => random.int(1.5, 3)],
  ["got 4294967296", (random) => random.int(0, 2 ** 32)],
  ["probability must", (random) => random.chance(Number.NaN)],
  ["empty list", (random) => random.pick([])],
  ["got -1", (random) => random.weighted([["a", -1]])],
  ['got "1"', (random) => random.weighted([["a", "1" as never]])],
  ["got 0", (random) => random.weighted([["a", 0]])],
])("refuses without drawing: %s", (message, call) => {
  const random = new Random(1)
  expect(() => call(random)).toThrow(message)
  expect(draws(random)).toEqual(draws(new Random(1)))
})
