import { Clock, Collection, load, plain, Random, SaveSlot, type SlotStorage, save } from "@wickwork/core"
import { Meter } from "@wickwork/meters"
import { Pool } from "@wickwork/space"
import { z } from "zod"
import { besidePlain, tallying } from "./beside-plain.ts"
import { type Garbage, garbageOf } from "./garbage.ts"
import type { Growth } from "./growth.ts"
import { JOBS, type Job, type Kept, keeping, sum } from "./keeping.ts"
import { count, type Race, type Runner } from "./race.ts"

/** Half are meters, of which one in four is draining, and half are running timers. */
function mechanics(size: number): Kept {
  const clock = new Clock()
  const meters = Array.from(
    { length: size / 2 },
    (_, n) => new Meter(clock, { max: 100, rate: n % 4 ? 0 : -1 }),
  )
  const timers = Array.from({ length: size / 2 }, (_, n) => clock.every(2 + (n % 7), () => {}))
  const world = { clock, meters, timers }
  return {
    save: () => JSON.stringify(save(world)),
    load: (text) => load(world, JSON.parse(text)),
    total: () => sum(meters, (meter) => meter.value) + sum(timers, (timer) => timer.remaining),
    disturb: () => clock.advance(1),
  }
}

/** The same world as bare data, which JSON takes whole and nothing checks. */
function bareData(size: number): Kept {
  let world = {
    meters: Array.from({ length: size / 2 }, (_, n) => ({ value: 100, max: 100, rate: n % 4 ? 0 : -1 })),
    timers: Array.from({ length: size / 2 }, (_, n) => ({ period: 2 + (n % 7), left: 2 + (n % 7) })),
  }
  return {
    save: () => JSON.stringify(world),
    load: (text) => (world = JSON.parse(text)),
    total: () => sum(world.meters, (meter) => meter.value) + sum(world.timers, (timer) => timer.left),
    disturb() {
      for (const timer of world.timers) timer.left--
    },
  }
}

/** Squads that each hold a collection, and list one part twice: the most that saving has to check. */
function squads(size: number): Kept {
  const clock = new Clock()
  const all = new Collection({
    squad() {
      const morale = new Meter(clock, { max: 100, rate: -1 })
      return { morale, leader: { morale }, bats: new Collection({ bat: (x: number) => plain({ x }) }) }
    },
  })
  for (let each = 0; each < size; each++) all.spawn("squad").bats.spawn("bat", each)
  return {
    save: () => JSON.stringify(save({ clock, all })),
    load: (text) => load({ clock, all }, JSON.parse(text)),
    total: () => sum(all, (squad) => squad.morale.value),
    disturb: () => clock.advance(1),
  }
}

function keepingRace(job: Job, size: number): Race {
  return {
    job: `${job} ${count(size)} mechanics, as text`,
    steps: Math.ceil(20_000 / size),
    rounds: size > 10_000 ? 3 : undefined,
    goal: 2,
    ours: () => keeping(mechanics(size), job),
    peers: { "JSON of bare data": () => keeping(bareData(size), job) },
  }
}

/** Both sides hold the same data, so their texts are nearly the same. */
function plainRace(job: Job, size: number): Race {
  const makeBag = () => Array.from({ length: size }, (_, n) => ({ name: `item${n}`, level: n % 9 }))
  const runner = (hero: { bag: Progress["bag"] }, keep: Pick<Kept, "save" | "load">) =>
    keeping({ ...keep, total: () => sum(hero.bag, (item) => item.level), disturb: () => hero.bag.pop() }, job)
  return {
    job: `${job} \`plain\` data of ${count(size)} items, as text`,
    steps: 20_000 / size,
    goal: 2,
    ours: (hero = plain({ bag: makeBag() })) =>
      runner(hero, { save: () => JSON.stringify(save(hero)), load: (text) => load(hero, JSON.parse(text)) }),
    peers: {
      "JSON alone": (hero = { bag: makeBag() }) =>
        runner(hero, {
          save: () => JSON.stringify(hero),
          load: (text) => Object.assign(hero, JSON.parse(text)),
        }),
    },
  }
}

/** The bare list has five numbers for each item, where a pool saves every one of its columns. */
function poolRace(job: Job, size: number): Race {
  const random = new Random(size)
  const shots = Array.from({ length: size }, () => ({
    x: random.range(0, 1000),
    y: random.range(0, 1000),
    velocityX: random.range(-200, 200),
    velocityY: random.range(-200, 200),
    lifetime: random.range(1, 2),
  }))
  return {
    job: `${job} a \`Pool\` of ${count(size)}, as text`,
    steps: 5000 / size,
    goal: 2,
    ours() {
      const pool = new Pool()
      for (const shot of shots) pool.spawn(shot)
      const total = (): number => {
        let total = 0
        pool.forEach(({ x }) => {
          total += x
        })
        return total
      }
      const text = {
        save: () => JSON.stringify(save(pool)),
        load: (text: string) => load(pool, JSON.parse(text)),
      }
      return keeping({ ...text, total, disturb: () => pool.clear() }, job)
    },
    peers: {
      "JSON of bare data": (list = shots) =>
        keeping(
          {
            save: () => JSON.stringify(list),
            load: (text) => (list = JSON.parse(text)),
            total: () => sum(list, ({ x }) => x),
            disturb: () => (list = []),
          },
          job,
        ),
    },
  }
}

function inMemory(): SlotStorage {
  const texts = new Map<string, string>()
  return {
    getItem: (key) => texts.get(key) ?? null,
    setItem: (key, text) => texts.set(key, text),
    removeItem: (key) => texts.delete(key),
  }
}

const schema = z.object({
  coins: z.number(),
  bag: z.array(z.object({ name: z.string(), level: z.number() })),
})
type Progress = z.infer<typeof schema>

function slotRace(size: number): Race {
  const bag = Array.from({ length: size }, (_, n) => ({ name: `item${n}`, level: n % 9 }))
  const runner = (slot: { read(): Progress | undefined; write(data: Progress): void }): Runner => ({
    step: () => slot.write({ coins: (slot.read()?.coins ?? 0) + 1, bag }),
    work: () => slot.read()?.coins ?? 0,
  })
  const byHand = (storage: SlotStorage) => ({
    read() {
      const text = storage.getItem("game")
      return text === null ? undefined : schema.parse(JSON.parse(text).data)
    },
    write: (data: Progress) =>
      storage.setItem("game", JSON.stringify({ version: 1, data: schema.parse(data) })),
  })
  return {
    job: `Reading and writing a slot of ${count(size)} items, with a schema`,
    steps: 5000 / size,
    goal: 2,
    ours: () => runner(new SaveSlot(inMemory(), "game", { schema })),
    peers: { "JSON and Zod": () => runner(byHand(inMemory())) },
  }
}

/** The slot holds the version before, whose coins were called gold. */
function migrationRace(size: number): Race {
  type Old = Omit<Progress, "coins"> & { gold: number }
  const old: Old = { gold: 7, bag: Array.from({ length: size }, (_, n) => ({ name: `item${n}`, level: 1 })) }
  const migrate = ({ gold, bag }: Old): Progress => ({ coins: gold, bag })
  const start = (ours: boolean): Runner => {
    const storage = inMemory()
    if (ours) {
      new SaveSlot(storage, "game").write(old)
      const slot = new SaveSlot(storage, "game", { version: 2, schema, migrations: { 1: migrate } })
      return tallying(() => slot.read()?.coins ?? 0)
    }
    storage.setItem("game", JSON.stringify({ version: 1, data: old }))
    return tallying(() => {
      const { version, data } = JSON.parse(storage.getItem("game") as string)
      return schema.parse(version < 2 ? migrate(data) : data).coins
    })
  }
  return besidePlain(`Reading a slot of ${count(size)} items, through a migration`, 50, start, "JSON and Zod")
}

/**
 * Each frame moves every bat. One in fifty has flown far enough, and is replaced. Each side has its own loop, as a
 * game would: one that met two sorts of iterator would allocate for every bat.
 */
function flockRace(size: number): Race {
  const places = Array.from({ length: size }, (_, n) => n % 50)
  return {
    job: `A frame over a collection of ${count(size)}, in which one in 50 is replaced`,
    steps: 3e5 / size,
    goal: 2,
    ours() {
      const bats = new Collection({ bat: (x: number) => plain({ x }) })
      for (const x of places) bats.spawn("bat", x)
      let replaced = 0
      return {
        step() {
          for (const bat of bats) {
            if (++bat.x < 50) continue
            bats.remove(bat)
            bats.spawn("bat", -1)
            replaced++
          }
        },
        work: () => replaced,
      }
    },
    peers: {
      "a `Set`"() {
        const bats = new Set(places.map((x) => ({ x })))
        let replaced = 0
        return {
          step() {
            for (const bat of bats) {
              if (++bat.x < 50) continue
              bats.delete(bat)
              bats.add({ x: -1 })
              replaced++
            }
          },
          work: () => replaced,
        }
      },
    },
  }
}

export const saving: Race[] = [
  ...JOBS.flatMap((job) => [keepingRace(job, 20), keepingRace(job, 100_000), plainRace(job, 1000)]),
  ...JOBS.map((job) => poolRace(job, 1000)),
  slotRace(10),
  slotRace(5000),
  migrationRace(500),
  flockRace(10),
  flockRace(10_000),
]

export const savingGrowth: Growth[] = JOBS.flatMap((job) => [
  {
    job: `${job} mechanics`,
    size: 500,
    steps: 10,
    start: (size) => keeping(mechanics(size), job),
    needs: 10,
  },
  {
    job: `${job} nested collections`,
    size: 150,
    steps: 10,
    start: (size) => keeping(squads(size), job),
    needs: 10,
  },
])

export const savingGarbage: Garbage[] = [garbageOf(flockRace(100), 1000)]
