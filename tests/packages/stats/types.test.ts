import { Experience, type Modifiers, Stats } from "@wickwork/stats"
import { expect, expectTypeOf, it } from "vitest"

const makeStats = () =>
  new Stats({
    strength: 10,
    speed: { max: 9 },
    carry: { from: ["strength"], base: (strength) => strength * 2 },
  })

it("infers the names of stats, and refuses a misspelt one when compiled and when run", () => {
  const stats = makeStats()
  expectTypeOf(stats).toEqualTypeOf<Stats<"strength" | "speed" | "carry">>()
  stats.on("change", (stat) => expectTypeOf(stat).toEqualTypeOf<"strength" | "speed" | "carry">())
  const boots: Modifiers<"speed"> = { speed: 1 }
  stats.setModifiers("boots", boots)
  const general: Stats = stats
  expect(general.get("speed")).toBe(1)

  const unknown = 'Unknown stat "sped"'
  // @ts-expect-error a misspelt stat
  expect(() => stats.get("sped")).toThrow(unknown)
  // @ts-expect-error a misspelt stat
  expect(() => stats.live("sped")).toThrow(unknown)
  // @ts-expect-error a misspelt stat
  expect(() => stats.explain("sped")).toThrow(unknown)
  // @ts-expect-error a misspelt stat
  expect(() => stats.setBase("sped", 1)).toThrow(unknown)
  // @ts-expect-error a misspelt stat
  expect(() => stats.setModifiers("boots", { sped: 1 })).toThrow(unknown)
  // @ts-expect-error a misspelt stat
  expect(() => new Stats({ speed: 1, dash: { from: ["sped"], base: (speed) => speed } })).toThrow(unknown)
  // @ts-expect-error a misspelt modifier
  expect(() => stats.setModifiers("boots", { speed: { precent: 1 } })).toThrow('Unknown modifier "precent"')
  // @ts-expect-error a misspelt option
  expect(() => new Stats({ speed: { mxa: 1 } })).toThrow('Unknown stat option "mxa"')
})

it("infers the names of unlocks, and checks perLevel against the stats", () => {
  const stats = makeStats()
  const experience = new Experience({ curve: [1], unlocks: { dash: 2 }, stats, perLevel: { strength: 1 } })
  experience.on("unlock", (unlock) => expectTypeOf(unlock).toEqualTypeOf<"dash">())
  const general: Experience = experience
  expect(general.level).toBe(1)
  // @ts-expect-error a misspelt unlock
  expect(() => experience.has("dahs")).toThrow('Unknown unlock "dahs"')
  // @ts-expect-error a misspelt stat
  expect(() => new Experience({ curve: [1], stats, perLevel: { strenght: 1 } })).toThrow("strenght")
})
