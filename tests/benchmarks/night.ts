import { Clock, Random } from "@wickwork/core"
import { Night, Stalkers } from "@wickwork/night"
import { type Garbage, garbageOf } from "./garbage.ts"
import type { Growth } from "./growth.ts"
import { type Crowd, crowdRace, FRAME } from "./many.ts"
import { count, type Race, type Runner } from "./race.ts"

/** Longer than any race, with a minute that is a whole number of frames. */
const SECONDS_IN_MINUTE = 128
const NIGHT = { from: 22, to: 6, duration: 480 * SECONDS_IN_MINUTE }

/** The night that a game writes for itself. It builds its label only when the minute changes. */
class PlainNight {
  elapsed = 0
  minutes = 0
  label = "22:00"

  constructor(readonly onHour: () => void) {}

  update(): void {
    this.elapsed = Math.min(this.elapsed + FRAME, NIGHT.duration)
    const minutes = Math.floor(this.elapsed / SECONDS_IN_MINUTE)
    if (minutes === this.minutes) return
    this.minutes = minutes
    const digits = [(NIGHT.from + Math.floor(minutes / 60)) % 24, minutes % 60]
    this.label = digits.map((number) => String(number).padStart(2, "0")).join(":")
    if (minutes % 60 === 0) this.onHour()
  }
}

function nights(shown: boolean): Crowd {
  return {
    ours(size, clock) {
      let noted = 1
      const all = Array.from({ length: size }, () => new Night(clock, NIGHT))
      for (const night of all) night.on("hour", () => noted++)
      return {
        step() {
          if (shown) for (const night of all) noted += night.label.charCodeAt(4)
        },
        work: () => noted,
      }
    },
    plain(size) {
      let noted = 1
      const all = Array.from({ length: size }, () => new PlainNight(() => noted++))
      return {
        step() {
          for (const night of all) {
            if (shown) noted += night.label.charCodeAt(4)
            night.update()
          }
        },
        work: () => noted,
      }
    },
  }
}

const ROOMS = Array.from({ length: 12 }, (_, n) => `room${n}`)
const DOOR = "room6"
const HABITS = { start: "room0", attacksFrom: [DOOR], aggression: 12, windUp: 4, retreat: 0.5 }
const periodOf = (index: number): number => 3 + (index % 128) * FRAME
/** A corridor: each room adjoins the one before and the one after. */
const MAP = Object.fromEntries(
  ROOMS.map((room, n) => [room, ROOMS.filter((_, other) => Math.abs(other - n) === 1)]),
)

/** Both draw the same numbers, so they make the same moves. */
const stalkers: Crowd = {
  ours(size, clock) {
    const habits = Array.from({ length: size }, (_, n) => [`fox${n}`, { ...HABITS, period: periodOf(n) }])
    const group = new Stalkers(clock, {
      map: MAP,
      stalkers: Object.fromEntries(habits),
      isDefended: () => true,
      random: new Random(1),
    })
    let events = 0
    group.on("arrive", () => events++)
    group.on("blocked", () => events++)
    return { step() {}, work: () => events }
  },
  plain(size) {
    const seeds = new Random(1)
    const foxes = Array.from({ length: size }, (_, n) => ({
      place: HABITS.start,
      period: periodOf(n),
      untilChance: periodOf(n),
      untilAttack: Infinity,
      random: seeds.fork(),
    }))
    let events = 0
    const move = (fox: (typeof foxes)[number]): void => {
      fox.place = fox.random.pick(MAP[fox.place] as string[])
      fox.untilAttack = fox.place === DOOR ? HABITS.windUp : Infinity
      events++
    }
    const attack = (fox: (typeof foxes)[number]): void => {
      fox.untilAttack = HABITS.windUp
      events++
      if (fox.random.chance(HABITS.retreat)) move(fox)
    }
    return {
      step() {
        for (const fox of foxes) {
          fox.untilChance -= FRAME
          fox.untilAttack -= FRAME
          // Of two that fall due together, the one set first goes first.
          if (fox.untilAttack <= 0 && (fox.untilChance > 0 || fox.period < HABITS.windUp)) attack(fox)
          if (fox.untilChance > 0) continue
          fox.untilChance = fox.period
          if (fox.untilAttack === Infinity && fox.random.chance(HABITS.aggression / 20)) move(fox)
          if (fox.untilAttack <= 0) attack(fox)
        }
      },
      work: () => events,
    }
  },
}

function wholeNights(moments: number): Runner {
  const at = Object.fromEntries(Array.from({ length: moments }, (_, n) => [`moment${n}`, (n % 360) / 60]))
  let dawns = 0
  return {
    step() {
      const clock = new Clock()
      new Night(clock, { ...NIGHT, at }).on("dawn", () => dawns++)
      clock.advance(NIGHT.duration)
    },
    work: () => dawns,
  }
}

const labelled = crowdRace("A frame that reads the label of a night", nights(true), 1, 1e5)
const stalking = (size: number) => crowdRace(`A frame with ${count(size)} stalkers`, stalkers, size, 1e6)

export const night: Race[] = [
  labelled,
  crowdRace("A frame with 1,000 nights that are only listened to", nights(false), 1000, 1e6),
  stalking(4),
  stalking(1000),
]

export const nightGrowth: Growth[] = [
  {
    job: "A frame with stalkers",
    size: 200,
    steps: 10_000,
    start: (size) => stalking(size).ours(),
    needs: 10,
  },
  { job: "Making and playing a night, by its moments", size: 50, steps: 500, start: wholeNights, needs: 10 },
]

export const nightGarbage: Garbage[] = [garbageOf(labelled, 10), garbageOf(stalking(4), 10)]
