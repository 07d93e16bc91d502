import { Ability, Cast, Caster, Channel, Effects, Hold, Loadout } from "@wickwork/abilities"
import { Clock, load, Random, save, Variable } from "@wickwork/core"
import { Battery, Meter, PowerGrid } from "@wickwork/meters"
import { Night, Stalkers } from "@wickwork/night"
import { DecayingPlatform, PlatformField } from "@wickwork/platforms"
import { FlowField, Platformer, Space } from "@wickwork/space"
import { Experience, Stats } from "@wickwork/stats"
import { Fighter, Mark, Mastery, Tiers, Weapon } from "@wickwork/weapons"
import { JOBS, type Job, type Kept, keeping } from "./keeping.ts"
import { count, type Race } from "./race.ts"

/** Mechanics of related kinds, in the middle of play. */
interface Sample {
  parts: object
  /** What a game without Wickwork would keep of the same state. */
  bare(): object
  /** Changes the parts that time alone would not. */
  disturb?(): void
}

/** Rows of cells that each take one tile. */
const CELLS = Array.from({ length: 18 }, (_, row) => (row % 2 ? "#." : "##").repeat(16))

const SAMPLES: Record<string, (clock: Clock, seed: number) => Sample> = {
  "a `Battery` and a `PowerGrid`"(clock, seed) {
    const battery = new Battery(clock, { lasts: 60 + seed, spares: 2 })
    const power = new PowerGrid(clock, { consumers: { door: 0.4, light: 0.2 } })
    power.switchOn("door")
    return {
      parts: { battery, power },
      bare: () => ({
        battery: { charge: battery.value, on: battery.switchedOn, spares: battery.spares },
        power: { left: power.value, door: power.isOn("door"), light: power.isOn("light") },
      }),
    }
  },

  "a `Night`, `Stalkers` and a `Random`"(clock, seed) {
    const random = new Random(seed)
    const night = new Night(clock, { from: 0, to: 6, duration: 480, at: { thunder: "01:30" } })
    const stalkers = new Stalkers(clock, {
      night,
      random,
      map: { stage: ["hall"], hall: ["door"], door: [] },
      stalkers: { fox: { start: "stage", attacksFrom: ["door"], aggression: 4 } },
      isDefended: () => false,
    })
    return {
      parts: { random, night, stalkers },
      bare: () => ({
        random: random.saveForm().state,
        left: night.remaining,
        fox: { place: stalkers.placeOf("fox"), aggression: stalkers.aggressionOf("fox") },
      }),
      disturb: () => random.next(),
    }
  },

  "a `DecayingPlatform` and a `PlatformField` of 2"(clock, seed) {
    const ledge = new DecayingPlatform(clock, { duration: 6, respawn: 2 })
    const field = new PlatformField<{ x: number }>(clock, { duration: 6 })
    ledge.touch()
    for (const x of [seed, seed + 40]) field.place({ x })
    for (const platform of field) platform.touch()
    return {
      parts: { ledge, field },
      bare: () => ({
        ledge: { left: ledge.remaining, solid: ledge.solid },
        field: [...field].map(({ data, remaining }) => ({ x: data.x, left: remaining })),
      }),
    }
  },

  "`Stats`, `Experience`, `Effects` and a `Variable`"(clock, seed) {
    const stats = new Stats({ strength: 10, speed: 500 })
    const experience = new Experience({ curve: (level) => 100 * level, stats, perLevel: { strength: 2 } })
    const effects = new Effects(clock, { stats }, { rage: { duration: 5, modifiers: { strength: 5 } } })
    const coins = new Variable(seed)
    stats.setModifiers("boots", { speed: { percent: 10 } })
    experience.gain(150 + seed)
    effects.apply("rage")
    return {
      parts: { stats, experience, effects, coins },
      bare: () => ({
        boots: stats.getModifiers("boots"),
        level: experience.level,
        points: experience.points,
        effects: effects.active.map(({ name, remaining }) => ({ name, remaining })),
        coins: coins.value,
      }),
      disturb() {
        stats.setModifiers("boots", { speed: 1 })
        experience.gain(1)
        coins.value++
      },
    }
  },

  "an `Ability` and a `Cast` in a `Loadout`"(clock, seed) {
    const caster = new Caster()
    const bolt = new Ability(clock, { cooldown: 5 + seed, charges: 2, caster })
    const fireball = new Cast(clock, { duration: 4, caster })
    const spells = new Loadout({ abilities: { bolt, fireball }, slots: [1, 2] })
    for (const name of ["bolt", "fireball"] as const) spells.equip(name)
    for (const slot of [1, 2] as const) spells.use(slot)
    return {
      parts: { caster, bolt, fireball, spells },
      bare: () => ({
        slots: [spells.nameIn(1), spells.nameIn(2)],
        bolt: { left: bolt.remaining, charges: bolt.charges },
        fireball: { casting: fireball.casting },
      }),
      disturb: () => spells.unequip(1),
    }
  },

  "a `Fighter`, a `Weapon`, `Tiers` and a `Mark`"(clock, seed) {
    const health = new Meter(clock, { max: 100 + seed })
    const hunter = new Fighter(clock, { health })
    const bow = new Weapon(clock, { parts: { limb: { damage: 12, rate: 0.2 }, gem: { damage: 3 } } })
    const tiers = new Tiers(bow, { heavy: { knockback: 40 }, burning: {} })
    const mark = new Mark(hunter, { among: () => [hunter], marked: 1.5 })
    mark.target = hunter
    hunter.takeHit({ damage: 10 })
    tiers.upgrade()
    bow.attack()
    return {
      parts: { health, hunter, bow, tiers, mark },
      bare: () => ({
        health: health.value,
        dead: hunter.dead,
        bow: { left: bow.remaining, limb: bow.getPart("limb"), gem: bow.getPart("gem"), tier: tiers.tier },
        marked: mark.target ? 0 : -1,
      }),
      disturb() {
        tiers.upgrade()
        mark.target = undefined
        hunter.takeHit({ damage: 1000 })
      },
    }
  },

  "a `Platformer`, a `Channel`, a `Hold` and a `Mastery`"(clock, seed) {
    const hero = new Platformer(new Space({}), { x: seed, y: 0, width: 1, height: 2 })
    const drain = new Channel(clock, { duration: 4, period: 0.5 })
    const bow = new Hold(clock, { duration: 3 })
    const mastery = new Mastery({ stats: new Stats({ damage: 1 }) }, { curve: [10, 25] })
    const fall = () => hero.step(1 / 64, { horizontal: 1 })
    fall()
    drain.use()
    bow.use()
    mastery.addKill()
    return {
      parts: { hero, drain, bow, mastery },
      bare: () => ({
        hero: { x: hero.x, y: hero.y, velocityX: hero.velocityX, velocityY: hero.velocityY },
        drain: drain.castProgress,
        bow: bow.castProgress,
        kills: mastery.points,
      }),
      disturb() {
        fall()
        mastery.addKill()
      },
    }
  },

  "a `Space` and a `FlowField` of 32 by 18, with a door open"(clock, seed) {
    const layout = { tiles: CELLS, tileSize: 16 }
    const space = new Space(layout)
    const field = new FlowField(layout)
    const setDoor = (open: boolean): void => {
      space.setTileOpen(2, 1, open)
      field.setTileOpen(2, 1, open)
    }
    setDoor(true)
    const closing = clock.after(1.5, () => setDoor(false))
    const target = { x: 17 + (seed % 14), y: 24 }
    field.setTarget(target)
    return {
      parts: { space, field, closing },
      bare: () => ({
        open: space.isTileOpen(2, 1) && field.isTileOpen(2, 1),
        closes: closing.remaining,
        target,
      }),
    }
  },
}

/** Any change of a digit changes it. */
function checksum(data: unknown): number {
  return Buffer.from(JSON.stringify(data)).reduce((sum, byte) => (sum * 31 + byte) % 1e9, 1)
}

function inPlay(kind: string, size: number): { clock: Clock; samples: Sample[] } {
  const clock = new Clock()
  const samples = Array.from({ length: size }, (_, seed) =>
    (SAMPLES[kind] as (typeof SAMPLES)[string])(clock, seed),
  )
  clock.advance(1)
  return { clock, samples }
}

function asMechanics(kind: string, size: number): Kept {
  const { clock, samples } = inPlay(kind, size)
  const world = { clock, all: samples.map(({ parts }) => parts) }
  return {
    save: () => JSON.stringify(save(world)),
    load: (text) => load(world, JSON.parse(text)),
    total: () => checksum(samples.map(({ bare }) => bare())),
    disturb() {
      for (const sample of samples) sample.disturb?.()
      clock.advance(1)
    },
  }
}

function asBareData(kind: string, size: number): Kept {
  let world = inPlay(kind, size).samples.map(({ bare }) => bare())
  return {
    save: () => JSON.stringify(world),
    load: (text) => (world = JSON.parse(text)),
    total: () => checksum(world),
    disturb: () => (world = []),
  }
}

function raceOf(job: Job, kind: string, size: number): Race {
  return {
    job: `${job} ${count(size)} each of ${kind}, as text`,
    steps: 500 / size,
    goal: 2,
    ours: () => keeping(asMechanics(kind, size), job),
    peers: { "JSON of bare data": () => keeping(asBareData(kind, size), job) },
  }
}

export const savingKinds: Race[] = Object.keys(SAMPLES).flatMap((kind) =>
  JOBS.map((job) => raceOf(job, kind, 100)),
)
