/** Derived stats, and what makes a character or a weapon stronger. No package on npm does these jobs. */
import { Clock, Random } from "@wickwork/core"
import { Experience, Stats } from "@wickwork/stats"
import {
  Mastery,
  type PartRecipe,
  partRoller,
  rollPart,
  spreadAngles,
  Tiers,
  Weapon,
} from "@wickwork/weapons"
import { besidePlain, tallying } from "./beside-plain.ts"
import type { Garbage } from "./garbage.ts"
import type { Growth } from "./growth.ts"
import { PlainSheet } from "./plain-sheet.ts"
import { count, type Race, type Runner } from "./race.ts"

const namesOf = (size: number, stem: string): string[] =>
  Array.from({ length: size }, (_, index) => `${stem}${index}`)

/** Each base stat has one derived from it. A step buffs or unbuffs one base, and reads what follows from it. */
function deriving(size: number, ours: boolean): Runner {
  const [bases, derived] = [namesOf(size, "base"), namesOf(size, "derived")]
  const follow = (base: number) => 50 + 5 * base
  const buffs = bases.map((name) => ({ [name]: { add: 3 } }))
  const table = Object.fromEntries(bases.map((name) => [name, 10]))
  const rules = Object.fromEntries(
    derived.map((name, index) => [name, { from: [bases[index] as string], base: follow }]),
  )
  const sheet = ours ? new Stats<string>({ ...table, ...rules }) : new PlainSheet(table, rules)
  return tallying((step) => {
    const index = (step >> 1) % size
    if (step % 2) sheet.clearModifiers("buff")
    else sheet.setModifiers("buff", buffs[index] ?? {})
    return sheet.get(derived[index] as string)
  })
}

function explaining(size: number, ours: boolean): Runner {
  const sheet = ours ? new Stats({ speed: 400 }) : new PlainSheet({ speed: 400 })
  for (const [index, source] of namesOf(size, "item").entries())
    sheet.setModifiers(source, { speed: index % 2 ? { percent: 25 } : { add: 8 } })
  return tallying(() => sheet.explain("speed").sources.reduce((sum, { share }) => sum + share, 0))
}

const HERO = { strength: 10, dexterity: 8, armour: 2, luck: 1, speed: 200, reach: 30, haste: 0, dodge: 0 }

function making(ours: boolean): Runner {
  return tallying(() => {
    const sheet = ours ? new Stats(HERO) : new PlainSheet(HERO)
    sheet.setModifiers("elite", { strength: { percent: 50 } })
    return sheet.get("strength")
  })
}

/** Many sources on one stat, of which one comes and goes. */
function crowded(size: number): Runner {
  const stats = new Stats({ speed: 100 })
  const sources = namesOf(size, "aura")
  for (const source of sources) stats.setModifiers(source, { speed: 1 })
  return tallying((step) => {
    stats.setModifiers(sources[step % size] as string, { speed: step % 3 })
    return stats.get("speed")
  })
}

const LAST_LEVEL = 10_000

/** A level takes `each` gains, and raises a stat. */
function levelling(each: number, ours: boolean): Runner {
  const curve = () => each
  const perLevel = { strength: { add: 2 } }
  let reached = 0
  if (ours) {
    const stats = new Stats({ strength: 10 })
    const experience = new Experience({ curve, maxLevel: LAST_LEVEL, stats, perLevel })
    experience.on("level", () => (reached += stats.get("strength")))
    return { step: () => void experience.gain(1), work: () => reached }
  }
  const hero = { level: 1, points: 0, sheet: new PlainSheet({ strength: 10 }) }
  return {
    step() {
      for (hero.points++; hero.level < LAST_LEVEL && hero.points >= curve(); ) {
        hero.points -= curve()
        hero.sheet.setModifiers("level", { strength: { add: 2 * hero.level++ } })
        reached += hero.sheet.get("strength")
      }
    },
    work: () => reached,
  }
}

const BLADE = { damage: { add: 12 }, rate: { add: 2 } }
const TIERS = {
  keen: { damage: { add: 4 } },
  swift: { rate: { percent: 50 } },
  heavy: { damage: { percent: 25 } },
}
const KILLS = [2, 3, 5]
const plainWeapon = () =>
  new PlainSheet({ damage: 0, knockback: 0, cost: 0, rate: 0, projectiles: 1, spread: 0 })

/** The whole life of a weapon: it is made, and taken through three tiers, or three levels of mastery. */
function career(by: "tiers" | "mastery", ours: boolean): Runner {
  const clock = new Clock()
  const withWickwork = (): number => {
    const sword = new Weapon(clock, { parts: { blade: BLADE } })
    if (by === "tiers") for (const tiers = new Tiers(sword, TIERS); tiers.upgrade(); );
    else {
      const mastery = new Mastery(sword, { curve: KILLS, perLevel: { damage: 2 } })
      for (let kill = 0; kill < 10; kill++) mastery.addKill()
    }
    return sword.stats.get("damage")
  }
  const byHand = (): number => {
    const sword = plainWeapon()
    sword.setModifiers("blade", BLADE)
    if (by === "tiers") for (const [name, tier] of Object.entries(TIERS)) sword.setModifiers(name, tier)
    else {
      for (let kill = 0, level = 0, points = 0; kill < 10; kill++) {
        if (++points !== KILLS[level]) continue
        points = 0
        sword.setModifiers("mastery", { damage: { add: 2 * ++level } })
      }
    }
    return sword.get("damage")
  }
  return tallying(ours ? withWickwork : byHand)
}

const GEMS = [{ damage: { percent: 50 } }, { damage: { add: 3 }, rate: { add: 1 } }] as const

/** With `previews`, the gem is only tried, and every stat is explained. */
function swapping(previews: boolean, ours: boolean): Runner {
  if (ours) {
    const sword = new Weapon(new Clock(), { parts: { blade: BLADE, gem: {} } })
    return tallying((step) => {
      const gem = GEMS[step % 2] ?? {}
      if (previews) return sword.preview("gem", gem).damage.value
      sword.setPart("gem", gem)
      return sword.stats.get("damage")
    })
  }
  const sword = plainWeapon()
  sword.setModifiers("blade", BLADE)
  return tallying((step) => {
    sword.setModifiers("gem", GEMS[step % 2] ?? {})
    if (!previews) return sword.get("damage")
    const preview = Object.fromEntries(sword.names.map((stat) => [stat, sword.explain(stat)]))
    sword.clearModifiers("gem")
    return preview.damage?.value ?? 0
  })
}

/** A buff comes or goes on the wielder. It raises the weapon's damage, and the strength that the weapon scales with. */
function wielding(ours: boolean): Runner {
  const bases = { strength: 10, damage: 0 }
  const rage = { strength: { add: 4 }, damage: { percent: 25 } }
  const toggle = (sheet: Pick<PlainSheet, "setModifiers" | "clearModifiers">, step: number) =>
    step % 2 ? sheet.clearModifiers("rage") : sheet.setModifiers("rage", rage)
  if (ours) {
    const wielder = new Stats(bases)
    const sword = new Weapon(new Clock(), {
      parts: { blade: BLADE },
      wielder,
      scaling: { strength: { damage: 2 } },
    })
    return tallying((step) => {
      toggle(wielder, step)
      return sword.stats.get("damage")
    })
  }
  const [wielder, sword] = [new PlainSheet(bases), plainWeapon()]
  sword.setModifiers("blade", BLADE)
  return tallying((step) => {
    toggle(wielder, step)
    toggle(sword, step)
    sword.setModifiers("scaling", { damage: { add: 2 * wielder.get("strength") } })
    return sword.get("damage")
  })
}

const WEIGHTS = { common: 9, rare: 3, epic: 1 }
type Rarity = keyof typeof WEIGHTS
const RARITIES = Object.entries(WEIGHTS) as [Rarity, number][]

/** The plain table is sorted by rarity once. Both draw the same numbers in the same order. */
function looting(size: number, ours: boolean, sortsOnce = false): Runner {
  const random = new Random(size)
  const all = namesOf(size, "part").map((kind, index) => ({
    kind,
    rarity: (RARITIES[index % 3] as [Rarity, number])[0],
    modifiers: { damage: [index, index + 5] as const, rate: 2 },
  }))
  const recipes: Record<string, PartRecipe<string, Rarity>> = Object.fromEntries(
    all.map((row) => [row.kind, row]),
  )
  if (ours && sortsOnce) {
    const roll = partRoller(recipes)
    return tallying(() => roll(random, WEIGHTS).modifiers.damage as number)
  }
  if (ours) return tallying(() => rollPart(random, WEIGHTS, recipes).modifiers.damage as number)
  const byRarity = Object.fromEntries(
    RARITIES.map(([name]) => [name, all.filter(({ rarity }) => rarity === name)]),
  )
  return tallying(() => {
    const { kind, rarity, modifiers } = random.pick(byRarity[random.weighted(RARITIES)] ?? [])
    const part = { kind, rarity, modifiers: { ...modifiers, damage: random.int(...modifiers.damage) } }
    return part.modifiers.damage
  })
}

function fanning(ours: boolean): Runner {
  const byHand = (projectiles: number, spread: number): number[] => {
    const angles = []
    for (let index = 0; index < projectiles; index++)
      angles.push((spread * index) / (projectiles - 1) - spread / 2)
    return angles
  }
  const fan = ours ? spreadAngles : byHand
  return tallying((step) => fan(3 + (step % 6), 30).at(-1) ?? 0)
}

const SHEET = "a plain sheet"

export const growing: Race[] = [
  ...[2, 50].map((size) =>
    besidePlain(
      `A buff comes or goes, then a derived stat is read, of ${size} derived`,
      10_000,
      (ours) => deriving(size, ours),
      SHEET,
    ),
  ),
  ...[4, 40].map((size) =>
    besidePlain(
      `\`explain\` of a stat with ${size} sources`,
      40_000 / size,
      (ours) => explaining(size, ours),
      SHEET,
    ),
  ),
  besidePlain("Making a sheet of 8 stats, with one buff", 5000, making, SHEET),
  besidePlain("A gain of experience, of which 1 in 100 brings a level", 50_000, (ours) =>
    levelling(100, ours),
  ),
  besidePlain("A gain of experience that always brings a level", 700, (ours) => levelling(1, ours)),
  besidePlain(
    "Making a weapon, and raising it through 3 `Tiers`",
    1000,
    (ours) => career("tiers", ours),
    SHEET,
  ),
  besidePlain("Making a weapon, and 10 kills of `Mastery`", 1000, (ours) => career("mastery", ours), SHEET),
  besidePlain("Swapping a weapon's part", 10_000, (ours) => swapping(false, ours), SHEET),
  besidePlain("A buff comes or goes on a weapon's wielder", 10_000, wielding, SHEET),
  besidePlain("`preview` of a weapon's part", 1000, (ours) => swapping(true, ours), SHEET),
  ...[6, 300].map((size) =>
    besidePlain(`\`rollPart\` from ${count(size)} recipes`, size > 10 ? 1000 : 5000, (ours) =>
      looting(size, ours),
    ),
  ),
  ...[6, 300].map((size) =>
    besidePlain(`A draw of a \`partRoller\` of ${count(size)} recipes`, 10_000, (ours) =>
      looting(size, ours, true),
    ),
  ),
  besidePlain("`spreadAngles` for 3 to 8 projectiles", 20_000, fanning),
]

export const growingGrowth: Growth[] = [
  { job: "A buff changes, among sources on one stat", size: 100, steps: 5000, start: crowded, needs: 10 },
  {
    job: "A buff comes or goes, among derived stats",
    size: 100,
    steps: 500_000,
    start: (size) => deriving(size, true),
    needs: 1,
  },
  { job: "`explain`, by sources", size: 100, steps: 500, start: (size) => explaining(size, true), needs: 10 },
  { job: "`rollPart`, by recipes", size: 100, steps: 1000, start: (size) => looting(size, true), needs: 10 },
  {
    job: "A draw of a `partRoller`, by recipes",
    size: 100,
    steps: 500_000,
    start: (size) => looting(size, true, true),
    needs: 1,
  },
]

export const growingGarbage: Garbage[] = [
  {
    job: "A buff comes or goes, with 2 derived stats",
    steps: 20_000,
    start: () => deriving(2, true),
    goal: 100,
  },
  { job: "A gain of experience", steps: 50_000, start: () => levelling(100, true), goal: 16 },
]
