import { Random } from "@wickwork/core"
import { type Modifier, Stats } from "@wickwork/stats"
import fc from "fast-check"
import { expect, it } from "vitest"
import { seeded } from "../../support/promises.ts"

type Name = "might" | "speed" | "reach"
type Sources = Map<string, Partial<Record<Name, Modifier>>>

const makeStats = () =>
  new Stats({
    might: 0.1,
    speed: { base: 5, min: -3, max: 40 },
    reach: { from: ["might", "speed"], base: (might, speed) => might / 3 + speed },
  })

/** The formula, written out the slow way. */
function modelOf(sources: Sources, baseMight: number): Record<Name, number> {
  const workOut = (stat: Name, base: number) => {
    const all = (field: keyof Modifier) => [...sources.values()].flatMap((set) => set[stat]?.[field] ?? [])
    const sum = (field: keyof Modifier) => all(field).reduce((a, b) => a + b, 0)
    if (all("override").length > 0) return Math.min(...all("override"))
    return all("multiply").reduce((a, b) => a * b, (base + sum("add")) * (1 + sum("percent") / 100))
  }
  const might = workOut("might", baseMight)
  const speed = Math.min(40, Math.max(-3, workOut("speed", 5)))
  return { might, speed, reach: workOut("reach", might / 3 + speed) }
}

// Tenths have no exact binary form, so any dependence on order shows.
const tenths = (most: number) => fc.integer({ min: -most * 10, max: most * 10 }).map((count) => count / 10)
const modifier = fc.oneof(
  {
    weight: 8,
    arbitrary: fc.record({ add: tenths(9), percent: tenths(90), multiply: tenths(2) }, { requiredKeys: [] }),
  },
  { weight: 1, arbitrary: fc.record({ override: tenths(50) }) },
)
const source = fc.constantFrom("a", "b", "B", "10", "9", "", "__proto__")
const modifiers = fc.record({ might: modifier, speed: modifier, reach: modifier }, { requiredKeys: [] })
const step = fc.oneof(
  fc.record({ source, modifiers }),
  fc.record({ source, modifiers }),
  fc.record({ source }),
  tenths(9),
)

it("agrees with the formula, reports every change, explains itself, and keeps no trace of its past", () => {
  const property = fc.property(fc.array(step, { maxLength: 30, size: "max" }), (steps) => {
    const stats = makeStats()
    const read = (sheet: typeof stats) =>
      Object.fromEntries(sheet.names.map((stat) => [stat, sheet.get(stat)]))
    const sources: Sources = new Map()
    let baseMight = 0.1
    const heard = read(stats)
    stats.on("change", (stat, value, previous) => {
      expect([previous, value === previous]).toEqual([heard[stat], false])
      heard[stat] = value
    })

    for (const next of steps) {
      if (typeof next === "number") {
        baseMight = next
        stats.setBase("might", next)
      } else if ("modifiers" in next) {
        sources.set(next.source, next.modifiers as never)
        stats.setModifiers(next.source, next.modifiers as never)
      } else {
        sources.delete(next.source)
        stats.clearModifiers(next.source)
      }
      const model = modelOf(sources, baseMight)
      for (const stat of stats.names) {
        const { base, sources: shares, clamped } = stats.explain(stat)
        expect(stats.get(stat)).toBeCloseTo(model[stat], 6)
        expect(shares.reduce((sum, { share }) => sum + share, base + clamped)).toBeCloseTo(model[stat], 6)
      }
    }
    expect(heard).toEqual(read(stats))

    const direct = makeStats()
    for (const [name, set] of [...sources].reverse()) direct.setModifiers(name, set)
    direct.setBase("might", baseMight)
    expect(read(stats)).toEqual(read(direct))
    for (const name of sources.keys()) stats.clearModifiers(name)
    stats.setBase("might", 0.1)
    expect(read(stats)).toEqual(read(makeStats()))
  })
  fc.assert(property, seeded(150))
})

it("keeps track of many sources as they come and go, and so does its clone", () => {
  const stats = makeStats()
  const random = new Random(1)
  const sources: Sources = new Map()
  for (let turn = 0; turn < 1500; turn++) {
    // The names move on, so that most of those that leave never come back.
    const name = `aura ${Math.floor(turn / 4) + random.int(0, 30)}`
    const set = Object.fromEntries(
      random
        .shuffle(["might", "speed"])
        .slice(random.int(0, 1))
        .map((stat) => [stat, { add: random.int(1, 9) }]),
    )
    sources.set(name, set)
    stats.setModifiers(name, set)
    if (sources.size > 20) {
      const leaving = random.pick([...sources.keys()])
      sources.delete(leaving)
      stats.clearModifiers(leaving)
      expect(stats.hasModifiers(leaving)).toBe(false)
    }
    expect(stats.get("reach")).toBeCloseTo(modelOf(sources, 0.1).reach, 6)
  }
  for (const sheet of [stats, stats.clone()])
    expect(new Map(sheet.sources.map((name) => [name, sheet.getModifiers(name)]))).toEqual(sources)
})
