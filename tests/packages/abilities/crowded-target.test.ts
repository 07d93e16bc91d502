import { Effects } from "@wickwork/abilities"
import { Clock, Random } from "@wickwork/core"
import { Stats } from "@wickwork/stats"
import { expect, it } from "vitest"

function setUp() {
  const clock = new Clock()
  const stats = new Stats({ power: 0 })
  const effects = new Effects(
    clock,
    { stats },
    {
      sting: { stacking: "separate", period: 2, tags: ["debuff"], modifiers: { power: 1 } },
      burn: { stacking: "separate", period: 3, tags: ["debuff"] },
    },
  )
  return { clock, stats, effects }
}

it("ticks and ends hundreds of instances by time, with ticks first and then the oldest", () => {
  const { clock, effects } = setUp()
  const random = new Random(1)
  const heard: number[][] = []
  let expected: [time: number, ends: number, source: number][] = []
  effects.on("tick", ({ source }) => heard.push([clock.now, 0, Number(source)]))
  effects.on(
    "end",
    ({ source, endedBy }) => endedBy === "expiry" && heard.push([clock.now, 1, Number(source)]),
  )
  for (let source = 0; source < 300; source++) {
    const [name, period] = random.pick([["sting", 2] as const, ["burn", 3] as const])
    const duration = random.int(1, 20)
    effects.apply(name, { duration, source })
    for (let time = period; time <= duration; time += period) expected.push([clock.now + time, 0, source])
    expected.push([clock.now + duration, 1, source])
    if (random.chance(0.05)) clock.advance(1)
    if (random.chance(0.3)) {
      const cured = random.int(0, source)
      effects.remove("debuff", { source: cured })
      expected = expected.filter(([time, , whose]) => whose !== cured || time <= clock.now)
    }
  }
  clock.advance(20)
  expect(heard).toEqual(expected.sort((a, b) => a[0] - b[0] || a[1] - b[1] || a[2] - b[2]))
})

/** The true sum of doubles, rounded once. */
function exactSum(numbers: number[]): number {
  const scale = 2 ** 200
  return Number(numbers.reduce((sum, number) => sum + BigInt(number * scale), 0n)) / scale
}

it("leaves no residue of strengths too large or too small to sum exactly", () => {
  const { clock, stats, effects } = setUp()
  effects.apply("sting", { duration: 1, strength: 9e11 })
  effects.apply("sting", { duration: 2, strength: 0.3 })
  effects.apply("sting", { duration: 3, strength: 1e-30 })
  const powers = [0, 1, 1, 1].map((seconds) => {
    clock.advance(seconds)
    return stats.get("power")
  })
  expect(powers).toEqual([9e11 + 0.3, 0.3, 1e-30, 0])
})

it.each([[[1, 2, 7]], [[0.001, 0.1, 0.7, 1, 3]]])(
  "sums strengths of %j exactly, with no residue",
  (strengths) => {
    const { clock, stats, effects } = setUp()
    const random = new Random(2)
    for (let source = 0; source < 300; source++) {
      const strength = random.pick(strengths)
      effects.apply(random.pick(["sting", "burn"] as const), {
        duration: random.range(0, 9),
        strength,
        source,
      })
      if (random.chance(0.1)) effects.remove("debuff", { stacks: 2 })
      clock.advance(0.05)
      const stings = effects.active.filter(({ name }) => name === "sting")
      const sources = effects.active.map((effect) => Number(effect.source))
      expect(stats.get("power")).toBe(exactSum(stings.map((sting) => sting.strength)))
      expect([effects.stacks("debuff"), effects.get("debuff")?.source]).toEqual([sources.length, sources[0]])
      expect(sources).toEqual([...sources].sort((a, b) => a - b))
    }
    clock.advance(9)
    expect(stats.hasModifiers("sting")).toBe(false)
  },
)

it("keeps one list of what is active until an effect starts or ends", () => {
  const { clock, effects } = setUp()
  effects.apply("sting", { duration: 3 })
  const listed = effects.active
  clock.advance(2)
  expect(effects.active).toBe(listed)
  clock.advance(1)
  expect([effects.active.length, listed.length]).toEqual([0, 1])
})
