import { Clock, plain, Random, type Saveable, type SaveForm, type Timer } from "@wickwork/core"
import type { Course } from "../content/courses.ts"
import type { Vector } from "../content/pieces.ts"
import { SIZES, SPIN_SECONDS, type Step, TICK_RATE } from "../content/tuning.ts"
import { inputAt, type Replay, record } from "./replay.ts"
import { Run, type RunEvent, type RunInput } from "./run.ts"

/** What the player does in one tick: with the keys and the mouse, and with the form controls. */
export interface BridgeInput extends Partial<RunInput> {
  /** The checkbox was set. */
  readonly running?: boolean
  readonly spin?: boolean
  readonly recolour?: boolean
}

export interface Best {
  readonly time: number
  readonly replay: Replay
}

export type BridgeEvent =
  | RunEvent
  | { type: "started" | "stopped" | "spun" | "recoloured" }
  | { type: "won"; time: number; isBest: boolean; at: Vector }

/** The cube as the form controls leave it. It carries over from course to course. */
export interface CubeSettings {
  size: number
  step: Step
  /** In degrees. */
  hue: number
}

export const STANDARD_CUBE: CubeSettings = { size: SIZES.standard, step: "short", hue: 265 }

/** A new colour is at least this many degrees of hue from the last, so the button always shows. */
const LEAST_HUE_CHANGE = 40

/** The whole game on one course, with no screen: the checkbox, runs, deaths, the best time and its ghost. */
export class Bridge implements Saveable {
  readonly course: Course
  readonly run: Run

  readonly #ghost: Run
  readonly #clock = new Clock()
  readonly #spin: Timer = this.#clock.timer(() => {})
  readonly #random: Random
  readonly #settings: CubeSettings & Saveable
  readonly #state = plain({
    running: false,
    won: false,
    deaths: 0,
    tick: 0,
    replay: [] as Replay,
    best: undefined as Best | undefined,
  })

  constructor(
    course: Course,
    {
      best,
      cube = STANDARD_CUBE,
      seed,
    }: { best?: Best | undefined; cube?: CubeSettings; seed?: number } = {},
  ) {
    this.course = course
    this.run = new Run(course)
    this.#ghost = new Run(course)
    this.#random = new Random(seed)
    this.#settings = plain({ ...cube })
    this.#state.best = best
    this.run.cube.resize(cube.size, [])
  }

  /** Whether the checkbox is checked. */
  get running(): boolean {
    return this.#state.running
  }

  /** Whether the "You win" sign is up: from a win until the next run. */
  get won(): boolean {
    return this.#state.won
  }

  get deaths(): number {
    return this.#state.deaths
  }

  get best(): Best | undefined {
    return this.#state.best
  }

  get settings(): Readonly<CubeSettings> {
    return this.#settings
  }

  /** How far round the cube has spun, from 0 to 360 degrees. */
  get spin(): number {
    return this.#spin.active ? 360 * (1 - this.#spin.remaining / SPIN_SECONDS) : 0
  }

  /** The best run, replayed beside this one until it reaches the end. */
  get ghost(): Run | undefined {
    const { running, best } = this.#state
    return running && best && this.#ghost.time < best.time ? this.#ghost : undefined
  }

  tick(input: BridgeInput): BridgeEvent[] {
    const events = this.#useControls(input)
    if (this.running) events.push(...this.#play(input))
    else {
      this.run.cube.resize(this.#settings.size, [])
      if (input.build?.length) events.push({ type: "refused" })
    }
    this.#clock.advance(1 / TICK_RATE)
    return events
  }

  saveForm(): SaveForm {
    return {
      kind: "Bridge",
      parts: {
        clock: this.#clock,
        spin: this.#spin,
        random: this.#random,
        settings: this.#settings,
        state: this.#state,
        run: this.run,
        ghost: this.#ghost,
      },
    }
  }

  #useControls({ running = this.running, spin, recolour, size, step }: BridgeInput): BridgeEvent[] {
    const events: BridgeEvent[] = []
    const settings = this.#settings
    if (size !== undefined) settings.size = Math.max(SIZES.min, Math.min(size, SIZES.max))
    if (step) settings.step = step
    if (spin && !this.#spin.active) {
      this.#spin.start(SPIN_SECONDS)
      events.push({ type: "spun" })
    }
    if (recolour) {
      settings.hue = (settings.hue + this.#random.int(LEAST_HUE_CHANGE, 360 - LEAST_HUE_CHANGE)) % 360
      events.push({ type: "recoloured" })
    }
    if (running && !this.running) {
      Object.assign(this.#state, { running, won: false })
      events.push({ type: "started" })
    } else if (!running && this.running) events.push({ type: "stopped" }, ...this.#stop())
    return events
  }

  #play({ x = 0, z = 0, jump, build }: BridgeInput): BridgeEvent[] {
    const state = this.#state
    const { size, step } = this.#settings
    const input: RunInput = { x, z, size, step, ...(jump && { jump }), ...(build?.length && { build }) }
    const ghostInput = state.best && inputAt(state.best.replay, state.tick)
    if (ghostInput) this.ghost?.tick(ghostInput)
    if (!this.run.timeIsUp) record(state.replay, state.tick++, input)

    const events: BridgeEvent[] = this.run.tick(input)
    if (events.some(({ type }) => type === "fell")) state.deaths++
    if (!events.some(({ type }) => type === "finished")) return events

    const { time, cube } = this.run
    const isBest = time < (state.best?.time ?? Infinity)
    if (isBest) state.best = { time, replay: state.replay }
    state.won = true
    return [...events, { type: "won", time, isBest, at: cube.at }, ...this.#stop()]
  }

  /** The cube goes back too: with the clock at 0 and the cube half way, any time could be set. */
  #stop(): RunEvent[] {
    Object.assign(this.#state, { running: false, tick: 0, replay: [] })
    this.#ghost.reset()
    return this.run.reset()
  }
}
