import { MICROS, plain } from "@wickwork/core"
import fc from "fast-check"
import { describe, test } from "vitest"
import { ENGINES, type EngineName, startEngineAtOnce } from "../../support/engines.ts"
import { assertExact, assertSaveable, type Subject } from "../../support/promises.ts"

const ACTIONS = ["dash", "bolt", "rage", "stun", "trigger", "gem", "hit", "pause", "respawn"] as const

function fight(name: EngineName): Subject<(typeof ACTIONS)[number]> {
  return {
    actions: fc.constantFrom(...ACTIONS),
    longestWait: 0.5,
    mostActions: 10,
    runs: 10,
    build(record) {
      const { k, run } = startEngineAtOnce(name)
      const clock = k.sceneClock()
      const hero = k.add([
        k.stats({ rate: 0 }),
        k.meter("mana", { max: 10, rate: 3 }),
        k.fighter({ health: { max: 20, rate: 1 }, invulnerability: 0.3 }),
      ])
      const { stats, mana, life, fighter } = hero
      const { effects } = hero.add([
        k.effects(hero, {
          rage: { duration: 0.7, period: 0.3, modifiers: { rate: 2 }, onTick: () => life.add(-1) },
          stun: { duration: 0.2 },
        }),
      ])
      const { abilities, weapon } = hero.add([
        k.abilities(
          { dash: { cooldown: 0.6, charges: 2 }, bolt: { kind: "cast", duration: 0.4, cost: [[mana, 4]] } },
          { effects, blockedWhile: ["stun"] },
        ),
        k.weapon({ parts: { blade: { rate: 3, cost: 2 }, gem: {} }, energy: mana, wielder: stats }),
      ])
      weapon.on("attack", (count) => record("attack", count))
      effects.on("end", (effect) => record("end", effect.name))
      abilities.dash.on("ready", () => record("ready"))
      abilities.bolt.on("finish", () => record("finish"))
      abilities.bolt.on("interrupt", (reason) => record("interrupt", reason))

      // The engine's own state is the game's to restore.
      const own = plain({ paused: false })
      const actions = {
        dash: () => abilities.dash.use(),
        bolt: () => abilities.bolt.use(),
        rage: () => effects.apply("rage"),
        stun: () => effects.apply("stun"),
        trigger: () => (weapon.held = !weapon.held),
        gem: () => weapon.setPart("gem", { cost: -1 }),
        hit: () => fighter.takeHit({ damage: 6 }).outcome,
        pause: () => (hero.paused = own.paused = !own.paused),
        respawn() {
          hero.destroy()
          k.add(hero)
        },
      }
      let asked = 0
      return {
        clock: {
          get now() {
            return clock.now
          },
          advance(seconds) {
            hero.paused = own.paused
            const before = Math.round(asked * MICROS)
            asked += seconds
            run((Math.round(asked * MICROS) - before) / MICROS, 4)
          },
        },
        parts: { clock, stats, mana, life, fighter, effects, abilities, weapon, own },
        apply: (action) => actions[action](),
        observe: () => [
          [mana.value, life.value, stats.get("rate"), fighter.invulnerableFor],
          [abilities.dash.remaining, abilities.bolt.castProgress, weapon.remaining],
          effects.active.map(({ remaining }) => remaining),
        ],
      }
    },
  }
}

describe.each(ENGINES)("a fight of components on %s", (name) => {
  test("is exact", () => assertExact(fight(name)))
  test("is saveable", () => assertSaveable(fight(name)))
})
