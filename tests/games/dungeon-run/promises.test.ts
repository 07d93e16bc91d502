import { Clock, plain, Random } from "@wickwork/core"
import fc from "fast-check"
import { expect, test } from "vitest"
import { carefulBot } from "../../../examples/dungeon-run/bot/index.ts"
import { CLASS_NAMES, CLASSES } from "../../../examples/dungeon-run/content/classes.ts"
import { ROOMS } from "../../../examples/dungeon-run/content/rooms.ts"
import { ABILITY_SLOTS, TICK_RATE, TIMES_OF_DAY } from "../../../examples/dungeon-run/content/tuning.ts"
import {
  UPGRADE_IDS,
  UPGRADES,
  type UpgradeId,
} from "../../../examples/dungeon-run/content/upgrades/index.ts"
import type { RunInput } from "../../../examples/dungeon-run/rules/input.ts"
import { generateRoom } from "../../../examples/dungeon-run/rules/room.ts"
import { Run, type RunSetup } from "../../../examples/dungeon-run/rules/run.ts"
import { assertExact, assertSaveable, type Subject, seeded } from "../../support/promises.ts"
import { playUntil } from "./helpers.ts"

interface Scene extends RunSetup {
  room: number
  upgrades: UpgradeId[]
}

const scenes: fc.Arbitrary<Scene> = fc.record({
  seed: fc.nat(),
  time: fc.constantFrom(...TIMES_OF_DAY),
  className: fc.constantFrom(...CLASS_NAMES),
  room: fc.integer({ min: 1, max: ROOMS.length }),
  upgrades: fc.shuffledSubarray(UPGRADE_IDS, { minLength: 16 }),
})

/** A run that begins in any room, with those of the upgrades that its class could have been offered. */
function stage({ room, upgrades, ...setup }: Scene): Run {
  const run = new Run(setup)
  const categories = [CLASSES[setup.className].category, "defensive", "movement"]
  for (const id of upgrades) if (categories.includes(UPGRADES[id].category)) run.hero.powers.gain(id)
  run.enter(generateRoom(new Random(setup.seed), room, setup.time))
  run.tick()
  return run
}

function look({ phase, hero, arena, pickups, offers }: Run): unknown {
  return {
    run: [phase, pickups, offers, arena.projectiles],
    actors: [hero, ...arena.enemies].map((actor) => [
      actor.who,
      actor.facing,
      actor.pose,
      actor.health.value,
    ]),
    hero: [hero.energy.value, hero.mana.value, hero.powers.signs, hero.powers.glows],
    zones: Array.from(arena.zones, ({ shape, progress }) => [shape, progress]),
  }
}

const lean = fc.constantFrom(-1, 0, 1)
const coordinate = fc.integer({ min: -2, max: 17 })
const inputs: fc.Arbitrary<RunInput> = fc.record(
  {
    move: fc.record({ x: lean, y: lean }, { noNullPrototype: true }),
    aim: fc.record({ x: coordinate, y: coordinate }, { noNullPrototype: true }),
    attack: fc.boolean(),
    dash: fc.boolean(),
    ability: fc.constantFrom(...ABILITY_SLOTS),
    choice: fc.constantFrom({ type: "upgrade", index: 0 }, { type: "swap" }, { type: "decline" }),
  },
  { requiredKeys: [], noNullPrototype: true },
)

/** The game as the view runs it. The bot plays the first seconds, so that a fight is under way. */
const dungeonRun: Subject<RunInput, Scene> = {
  setups: scenes,
  actions: inputs,
  longestWait: 1,
  mostActions: 6,
  runs: 10,
  build(record, scene) {
    const run = stage(scene)
    playUntil(run, ({ seconds }) => seconds > 2 + (scene.seed % 5))
    const clock = new Clock()
    const latched = plain({ input: {} as RunInput })
    const ticks = clock.every(1 / TICK_RATE, () => {
      for (const event of run.tick(latched.input)) record(event)
      const { move, attack } = latched.input
      latched.input = { move, attack }
    })
    return {
      clock,
      parts: { clock, ticks, latched, run },
      apply(input) {
        latched.input = structuredClone(input)
      },
      observe: () => look(run),
    }
  },
}

test("Dungeon Run is exact at any frame rate", () => assertExact(dungeonRun))
test("Dungeon Run can be saved at any moment", () => assertSaveable(dungeonRun))

const sign = (id: UpgradeId) => (run: Run) => run.hero.powers.signs.some((each) => each.id === id)

test.each<[string, Scene["className"], number, (run: Run) => unknown]>([
  ["a spell is being cast", "mage", 3, ({ hero }) => hero.powers.caster.current],
  ["an enemy is frozen", "mage", 6, ({ arena }) => arena.enemies.some((each) => each.statuses.has("frozen"))],
  ["Cyclone Blade is charging", "sword", 3, sign("cyclone-blade")],
  ["the hero is dashing", "sword", 3, ({ hero }) => hero.dashing],
  ["an enemy is marked", "archer", 4, sign("hunting-target")],
  ["a boss is in the air", "archer", 7, ({ boss }) => boss?.travel],
  ["a boss winds up in its second phase", "archer", 14, ({ boss }) => boss?.phase === 2 && boss.windUp],
  ["the last enemy has just fallen", "sword", 1, ({ phase }) => phase === "cleared"],
  ["upgrades are on offer", "mage", 1, ({ phase }) => phase === "offer"],
  ["the swap screen is up", "archer", 1, ({ phase }) => phase === "swap"],
])("a run that is left while %s resumes exactly", (_, className, room, isMoment) => {
  const upgrades: UpgradeId[] = [
    "kuraokamis-domain",
    "cyclone-blade",
    "blade-flurry",
    "hunting-target",
    "hell-rain",
  ]
  const run = stage({
    seed: 2,
    time: "day",
    className,
    room,
    upgrades: [...upgrades, "blessed-aura", "tank"],
  })
  run.hero.fighter.wards = 50
  playUntil(run, () => Boolean(isMoment(run)))
  expect(run.over).toBe(false)

  const resumed = Run.resume(JSON.parse(JSON.stringify(run.toSaved())))
  const bot = carefulBot(0)
  const played = Array.from({ length: 900 }, () => {
    const input = bot(run)
    return { input, events: run.tick(input) }
  })
  expect(played.map(({ input }) => ({ input, events: resumed.tick(input) }))).toEqual(played)
  expect(resumed.toSaved()).toEqual(run.toSaved())
})

test("a damaged save is refused", () => {
  const saved = new Run({ seed: 1, time: "day", className: "mage" }).toSaved()
  expect(() => Run.resume({ ...saved, snapshot: { ...saved.snapshot, phase: "tea" } })).toThrow()
  expect(() => Run.resume({ ...saved, snapshot: { ...saved.snapshot, hero: {} } })).toThrow("hero")
})

test("random input never leaves an actor in a wall", () => {
  const property = fc.property(
    scenes,
    fc.array(inputs, { minLength: 60, maxLength: 60 }),
    (scene, script) => {
      const run = stage(scene)
      const { hero, arena } = run
      hero.fighter.wards = 20
      for (const input of script) {
        for (let tick = 0; tick < 20; tick++) {
          run.tick(input)
          const stuck = [hero, ...arena.enemies].find((actor) => !arena.fits(actor))
          if (stuck) throw new Error(`In a wall: ${JSON.stringify(stuck.who)}`)
        }
      }
    },
  )
  fc.assert(property, seeded(40))
})
