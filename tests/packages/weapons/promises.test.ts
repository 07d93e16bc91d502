import { rollPart } from "@wickwork/weapons"
import fc from "fast-check"
import { it } from "vitest"
import { assertExact, assertSaveable, type Subject } from "../../support/promises.ts"
import { makeWorld } from "./fixtures/world.ts"

const moves = {
  hold: ({ bow }) => (bow.held = true),
  release: ({ bow }) => (bow.held = false),
  attack: ({ bow }) => bow.attack(),
  haste: ({ stats }, size) => stats.setModifiers("haste", { rate: { percent: 37 }, strength: 1 }, size),
  stun: ({ stats }, size) => stats.setModifiers("stun", { rate: { override: 0 } }, size % 2),
  potion: ({ energy }, size) => energy.add(size * 5 - 7),
  upgrade: ({ tiers }) => tiers.upgrade(),
  loot: ({ bow, random }) => {
    const drop = rollPart(
      random,
      { any: 1 },
      { gut: { rarity: "any", modifiers: { rate: [0.1, 4], cost: [-2, 5] } } },
    )
    bow.setPart("string", drop.modifiers)
  },
  mark: ({ mark, goblins }, size) => {
    mark.target = [...goblins][size]?.fighter
  },
  spawn: ({ goblins }, size) => void goblins.spawn("goblin", 10 + size),
  remove: ({ goblins }, size) => {
    for (const goblin of [...goblins].slice(size, size + 1)) goblins.remove(goblin)
  },
  strike: ({ hero }, size) => hero.takeHit({ damage: size * 15 }).outcome,
  ward: ({ hero }, size) => (hero.wards = size),
  revive: ({ hero }) => hero.revive(),
} satisfies Record<string, (world: ReturnType<typeof makeWorld>, size: number) => unknown>

type Move = keyof typeof moves

const fight: Subject<[Move, number], boolean> = {
  setups: fc.boolean(),
  actions: fc.tuple(fc.constantFrom(...(Object.keys(moves) as Move[])), fc.nat(3)),
  longestWait: 1,
  mostActions: 20,
  build(record, startsHeld) {
    const world = makeWorld(record)
    const { clock, bow, hero, goblins, mark } = world
    bow.held = startsHeld
    return {
      clock,
      parts: world,
      apply: ([move, size]) => moves[move](world, size),
      observe: () => ({
        bow: [bow.blockedBy, bow.remaining, bow.held, bow.stats.explain("rate"), bow.stats.get("cost")],
        hero: [hero.dead, hero.invulnerableFor, hero.wards, world.health.value, world.energy.value],
        goblins: [...goblins].map(({ health, fighter }) => [health.value, fighter === mark.target]),
        growth: [world.mastery.level, world.tiers.tier],
      }),
    }
  },
}

it("a fight is exact at any frame rate", () => assertExact(fight))
it("a fight can be saved at any moment", () => assertSaveable(fight))
