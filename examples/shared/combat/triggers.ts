// What the prey of a zone can do to end it early: to get free of a snare, or to spring a trap.
import type { Point } from "@wickwork/space"
import { angleTo, DEGREES, distance, signedTurn, touches, turnBetween } from "./geometry.ts"
import type { Moment } from "./motions.ts"

export interface Trigger {
  by: keyof typeof MEASURES
  /** How much of it is needed. By default, 1. */
  amount?: number
  /** For a "meeting", where the zone must be brought. */
  at?: Point
}

/** How near a zone's middle must come for a "meeting". */
export const MEETING = 1.2

const ABOUT_TURN = 120 * DEGREES
const STARE = 30 * DEGREES
const PITTANCE = 20

/** Each gives what this tick adds to the tally. */
const MEASURES = {
  touch: ({ state, prey }: Moment) => Number(touches(state.shape, prey)),
  dash: ({ prey }: Moment) => Number(prey.travel?.kind === "dash"),
  shots: ({ state, prey }: Moment) => prey.arena.shots.absorb(state.shape, prey.team),
  meeting: ({ state }: Moment, at?: Point) => Number(at !== undefined && distance(state.shape, at) < MEETING),
  /** Seconds spent facing it. */
  stare: ({ state, prey, seconds }: Moment) =>
    turnBetween(prey.facing, angleTo(prey, state.shape)) <= STARE ? seconds : 0,
  /** Swings of a blade. */
  cuts({ state, prey }: Moment) {
    const swing = [...prey.arena.zones].findLast(
      ({ plan }) => plan.owner === prey.id && plan.shape.kind === "cone",
    )
    if (!swing || swing.id === state.seen || !touches(state.shape, prey)) return 0
    state.seen = swing.id
    return 1
  },
  /** Times that the prey turns about as it walks. */
  shakes({ state, prey }: Moment) {
    if (!prey.walking) return 0
    const way = Math.atan2(prey.heading.y + 0, prey.heading.x)
    state.seen ??= way
    if (turnBetween(Number(state.seen), way) < ABOUT_TURN) return 0
    state.seen = way
    return 1
  },
  /** Laps round it. Those run the other way take from the tally. */
  laps(moment: Moment) {
    const bearing = angleTo(moment.state.shape, moment.prey)
    return signedTurn(swap(moment, bearing), bearing) / (Math.PI * 2)
  },
  /** The share of its owner's health that is lost. */
  wounds(moment: Moment) {
    const left = moment.owner?.health.fraction ?? 0
    return Math.max(0, swap(moment, left) - left)
  },
  /** What the prey spends of its reserve. One that has next to nothing is let off. */
  spending(moment: Moment) {
    const { reserve } = moment.prey
    return reserve < PITTANCE ? PITTANCE : Math.max(0, swap(moment, reserve) - reserve)
  },
  /** Changes of weapon. */
  rearming: (moment: Moment) => Number(swap(moment, moment.prey.grip) !== moment.prey.grip),
}

/** Adds a tick's worth to a trigger's tally. */
export function count({ by, at }: Trigger, moment: Moment): void {
  moment.state.tally = (moment.state.tally ?? 0) + MEASURES[by](moment, at)
}

/** Notes a value, and gives the one that was noted last. */
function swap<Value extends number | string>({ state }: Moment, value: Value): Value {
  const last = (state.seen ?? value) as Value
  state.seen = value
  return last
}
