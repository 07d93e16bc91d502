import { defineEffects, Effects } from "@wickwork/abilities"
import { Clock } from "@wickwork/core"
import { Meter } from "@wickwork/meters"
import { Stats } from "@wickwork/stats"
import fc from "fast-check"
import { describe, expect, it } from "vitest"
import { assertExact, assertSaveable, type Subject } from "../../support/promises.ts"

const tableOf = (duration: number, speed: number, drain: number) =>
  defineEffects<{ stats: Stats<"speed">; health: Meter }>()({
    rage: { duration, stacking: "separate", modifiers: { speed }, drains: { health: drain } },
  })

function makeWorld() {
  const clock = new Clock()
  const stats = new Stats({ speed: 100 })
  const health = new Meter(clock, { max: 100 })
  const potions = new Effects(clock, { stats, health }, tableOf(1, 10, 1))
  const spells = new Effects(clock, { stats, health }, tableOf(2, 5, 2))
  return { clock, stats, health, potions, spells }
}

describe("two Effects on one target", () => {
  it("both count under one name, and each takes away only its own", () => {
    const { clock, stats, health, potions, spells } = makeWorld()
    const reading = () => [stats.get("speed"), health.netRate, stats.sources]
    potions.apply("rage")
    spells.apply("rage")
    expect(reading()).toEqual([115, -3, ["rage", "rage 2"]])
    clock.advance(1)
    spells.apply("rage")
    expect(reading()).toEqual([110, -4, ["rage 2"]])
    potions.dispose()
    expect(reading()).toEqual([110, -4, ["rage 2"]])
    clock.advance(2)
    expect(reading()).toEqual([100, 0, []])
  })

  it("leave alone an item that had the name first", () => {
    const { clock, stats, potions } = makeWorld()
    stats.setModifiers("rage", { speed: 1 })
    potions.apply("rage")
    expect(stats.get("speed")).toBe(111)
    clock.advance(1)
    expect([stats.get("speed"), stats.hasModifiers("rage"), stats.hasModifiers("rage 2")]).toEqual([
      101,
      true,
      false,
    ])
  })

  const subject: Subject<["potions" | "spells", number], null> = {
    setups: fc.constant(null),
    actions: fc.tuple(fc.constantFrom("potions", "spells"), fc.integer({ min: -1, max: 2 })),
    longestWait: 1,
    build() {
      const world = makeWorld()
      return {
        clock: world.clock,
        parts: world,
        apply: ([which, strength]) =>
          strength < 0 ? world[which].remove("rage") : world[which].apply("rage", { strength }),
        observe: () => [world.stats.explain("speed"), world.health.value, world.health.netRate],
      }
    },
  }
  it("are exact", () => assertExact(subject))
  it("can be saved at any moment", () => assertSaveable(subject))
})
