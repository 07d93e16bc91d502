import fc from "fast-check"
import { it } from "vitest"
import { assertExact, assertSaveable, type Subject } from "../../support/promises.ts"
import { makeWorld } from "./fixtures/world.ts"

const moves = {
  ring: ({ stats }, size) => stats.setModifiers("ring", { strength: { add: 0.1, multiply: 1.1 } }, size),
  boots: ({ stats }, size) => stats.setModifiers("boots", { strength: 0.7, speed: { percent: 33.3 } }, size),
  cart: ({ stats }, size) => stats.setModifiers("cart", { speed: { override: 0 } }, size % 2),
  train: ({ stats }, size) => stats.setBase("strength", size / 3),
  gain: ({ experience }, size) => experience.gain(size * 7.7),
  cap: ({ experience }, size) => (experience.cap = Math.max(experience.level, size + 1)),
} satisfies Record<string, (world: ReturnType<typeof makeWorld>, size: number) => unknown>

type Move = keyof typeof moves

const hero: Subject<[Move, number]> = {
  actions: fc.tuple(fc.constantFrom(...(Object.keys(moves) as Move[])), fc.nat(3)),
  build(record) {
    const world = makeWorld()
    const { clock, stats, health, experience } = world
    stats.on("change", record)
    stats.on("modifiers", record)
    experience.on("level", record)
    experience.on("unlock", record)
    return {
      clock,
      parts: world,
      apply: ([move, size]) => moves[move](world, size),
      observe: () => [
        stats.explain("maxHealth"),
        stats.get("speed"),
        health.value,
        experience.progress,
        experience.cap,
      ],
    }
  },
}

it("stats and levels are exact at any frame rate", () => assertExact(hero))
it("stats and levels can be saved at any moment", () => assertSaveable(hero))
