import { Clock } from "@wickwork/core"
import { DecayingPlatform, type DecayRules, PlatformField, type PlatformOptions } from "@wickwork/platforms"
import fc from "fast-check"
import { describe, it } from "vitest"
import { assertExact, assertSaveable, type Subject } from "../../support/promises.ts"

const MOVES = ["touch", "stepOn", "stepOn", "stepOff", "block", "unblock", "unblock", "reset"] as const
const moves = fc.record({ move: fc.constantFrom(...MOVES), who: fc.constantFrom("cat", "dog") })
type Move = { move: (typeof MOVES)[number]; who: string }
type Options = PlatformOptions<string>

function optionsFor(decay: NonNullable<DecayRules["decay"]>): fc.Arbitrary<Options> {
  const stages = fc.constantFrom<Options>(
    { duration: 1 },
    { duration: 2, stages: ["a", "b", "c"] },
    { stages: { a: 0.25, b: 1 / 3, c: 1.5 } },
  )
  const respawns = fc.constantFrom(0, 0.5, 1 / 0.7, Infinity)
  return fc.tuple(stages, respawns).map(([lengths, respawn]) => ({ ...lengths, respawn, decay }))
}

function look(platform: DecayingPlatform<string>) {
  const { stage, solid, decaying, waiting, progress, stageProgress, remaining, timeUntilRespawn } = platform
  return { stage, solid, decaying, waiting, progress, stageProgress, remaining, timeUntilRespawn }
}

describe.each(["touch", "creation", "standing"] as const)("with decay by %s", (decay) => {
  const single: Subject<Move, Options> = {
    setups: optionsFor(decay),
    actions: moves,
    longestWait: 1.5,
    mostActions: 20,
    build(record, options) {
      const clock = new Clock()
      const platform = new DecayingPlatform(clock, options)
      for (const event of ["stage", "gone", "due", "waiting", "restored"] as const) {
        platform.on(event, (...args) => record(event, ...args, look(platform)))
      }
      return {
        clock,
        parts: { clock, platform },
        apply: ({ move, who }) => platform[move](who),
        observe: () => look(platform),
      }
    },
  }
  it("a platform is exact", () => assertExact(single))
  it("a platform is saveable", () => assertSaveable(single))

  const many: Subject<[order: string, index: number, Move], [Options, limited: boolean]> = {
    setups: fc.tuple(optionsFor(decay), fc.boolean()),
    actions: fc.tuple(fc.constantFrom("place", "place", "move", "move", "remove", "earn"), fc.nat(2), moves),
    longestWait: 1,
    mostActions: 20,
    build(record, [options, limited]) {
      const clock = new Clock()
      const limits = limited ? { budget: 4, capacity: 2, cooldown: 0.5 } : {}
      const field = new PlatformField<{ x: number }>(clock, { ...options, ...limits })
      for (const event of ["placed", "stage", "gone", "due", "waiting", "restored", "removed"] as const) {
        field.on(event, (...[platform]) => record(event, platform.data, look(platform)))
      }
      return {
        clock,
        parts: { clock, field },
        apply([order, index, { move, who }]) {
          if (order === "place") return field.place({ x: index })
          if (order === "earn") return field.budget++
          const platform = [...field][index % field.size]
          if (!platform) return undefined
          platform.data.x += 10
          return order === "remove" ? field.remove(platform) : platform[move](who)
        },
        observe: () => [field.budget, field.remaining, [...field].map((each) => [each.data, look(each)])],
      }
    },
  }
  it("a field is exact", () => assertExact(many))
  it("a field is saveable", () => assertSaveable(many))
})
