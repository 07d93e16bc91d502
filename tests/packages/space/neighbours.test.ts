import type { Random } from "@wickwork/core"
import { type Circle, Neighbours } from "@wickwork/space"
import { describe, expect, it } from "vitest"
import { at, forSeeds } from "./brute-force.ts"

type Item = Circle & { id: number }

const disc = (x: number, y: number, radius: number): Circle => ({ x, y, radius })
const LAYOUTS: Record<string, (random: Random) => Circle> = {
  "spread evenly": (random) => disc(random.range(-200, 200), random.range(-200, 200), random.range(4, 12)),
  "of very different sizes": (random) =>
    disc(random.range(0, 300), random.range(0, 300), 10 ** random.range(-4, 2.5)),
  "all in one cell": (random) => disc(random.range(0, 1), random.range(0, 1), random.range(0.3, 1)),
  "all on one spot": (random) => disc(5, 5, random.pick([0, 1])),
  "that only just touch": (random) =>
    disc(random.int(-6, 6), random.int(-6, 6), random.pick([0, 0.5, 0.5, 1])),
  "along one line": (random) => disc(7, random.range(0, 2000), 5),
  "in far clusters": (random) =>
    disc(random.pick([-1e12, 0, 3e9]) + random.range(0, 30), random.pick([0, 1e15]) + random.range(0, 30), 2),
}

function touch(one: Circle, other: Circle): boolean {
  return (one.x - other.x) ** 2 + (one.y - other.y) ** 2 <= (one.radius + other.radius) ** 2
}

function pairsOf(crowd: Neighbours<Item>): number[] {
  const pairs: number[] = []
  crowd.forEachPair((first, second) => pairs.push(first.id * 1000 + second.id))
  return pairs
}

const sorted = (numbers: number[]) => numbers.sort((a, b) => a - b).join()
const idsOf = (items: Item[]) => sorted(items.map(({ id }) => id))

describe.each(Object.entries(LAYOUTS))("circles %s", (_, place) => {
  it("give the same pairs, overlaps and nearest as trying them all, whatever came before", () => {
    const crowd = new Neighbours<Item>()
    forSeeds(20, (random) => {
      const items = Array.from({ length: random.pick([0, 1, 2, 9, 40, 150]) }, (_, id) => ({
        id,
        ...place(random),
      }))
      crowd.update(items)
      const expected = items.flatMap((one) =>
        items.filter((other) => one.id < other.id && touch(one, other)).map(({ id }) => one.id * 1000 + id),
      )
      expect(sorted(pairsOf(crowd))).toBe(sorted(expected))
      const fresh = new Neighbours<Item>()
      fresh.update(new Set(items))
      expect(pairsOf(fresh).join()).toBe(pairsOf(crowd).join())

      for (const probe of [...items.slice(0, 5), place(random), { ...place(random), radius: 150 }]) {
        const others = items.filter((item) => item !== probe)
        expect(idsOf(crowd.overlapping(probe))).toBe(idsOf(others.filter((item) => touch(probe, item))))
        const gap = ({ x, y, radius }: Circle) => Math.sqrt((x - probe.x) ** 2 + (y - probe.y) ** 2) - radius
        const within = random.pick([Infinity, 0, 1, 30])
        const accepts = ({ id }: Item) => id % 3 > 0
        const [nearest] = others
          .filter((item) => accepts(item) && gap(item) <= within)
          .sort((a, b) => gap(a) - gap(b))
        expect(crowd.nearest(probe, within, accepts)).toBe(nearest)
      }
    })
  })
})

function row() {
  const items = Array.from({ length: 4 }, (_, id) => ({ id, ...disc(id, 0, 0.5) }))
  const crowd = new Neighbours<Item>()
  crowd.update(items)
  return { items, crowd }
}

it("lets a callback ask again, move things and empty the game's list", () => {
  const { items, crowd } = row()
  const seen: string[] = []
  crowd.forEachPair((first, second) => {
    seen.push(`${first.id}-${second.id}: ${idsOf(crowd.overlapping(disc(first.id, 0, 0.5)))}`)
    second.x += 100
    items.length = 0
  })
  expect([seen.sort(), crowd.size]).toEqual([["0-1: 0,1", "1-2: 0,1,2", "2-3: 1,2,3"], 4])
})

it("finds all of a heap of any size, also from inside a query", () => {
  for (let size = 1; size <= 140; size++) {
    const crowd = new Neighbours()
    const heap = Array.from({ length: size }, (_, index) => disc(index / size, 0, 1))
    crowd.update(heap)
    const found = new Set<Circle>()
    crowd.forEachOverlap(disc(0, 0, 1), (item) => {
      if (found.size === 0) expect(new Set(crowd.overlapping(disc(1, 0, 1))).size).toBe(size)
      found.add(item)
    })
    expect(found.size).toBe(size)
  }
})

it("refuses bad input, and keeps its last list", () => {
  const { items, crowd } = row()
  expect(() =>
    crowd.update([
      { id: 9, ...disc(0, 0, 1) },
      { id: 8, ...disc(Number.NaN, 0, 1) },
    ]),
  ).toThrow(/x.*NaN/)
  expect(() => crowd.update([{ id: 9, ...disc(0, 0, -1) }])).toThrow(/radius.*-1/)
  expect(() => crowd.overlapping(at(0, 0) as Circle)).toThrow(/radius.*undefined/)
  expect(() => crowd.nearest(at(0, 0), -1)).toThrow(/within.*-1/)
  expect(() => crowd.forEachPair(undefined as never)).toThrow("visit must be a function")
  expect(() => crowd.forEachPair(() => crowd.update([]))).toThrow("inside a query")
  expect(sorted(pairsOf(crowd))).toBe("1,1002,2003")
  crowd.update(items.slice(2))
  expect(pairsOf(crowd)).toEqual([2003])
})
