import type { Ability, ActiveEffect, Cast } from "@wickwork/abilities"
import fc from "fast-check"
import { describe, it } from "vitest"
import { assertExact, assertSaveable, type Recorder, type Subject } from "../../support/promises.ts"
import { makeWorld } from "./fixtures/world.ts"

type Hero = ReturnType<typeof makeWorld>
type Action = (hero: Hero) => unknown

const effect = fc.constantFrom("poison", "burn", "focus", "tank", "ward", "freeze")
const ability = fc.constantFrom("bolt", "fire", "beam", "bow")
const slot = fc.constantFrom("q", "w", "e")
const application = fc.record(
  {
    duration: fc.constantFrom(0, 0.5, 1 / 0.3, Infinity),
    strength: fc.constantFrom(0.7, 2),
    source: fc.nat(1),
  },
  { requiredKeys: [] },
)

/** Names an action by its arguments, so that a failure can be read. */
function action<Value>(values: fc.Arbitrary<Value>, act: (hero: Hero, value: Value) => unknown) {
  return values.map(
    (value): Action =>
      Object.assign((hero: Hero) => act(hero, value), {
        toString: () => `${act} with ${fc.stringify(value)}`,
      }),
  )
}

const apply = action(fc.tuple(effect, application), ({ effects }, given) => effects.apply(...given))
const use = action(ability, ({ loadout }, name) => loadout.abilities[name].use())
const anything = fc.oneof(
  { weight: 4, arbitrary: apply },
  { weight: 4, arbitrary: use },
  action(effect, ({ effects }, name) => effects.remove(name, { stacks: 1 })),
  action(fc.nat(1), ({ effects }, source) => effects.remove("debuff", { source })),
  action(ability, ({ loadout }, name) => loadout.abilities[name].shorten(0.7)),
  action(fc.boolean(), ({ caster, loadout }, stops) =>
    stops ? caster.current?.interrupt() : loadout.abilities.bow.release(),
  ),
  action(fc.tuple(ability, slot), ({ loadout }, given) => loadout.equip(...given)),
  action(slot, ({ loadout }, name) => loadout.use(name) || loadout.unequip(name)),
)

function lookAtEffect({ name, stacks, strength, source, remaining, progress, ticks, endedBy }: ActiveEffect) {
  return [name, stacks, strength, source, remaining, progress, ticks, endedBy]
}

function lookAtAbility(each: Ability) {
  const { charges, remaining, progress, blockedBy, timeUntilReady, castProgress, castRemaining } =
    each as Cast
  return [charges, remaining, progress, blockedBy, timeUntilReady, castProgress, castRemaining]
}

function build(record: Recorder) {
  const hero = makeWorld(record)
  const { clock, effects, loadout, stats, health, mana } = hero
  for (const event of ["start", "change", "tick", "end"] as const) {
    effects.on(event, (active) => record(event, lookAtEffect(active)))
  }
  for (const [name, each] of Object.entries(loadout.abilities)) {
    for (const event of ["use", "ready", "tick", "full", "finish", "interrupt"] as const) {
      ;(each as Cast).on(event, (...args) => record(name, event, ...args))
    }
  }
  loadout.on("change", record)
  stats.on("change", record)
  return {
    clock,
    parts: hero,
    apply: (act: Action) => act(hero),
    observe: () => [
      [health.value, mana.value, stats.get("haste"), loadout.slots.map((name) => loadout.nameIn(name))],
      effects.active.map(lookAtEffect),
      Object.values(loadout.abilities).map(lookAtAbility),
    ],
  }
}

describe("a hero with one of everything", () => {
  const subject: Subject<Action> = {
    actions: anything,
    longestWait: 1,
    mostActions: 25,
    runs: 30,
    build,
  }
  it("is exact", () => assertExact(subject))
  it("is saveable", () => assertSaveable(subject))

  // The save comes within 1 s of the one action, which is before either cast can finish.
  const midCast = action(fc.constantFrom("fire", "beam"), ({ loadout, effects }, name) => {
    effects.apply("poison", { source: "serpent" })
    return loadout.abilities[name].use()
  })
  it("is saveable in the middle of a cast and a poison", () =>
    assertSaveable({
      ...subject,
      actions: midCast.map(playedOut),
      longestWait: 0.25,
      mostActions: 1,
      runs: 15,
    }))
})

/** An action that starts a cast, or, if one is under way, plays on until it and the poison are over. */
function playedOut(start: Action): Action {
  return (hero) => (hero.caster.current ? hero.clock.advance(5) : start(hero))
}
