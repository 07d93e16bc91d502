import { readdirSync, readFileSync } from "node:fs"
import { describe, expect, test } from "vitest"
import { WEAPON_IDS, WEAPONS, type WeaponId } from "../../../examples/key-of-heaven/content/weapons/index.ts"
import type { ArmStat } from "../../../examples/key-of-heaven/content/weapons/weapon.ts"
import { distance } from "../../../examples/shared/combat/geometry.ts"
import { EAST, gearWith, hitsOn, only, round, WEST, Yard } from "./helpers.ts"

/** For each weapon, some stats, and then for each boss their values as it gives and at each level that follows. */
// biome-ignore format: a stage to a line
const NUMBERS: Record<WeaponId, [ArmStat[], Record<string, number[][]>]> = {
  holy: [["damage", "rate", "knockback", "aftermath"], {
    start: [[9, 4, 0, 0], [9.9, 4, 0, 0], [10.8, 4, 0, 0]],
    "greed-disciple": [[10.8, 8, 0, 0], [11.7, 8, 0, 0], [11.7, 8, 0.35, 0]],
    "golden-calf": [[11.7, 16, 0.35, 0], [12.6, 16, 0.35, 0], [12.6, 16, 0.35, 3]],
  }],
  "living-word": [["damage", "cost", "refund", "refill"], {
    start: [[24, 1.5, 0, 0], [26.4, 1.5, 0, 0], [28.8, 1.5, 0, 0]],
    "gluttony-disciple": [[28.8, 1.5, 5, 0], [31.2, 1.5, 5, 0], [31.2, 1.5, 5, 1]],
    "lord-of-flies": [[46.8, 1.5, 5, 1], [50.4, 1.5, 5, 1], [50.4, 1.5, 5, 1]],
  }],
  lamp: [["damage", "reach", "seconds"], { start: [[160, 3, 0.8]] }],
  protection: [["damage", "reach", "knockback"], {
    "sloth-disciple": [[30, 3, 3], [30, 3.5, 3], [30, 4, 3], [30, 4.5, 3]],
    "belphegor-roused": [[60, 4.5, 3], [60, 4.5, 4.5], [60, 4.5, 6]],
  }],
  freeze: [["damage", "reach", "seconds", "aftermath"], {
    "lust-disciple": [[12, 6, 5, 0], [12, 6, 7.5, 0], [12, 6, 10, 0], [12, 6, 12.5, 0], [12, 6, 15, 0]],
    "black-goat": [[48, 8, 15, 0], [48, 8, 15, 8]],
  }],
  scapegoat: [["seconds", "projectiles"], {
    "envy-disciple": [[5, 1], [7.5, 1], [10, 1], [12.5, 1], [15, 1]],
    leviathan: [[15, 2]],
  }],
  "death-penalty": [["reach", "cost", "rate", "aftermath"], {
    "wrath-disciple": [[2, 22, 0.9, 5], [2.4, 25, 0.9, 5], [2.8, 28, 0.9, 5], [3.2, 31, 0.9, 5]],
    "apollyon-destroyer": [[3.2, 31, 1.8, 5], [3.2, 31, 1.8, 7.5], [3.2, 31, 1.8, 10]],
  }],
  prayer: [["damage", "reach", "seconds", "aftermath", "smite"], {
    dracula: [[9, 3, 10, 0, 0], [9, 3.5, 10, 0, 0], [9, 4, 10, 0, 0], [9, 4.5, 10, 0, 0]],
    "satan-unbound": [[18, 4.5, 10, 0, 0], [18, 4.5, 10, 6, 0], [18, 4.5, 10, 6, 3]],
  }],
  "soul-reaper": [["damage", "rate", "aftermath"], {
    death: [[110, 1.2, 0], [110, 1.5, 0], [110, 1.8, 0], [110, 1.8, 5]],
  }],
}

function armed(id: WeaponId, level = 1, upgrades?: number): Yard {
  const yard = new Yard({ gear: gearWith(id, level, upgrades) })
  yard.tick({ select: id })
  return yard
}

test.each(WEAPON_IDS)(
  "%s has its numbers at each upgrade and level, and no level before its upgrade",
  (id) => {
    const [stats, expected] = NUMBERS[id]
    const { hero } = new Yard()
    const arm = hero.arsenal.arms[id]
    const read = () => stats.map((stat) => round(arm.weapon.stats.get(stat)))
    expect(arm.owned).toBe("start" in expected)
    const found = Object.keys(expected).map((giver) => {
      hero.growth.defeat(giver)
      const rows = [read()]
      while (arm.experience.gain(arm.experience.needed || 1e6) > 0) rows.push(read())
      return [giver, rows]
    })
    expect(Object.fromEntries(found)).toEqual(expected)
    expect(arm.experience.level).toBe(arm.experience.maxLevel)
  },
)

test.each(WEAPON_IDS)("%s drains faith, and works with none only if it is the pistol or the sword", (id) => {
  const { hero } = armed(id)
  const { weapon } = hero.arsenal.arms[id]
  hero.faith.value = 0
  expect(weapon.blockedBy).toBe(id === "holy" || id === "living-word" ? undefined : "cost")
  hero.faith.value = 100
  weapon.attack()
  expect(hero.faith.value).toBeLessThan(100)
})

test("the rules name no weapon", () => {
  const folder = new URL("../../../examples/key-of-heaven/rules/", import.meta.url)
  const source = readdirSync(folder)
    .map((name) => readFileSync(new URL(name, folder), "utf8"))
    .join()
  expect(source).toContain("class Arsenal")
  expect(WEAPON_IDS.filter((id) => source.includes(`"${id}"`) || source.includes(`arms.${id}`))).toEqual([])
})

describe(WEAPONS.holy.name, () => {
  test.each([
    [0, 8],
    [1, 16],
    [2, 32],
  ])("with %d upgrades fires %d shots in two seconds", (upgrades, shots) => {
    expect(only(armed("holy", 1, upgrades).play(1.98, { shoot: EAST }), "shot")).toHaveLength(shots)
  })

  test.each([
    ["zombie", 4, 0],
    ["zombie", 5, 0.35],
    ["lycan", 5, 0],
  ])("pushes a %s, at level %d, by %d", (kind, level, push) => {
    const yard = armed("holy", level)
    const dummy = yard.dummy(kind, 4)
    yard.tap({ shoot: EAST }, 1)
    expect(distance(dummy, yard.hero)).toBeCloseTo(4 + push)
  })

  test("at the top, burns for three seconds", () => {
    const yard = armed("holy", 7)
    const dummy = yard.dummy("zombie", 4)
    expect(hitsOn(yard.tap({ shoot: EAST }, 5), dummy)).toEqual([12.6, 6, 6, 6, 6, 6, 6])
  })
})

describe(WEAPONS["living-word"].name, () => {
  test.each([
    [1, "hit", 18.5],
    [4, "hit", 23.5],
    [4, "kill", 23.5],
    [5, "hit", 23.5],
    [5, "kill", 100],
  ])("at level %d, a %s takes faith from 20 to %d", (level, blow, faith) => {
    const yard = armed("living-word", level)
    yard.add("zombie", 1.5, 0, blow === "kill" ? 0.1 : 10)
    yard.hero.faith.value = 20
    yard.tick({ strike: EAST })
    expect(yard.hero.faith.value).toBe(faith)
  })

  test.each([
    [6, 84],
    [7, 100],
  ])("at level %d, a dash leaves %d faith", (level, faith) => {
    const yard = armed("living-word", level)
    yard.tick({ dash: true })
    expect(yard.hero.faith.value).toBe(faith)
  })
})

describe(WEAPONS.lamp.name, () => {
  test("about 2% of kills drop one", () => {
    const yard = new Yard()
    for (let kill = 0; kill < 1500; kill++) yard.slay(yard.add("zombie", 5))
    expect(yard.hero.mines.drops.length).toBeGreaterThan(18)
    expect(yard.hero.mines.drops.length).toBeLessThan(42)
  })

  test("he carries up to ten, and none into the next level", () => {
    const yard = new Yard()
    const { mines, x, y } = yard.hero
    expect(yard.tick({ mine: true })).toEqual([{ type: "denied", what: "lamp", why: "stock" }])
    mines.drops = Array.from({ length: 12 }, () => ({ x, y }))
    yard.play(1)
    expect([mines.stock.value, mines.drops.length]).toEqual([10, 2])
    expect(new Yard({ gear: yard.hero.gear }).hero.mines.stock.value).toBe(0)
  })

  test("the key lays one, and once that is armed, sets it off", () => {
    const yard = new Yard()
    const { mines, health } = yard.hero
    const [near, far] = [yard.dummy("zombie", 3), yard.dummy("zombie", -4)]
    mines.stock.value = 3
    expect(only(yard.tap({ mine: true }, 1), "mine-armed")).toHaveLength(1)
    const events = yard.tap({ mine: true })
    expect([hitsOn(events, near), hitsOn(events, far)]).toEqual([[160], []])
    expect([mines.stock.value, mines.laid.size, health.value]).toEqual([2, 0, 100])
  })

  test("an enemy on one sets it off, but only after its delay", () => {
    const yard = new Yard()
    const dummy = yard.dummy("zombie", 0.5)
    yard.hero.mines.stock.value = 1
    expect([hitsOn(yard.tap({ mine: true }, 0.7), dummy), hitsOn(yard.play(0.2), dummy)]).toEqual([[], [160]])
  })
})

test.each([
  [1, [30], [], 5],
  [6, [60], [60], 8],
])(
  "The Lord's Protection at level %d hurts and pushes all in its sphere",
  (level, nearHits, farHits, gap) => {
    const yard = armed("protection", level)
    const [near, far] = [yard.dummy("zombie", -2), yard.dummy("zombie", 0, 4.5)]
    const events = yard.tap({ shoot: EAST }, 0.5)
    expect([hitsOn(events, near), hitsOn(events, far), round(distance(near, yard.hero))]).toEqual([
      nearHits,
      farHits,
      gap,
    ])
  },
)

describe(WEAPONS.freeze.name, () => {
  test.each([
    [1, 5],
    [5, 15],
  ])("at level %d, stops the weak and halves the strong for %d seconds", (level, seconds) => {
    const yard = armed("freeze", level)
    const [weak, ...strong] = [yard.add("zombie", 5), yard.dummy("lycan", -5), yard.dummy("dracula", 0, 5)]
    const speeds = () => strong.map(({ stats, row }) => stats.get("speed") / row.speed)
    yard.tap({ shoot: EAST }, seconds - 0.1)
    expect([distance(weak, yard.hero), ...speeds()]).toEqual([5, 0.5, 0.5])
    yard.play(0.6)
    expect(distance(weak, yard.hero)).toBeLessThan(5)
    expect(speeds()).toEqual([1, 1])
  })

  test("at the top, turns enemies on each other", () => {
    const yard = armed("freeze", 6)
    const pack = [yard.add("lycan", 4, 0, 10), yard.add("lycan", 4, 3, 10)]
    const events = yard.tap({ shoot: EAST }, 7)
    const bitten = only(events, "hit").filter(({ tags }) => tags[0] === "lycan")
    expect(new Set(bitten.map(({ who }) => who.id))).toEqual(new Set(pack.map(({ id }) => id)))
  })
})

describe(WEAPONS.scapegoat.name, () => {
  test.each([
    [1, 0, 5, 1],
    [5, 1, 15, 2],
  ])("at level %d with %d upgrades, a dash leaves for %d seconds %d", (level, upgrades, seconds, count) => {
    const yard = armed("scapegoat", level, upgrades)
    expect(only(yard.tap({ dash: true }, seconds - 0.1), "image")).toHaveLength(count)
    expect(only(yard.play(0.2), "image-gone")).toHaveLength(count)
  })

  test("does so only once a minute, and not before it is won", () => {
    const yard = armed("scapegoat")
    const images = [59, 1, 0].map((wait) => only(yard.tap({ dash: true }, wait), "image").length)
    expect([...images, only(new Yard().tap({ dash: true }), "image").length]).toEqual([1, 0, 1, 0])
  })

  test("the image lures some enemies, and fights with his gun and his blade", () => {
    const yard = armed("scapegoat")
    const pack = [0, 1, 2].map((south) => yard.dummy("zombie", 5, south))
    const events = yard.tap({ move: WEST, dash: true }, 4)
    expect(pack.filter(({ target }) => target !== yard.hero)).toHaveLength(2)
    const attacks = only(events, "attack").filter(({ by }) => by !== yard.hero.id)
    expect(new Set(attacks.map(({ weapon }) => weapon))).toEqual(new Set(["holy", "living-word"]))
    expect(yard.hero.gear.weapons.scapegoat?.hits).toBe(only(events, "hit").length)
  })
})

test.each([
  [1, 5],
  [6, 10],
])("Death Penalty at level %d bursts, and leaves flames for %d seconds", (level, seconds) => {
  const yard = armed("death-penalty", level)
  const [struck, beside] = [yard.dummy("dracula", 6), yard.dummy("dracula", 6, 1.5)]
  const events = yard.tap({ shoot: EAST }, 12)
  const expected = [85, ...Array(seconds * 2).fill(5.31)]
  expect([hitsOn(events, struck), hitsOn(events, beside)]).toEqual([expected, expected])
})

describe(WEAPONS.prayer.name, () => {
  test("hurts for ten seconds where it was said", () => {
    const yard = armed("prayer")
    const [inside, outside] = [yard.dummy("zombie", 3), yard.dummy("zombie", -4)]
    const events = [...yard.tap({ shoot: EAST }), ...yard.play(12, { move: WEST })]
    expect([hitsOn(events, inside), hitsOn(events, outside)]).toEqual([Array(20).fill(9), []])
  })

  test("levels to a poison that outlasts it", () => {
    const yard = armed("prayer", 5)
    const dummy = yard.dummy("zombie", 2)
    yard.tap({ shoot: EAST }, 10.1)
    expect(hitsOn(yard.play(10), dummy)).toEqual(Array(6).fill(16))
  })

  test("at the top, kills the weak at once and badly hurts the strong", () => {
    const yard = armed("prayer", 6)
    const [weak, strong] = [yard.dummy("zombie", 2), yard.dummy("lycan", -2)]
    expect([hitsOn(yard.tap({ shoot: EAST }, 0.6), strong), weak.dead]).toEqual([[54], true])
  })
})

describe(WEAPONS["soul-reaper"].name, () => {
  test("kills all but a boss in one hit", () => {
    const yard = armed("soul-reaper")
    const [lycan, boss] = [yard.dummy("lycan", 2, -1), yard.dummy("dracula", 2, 1)]
    expect([hitsOn(yard.tap({ strike: EAST }, 1), boss), lycan.dead, boss.dead]).toEqual([[110], true, false])
  })

  test("at the top, leaves a void for five seconds that pulls and hurts", () => {
    const yard = armed("soul-reaper", 4)
    const dummy = yard.dummy("lycan", 5)
    expect(hitsOn(yard.tap({ strike: EAST }, 7), dummy)).toEqual(Array(10).fill(9.17))
    expect(distance(dummy, yard.hero)).toBeCloseTo(2.8)
  })
})
