import {
  type Clock,
  checkNumber,
  MICROS,
  type Random,
  type Saveable,
  type SaveForm,
  type Timer,
} from "@wickwork/core"
import type { Routes } from "./routes.ts"
import type { NightHours, StalkerEvents, StalkerOptions } from "./stalker-types.ts"

const MAX_AGGRESSION = 20

type Happening<Place extends string> = [
  event: keyof StalkerEvents<Place, string>,
  stalker: string,
  place: Place,
]

/** What a stalker needs from the group that it belongs to. */
export interface Surroundings<Place extends string> {
  name: string
  clock: Clock
  night: NightHours | undefined
  routes: Routes<Place>
  isDefended(place: Place): boolean
  report(...happenings: Happening<Place>[]): void
}

/** Fills in the defaults, and refuses a bad number. */
export function readHabits<Place extends string>(name: string, options: StalkerOptions<Place>) {
  return {
    start: options.start,
    attacksFrom: new Set(options.attacksFrom),
    aggression: checkAggression(name, options.aggression),
    perHour: checkNumber(`${name}'s perHour`, options.perHour ?? 0),
    period: checkNumber(`${name}'s period`, options.period ?? 5, 1 / MICROS),
    windUp: checkNumber(`${name}'s windUp`, options.windUp ?? 5, 1 / MICROS),
    retreat: checkNumber(`${name}'s retreat`, options.retreat ?? 0.5, 0, 1),
  }
}

export function checkAggression(name: string, aggression: number): number {
  return checkNumber(`${name}'s aggression`, aggression, 0, MAX_AGGRESSION)
}

type Habits<Place extends string> = ReturnType<typeof readHabits<Place>>

/** One stalker: where it is, and its two timers. */
export class Stalker<Place extends string> implements Saveable {
  place: Place
  baseAggression: number
  readonly #habits: Habits<Place>
  readonly #around: Surroundings<Place>
  readonly #random: Random
  readonly #chances: Timer
  readonly #attacks: Timer

  constructor(habits: Habits<Place>, around: Surroundings<Place>, random: Random) {
    this.place = habits.start
    this.baseAggression = habits.aggression
    this.#habits = habits
    this.#around = around
    this.#random = random
    this.#chances = around.clock.timer(() => this.#takeChance(), "a group of Stalkers").repeat(habits.period)
    this.#attacks = around.clock.timer(() => this.#attack(), "a group of Stalkers")
    this.#enter(habits.start)
  }

  get aggression(): number {
    const risen = this.baseAggression + this.#habits.perHour * (this.#around.night?.hoursPassed ?? 0)
    return Math.max(0, Math.min(risen, MAX_AGGRESSION))
  }

  get timeUntilAttack(): number {
    return this.#attacks.active && !this.#around.night?.over ? this.#attacks.remaining : Infinity
  }

  get windUpProgress(): number {
    return Math.max(0, 1 - this.timeUntilAttack / this.#habits.windUp)
  }

  dispose(): void {
    this.#chances.cancel()
    this.#attacks.cancel()
  }

  saveForm(): SaveForm {
    const state = { place: this.place, aggression: this.baseAggression }
    return {
      kind: "Stalker",
      state,
      parts: { random: this.#random, chances: this.#chances, attacks: this.#attacks },
      accepts: ({ place, aggression }) =>
        this.#around.routes.has(place) && aggression >= 0 && aggression <= MAX_AGGRESSION,
      restore: ({ place, aggression }) => {
        this.place = place
        this.baseAggression = aggression
      },
    } satisfies SaveForm<typeof state>
  }

  #takeChance(): void {
    if (this.#around.night?.over) this.dispose()
    else if (!this.#attacks.active && this.#random.chance(this.aggression / MAX_AGGRESSION)) {
      this.#around.report(...this.#move())
    }
  }

  #attack(): void {
    const { name } = this.#around
    const place = this.place
    if (this.#around.night?.over) this.dispose()
    else if (!this.#around.isDefended(place)) this.#around.report(["strike", name, place])
    // The game's check may have disposed of the stalkers, and a retreat would start a timer again.
    else if (this.#attacks.active) {
      const retreats = this.aggression > 0 && this.#random.chance(this.#habits.retreat)
      this.#around.report(["blocked", name, place], ...(retreats ? this.#move() : []))
    }
  }

  #move(): Happening<Place>[] {
    const from = this.place
    const choices = this.#around.routes.get(from) ?? []
    if (choices.length === 0) return []
    this.#enter(this.#random.pick(choices))
    return [
      ["leave", this.#around.name, from],
      ["arrive", this.#around.name, this.place],
    ]
  }

  #enter(place: Place): void {
    this.place = place
    if (this.#habits.attacksFrom.has(place)) this.#attacks.repeat(this.#habits.windUp)
    else this.#attacks.cancel()
  }
}
