import type { GameObj } from "kaboom"
import { type Context, startEngine } from "../support/engines.ts"
import { count, type Race, type Runner } from "./race.ts"

const FRAME = 1 / 64
/** Frames from one of an object's fights to its next. It leaves room for `wait` to run late. */
const CYCLE = 192
const [COOLDOWN, DURATION, PERIOD, RELOAD] = [1.5, 2, 0.5, 0.25]
const TICKS = DURATION / PERIOD

/**
 * Adds a fighter, and returns it with its move: use an ability, take a buff that ticks, and attack once.
 * `note` is given its strength at each tick but the last, and 1 when the ability is ready again.
 */
type Maker = (k: Context, note: (amount: number) => void) => [object: GameObj, move: () => void]

interface Target {
  note(amount: number): void
  stats: ReturnType<Context["stats"]>["stats"]
}
const RAGE = {
  rage: {
    duration: DURATION,
    period: PERIOD,
    modifiers: { strength: { percent: 50 } },
    onTick({ note, stats }: Target, { ticks }: { ticks: number }) {
      if (ticks < TICKS) note(stats.get("strength"))
    },
  },
}

const withComponents: Maker = (k, note) => {
  const sheet = k.stats<string>({ strength: 10 })
  const object = k.add([
    sheet,
    k.effects<Target, "rage">({ stats: sheet.stats, note }, RAGE),
    k.abilities({ shout: { cooldown: COOLDOWN } }),
    k.weapon({ parts: { blade: { damage: 5, rate: 1 / RELOAD } } }),
  ])
  const { abilities, effects, weapon } = object
  abilities.shout.on("ready", () => note(1))
  const move = (): void => {
    if (abilities.shout.use()) effects.apply("rage")
    if (weapon.attack()) note(weapon.stats.get("damage"))
  }
  return [object, move]
}

const withCountdowns = (
  k: Context,
  note: (amount: number) => void,
  others: object[] = [],
): ReturnType<Maker> => {
  let [cooldown, reload, untilTick, ticksLeft] = [0, 0, 0, 0]
  const update = (): void => {
    const dt = k.dt()
    if (reload > 0) reload -= dt
    if (cooldown > 0) {
      cooldown -= dt
      if (cooldown <= 0) note(1)
    }
    if (ticksLeft === 0) return
    untilTick -= dt
    if (untilTick > 0) return
    untilTick += PERIOD
    if (--ticksLeft > 0) note(10 * 1.5)
  }
  const move = (): void => {
    if (cooldown <= 0) [cooldown, untilTick, ticksLeft] = [COOLDOWN, PERIOD, TICKS]
    if (reload > 0) return
    reload = RELOAD
    note(5)
  }
  return [k.add([{ update }, ...others]), move]
}

/** What the engine itself charges for four components that each put a property on the object. */
const withEmptyComponents: Maker = (k, note) =>
  withCountdowns(k, note, [
    { id: "stats", stats: {} },
    { id: "effects", effects: {} },
    { id: "abilities", abilities: {} },
    { id: "weapon", weapon: {} },
  ])

const withWait: Maker = (k, note) => {
  const object = k.add([k.timer()])
  let [ready, loaded, strength] = [true, true, 10]
  const move = (): void => {
    if (ready) {
      ready = false
      strength *= 1.5
      object.wait(COOLDOWN, () => {
        ready = true
        note(1)
      })
      for (let tick = 1; tick < TICKS; tick++) object.wait(tick * PERIOD, () => note(strength))
      object.wait(DURATION, () => (strength /= 1.5))
    }
    if (!loaded) return
    loaded = false
    object.wait(RELOAD, () => (loaded = true))
    note(5)
  }
  return [object, move]
}

async function fighting(size: number, make: Maker): Promise<Runner> {
  const { k, frame } = await startEngine("kaboom", { debug: false })
  let total = 0
  const moves = Array.from({ length: size }, () => make(k, (amount) => (total += amount))[1])
  let frames = 0
  return {
    step() {
      for (let index = frames++ % CYCLE; index < size; index += CYCLE) moves[index]?.()
      frame(FRAME)
    },
    work() {
      for (let left = CYCLE; left > 0; left--) frame(FRAME)
      return total
    },
  }
}

async function spawning(make: Maker): Promise<Runner> {
  const { k } = await startEngine("kaboom", { debug: false })
  let total = 0
  return {
    step() {
      const [object, move] = make(k, (amount) => (total += amount))
      move()
      object.destroy()
    },
    work: () => total,
  }
}

function against(start: (make: Maker) => Promise<Runner>): Pick<Race, "ours" | "peers"> {
  return {
    ours: () => start(withComponents),
    peers: { "Countdowns in `update`": () => start(withCountdowns), "`obj.wait`": () => start(withWait) },
  }
}

/** So that each round pays for collecting its own garbage. */
const LONG_ROUNDS = { steps: 2000, rounds: 5 }

export const combatComponents: Race[] = [
  ...[10, 1000].map((size) => ({
    job: `A whole Kaboom frame with ${count(size)} objects that have stats, an ability, an effect and a weapon`,
    steps: size === 10 ? CYCLE * 5 : CYCLE / 8,
    ...against((make) => fighting(size, make)),
    goal: 2,
  })),
  { job: "Adding, using and destroying one such object", ...LONG_ROUNDS, ...against(spawning), goal: 2 },
  {
    job: "The same, beside an object that has four components too",
    ...LONG_ROUNDS,
    ours: () => spawning(withComponents),
    peers: { "Countdowns, and four empty components": () => spawning(withEmptyComponents) },
    goal: 2,
  },
]
