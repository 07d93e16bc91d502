import { Clock } from "@wickwork/core"
import { Night, Stalkers } from "@wickwork/night"
import { expect, expectTypeOf, it } from "vitest"

const clock = new Clock()

it("infers a night's moments", () => {
  const ordinary = new Night(clock, { from: 22, to: 6, duration: 480 })
  const stormy = new Night(clock, { from: 22, to: 6, duration: 480, at: { thunder: "01:30" } })
  ordinary.on("hour", (hour) => expectTypeOf(hour).toEqualTypeOf<number>())
  stormy.on("hour", (hour) => expectTypeOf(hour).toEqualTypeOf<number>())
  ordinary.on("dawn", () => {})
  stormy.on("thunder", () => {})
  // @ts-expect-error a misspelt moment
  stormy.on("thundre", () => {})
  // @ts-expect-error a misspelt event
  ordinary.on("down", () => {})

  const any: Night = stormy
  expect(any.hour).toBe(22)
})

it("infers places and stalkers", () => {
  const isDefended = () => true
  const stalkers = new Stalkers(clock, {
    map: { stage: ["door"], door: [] },
    stalkers: { fox: { start: "stage", attacksFrom: ["door"], aggression: 4 } },
    isDefended: (place, name) => place === "door" && name === "fox",
  })
  expectTypeOf(stalkers.placeOf("fox")).toEqualTypeOf<"stage" | "door">()
  stalkers.on("strike", (name) => expectTypeOf(name).toEqualTypeOf<"fox">())
  const general: Stalkers = stalkers
  expect(general.names).toEqual(["fox"])

  // @ts-expect-error a misspelt stalker
  expect(() => stalkers.placeOf("fix")).toThrow('"fix"')
  // @ts-expect-error a misspelt place
  expect(() => stalkers.at("dor")).toThrow('"dor"')
  // @ts-expect-error a misspelt link
  expect(() => new Stalkers(clock, { map: { a: ["c"], b: [] }, stalkers: {}, isDefended })).toThrow('"c"')
  const lost = { fox: { start: "c", aggression: 1 } } as const
  // @ts-expect-error a misspelt start
  expect(() => new Stalkers(clock, { map: { a: [] }, stalkers: lost, isDefended })).toThrow('"c"')
})

it("asks `isDefended` about attack places only, and types it so", () => {
  const asked = new Set<"west" | "east">()
  const map = { hall: ["west", "east"], west: [], east: [] } as const
  new Stalkers(clock, {
    map,
    stalkers: {
      fox: { start: "west", attacksFrom: ["west"], aggression: 20 },
      owl: { start: "east", attacksFrom: ["east"], aggression: 20 },
      cat: { start: "hall", aggression: 20 },
    },
    isDefended: (place) => asked.add(place).has(place),
  })
  clock.advance(60)
  expect([...asked]).toEqual(["west", "east"])

  const lost = { fox: { start: "hall", attacksFrom: ["wets"], aggression: 1 } } as const
  // @ts-expect-error a misspelt attack place
  expect(() => new Stalkers(clock, { map, stalkers: lost, isDefended: () => true })).toThrow('"wets"')
})
