import { Caster, Effects } from "@wickwork/abilities"
import { Clock, load, type Subscription, save } from "@wickwork/core"
import { Meter } from "@wickwork/meters"
import { Stats } from "@wickwork/stats"
import { describe, expect, test, vi } from "vitest"
import { type Context, ENGINES, startEngine } from "../../support/engines.ts"

/** What a game keeps from scene to scene, with a count of the listeners on all of it. */
function lastingThings() {
  const clock = new Clock()
  const things = {
    stats: new Stats({ strength: 1, damage: 0, rate: 0, vigour: 10 }),
    energy: new Meter(clock, { max: 10 }),
    health: new Meter(clock, { max: 10 }),
    effects: new Effects(clock, {}, { stun: {} }),
  }
  const listeners = new Set<Subscription>()
  for (const thing of Object.values(things) as { on(...args: unknown[]): Subscription }[]) {
    const on = thing.on.bind(thing)
    thing.on = (...args) => {
      const subscription = on(...args)
      listeners.add(subscription)
      return { cancel: () => listeners.delete(subscription) && subscription.cancel() }
    }
  }
  return { ...things, caster: new Caster(), listeners }
}

function addSoldier(k: Context, lasting: ReturnType<typeof lastingThings>) {
  const { stats, energy, health, effects, caster } = lasting
  const max = stats.live("vigour")
  const body = k.add([
    k.meter("mana", { max }),
    k.power({ max, consumers: {} }),
    k.fighter({ health: { max } }),
  ])
  const kit = body.add([
    k.weapon({
      parts: { blade: { damage: 10, rate: 1, cost: 1 } },
      energy,
      wielder: stats,
      scaling: { strength: { damage: 1 } },
    }),
    k.abilities({ bolt: { kind: "cast", duration: 1 } }, { effects, caster, blockedWhile: ["stun"] }),
    k.fighter({ health }),
  ])
  return { body, kit }
}

describe.each(ENGINES)("an object that leaves the scene on %s", (name) => {
  test("stops listening to all that outlives it, however it leaves", async () => {
    const { k, frame } = await startEngine(name)
    const lasting = lastingThings()
    k.scene("next", () => {})
    const ways: ((soldier: ReturnType<typeof addSoldier>) => void)[] = [
      ({ body }) => body.destroy(),
      ({ body, kit }) => {
        for (const id of ["meter:mana", "power", "fighter"]) body.unuse(id)
        for (const id of ["weapon", "abilities", "fighter"]) kit.unuse(id)
      },
      () => k.go("next"),
    ]
    for (const leave of ways) {
      const soldier = addSoldier(k, lasting)
      soldier.kit.abilities.bolt.use()
      expect(lasting.listeners.size).toBe(9)
      leave(soldier)
      frame()
      expect([lasting.listeners.size, lasting.caster.current]).toEqual([0, undefined])
    }
  })

  test("catches up when it returns, and listens again", async () => {
    const { k, run } = await startEngine(name)
    const lasting = lastingThings()
    const { stats, energy, health, effects } = lasting
    stats.setModifiers("old", { damage: 100 })
    const { body, kit } = addSoldier(k, lasting)
    const died = vi.fn()
    kit.fighter.on("died", died)

    body.destroy()
    stats.clearModifiers("old")
    stats.setModifiers("new", { damage: 20, strength: 2, vigour: 5 })
    health.value = 0
    k.add(body)
    expect([kit.weapon.stats.get("damage"), body.mana.max, body.life.max]).toEqual([33, 15, 15])
    expect([died.mock.calls.length, lasting.listeners.size]).toEqual([1, 9])

    stats.clearModifiers("new")
    energy.value = 0
    kit.weapon.held = kit.abilities.bolt.use()
    effects.apply("stun")
    energy.value = 1
    run(0.1)
    expect([kit.weapon.stats.get("damage"), body.mana.max]).toEqual([11, 10])
    expect([kit.weapon.attacks, kit.abilities.bolt.casting]).toEqual([1, false])
  })

  test("drops what a load gave its weapon, if the wielder has lost that since", async () => {
    const { k } = await startEngine(name)
    const lasting = lastingThings()
    const { stats } = lasting
    const { body, kit } = addSoldier(k, lasting)
    const parts = { clock: k.sceneClock(), stats, weapon: kit.weapon }
    stats.setModifiers("rage", { damage: 5 })
    const data = save(parts)
    stats.clearModifiers("rage")
    body.destroy()
    load(parts, data)
    stats.clearModifiers("rage")
    k.add(body)
    expect(kit.weapon.stats.get("damage")).toBe(11)
  })

  test("does not listen again with what was disposed of", async () => {
    const { k } = await startEngine(name)
    const lasting = lastingThings()
    const { body, kit } = addSoldier(k, lasting)
    const all = [body.mana, body.power, body.life, kit.weapon, kit.abilities.bolt, kit.fighter]
    for (const mechanic of all) mechanic.dispose()
    body.destroy()
    k.add(body)
    expect(lasting.listeners.size).toBe(0)
  })

  test("still dies, if a listener of its health destroys it first", async () => {
    const { k } = await startEngine(name)
    const { health } = lastingThings()
    health.on("empty", () => rat.destroy())
    const rat = k.add([k.fighter({ health })])
    const died = vi.fn()
    rat.fighter.on("died", died)
    health.value = 0
    expect(died).toHaveBeenCalledOnce()
  })

  test.each(["a call", "a tick"])("leaves no effect that another's end applies, after %s", async (cause) => {
    const { k, run } = await startEngine(name)
    const stats = new Stats({ speed: 100 })
    const onTick = (): void => aura.destroy()
    const aura = k.add([
      k.effects(
        { stats },
        {
          rush: { period: 0.1, onTick, onEnd: (_, __, effects) => effects.apply("tired") },
          tired: { duration: 1, modifiers: { speed: -50 } },
        },
      ),
    ])
    aura.effects.apply("rush")
    if (cause === "a call") aura.destroy()
    run(2, 4)
    expect([aura.exists(), aura.effects.active, stats.get("speed")]).toEqual([false, [], 100])
  })
})
