import { COURSES, type Course } from "../../../examples/cube-bridge/content/courses.ts"
import { island } from "../../../examples/cube-bridge/content/pieces.ts"
import { TICK_RATE } from "../../../examples/cube-bridge/content/tuning.ts"
import { Bridge, type BridgeEvent, type BridgeInput } from "../../../examples/cube-bridge/rules/bridge.ts"

/** The first course, with some of it changed. */
export function courseWith(changes: Partial<Course> = {}): Course {
  return { ...COURSES.gap, ...changes }
}

/** Ground all the way to the end platform, whose near edge is at z = 37. */
export const PAVED: Partial<Course> = { islands: [island([0, 17], 40, 40)] }

/** A game whose checkbox was checked one tick ago. */
export function started(changes: Partial<Course> = {}): Bridge {
  const bridge = new Bridge(courseWith(changes), { seed: 1 })
  bridge.tick({ running: true })
  return bridge
}

export function hold(bridge: Bridge, seconds: number, input: BridgeInput = {}): BridgeEvent[] {
  return Array.from({ length: Math.round(seconds * TICK_RATE) }, () => bridge.tick(input)).flat()
}

/** Holds an input until an event, and returns how many seconds that took. */
export function until(bridge: Bridge, type: BridgeEvent["type"], input: BridgeInput = {}): number {
  for (let tick = 1; tick <= 70 * TICK_RATE; tick++) {
    if (bridge.tick(input).some((event) => event.type === type)) return tick / TICK_RATE
  }
  throw new Error(`No "${type}" event came`)
}

export function play(bridge: Bridge, inputs: readonly BridgeInput[]): BridgeEvent[] {
  return inputs.flatMap((input) => bridge.tick(input))
}

export const typesOf = (events: readonly BridgeEvent[]): string[] => events.map(({ type }) => type)
