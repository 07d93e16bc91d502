/** What a character does, one call at a time and by the crowd, beside countdowns that are visited in each frame. */
import { Ability, Cast, Channel, Cooldown, defineEffects, Effects, Hold, Loadout } from "@wickwork/abilities"
import { Clock, Random } from "@wickwork/core"
import { Meter } from "@wickwork/meters"
import { Stats } from "@wickwork/stats"
import { besidePlain, tallying } from "./beside-plain.ts"
import type { Garbage } from "./garbage.ts"
import type { Growth } from "./growth.ts"
import { PlainSheet } from "./plain-sheet.ts"
import { count, type Race, type Runner } from "./race.ts"

const FRAME = 1 / 64
const PLENTY = 2 ** 30
const COST = 4

/** One ability is tried in every frame. It goes off in one frame of `frames`. */
function using(frames: number, ours: boolean): Runner {
  if (ours) {
    const clock = new Clock()
    const mana = new Meter(clock, { max: PLENTY })
    const effects = new Effects(clock, {}, { stun: { duration: 1 } })
    const bolt = new Ability(clock, {
      cooldown: frames * FRAME,
      cost: [[mana, COST]],
      effects,
      blockedWhile: ["stun"],
    })
    return tallying(() => {
      clock.advance(FRAME)
      return bolt.use() ? mana.value : 0
    })
  }
  const mage = { mana: PLENTY, left: 0, effects: new Set<string>() }
  return tallying(() => {
    if (mage.left > 0) mage.left -= FRAME
    if (mage.left > 0 || mage.effects.has("stun") || mage.mana < COST) return 0
    mage.left = frames * FRAME
    mage.mana -= COST
    return mage.mana
  })
}

const KINDS = { cast: Cast, channel: Channel, hold: Hold }
const PERIOD = 0.5

/** Each caster casts for 1 to 3 s, pays, cools down for 4 to 8 s, and starts again. A channel ticks on the way. */
function casting(kind: keyof typeof KINDS, size: number, ours: boolean): Runner {
  const random = new Random(size)
  const plans = Array.from({ length: size }, () => ({
    duration: random.int(64, 192) * FRAME,
    cooldown: random.int(256, 512) * FRAME,
  }))
  const period = kind === "channel" ? PERIOD : Infinity
  let work = 0
  if (ours) {
    const clock = new Clock()
    for (const { duration, cooldown } of plans) {
      const mana = new Meter(clock, { max: PLENTY })
      const spell = new KINDS[kind](clock, {
        duration,
        cooldown,
        period,
        cost: [[mana, COST]],
        pay: "finish",
      })
      spell.on("tick", () => work++)
      spell.on("finish", () => (work += PLENTY - mana.value))
      spell.on("ready", () => spell.use())
      if (spell instanceof Hold) spell.on("full", () => spell.release())
      spell.use()
    }
    return { step: () => clock.advance(FRAME), work: () => work }
  }
  const casters = plans.map(({ duration, cooldown }) => {
    return { duration, cooldown, mana: PLENTY, left: duration, untilTick: period, casting: true }
  })
  const step = (): void => {
    for (const caster of casters) {
      caster.left -= FRAME
      if (caster.casting) {
        caster.untilTick -= FRAME
        if (caster.untilTick <= 0) {
          caster.untilTick += period
          work++
        }
      }
      if (caster.left > 0 || caster.mana < COST) continue
      if (caster.casting) {
        caster.mana -= COST
        work += PLENTY - caster.mana
      }
      caster.casting = !caster.casting
      caster.left = caster.casting ? caster.duration : caster.cooldown
      caster.untilTick = period
    }
  }
  return { step, work: () => work }
}

const BUFF = { speed: { percent: 25 } }

/** A target has `others` effects that stay, and one with a modifier that is applied and removed, or refreshed. */
function buffing(others: number, refreshes: boolean, ours: boolean): Runner {
  const names = Array.from({ length: others }, (_, index) => `passive${index}`)
  if (ours) {
    const clock = new Clock()
    const stats = new Stats({ speed: 100 })
    const table = defineEffects<{ stats: Stats<"speed"> }>()<string>({
      ...Object.fromEntries(names.map((name) => [name, {}])),
      haste: { duration: 5, modifiers: BUFF },
    })
    const effects = new Effects(clock, { stats }, table)
    for (const name of names) effects.apply(name)
    return tallying((step) => {
      clock.advance(FRAME)
      if (step % 2 && !refreshes) effects.remove("haste")
      else effects.apply("haste")
      return stats.get("speed") + Number(effects.has("haste"))
    })
  }
  const stats = new PlainSheet({ speed: 100 })
  const active = names.map((name) => ({ name, left: Infinity }))
  const placeOf = (name: string) => active.findIndex((effect) => effect.name === name)
  const end = (place: number) => stats.clearModifiers(active.splice(place, 1)[0]?.name ?? "")
  return tallying((step) => {
    for (let place = active.length - 1; place >= 0; place--) {
      const effect = active[place] as (typeof active)[number]
      effect.left -= FRAME
      if (effect.left <= 0) end(place)
    }
    const present = active[placeOf("haste")]
    if (step % 2 && !refreshes) end(placeOf("haste"))
    else if (present) present.left = 5
    else {
      active.push({ name: "haste", left: 5 })
      stats.setModifiers("haste", BUFF)
    }
    return stats.get("speed") + Number(placeOf("haste") >= 0)
  })
}

/** One target takes many separate poisons, and is cleansed. */
function cleansing(size: number): Runner {
  const stats = new Stats({ speed: 100 })
  const effects = new Effects(
    new Clock(),
    { stats },
    {
      poison: { duration: 5, stacking: "separate", modifiers: { speed: -0.01 } },
    },
  )
  return tallying(() => {
    for (let dose = 0; dose < size; dose++) effects.apply("poison")
    return Number(effects.remove("poison"))
  })
}

/** A target holds `size` separate poisons of unequal lengths, which tick. Each that ends is replaced. */
function festering(size: number, strength: number): Runner {
  const clock = new Clock()
  const random = new Random(size)
  const effects = new Effects(
    clock,
    { stats: new Stats({ speed: 100 }) },
    { poison: { period: 1, stacking: "separate", modifiers: { speed: -0.01 } } },
  )
  const dose = () => effects.apply("poison", { duration: random.range(1, 5), strength })
  effects.on("end", dose)
  for (let doses = 0; doses < size; doses++) dose()
  return tallying(() => {
    clock.advance(FRAME)
    return effects.stacks("poison")
  })
}

/** Four abilities of two charges share a global cooldown, and one is tried in each frame. */
function sharing(ours: boolean): Runner {
  const [cooldown, globalCooldown, charges] = [2, 0.25, 2]
  const choose = (step: number) => (step >> 4) % 4
  if (ours) {
    const clock = new Clock()
    const shares = [new Cooldown(clock, { cooldown: globalCooldown })]
    const skills = Array.from({ length: 4 }, () => new Ability(clock, { cooldown, charges, shares }))
    return tallying((step) => {
      clock.advance(FRAME)
      return Number(skills[choose(step)]?.use())
    })
  }
  const shared = { left: 0 }
  const skills = Array.from({ length: 4 }, () => ({ charges, left: cooldown }))
  return tallying((step) => {
    if (shared.left > 0) shared.left -= FRAME
    for (const skill of skills) {
      if (skill.charges === charges) continue
      skill.left -= FRAME
      if (skill.left > 0) continue
      skill.charges++
      skill.left = cooldown
    }
    const skill = skills[choose(step)]
    if (!skill?.charges || shared.left > 0) return 0
    skill.charges--
    shared.left = globalCooldown
    return 1
  })
}

const SLOTS = [1, 2, 3, 4]

/** In each step an ability is put in a slot, in place of another, and that slot is used. */
function equipping(size: number, ours: boolean): Runner {
  const names = Array.from({ length: size }, (_, index) => `spell${index}`)
  let changes = 0
  if (ours) {
    const clock = new Clock()
    const abilities = Object.fromEntries(names.map((name) => [name, new Ability(clock)]))
    const spells = new Loadout({ abilities, slots: SLOTS })
    spells.on("change", () => changes++)
    return tallying((step) => {
      const slot = (step % 4) + 1
      spells.equip(names[step % size] as string, slot)
      return changes + Number(spells.use(slot))
    })
  }
  const abilities = Object.fromEntries(names.map((name) => [name, { cooldown: 0, left: 0 }]))
  const slots: (string | undefined)[] = SLOTS.map(() => undefined)
  return tallying((step) => {
    const name = names[step % size] as string
    const from = slots.indexOf(name)
    if (from >= 0) slots[from] = slots[step % 4]
    slots[step % 4] = name
    changes++
    const ability = abilities[name]
    if (!ability || ability.left > 0) return changes
    ability.left = ability.cooldown
    return changes + 1
  })
}

export const actions: Race[] = [
  besidePlain("A frame in which an ability with a cost and a tag is used", 10_000, (ours) => using(1, ours)),
  besidePlain("A frame in which it is tried, and is ready once a second", 50_000, (ours) => using(64, ours)),
  besidePlain(
    "A frame in which one of 4 abilities with charges and a shared cooldown is tried",
    50_000,
    sharing,
  ),
  ...(["cast", "channel", "hold"] as const).flatMap((kind) =>
    [10, 10_000].map((size) =>
      besidePlain(
        `A frame with ${count(size)} casters, each of whom repeats a ${kind}`,
        size > 10 ? 128 : 50_000,
        (ours) => casting(kind, size, ours),
        "a plain loop",
      ),
    ),
  ),
  ...[2, 50].flatMap((others) => [
    besidePlain(
      `A frame in which a buff is applied or removed, beside ${others} other effects`,
      10_000,
      (ours) => buffing(others, false, ours),
    ),
    besidePlain(`A frame in which a buff is refreshed, beside ${others} other effects`, 10_000, (ours) =>
      buffing(others, true, ours),
    ),
  ]),
  ...[9, 101].map((size) =>
    besidePlain(`Swapping one of ${size} abilities into a \`Loadout\`, and using it`, 20_000, (ours) =>
      equipping(size, ours),
    ),
  ),
]

export const actionGrowth: Growth[] = [
  // The first pair of sizes has the edge of the cache between them, and the second is all past it.
  ...[1000, 10_000].map((size) => ({
    job: "A frame of casters",
    size,
    steps: 1280,
    start: (size: number) => casting("channel", size, true),
    needs: 10,
  })),
  {
    job: "Applying separate poisons to one target, then a cleanse",
    size: 50,
    steps: 100,
    start: cleansing,
    needs: 10,
  },
  ...[1, 0.7].map((strength) => ({
    job: `A frame of separate poisons of strength ${strength} that tick and end on one target`,
    size: 200,
    steps: 5000,
    start: (size: number) => festering(size, strength),
    needs: 10,
  })),
  {
    job: "A buff is applied or removed, by other effects",
    size: 50,
    steps: 200_000,
    start: (size) => buffing(size, false, true),
    needs: 1,
  },
  {
    job: "A swap in a `Loadout`, by abilities",
    size: 100,
    steps: 200_000,
    start: (size) => equipping(size + 1, true),
    needs: 1,
  },
]

export const actionGarbage: Garbage[] = [
  {
    job: "A frame in which an ability is refused",
    steps: 20_000,
    start: () => using(2 ** 30, true),
    goal: 16,
  },
  {
    job: "A frame in which an ability with a cost is used",
    steps: 20_000,
    start: () => using(1, true),
    goal: 100,
  },
  { job: "A frame with 10 casters", steps: 20_000, start: () => casting("channel", 10, true), goal: 100 },
  {
    job: "A frame in which a buff is refreshed",
    steps: 20_000,
    start: () => buffing(2, true, true),
    goal: 100,
  },
]
