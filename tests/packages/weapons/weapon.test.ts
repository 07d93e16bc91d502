import { Clock, save } from "@wickwork/core"
import { Meter, type MeterOptions } from "@wickwork/meters"
import { Stats } from "@wickwork/stats"
import { Weapon } from "@wickwork/weapons"
import { describe, expect, it } from "vitest"

function makeSword(clock = new Clock()) {
  const energy = new Meter(clock, { max: 20 })
  const wielder = new Stats({ strength: 0, damage: 0, rate: 0, speed: 200 })
  const sword = new Weapon(clock, {
    energy,
    parts: {
      blade: { damage: 12, cost: 8, rate: 2 },
      grip: { cost: -2 },
      gem: { damage: { multiply: 1.5 } },
    },
    base: { speed: 10 },
    wielder,
    scaling: { strength: { damage: { percent: 5 } } },
  })
  return { clock, energy, wielder, sword }
}

/** A gun, and the time of each of its shots. */
function makeGun(rate: number, cost = 0, pool: MeterOptions = { max: 100 }, worksEmpty = false) {
  const clock = new Clock()
  const energy = new Meter(clock, pool)
  const gun = new Weapon(clock, { energy, worksEmpty, parts: { barrel: { rate, cost } } })
  const shots: number[] = []
  gun.on("attack", () => shots.push(clock.now))
  return { clock, energy, gun, shots }
}

describe("the sheet", () => {
  it("combines the parts, and swaps or empties a slot", () => {
    const { sword } = makeSword()
    const swapped: string[] = []
    sword.on("part", (slot) => swapped.push(slot))
    expect([sword.stats.get("damage"), sword.stats.get("cost"), sword.stats.get("projectiles")]).toEqual([
      18, 6, 1,
    ])
    sword.setPart("gem", { damage: 3, projectiles: 2 })
    expect([sword.stats.get("damage"), sword.stats.get("projectiles")]).toEqual([15, 3])
    expect(sword.getPart("gem")).toEqual({ damage: { add: 3 }, projectiles: { add: 2 } })
    sword.setPart("gem", {})
    expect([sword.stats.get("damage"), sword.getPart("gem"), swapped]).toEqual([12, {}, ["gem", "gem"]])
  })

  it("keeps cost from 0 and rate to 1,000, whatever the base asks, and takes narrower bounds", () => {
    const weapon = new Weapon(new Clock(), {
      parts: { core: { cost: -5, rate: 1e9, damage: 80 } },
      base: { cost: { min: -9 }, rate: { max: 1e9 }, damage: { max: 50 } },
    })
    expect((["cost", "rate", "damage"] as const).map((stat) => weapon.stats.get(stat))).toEqual([0, 1000, 50])
  })

  it("derives stats, and attacks once a second if nothing names a rate", () => {
    const club = new Weapon(new Clock(), {
      parts: { head: { damage: 7 } },
      base: { perSecond: { from: ["damage", "rate"], base: (damage, rate) => damage * rate } },
    })
    expect([club.stats.get("perSecond"), club.attack(), club.remaining]).toEqual([7, true, 1])
  })

  it("follows the wielder's stats and effects, and names them", () => {
    const { sword, wielder } = makeSword()
    wielder.setBase("strength", 10)
    wielder.setModifiers("sniper", { damage: { percent: 50 }, rate: { multiply: 0.5 } })
    expect([sword.stats.get("damage"), sword.stats.get("rate")]).toEqual([36, 1])
    expect(sword.stats.explain("damage").sources.map(({ source, share }) => [source, share])).toEqual([
      ["blade", 12],
      ["gem", 12],
      ["scaling:strength", 6],
      ["wielder:sniper", 6],
    ])
    wielder.clearModifiers("sniper")
    wielder.setBase("strength", 0)
    expect([sword.stats.get("damage"), sword.stats.sources]).toEqual([18, ["blade", "gem", "grip"]])
  })

  it("takes up what the wielder already has, but other stats of the same name only if asked", () => {
    const { clock, sword, wielder } = makeSword()
    wielder.setModifiers("pill", { speed: { percent: 50 }, damage: 1 })
    const bow = new Weapon(clock, { parts: { string: { speed: 10 } }, wielder, inherits: ["speed"] })
    expect([sword.stats.get("speed"), bow.stats.get("speed"), bow.stats.get("damage")]).toEqual([10, 15, 1])
    expect(() => new Weapon(clock, { parts: {}, scaling: {} })).toThrow("need a wielder")
  })

  it("previews a swap with the source of each number, and changes nothing", () => {
    const world = makeSword()
    const { sword, wielder } = world
    wielder.setModifiers("rage", { damage: 2 })
    const before = save(world)
    sword.stats.on("modifiers", () => expect.unreachable())
    const { damage, cost } = sword.preview("gem", { damage: { percent: 100 }, cost: -9 })
    expect(damage).toMatchObject({ current: 21, value: 28 })
    expect(damage.sources.map(({ source, share }) => `${source} ${share}`)).toEqual([
      "blade 12",
      "gem 14",
      "wielder:rage 2",
    ])
    expect(cost).toMatchObject({ current: 6, value: 0, clamped: 3 })
    expect(() => sword.setPart("gem", { damage: 1, cost: Number.NaN })).toThrow("cost must be")
    expect(save(world)).toEqual(before)
  })
})

describe("attacking", () => {
  it("pays 5 of 11 twice, and then is refused and spends nothing", () => {
    const { clock, energy, gun } = makeGun(2, 5, { max: 11 })
    expect([gun.attack(), energy.value, gun.blockedBy, gun.remaining]).toEqual([true, 6, "cooldown", 0.5])
    expect([gun.attack(), energy.value]).toEqual([false, 6])
    clock.advance(0.5)
    expect([gun.blockedBy, gun.attack(), energy.value]).toEqual([undefined, true, 1])
    clock.advance(0.5)
    expect([gun.attack(), gun.blockedBy, energy.value, gun.remaining, gun.attacks]).toEqual([
      false,
      "cost",
      1,
      0,
      2,
    ])
  })

  it("works with no energy left if told to, and takes what there is", () => {
    const { clock, energy, gun, shots } = makeGun(1, 5, { max: 7 }, true)
    gun.held = true
    clock.advance(2)
    expect([shots, energy.value]).toEqual([[0, 1, 2], 0])
  })

  it("keeps 7 s of a 10 s cooldown through a pause", () => {
    const { clock, gun } = makeGun(0.1)
    gun.attack()
    clock.advance(3)
    clock.setScale("pause", 0)
    clock.advance(60)
    expect(gun.remaining).toBe(7)
  })

  it("cannot be fired twice by a listener on its energy", () => {
    const { energy, gun, shots } = makeGun(1, 5, { max: 5 }, true)
    energy.on("empty", () => gun.attack())
    gun.attack()
    expect(shots).toEqual([0])
  })

  it("stops for good when disposed, and leaves no timer", () => {
    const { clock, sword, wielder } = makeSword()
    sword.held = true
    sword.dispose()
    wielder.setBase("strength", 10)
    expect([sword.attack(), sword.blockedBy, sword.stats.get("damage")]).toEqual([false, "disposed", 18])
    expect(() => save({ clock })).not.toThrow()
  })
})

describe("held", () => {
  it.each([30, 144, 1 / 480])("fires its nth shot at round(n x period), at %d fps", (fps) => {
    const { clock, gun, shots } = makeGun(7)
    gun.held = true
    for (let frame = 0; frame < Math.round(480 * fps); frame++) clock.advance(1 / fps)
    expect(shots).toEqual(Array.from({ length: 3361 }, (_, n) => Math.round((n * 1e6) / 7) / 1e6))
  })

  it("gains nothing from tapping, and has no timer once released and recovered", () => {
    const { clock, gun, shots } = makeGun(2)
    for (let tap = 0; tap < 12; tap++) {
      gun.held = false
      gun.held = true
      clock.advance(0.1)
    }
    gun.held = false
    clock.advance(5)
    expect(shots).toEqual([0, 0.5, 1])
    expect(() => save({ clock })).not.toThrow()
  })

  it("keeps the share of the cooldown that is left when the rate changes", () => {
    const { clock, gun, shots } = makeGun(1)
    gun.held = true
    clock.advance(0.5)
    gun.stats.setModifiers("frenzy", { rate: { multiply: 4 } })
    clock.advance(0.5)
    gun.stats.clearModifiers("frenzy")
    clock.advance(2)
    expect(shots).toEqual([0, 0.625, 0.875, 1.5, 2.5])
  })

  it("waits at a rate of 0, and then goes on from where it was", () => {
    const { clock, gun, shots } = makeGun(1)
    const stun = (seconds: number) => {
      gun.stats.setModifiers("stun", { rate: { override: 0 } })
      gun.held = true
      clock.advance(seconds)
      expect(gun.blockedBy).toBe("rate")
      gun.stats.clearModifiers("stun")
    }
    stun(1)
    clock.advance(0.25)
    stun(10)
    clock.advance(1)
    expect(shots).toEqual([1, 12])
  })

  it("resumes at the microsecond at which enough energy has returned, after any delay", () => {
    const { clock, gun, shots } = makeGun(10, 10, { max: 20, rate: 3, regenDelay: 0.5 })
    gun.held = true
    clock.advance(4)
    expect(shots).toEqual([0, 0.1, 3.933334])
  })

  it("resumes at once after a potion, and when the cost falls", () => {
    const { clock, energy, gun, shots } = makeGun(1, 10, { max: 20, value: 0 })
    gun.held = true
    clock.advance(1.004)
    energy.add(13)
    clock.advance(2)
    gun.setPart("barrel", { rate: 1, cost: 3 })
    clock.advance(0.5)
    expect(shots).toEqual([1.004, 3.004])
  })

  it("does not fire for energy that returns after it is released", () => {
    const { clock, gun, shots } = makeGun(1, 10, { max: 20, value: 0, rate: 10 })
    gun.held = true
    clock.advance(0.5)
    gun.held = false
    clock.advance(5)
    expect(shots).toEqual([])
  })

  it("can be released, or changed, by its own listener", () => {
    const { clock, gun, shots } = makeGun(1)
    gun.on("attack", (count) => {
      if (count === 2) gun.setPart("barrel", { rate: 2 })
      if (count === 4) gun.held = false
    })
    gun.held = true
    clock.advance(10)
    expect(shots).toEqual([0, 1, 1.5, 2])
  })
})
