import {
  type Clock,
  checkCallback,
  type EventOf,
  lookUp,
  Mechanic,
  Random,
  type Saveable,
  type SaveForm,
} from "@wickwork/core"
import { checkReachable, readMap, routesOf } from "./routes.ts"
import { checkAggression, readHabits, Stalker, type Surroundings } from "./stalker.ts"
import type { StalkerEvents, StalkersOptions } from "./stalker-types.ts"

/**
 * Monsters that move at random between adjoining places. In an attack place, one winds up and attacks again
 * and again, until it retreats from an attack that was blocked.
 *
 * @example
 * ```ts
 * const stalkers = new Stalkers(clock, {
 *   night,
 *   map: { stage: ["hall"], hall: ["door"], door: [] },
 *   stalkers: { fox: { start: "stage", attacksFrom: ["door"], aggression: 4, perHour: 1 } },
 *   isDefended: () => power.isOn("door"),
 * })
 * stalkers.on("strike", lose)
 * ```
 */
export class Stalkers<
    Place extends string = string,
    Name extends string = string,
    AttackPlace extends Place = Place,
  >
  extends Mechanic<StalkerEvents<Place, Name>>
  implements Saveable
{
  /** The names of the stalkers. */
  readonly names: readonly Name[]
  readonly #map: Readonly<Record<Place, unknown>>
  readonly #stalkers: Record<Name, Stalker<Place>>
  /** In the order of `names`. */
  readonly #inOrder: Stalker<Place>[]

  constructor(clock: Clock, options: StalkersOptions<Place, Name, AttackPlace>) {
    super()
    const { stalkers, night, isDefended, random = new Random() } = options
    checkCallback("isDefended", isDefended)
    this.names = Object.keys(stalkers) as Name[]
    this.#map = options.map

    // All are checked before any is built, so that a refusal leaves no timer behind.
    const map = readMap(options.map)
    const plans = this.names.map((name) => {
      const habits = readHabits(name, stalkers[name])
      if (habits.perHour !== 0 && !night)
        throw new RangeError(`${name} has perHour, so the stalkers need a night`)
      return { name, habits, routes: routesOf(name, stalkers[name], map) }
    })
    const starts = plans.map(({ habits }) => habits.start)
    if (starts.length > 0) checkReachable(map, starts)

    const report = (...events: unknown[]) => this.emit(...(events as EventOf<StalkerEvents<Place, Name>>[]))
    const built = plans.map(({ name, habits, routes }) => {
      const around: Surroundings<Place> = {
        name,
        clock,
        night,
        routes,
        isDefended: (place) => isDefended(place as AttackPlace, name),
        report,
      }
      return [name, new Stalker(habits, around, random.fork())]
    })
    this.#stalkers = Object.fromEntries(built)
    this.#inOrder = Object.values(this.#stalkers)
  }

  /** Where a stalker is. */
  placeOf(stalker: Name): Place {
    return this.#get(stalker).place
  }

  /** The stalkers in a place. */
  at(place: Place): Name[] {
    lookUp("place", this.#map, place)
    return this.names.filter((_, index) => this.#inOrder[index]?.place === place)
  }

  /** A stalker's aggression now, from 0 to 20, with what the hours have added. */
  aggressionOf(stalker: Name): number {
    return this.#get(stalker).aggression
  }

  /** Sets a stalker's aggression, from 0 to 20, before what the hours add. */
  setAggression(stalker: Name, aggression: number): void {
    this.#get(stalker).baseAggression = checkAggression(stalker, aggression)
  }

  /** Seconds until a stalker's next attack lands, or Infinity if it is not winding up. */
  timeUntilAttack(stalker: Name): number {
    return this.#get(stalker).timeUntilAttack
  }

  /** How far a stalker has wound up, from 0 to 1. */
  windUpOf(stalker: Name): number {
    return this.#get(stalker).windUpProgress
  }

  /** Stops every stalker where it is, and removes the listeners. */
  override dispose(): void {
    super.dispose()
    for (const stalker of this.#inOrder) stalker.dispose()
  }

  /** Describes the stalkers to `save` and `load`. */
  saveForm(): SaveForm {
    return { kind: "Stalkers", parts: this.#stalkers }
  }

  #get(stalker: Name): Stalker<Place> {
    return lookUp("stalker", this.#stalkers, stalker)
  }
}
