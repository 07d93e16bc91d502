import { Cast, Caster, Effects, Loadout } from "@wickwork/abilities"
import { Clock, Random } from "@wickwork/core"
import { Meter } from "@wickwork/meters"
import { Experience, Stats } from "@wickwork/stats"
import { Fighter, Weapon } from "@wickwork/weapons"
import fc from "fast-check"
import { describe, expect, it } from "vitest"
import { assertExact, assertSaveable, type Recorder, type Subject } from "../../support/promises.ts"

describe("a loadout of weapons", () => {
  function armed() {
    const clock = new Clock()
    const [sword, bow] = [new Weapon(clock, { parts: {} }), new Weapon(clock, { parts: {} })]
    const hands = new Loadout({ abilities: { sword, bow }, slots: ["right"] })
    hands.equip("sword")
    return { clock, sword, hands }
  }

  it("attacks with the one in a slot", () => {
    const { sword, hands } = armed()
    expect([hands.use("right"), hands.use("right"), sword.attacks]).toEqual([true, false, 1])
  })

  it("stops the one that is swapped out from firing", () => {
    const { clock, sword, hands } = armed()
    sword.held = true
    hands.equip("bow", "right")
    clock.advance(5)
    expect([sword.held, sword.attacks]).toEqual([false, 1])
  })
})

it("a starting part that only scales the rate scales one attack a second", () => {
  const rateWith = (blade: { rate?: number | { add: number } }) =>
    new Weapon(new Clock(), { parts: { blade, grip: { rate: { percent: 25 } } } }).stats.get("rate")
  expect([{}, { rate: 4 }, { rate: { add: 4 } }].map(rateWith)).toEqual([1.25, 5, 5])
})

it("a fighter can be made while its stats are buffed past their range", () => {
  const clock = new Clock()
  const stats = new Stats({ dodge: 1.2, damageTaken: -0.5 })
  const fighter = new Fighter(clock, {
    health: new Meter(clock, { max: 10 }),
    random: new Random(1),
    dodge: stats.live("dodge"),
    damageTaken: stats.live("damageTaken"),
  })
  expect(fighter.takeHit({ damage: 5 }).outcome).toBe("dodged")
  expect(fighter.takeHit({ damage: 5, unavoidable: true }).dealt).toBe(0)
})

/** Effects change stats, which two meters, a weapon, a cast and a fighter follow, on a clock that stops and slows. */
function makeHero(record: Recorder) {
  const clock = new Clock()
  const own = clock.child()
  const stats = new Stats({
    might: 2,
    haste: 0,
    rate: 0,
    vigour: { from: ["might"], base: (might) => 4 + might * 3 },
  })
  const health = new Meter(own, { max: stats.live("vigour"), keep: "fraction", rate: 0.7 })
  const energy = new Meter(own, { max: stats.live("vigour"), rate: 3, regenDelay: 0.2 })
  const effects = new Effects(
    own,
    { stats, health },
    {
      rage: { duration: 0.9, stacking: "count", modifiers: { might: 1.5, haste: 35, rate: { percent: 37 } } },
      stun: { duration: 0.3, modifiers: { rate: { override: 0 } } },
      burn: { duration: 1, period: 0.25, stacking: "separate", drains: { health: 3 } },
      freeze: {
        duration: 0.4,
        clock: () => clock,
        onStart: () => own.setScale("freeze", 0),
        onEnd(_, __, all) {
          own.clearScale("freeze")
          all.apply("stun")
        },
      },
    },
  )
  const scaling = { might: { cost: 0.5 } }
  const sword = new Weapon(own, { parts: { blade: { rate: 3 } }, energy, wielder: stats, scaling })
  const caster = new Caster()
  const common = {
    effects,
    caster,
    blockedWhile: ["stun"],
    haste: stats.live("haste"),
    cooldown: 0.8,
  } as const
  const bolt = new Cast(own, { ...common, duration: 0.5, cost: [[energy, stats.live("might")]] })
  const nova = new Cast(own, { ...common, duration: 0.7, charges: 2, pay: "start" })
  const fighter = new Fighter(own, { health, invulnerability: 0.2 })
  const experience = new Experience({ curve: [3, 5, 8], stats, perLevel: { might: 1 } })

  sword.on("attack", () => record("attack", experience.gain(1)))
  bolt.on("finish", () => record("bolt", effects.apply("rage")))
  nova.on("interrupt", (reason) => record("interrupt", reason))
  effects.on("tick", () => record("tick", fighter.takeHit({ damage: 1 }).outcome))
  fighter.on("died", () => {
    record("died")
    effects.clear({ followUps: false })
    fighter.revive()
  })
  return { clock, own, stats, health, energy, effects, sword, caster, bolt, nova, fighter, experience }
}

const moves = {
  rage: ({ effects }) => effects.apply("rage"),
  stun: ({ effects }) => effects.apply("stun"),
  burn: ({ effects }) => effects.apply("burn"),
  freeze: ({ effects }) => effects.apply("freeze"),
  trigger: ({ sword }) => (sword.held = !sword.held),
  bolt: ({ bolt }) => bolt.use(),
  nova: ({ nova }) => nova.use(),
  hit: ({ fighter }) => fighter.takeHit({ damage: 7 }).outcome,
  slow: ({ own }) => own.setScale("slow", own.scale === 1 ? 0.37 : 1),
} satisfies Record<string, (hero: ReturnType<typeof makeHero>) => unknown>

const hero: Subject<keyof typeof moves, number> = {
  setups: fc.nat(),
  actions: fc.constantFrom(...(Object.keys(moves) as (keyof typeof moves)[])),
  longestWait: 0.6,
  mostActions: 24,
  build(record, seed) {
    const world = makeHero(record)
    const { clock, stats, health, energy, sword, caster, bolt, nova } = world
    return {
      clock,
      parts: Object.fromEntries(new Random(seed).shuffle(Object.entries(world))),
      apply: (move) => moves[move](world),
      observe: () => ({
        meters: [health.value, energy.value, health.max - stats.get("vigour")],
        sword: [sword.blockedBy, sword.remaining, sword.stats.get("rate"), sword.stats.get("cost")],
        casts: [bolt, nova].map((cast) => [cast.blockedBy, cast.remaining, cast === caster.current]),
      }),
    }
  },
}

describe("stats, effects, casts, a weapon and a fighter together", () => {
  it("are exact at any frame rate", () => assertExact(hero))
  it("can be saved at any moment, with the parts in any order", () => assertSaveable(hero))
})
