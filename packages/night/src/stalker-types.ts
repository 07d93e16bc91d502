import type { Random } from "@wickwork/core"

/** How one stalker behaves. */
export interface StalkerOptions<Place extends string = string, AttackPlace extends string = Place> {
  /** Where it begins. */
  start: Place
  /** The only places it may be in. Default: all that can be reached from its start. */
  places?: readonly Place[]
  /** The places from which it attacks. Default: none. */
  attacksFrom?: readonly AttackPlace[]
  /** From 0 to 20: how many of its chances to move it takes, out of twenty. */
  aggression: number
  /** Aggression gained each time the night's hour strikes. Default 0. */
  perHour?: number
  /** Seconds between chances to move. Default 5. */
  period?: number
  /** Seconds from reaching an attack place, or from an attack, to the next attack. Default 5. */
  windUp?: number
  /** The probability that it leaves after an attack is blocked. It never leaves in a wind-up. Default 0.5. */
  retreat?: number
}

/** Options of `Stalkers`. */
export interface StalkersOptions<
  Place extends string,
  Name extends string,
  AttackPlace extends Place = Place,
> {
  /** Each place, with the places that adjoin it. A link runs both ways, so list it once. */
  map: Readonly<Record<Place, readonly NoInfer<Place>[]>>
  /** Each stalker by name. */
  stalkers: Readonly<Record<Name, StalkerOptions<NoInfer<Place>, AttackPlace>>>
  /** Asked at the moment an attack lands: is the way from this place shut? It is one of an `attacksFrom`. */
  isDefended: (place: NoInfer<AttackPlace>, stalker: NoInfer<Name>) => boolean
  /** A `Night`, whose hours raise aggression and whose dawn stops the stalkers. */
  night?: NightHours
  /** Seeds the stalkers, each of which forks its own generator. Default: different each time. */
  random?: Random
}

/** What stalkers read from a `Night`. */
export interface NightHours {
  /** How many times the hour has struck. */
  readonly hoursPassed: number
  /** Whether dawn has come. */
  readonly over: boolean
}

/** The events of `Stalkers`. */
export interface StalkerEvents<Place extends string, Name extends string> {
  /** It left a place. `"arrive"` follows at once. */
  leave: [stalker: Name, place: Place]
  /** It reached a place. */
  arrive: [stalker: Name, place: Place]
  /** It attacked, and the defence held. */
  blocked: [stalker: Name, place: Place]
  /** It attacked, and nothing stopped it. */
  strike: [stalker: Name, place: Place]
}
