import { Clock, plain, type Saveable, type SaveForm, type Timer } from "@wickwork/core"
import { DecayingPlatform, PlatformField } from "@wickwork/platforms"
import { type Course, START } from "../content/courses.ts"
import { type Box, slab, type Vector } from "../content/pieces.ts"
import {
  MADE,
  SEA_LEVEL,
  STAGES,
  STEPS,
  type Stage,
  type Step,
  TICK_RATE,
  TIME_LIMIT,
} from "../content/tuning.ts"
import { overlaps, shifted, standsOn, touches } from "./boxes.ts"
import { Cube } from "./cube.ts"

/** All that decides a tick of a run. A list of these is a replay. */
export interface RunInput {
  /** The way to move: x to the right and z ahead, each from -1 to 1. */
  readonly x: number
  readonly z: number
  readonly size: number
  readonly step: Step
  readonly jump?: boolean | undefined
  /** Where to make platforms: at points in the plane of play, or straight ahead of the cube. */
  readonly build?: readonly ({ readonly x: number; readonly z: number } | "ahead")[] | undefined
}

export type RunEvent =
  | { type: "jump" | "land" | "fell" | "finished"; at: Vector }
  | { type: "built" | "crumbled" | "restored"; box: Box }
  | { type: "stage"; box: Box; stage: Stage }
  | { type: "refused" | "timeUp" }

/** The furthest that a piston or a new platform can shove the cube. Past that, it is crushed. */
const LONGEST_SHOVE = 2.5
/** The space between the cube and a platform made ahead of it. */
const AHEAD_GAP = 0.1

/** One attempt at a course. It depends on its inputs alone, which is what lets a ghost replay it. */
export class Run implements Saveable {
  readonly cube: Cube
  readonly made: PlatformField<Box, Stage>
  readonly ledges: readonly { box: Box; platform: DecayingPlatform<Stage> }[]

  readonly #course: Course
  readonly #fixed: readonly Box[]
  readonly #clock = new Clock()
  readonly #limit: Timer
  readonly #state = plain({ ticks: 0 })
  #events: RunEvent[] = []

  constructor(course: Course) {
    const clock = this.#clock
    this.#course = course
    const walls = (course.walls ?? []).flatMap(({ pieces }) => pieces)
    this.#fixed = [START, course.end, ...(course.islands ?? []), ...walls]
    this.#limit = clock.after(TIME_LIMIT, () => this.#events.push({ type: "timeUp" }))
    this.cube = new Cube(clock)

    this.made = new PlatformField(clock, {
      duration: MADE.duration,
      stages: STAGES,
      capacity: MADE.capacity,
      ...course.limits,
    })
    this.made.on("placed", ({ data }) => this.#events.push({ type: "built", box: data }))
    this.made.on("stage", ({ data }, stage) => this.#events.push({ type: "stage", box: data, stage }))
    this.made.on("removed", ({ data }) => this.#events.push({ type: "crumbled", box: data }))

    this.ledges = (course.ledges ?? []).map(({ box, ...decay }) => {
      const platform = new DecayingPlatform(clock, { ...decay, stages: STAGES })
      platform.on("stage", (stage) => this.#events.push({ type: "stage", box, stage }))
      platform.on("gone", () => this.#events.push({ type: "crumbled", box }))
      platform.on("restored", () => this.#events.push({ type: "restored", box }))
      return { box, platform }
    })
  }

  /** Seconds on the clock. */
  get time(): number {
    return Math.min(this.#state.ticks / TICK_RATE, TIME_LIMIT)
  }

  get timeIsUp(): boolean {
    return !this.#limit.active
  }

  /** Where the pistons are now. */
  get pistons(): Box[] {
    return (this.#course.pistons ?? []).map(({ box, reach, period, phase }) => {
      const turn = (this.#state.ticks / TICK_RATE / period + phase) % 1
      return shifted(box, "x", reach * (4 * Math.abs(turn - 0.5) - 1))
    })
  }

  get solids(): Box[] {
    const ledges = this.ledges.filter(({ platform }) => platform.solid).map(({ box }) => box)
    return [...this.#fixed, ...this.pistons, ...ledges, ...Array.from(this.made, ({ data }) => data)]
  }

  tick(input: RunInput): RunEvent[] {
    const { cube } = this
    this.#events = []
    // A ghost begins at whatever size it last had, and a platform made ahead is placed by that.
    if (this.#state.ticks === 0) cube.resize(input.size, [])
    if (!this.timeIsUp) for (const place of input.build ?? []) this.#build(place)
    this.#state.ticks++

    const solids = this.solids
    const crushed = !cube.escape(solids, LONGEST_SHOVE)
    cube.resize(input.size, solids)
    const speed = this.timeIsUp
      ? 0
      : STEPS[input.step] / Math.max(1, Math.sqrt(input.x * input.x + input.z * input.z))
    const motion = cube.move(
      { x: input.x * speed, z: input.z * speed },
      Boolean(input.jump) && !this.timeIsUp,
      solids,
    )
    if (motion) this.#events.push({ type: motion, at: cube.at })

    if (crushed || cube.at.y <= SEA_LEVEL) this.#fall()
    else if (!this.timeIsUp && standsOn(cube.box, this.#course.end))
      this.#events.push({ type: "finished", at: cube.at })
    this.#touchPlatforms()
    this.#clock.advance(1 / TICK_RATE)
    return this.#events
  }

  /** Puts everything back as it was before the first tick, and returns what that looked like. */
  reset(): RunEvent[] {
    this.#events = []
    this.#state.ticks = 0
    this.#limit.restart()
    this.cube.returnToStart()
    this.made.reset()
    for (const { platform } of this.ledges) platform.reset()
    return this.#events.filter(({ type }) => type === "crumbled")
  }

  saveForm(): SaveForm {
    const { cube, made } = this
    const ledges = this.ledges.map(({ platform }) => platform)
    return {
      kind: "Run",
      parts: { clock: this.#clock, limit: this.#limit, state: this.#state, cube, made, ledges },
    }
  }

  #build(place: NonNullable<RunInput["build"]>[number]): void {
    const { at, size, level } = this.cube
    const { x, z } = place === "ahead" ? { x: at.x, z: at.z + size / 2 + AHEAD_GAP + MADE.width / 2 } : place
    if (!this.made.place(slab([x, z, level]))) this.#events.push({ type: "refused" })
  }

  #fall(): void {
    this.#events.push({ type: "fell", at: this.cube.at })
    this.cube.returnToStart()
    // With its budget spent, the cube would be stranded on the start platform.
    if (this.#course.limits?.budget !== undefined) this.made.reset()
  }

  #touchPlatforms(): void {
    const cube = this.cube.box
    for (const platform of this.made) if (touches(cube, platform.data)) platform.touch()
    for (const { box, platform } of this.ledges) {
      if (standsOn(cube, box)) platform.stepOn()
      else platform.stepOff()
      if (overlaps(cube, box)) platform.block()
      else platform.unblock()
    }
  }
}
