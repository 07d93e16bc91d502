import { Clock, load, Random, save } from "@wickwork/core"
import { Night, type StalkerOptions, Stalkers, type StalkersOptions } from "@wickwork/night"
import { describe, expect, it } from "vitest"

type Options = Partial<StalkersOptions<string, string>>

function setUp(fox: Partial<StalkerOptions>, options: Options = {}, clock = new Clock()) {
  const stalkers = new Stalkers(clock, {
    map: { hall: ["door"], door: [] },
    isDefended: () => false,
    random: new Random(1),
    ...options,
    stalkers: { fox: { start: "hall", aggression: 20, ...fox }, ...options.stalkers },
  })
  const log: string[] = []
  for (const event of ["leave", "arrive", "blocked", "strike"] as const) {
    stalkers.on(event, (name, place) => name === "fox" && log.push(`${event} ${place}@${clock.now}`))
  }
  return { clock, stalkers, log }
}

function movesIn(seconds: number, fox: Partial<StalkerOptions>): number {
  const { clock, log } = setUp(fox)
  clock.advance(seconds)
  return log.length / 2
}

describe("moving", () => {
  it("has 107 chances in 535 s at 4.97 s: level 0 takes none, and level 20 all", () => {
    expect([0, 20].map((aggression) => movesIn(535, { aggression, period: 4.97 }))).toEqual([0, 107])
  })

  it("takes a quarter of its chances at level 5", () => {
    expect(movesIn(8000, { aggression: 5, period: 1 }) / 8000).toBeCloseTo(0.25, 1)
  })

  it("keeps to its places, and to links in both directions", () => {
    const map = { hall: ["door", "vent"], door: ["roof"], vent: [], roof: [] }
    const { clock, stalkers } = setUp({ places: ["hall", "door", "roof"] }, { map })
    const moves = new Set<string>()
    stalkers.on("leave", (name, from) => moves.add(`${from}>${stalkers.placeOf(name)}`))
    clock.advance(500)
    expect([...moves].sort()).toEqual(["door>hall", "door>roof", "hall>door", "roof>door"])
  })

  it("stays put with nowhere to go", () => {
    expect(movesIn(100, { places: ["hall"] })).toBe(0)
  })

  it("is not affected by another stalker's draws", () => {
    const [alone, together] = [0, 20].map((aggression) => {
      const { clock, log } = setUp({ aggression: 10 }, { stalkers: { owl: { start: "door", aggression } } })
      clock.advance(100)
      return log
    })
    expect(alone).not.toEqual([])
    expect(together).toEqual(alone)
  })
})

describe("attacking", () => {
  const attacker = { attacksFrom: ["door"], period: 1, windUp: 4 }

  it("winds up without leaving, asks about the defence as each attack lands, and repeats", () => {
    const asked: string[] = []
    const isDefended = (place: string, name: string) => asked.push(`${name} ${place}`) === 1
    const { clock, stalkers, log } = setUp({ ...attacker, retreat: 0 }, { isDefended })
    expect([stalkers.timeUntilAttack("fox"), stalkers.windUpOf("fox")]).toEqual([Infinity, 0])
    clock.advance(2)
    expect([stalkers.timeUntilAttack("fox"), stalkers.windUpOf("fox"), asked]).toEqual([3, 0.25, []])
    expect([stalkers.at("door"), stalkers.at("hall")]).toEqual([["fox"], []])
    clock.advance(11)
    expect(log).toEqual([
      "leave hall@1",
      "arrive door@1",
      "blocked door@5",
      "strike door@9",
      "strike door@13",
    ])
    expect(asked).toEqual(Array(3).fill("fox door"))
  })

  it("retreats from a block, unless its aggression is 0", () => {
    const logs = [1, 0].map((aggression) => {
      const fox = { ...attacker, start: "door", period: 9, retreat: 1, aggression }
      const { clock, log } = setUp(fox, { isDefended: () => true })
      clock.advance(8)
      return log
    })
    expect(logs).toEqual([
      ["blocked door@4", "leave door@4", "arrive hall@4"],
      ["blocked door@4", "blocked door@8"],
    ])
  })

  it("stops for good when disposed of, even by the defence check", () => {
    const isDefended = (): boolean => {
      stalkers.dispose()
      return true
    }
    const fox = { ...attacker, start: "door", attacksFrom: ["door", "hall"], retreat: 1 }
    const { clock, stalkers, log } = setUp(fox, { isDefended })
    clock.advance(5)
    expect([log, stalkers.placeOf("fox")]).toEqual([[], "door"])
    expect(() => save({ clock })).not.toThrow()
  })
})

describe("with a night", () => {
  it("gains aggression by the hour, up to 20, on top of what is set", () => {
    const clock = new Clock()
    const night = new Night(clock, { from: 0, to: 6, duration: 60 })
    const { stalkers } = setUp({ aggression: 1, perHour: 3 }, { night }, clock)
    clock.advance(20)
    expect(stalkers.aggressionOf("fox")).toBe(7)
    stalkers.setAggression("fox", 12)
    expect(() => stalkers.setAggression("fox", 21)).toThrow(/^fox's aggression.*got 21/)
    expect(stalkers.aggressionOf("fox")).toBe(18)
    clock.advance(10)
    expect(stalkers.aggressionOf("fox")).toBe(20)
  })

  it("lands no attack at dawn or after it", () => {
    const clock = new Clock()
    const night = new Night(clock, { from: 0, to: 6, duration: 10 })
    const { stalkers, log } = setUp({ attacksFrom: ["hall"] }, { night }, clock)
    clock.advance(60)
    expect([log, stalkers.timeUntilAttack("fox")]).toEqual([["strike hall@5"], Infinity])
    expect(() => save({ clock })).not.toThrow()
  })
})

describe("refusals", () => {
  const line = { hall: ["stairs"], stairs: ["door"], door: [] }
  it.each<[string, Partial<StalkerOptions>, Options]>([
    ['"hall" adjoins "atic"', {}, { map: { hall: ["atic"] } }],
    ['"island" cannot be reached', {}, { map: { hall: [], island: [] } }],
    ['fox is given "moon"', { attacksFrom: ["moon"] }, {}],
    ['"door", which is not among its places', { places: ["hall"], attacksFrom: ["door"] }, {}],
    ['fox cannot reach "door"', { places: ["hall", "door"] }, { map: line }],
    ["fox has perHour", { perHour: 1 }, {}],
    ["fox's period", { period: 0 }, {}],
    ["fox's windUp", { windUp: -1 }, {}],
    ["fox's retreat", { retreat: 2 }, {}],
    ["owl's aggression", {}, { stalkers: { owl: { start: "hall", aggression: 21 } } }],
    ["isDefended must be a function", {}, { isDefended: undefined }],
  ])("leave no timer behind: %s", (message, fox, options) => {
    const clock = new Clock()
    expect(() => setUp(fox, options, clock)).toThrow(message)
    expect(() => save({ clock })).not.toThrow()
  })

  it("name a stalker saved in a place that is gone", () => {
    const old = setUp({ start: "attic" }, { map: { attic: [] } })
    const { clock, stalkers } = setUp({})
    const data = save({ clock: old.clock, stalkers: old.stalkers })
    expect(() => load({ clock, stalkers }, data)).toThrow(/"stalkers.fox".*attic/)
  })
})
