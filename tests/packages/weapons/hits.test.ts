import { setImmediate } from "node:timers/promises"
import { setFlagsFromString } from "node:v8"
import { runInNewContext } from "node:vm"
import { Clock, Random, save } from "@wickwork/core"
import { Meter } from "@wickwork/meters"
import { Stats } from "@wickwork/stats"
import { Fighter, type FighterOptions, Mark } from "@wickwork/weapons"
import { describe, expect, it } from "vitest"

function makeFighter(options: Partial<FighterOptions> = {}, max = 100, clock = new Clock()) {
  const health = new Meter(clock, { max })
  const fighter = new Fighter(clock, { health, ...options })
  const heard: string[] = []
  for (const name of ["hurt", "avoided", "died", "dealt", "kill"] as const)
    fighter.on(name, () => heard.push(name))
  return { clock, health, fighter, heard }
}

describe("the order of a hit", () => {
  it("is guard, deal, weak spot and damageTaken, take, shield, health", () => {
    const clock = new Clock()
    const shield = new Meter(clock, { max: 5 })
    const { fighter, health, heard } = makeFighter(
      { shield, weakSpots: { head: 3 }, damageTaken: 0.5 },
      100,
      clock,
    )
    const attacker = makeFighter()
    const seen: number[] = []
    fighter.addHook("take", (hit) => seen.push(hit.damage--))
    attacker.fighter.addHook("deal", (hit) => {
      seen.push(hit.damage)
      hit.damage += 4
    })
    fighter.addHook("guard", (hit) => seen.push(hit.damage))
    fighter.addHook("deal", () => expect.unreachable())
    fighter.on("hurt", () => seen.push(health.value))
    const hit = fighter.takeHit({ attacker: attacker.fighter, damage: 10, spot: "head" })
    expect(seen).toEqual([10, 10, 21, 85])
    expect(hit).toMatchObject({ outcome: "landed", damage: 20, absorbed: 5, dealt: 15, killed: false })
    expect([shield.value, heard, attacker.heard]).toEqual([0, ["hurt"], ["dealt"]])
  })

  it("spends the cheapest defence first, so a ward is never wasted", () => {
    const stats = new Stats({ dodge: 1 })
    const { clock, fighter, heard } = makeFighter({ dodge: stats.live("dodge"), random: new Random(1) })
    const parry = fighter.addHook("guard", (hit) => (hit.cancelled = true))
    const strike = () => fighter.takeHit({ damage: 10 }).outcome
    fighter.wards = 1
    fighter.protect(1)
    expect(strike()).toBe("invulnerable")
    clock.advance(1)
    expect(strike()).toBe("cancelled")
    parry.cancel()
    expect(strike()).toBe("dodged")
    stats.setBase("dodge", 0)
    expect([fighter.takeHit({ damage: 0 }).outcome, strike(), strike()]).toEqual([
      "landed",
      "warded",
      "landed",
    ])
    expect(heard.filter((name) => name === "avoided")).toHaveLength(4)
  })

  it("lets an unavoidable hit past all of those, but not past a shield or damageTaken", () => {
    const clock = new Clock()
    const options = { dodge: 1, random: new Random(1), damageTaken: 0.5, invulnerability: 9 }
    const { fighter } = makeFighter({ ...options, shield: new Meter(clock, { max: 2 }) }, 100, clock)
    fighter.addHook("guard", (hit) => (hit.cancelled = true))
    fighter.wards = 1
    fighter.protect(1)
    expect(fighter.takeHit({ damage: 10, unavoidable: true })).toMatchObject({ absorbed: 2, dealt: 3 })
    expect([fighter.wards, fighter.invulnerableFor]).toEqual([1, 1])
  })

  it.each(["guard", "deal", "take"] as const)("stops at a %s hook that cancels", (stage) => {
    const { fighter, health } = makeFighter()
    fighter.addHook(stage, (hit) => (hit.cancelled = true))
    fighter.addHook(stage, () => expect.unreachable())
    const hit = fighter.takeHit({ attacker: fighter, damage: 10, knockback: 5, direction: { x: 1, y: 0 } })
    expect([hit.outcome, hit.dealt, hit.push, health.value]).toEqual(["cancelled", 0, { x: 0, y: 0 }, 100])
  })
})

describe("defences", () => {
  it("a parry can strike back", () => {
    const hero = makeFighter()
    const goblin = makeFighter({}, 10)
    hero.fighter.addHook("guard", (hit) => {
      hit.cancelled = true
      hit.attacker?.takeHit({ attacker: hero.fighter, damage: 30 })
    })
    hero.fighter.takeHit({ attacker: goblin.fighter, damage: 10 })
    expect([hero.health.value, goblin.fighter.dead, hero.heard]).toEqual([
      100,
      true,
      ["dealt", "kill", "avoided"],
    ])
  })

  it("a stat takes 33% off while its modifier lasts, and armour never heals", () => {
    const stats = new Stats({ damageTaken: 1 })
    const { fighter } = makeFighter({ damageTaken: stats.live("damageTaken") }, 1000)
    stats.setModifiers("determination", { damageTaken: { percent: -33 } })
    expect(fighter.takeHit({ damage: 100 }).dealt).toBe(67)
    stats.clearModifiers("determination")
    fighter.addHook("take", (hit) => (hit.damage -= 5))
    expect([fighter.takeHit({ damage: 100 }).dealt, fighter.takeHit({ damage: 1 }).dealt]).toEqual([95, 0])
  })

  it("a dodge of 0.1 avoids a tenth, and one of 0 draws nothing", () => {
    const random = new Random(1)
    const { fighter } = makeFighter({ dodge: 0.1, random }, 1e6)
    const hits = Array.from({ length: 5000 }, () => fighter.takeHit({ damage: 1 }))
    expect(hits.filter((hit) => hit.outcome === "dodged").length / 500).toBeCloseTo(1, 1)
    const before = save(random)
    makeFighter({ random }).fighter.takeHit({ damage: 1 })
    expect(save(random)).toEqual(before)
  })

  it("a hit grants brief invulnerability, which a shorter one does not cut", () => {
    const { clock, fighter, health } = makeFighter({ invulnerability: 0.5 })
    fighter.takeHit({ damage: 10 })
    fighter.protect(0.1)
    clock.advance(0.499999)
    fighter.takeHit({ damage: 20 })
    clock.advance(0.000001)
    fighter.takeHit({ damage: 40 })
    expect(health.value).toBe(50)
  })

  it.each(["tail", "constructor"])("the spot %s is not weak", (spot) => {
    expect(makeFighter({ weakSpots: { head: 2 } }).fighter.takeHit({ damage: 10, spot }).dealt).toBe(10)
  })

  it("knockback is a unit vector times its strength, and nothing with no direction or on a boss", () => {
    const pushOf = (x: number, y: number, options = {}) =>
      makeFighter(options).fighter.takeHit({ damage: 1, knockback: 50, direction: { x, y } }).push
    expect(pushOf(-3, 4)).toEqual({ x: -30, y: 40 })
    expect(pushOf(0, 0)).toEqual({ x: 0, y: 0 })
    expect(pushOf(3, 4, { immuneTo: ["knockback"] })).toEqual({ x: 0, y: 0 })
  })
})

describe("death", () => {
  it("comes once from hits of 15 and 5 on 10 health", () => {
    const { fighter, health, heard } = makeFighter({}, 10)
    const hero = makeFighter()
    const hits = [15, 5].map((damage) => fighter.takeHit({ attacker: hero.fighter, damage }))
    expect(hits).toMatchObject([
      { dealt: 10, killed: true },
      { outcome: "ignored", killed: false },
    ])
    expect([health.value, heard, hero.heard]).toEqual([0, ["hurt", "died"], ["dealt", "kill"]])
  })

  it("comes once when a hook or a listener deals the second lethal hit", () => {
    const { fighter, health, heard } = makeFighter({}, 10)
    const hook = fighter.addHook("take", () => {
      hook.cancel()
      fighter.takeHit({ damage: 15 })
    })
    health.on("empty", () => fighter.takeHit({ damage: 15 }))
    expect([fighter.takeHit({ damage: 15 }).killed, heard]).toEqual([false, ["hurt", "died"]])
  })

  it("comes from three hits of 0.1 on 0.3 health", () => {
    const { fighter } = makeFighter({}, 0.3)
    expect([1, 2, 3].map(() => fighter.takeHit({ damage: 0.1 }).killed)).toEqual([false, false, true])
  })

  it("comes from a drain too, and lasts through regeneration until a revival", () => {
    const { clock, fighter, health, heard } = makeFighter({}, 10)
    health.rate = -10
    clock.advance(1)
    health.rate = 1
    clock.advance(1)
    expect([fighter.dead, heard]).toEqual([true, ["died"]])
    fighter.revive()
    expect([fighter.dead, health.value, fighter.takeHit({ damage: 10 }).killed]).toEqual([false, 10, true])
  })

  it("comes from a lethal hit through a shield, but a boss takes only the damage", () => {
    const shield = new Meter(new Clock(), { max: 50 })
    const reap = (options: Partial<FighterOptions>) =>
      makeFighter(options).fighter.takeHit({ damage: 30, lethal: true })
    expect(reap({ shield })).toMatchObject({ killed: true, dealt: 100, absorbed: 0 })
    expect(reap({ immuneTo: ["lethal"] })).toMatchObject({ killed: false, dealt: 30 })
  })

  it("is credited even if the target's listener throws or disposes of it", () => {
    const { fighter } = makeFighter()
    const hero = makeFighter()
    fighter.on("died", () => {
      fighter.dispose()
      throw new Error("no loot")
    })
    expect(() => fighter.takeHit({ attacker: hero.fighter, damage: 100 })).toThrow("no loot")
    expect(hero.heard).toEqual(["dealt", "kill"])
  })
})

describe("a Mark", () => {
  it("gives x1.5 on its target and x0.8 on the rest, until the target dies", () => {
    const hero = makeFighter().fighter
    const [prey, other] = [makeFighter().fighter, makeFighter().fighter]
    const mark = new Mark(hero, { among: () => [prey, other], marked: 1.5, others: 0.8 })
    const strikeBoth = (attacker = hero) =>
      [prey, other].map((target) => target.takeHit({ attacker, damage: 10 }).dealt)
    expect(strikeBoth()).toEqual([10, 10])
    mark.target = other
    mark.target = prey
    expect([strikeBoth(), strikeBoth(other)]).toEqual([
      [15, 8],
      [10, 10],
    ])
    prey.takeHit({ damage: 0, lethal: true })
    prey.revive()
    expect([mark.target, strikeBoth()]).toEqual([undefined, [10, 10]])

    mark.target = prey
    expect(() => (mark.target = hero)).toThrow("among")
    prey.dispose()
    expect(strikeBoth()).toEqual([0, 10])
    mark.dispose()
    mark.target = other
    expect(strikeBoth()).toEqual([0, 10])
  })

  it("a mark lets go of a target that has died, by the attacker's next hit", async () => {
    const [hero, other] = [makeFighter().fighter, makeFighter().fighter]
    const all = [makeFighter().fighter]
    const mark = new Mark(hero, { among: () => all, marked: 2 })
    const prey = new WeakRef(all[0] as Fighter)
    mark.target = all[0]
    all.pop()?.takeHit({ attacker: hero, damage: 100 })
    other.takeHit({ attacker: hero, damage: 1 })
    // A WeakRef keeps its target until the turn ends.
    await setImmediate()
    setFlagsFromString("--expose-gc")
    runInNewContext("gc")()
    expect([prey.deref(), mark.target]).toEqual([undefined, undefined])
  })
})

it("refuses bad input by name, and changes nothing", () => {
  const { clock, fighter, health } = makeFighter({ invulnerability: 1 })
  fighter.wards = 1
  const before = save({ clock, fighter, health })
  expect(() => fighter.takeHit({ damage: -1 })).toThrow("damage must be a finite number from 0, got -1")
  expect(() => fighter.takeHit({ damage: 1, knockback: Number.NaN })).toThrow("knockback")
  expect(() => fighter.takeHit({ damage: 1, direction: { x: Number.NaN, y: 0 } })).toThrow("direction.x")
  expect(() => fighter.protect(-1)).toThrow("seconds")
  expect(() => (fighter.wards = 0.5)).toThrow("whole number")
  expect(() => fighter.addHook("take", undefined as never)).toThrow("hook must be")
  fighter.addHook("take", (hit) => (hit.damage = Number.NaN))
  expect(() => fighter.takeHit({ damage: 1 })).toThrow("got NaN")
  expect(save({ clock, fighter, health })).toEqual(before)

  expect(() => makeFighter({ dodge: 0.1 })).toThrow("random")
  expect(() => makeFighter({ dodge: 10, random: new Random(1) })).toThrow("from 0 to 1, got 10")
  expect(() => makeFighter({ invulnerability: -1 })).toThrow("invulnerability")
  expect(() => makeFighter({ damageTaken: -1 })).toThrow("damageTaken")
  expect(() => makeFighter({ weakSpots: { head: -2 } })).toThrow("head")
  expect(() => new Mark(fighter, { among: () => [], marked: -1 })).toThrow("marked")
})
