import { Ability, Cast, Caster, Channel, Effects, Hold } from "@wickwork/abilities"
import { Clock, save } from "@wickwork/core"
import { Meter } from "@wickwork/meters"
import { Stats } from "@wickwork/stats"
import { Fighter, Weapon } from "@wickwork/weapons"
import { describe, expect, test, vi } from "vitest"
import { type Context, ENGINES, startEngine } from "../../support/engines.ts"

const RAGE = { rage: { duration: 10, modifiers: { speed: 50 } } }

/** A hero with 10 seconds left on everything. */
function addHero(k: Context) {
  const body = k.add([k.stats({ speed: 100 }), k.fighter({ health: 20 })])
  const kit = body.add([
    k.effects(body, RAGE),
    k.abilities({ dash: { cooldown: 10 }, meteor: { kind: "cast", duration: 10 } }),
    k.weapon({ parts: { bow: { rate: 0.1 } } }),
  ])
  const { effects, abilities, weapon } = kit
  effects.apply("rage")
  abilities.dash.use()
  abilities.meteor.use()
  weapon.held = true
  body.fighter.protect(10)
  const left = () => [
    effects.get("rage")?.remaining ?? 0,
    abilities.meteor.castRemaining,
    abilities.dash.remaining,
    weapon.remaining,
    body.fighter.invulnerableFor,
  ]
  return { body, kit, left }
}

describe.each(ENGINES)("combat components on %s", (name) => {
  test("a weapon fells a fighter in five lines", async () => {
    const { k, run } = await startEngine(name)
    const { weapon } = k.add([k.weapon({ parts: { blade: { damage: 12, rate: 2 } } })])
    const ogre = k.add([k.fighter({ health: 100 })])
    weapon.on("attack", () => ogre.fighter.takeHit({ damage: weapon.stats.get("damage") }))
    ogre.fighter.on("died", () => ogre.destroy())
    weapon.held = true
    run(3.9, 24)
    expect([ogre.life.value, ogre.exists()]).toEqual([4, true])
    run(0.1)
    expect(ogre.exists()).toBe(false)
  })

  test("they stop for each kind of pause, and follow the time scale", async () => {
    const { k, run } = await startEngine(name)
    const { body, left } = addHero(k)
    run(1)
    for (const switchable of [body, k.debug]) {
      switchable.paused = true
      run(1)
      switchable.paused = false
    }
    k.sceneClock().setScale("menu", 0)
    run(1)
    k.sceneClock().clearScale("menu")
    expect(left()).toEqual([9, 9, 9, 9, 9])
    k.debug.timeScale = 3
    run(1)
    expect(left()).toEqual([6, 6, 6, 6, 6])
  })

  test("destroying ends effects, casts and firing, and cooldowns wait for the object's return", async () => {
    const { k, run } = await startEngine(name)
    const { body, kit, left } = addHero(k)
    run(1)
    body.destroy()
    run(1)
    expect([left(), body.stats.get("speed"), kit.weapon.held]).toEqual([[0, 0, 9, 9, 9], 100, false])
    expect(() => save({ clock: k.gameClock() })).not.toThrow()
    k.add(body)
    kit.effects.apply("rage")
    kit.abilities.meteor.use()
    run(1)
    expect(left()).toEqual([9, 9, 8, 8, 8])
  })

  test("removing one component leaves the others running", async () => {
    const { k, run } = await startEngine(name)
    const { body, kit, left } = addHero(k)
    kit.unuse("effects")
    run(1)
    expect([left(), body.stats.get("speed")]).toEqual([[0, 9, 9, 9, 9], 100])
  })

  test("a scene change leaves no timer, and nothing on a sheet or a caster that outlives it", async () => {
    const { k, run, frame } = await startEngine(name)
    const [stats, caster, alive] = [new Stats({ speed: 100 }), new Caster(), vi.fn()]
    k.scene("fight", () => {
      const hero = k.add([
        k.effects({ stats }, { rage: { ...RAGE.rage, period: 0.01, onTick: alive } }),
        k.abilities({ beam: { kind: "channel", duration: 9, period: 0.01 } }, { caster }),
        k.weapon({ parts: { gun: { rate: 100 } } }),
      ])
      hero.abilities.beam.on("tick", alive)
      hero.weapon.on("attack", alive)
      hero.effects.apply("rage")
      hero.weapon.held = hero.abilities.beam.use()
    })
    k.scene("menu", () => {})
    for (let count = 0; count < 20; count++) {
      k.go("fight")
      run(0.05)
      expect([stats.get("speed"), caster.current?.casting]).toEqual([150, true])
    }
    k.go("menu")
    frame()
    alive.mockClear()
    run(1)
    expect([stats.sources, caster.current, alive.mock.calls]).toEqual([[], undefined, []])
    expect(() => save({ clock: k.gameClock() })).not.toThrow()
  })

  test("an object that stays keeps everything through a scene change", async () => {
    const { k, run } = await startEngine(name)
    const { body, left } = addHero(k)
    body.use(k.stay())
    k.scene("next", () => {})
    k.go("next")
    run(1)
    expect(left()).toEqual([9, 9, 9, 9, 9])
  })

  test("an effect's tick may kill and destroy its own object", async () => {
    const { k, run } = await startEngine(name)
    const rat = k.add([k.fighter({ health: 10 })])
    const onTick = vi.fn(() => rat.life.add(-5))
    const { effects } = rat.add([k.effects(rat, { poison: { period: 0.1, onTick } })])
    rat.fighter.on("died", () => rat.destroy())
    effects.apply("poison")
    run(1, 4)
    expect([rat.exists(), onTick.mock.calls.length, effects.active]).toEqual([false, 2, []])
  })

  test("existing mechanics are only held", async () => {
    const { k, run } = await startEngine(name)
    const clock = new Clock()
    const stats = new Stats({ speed: 100 })
    const effects = new Effects(clock, { stats }, RAGE)
    const abilities = { meteor: new Cast(clock, { duration: 5 }) }
    const weapon = new Weapon(clock, { parts: {} })
    const fighter = new Fighter(clock, { health: new Meter(clock, { max: 1 }) })
    const view = k.add([
      k.stats(stats),
      k.effects(effects),
      k.abilities(abilities),
      k.weapon(weapon),
      k.fighter(fighter),
    ])
    for (const [key, given] of Object.entries({ stats, effects, abilities, weapon, fighter })) {
      expect(Reflect.get(view, key)).toBe(given)
    }
    effects.apply("rage")
    weapon.held = abilities.meteor.use()
    run(1)
    view.destroy()
    expect([stats.get("speed"), abilities.meteor.castRemaining, weapon.held]).toEqual([150, 5, true])
  })

  test("each kind of ability is made, with common options that a row may replace", async () => {
    const { k } = await startEngine(name)
    const { effects } = k.add([k.effects({}, { stun: {} })])
    const { abilities } = k.add([
      k.abilities(
        {
          dash: {},
          escape: { blockedWhile: [], caster: undefined },
          bolt: { kind: "cast", duration: 1 },
          beam: { kind: "channel", duration: 1 },
          bow: { kind: "hold", duration: 1 },
        },
        { effects, blockedWhile: ["stun"] },
      ),
    ])
    const all = Object.values(abilities)
    expect(all.map((each) => each.constructor)).toEqual([Ability, Ability, Cast, Channel, Hold])
    abilities.bolt.use()
    expect(all.map((each) => each.blockedBy)).toEqual(["busy", undefined, "busy", "busy", "busy"])
    effects.apply("stun")
    expect([abilities.dash.blockedBy, abilities.escape.blockedBy]).toEqual(["blockingTag", undefined])
  })

  test("bad input throws at the call, and names what is wrong", async () => {
    const { k } = await startEngine(name)
    const loose = k as unknown as Record<string, (...args: unknown[]) => unknown>
    const cancel = vi.fn()
    const effects = { has: () => false, on: vi.fn(() => ({ cancel })) }
    const cases: [string, unknown[], RegExp][] = [
      ["stats", [5], /stats component.*got 5/],
      ["abilities", [undefined], /abilities component.*got undefined/],
      ["abilities", [{ dash: 2 }], /"dash".*got 2/],
      ["abilities", [{ bolt: { duration: 1 } }], /"bolt".*needs a kind/],
      ["abilities", [{ a: { kind: "cast", duration: 1 }, b: { kind: "spell" } }, { effects }], /"spell"/],
      ["abilities", [{ old: new Ability(new Clock()), fresh: {} }], /only some.*old/],
      ["effects", [{ stun: {} }], /a target and a table/],
      ["weapon", [null], /weapon component.*got null/],
      ["fighter", [{}], /needs health/],
      ["fighter", [{ health: -1 }], /got -1/],
    ]
    for (const [component, args, message] of cases) expect(() => loose[component]?.(...args)).toThrow(message)
    expect([effects.on.mock.calls.length, cancel.mock.calls.length]).toEqual([2, 2])
  })

  test("each has a line for the debug view", async () => {
    const { k } = await startEngine(name)
    const { body, kit } = addHero(k)
    const lines = { ...body.inspect(), ...kit.inspect() }
    const expected = {
      stats: "speed 150",
      fighter: "20 / 20, invulnerable for 10 s",
      effects: "rage (10 s)",
      abilities: "dash busy (10 s), meteor casting",
      weapon: "cooldown (10 s); damage 0, knockback 0, cost 0, rate 0.1, projectiles 1, spread 0",
    }
    for (const [id, line] of Object.entries(expected)) {
      expect(lines[id]).toBe(name === "kaboom" ? line : `${id}: ${line}`)
    }
  })

  test("no name collides with the engine's context or its components", async () => {
    const bare = (await startEngine(name, { plugins: [] })).k
    const added = [
      "stats",
      "abilities",
      "effects",
      "weapon",
      "fighter",
      "cooldownIcon",
      "effectsRow",
      "statTooltip",
    ]
    expect(added.filter((key) => key in bare)).toEqual([])

    const { k, frame } = await startEngine(name)
    const engines = [
      ...[k.pos(), k.scale(1), k.rotate(0), k.color(), k.opacity(1), k.anchor("center"), k.z(0), k.outline()],
      ...[
        k.rect(1, 1),
        k.area(),
        k.body(),
        k.doubleJump(),
        k.timer(),
        k.health(3),
        k.state("idle"),
        k.stay(),
      ],
      ...[k.fixed(), k.offscreen(), k.move(0, 1), k.lifespan(9), k.tile({}), k.agent()],
    ]
    const ours = [
      k.stats({}),
      k.abilities({}),
      k.effects({}, {}),
      k.weapon({ parts: {} }),
      k.fighter({ health: 1 }),
    ]
    const everything = k.add([...engines, ...ours])
    expect([everything.hp(), everything.life.value]).toEqual([3, 1])
    everything.destroy()
    frame()
  })
})
