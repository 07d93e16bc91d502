import { load, save } from "@wickwork/core"
import { COURSES, type CourseName } from "./content/courses.ts"
import { LEAN_PARTS, SIZES, type Step, TICK_RATE } from "./content/tuning.ts"
import { Bridge, type BridgeInput } from "./rules/bridge.ts"
import { roundTo } from "./rules/replay.ts"

/** A place to get to, and what to do first: make a platform there, or shrink. */
type Waypoint = readonly [x: number, z: number, first?: "build" | "shrink"]

const ROUTES: Readonly<Record<CourseName, readonly Waypoint[]>> = {
  gap: [
    [0, 6, "build"],
    [0, 11.5, "build"],
    [0, 17, "build"],
    [0, 22.5, "build"],
    [0, 28, "build"],
    [0, 33, "build"],
    [0, 40],
  ],
  thrift: [
    [0, 6.8, "build"],
    [0, 13],
    [-4.5, 18, "build"],
    [-9, 23],
    [-4, 27.5, "build"],
    [1, 32],
    [1, 38.3, "build"],
    [1, 45],
  ],
  stairway: [
    [0, 6.7, "build"],
    [0, 12],
    [6, 13.5, "build"],
    [11, 15],
    [11, 21, "build"],
    [11, 26],
    [5, 28, "build"],
    [0, 30],
    [0, 36.2, "build"],
    [0, 42],
  ],
  keyholes: [
    [3, 6.3, "build"],
    [5, 11],
    [5, 15],
    [0, 19.5, "build"],
    [-5, 24],
    [-5, 28],
    [-1.5, 32.5, "build"],
    [2, 37],
    [2, 41, "shrink"],
    [2, 45.7, "build"],
    [2, 52],
  ],
  tides: [
    [0, 6],
    [-3, 10.5],
    [0, 15],
    [0, 20],
    [2, 26],
    [-1, 30.5],
    [2, 35],
    [0, 41],
    [0, 47, "build"],
    [0, 52],
    [0, 57, "build"],
    [0, 63],
  ],
  pistons: [
    [0, 6, "build"],
    [0, 11],
    [0, 15.5],
    [0, 19.5],
    [0, 23.5],
    [3, 28, "build"],
    [6, 33],
    [6, 37.5],
    [6, 41.5],
    [6, 45.5],
    [6, 50.5, "build"],
    [6, 57],
  ],
  summit: [
    [0, 6],
    [-3, 10],
    [-5, 15, "build"],
    [-6, 20],
    [-6, 24.5],
    [-6, 28.5],
    [-3, 32.5, "build"],
    [1, 36, "build"],
    [3, 40],
    [3, 44],
    [3, 49],
    [3, 53.5],
    [3, 58.5, "build"],
    [3, 64],
    [3, 70.2, "build"],
    [3, 76],
  ],
}

/** The waits that it tries before each leg, in ticks: up to five seconds. */
const WAITS = Array.from({ length: 26 }, (_, index) => index * 20)
const LONGEST_LEG = 3 * TICK_RATE
const NEAR_ENOUGH = 0.1

/**
 * The inputs of a winning run, from checking the box onwards. The bot knows a route. It rehearses each leg in
 * a game of its own, and waits longer before any that went wrong, as a player learns a course.
 */
export function winningInputs(course: CourseName, step: Step = "short"): BridgeInput[] {
  const rehearsal = new Bridge(COURSES[course], { seed: 0 })
  const start: BridgeInput = { running: true, step, size: SIZES.standard }
  rehearsal.tick(start)

  const rehearse = ([next, ...rest]: readonly Waypoint[]): BridgeInput[] | undefined => {
    if (!next) return rehearsal.won ? [] : undefined
    const checkpoint = save(rehearsal)
    for (const wait of WAITS) {
      const leg = tryLeg(rehearsal, next, wait)
      const onward = leg && rehearse(rest)
      if (onward) return [...leg, ...onward]
      load(rehearsal, checkpoint)
    }
    return undefined
  }

  const inputs = rehearse(ROUTES[course])
  if (!inputs) throw new Error(`The bot found no way through ${course}`)
  return [start, ...inputs]
}

/** Waits, and then runs straight for a waypoint, jumping from the very edge. */
function tryLeg(bridge: Bridge, [x, z, first]: Waypoint, wait: number): BridgeInput[] | undefined {
  const { cube } = bridge.run
  const inputs: BridgeInput[] = []
  let hasJumped = false
  for (let tick = -wait; tick < LONGEST_LEG && bridge.deaths === 0; tick++) {
    const across = x - cube.at.x
    const ahead = z - cube.at.z
    const distance = Math.sqrt(across * across + ahead * ahead)
    if (bridge.won || (distance < NEAR_ENOUGH && cube.grounded)) return inputs

    const jump: boolean = tick >= 0 && !cube.grounded && !hasJumped
    hasJumped ||= jump
    const input: BridgeInput = {
      ...(tick >= 0 &&
        distance >= NEAR_ENOUGH && {
          x: roundTo(LEAN_PARTS, across / distance),
          z: roundTo(LEAN_PARTS, ahead / distance),
          jump,
        }),
      ...(tick === 0 && first === "build" && { build: [{ x, z }] }),
      ...(first === "shrink" && { size: SIZES.min }),
    }
    inputs.push(input)
    bridge.tick(input)
  }
  return undefined
}

/** Checks the box, and runs straight ahead without building. */
export function recklessInput(): BridgeInput {
  return { running: true, z: 1 }
}
