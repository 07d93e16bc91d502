import { type Clock, plain, type Saveable, type SaveForm, type Timer } from "@wickwork/core"
import { type Box, under, type Vector } from "../content/pieces.ts"
import { GRAVITY, JUMP_GRACE, JUMP_SPEED, SIZES, TICK_RATE } from "../content/tuning.ts"
import { overlaps, sweep, wayOut } from "./boxes.ts"

const DT = 1 / TICK_RATE
const AT_START = { x: 0, y: 0, z: 0, rise: 0, level: 0, grounded: true }

/** The player's cube: where it is, and how it moves among solid boxes. */
export class Cube implements Saveable {
  readonly #state = plain({ ...AT_START, size: SIZES.standard as number })
  readonly #justLeftGround: Timer
  readonly #justPressedJump: Timer

  constructor(clock: Clock) {
    this.#justLeftGround = clock.timer(() => {})
    this.#justPressedJump = clock.timer(() => {})
  }

  /** The middle of its underside. */
  get at(): Vector {
    const { x, y, z } = this.#state
    return { x, y, z }
  }

  get size(): number {
    return this.#state.size
  }

  get grounded(): boolean {
    return this.#state.grounded
  }

  /** The plane of play: the height at which it last stood. */
  get level(): number {
    return this.#state.level
  }

  get box(): Box {
    const { x, y, z, size } = this.#state
    return under([x, z, y + size], size, size, size)
  }

  returnToStart(): void {
    Object.assign(this.#state, AT_START)
    this.#justLeftGround.cancel()
    this.#justPressedJump.cancel()
  }

  /** Grows only as soon as there is room, so that it cannot squeeze through a wall. */
  resize(size: number, solids: readonly Box[]): void {
    const before = this.size
    if (size === before) return
    this.#state.size = size
    if (!this.escape(solids, Math.max(0, size - before) / 2 + 0.01)) this.#state.size = before
  }

  /** Gets out of any solid that it is in, by a push of at most `limit`. Returns whether it is free. */
  escape(solids: readonly Box[], limit: number): boolean {
    const box = this.box
    if (!solids.some((solid) => overlaps(box, solid))) return true
    const push = wayOut(box, solids, limit)
    if (push) this.#state[push.axis] += push.by
    return push !== undefined
  }

  /** Moves for one tick at a velocity along the ground. */
  move(
    velocity: { x: number; z: number },
    jump: boolean,
    solids: readonly Box[],
  ): "jump" | "land" | undefined {
    const state = this.#state
    const wasGrounded = state.grounded
    if (jump) this.#justPressedJump.start(JUMP_GRACE)
    const jumps = this.#justPressedJump.active && (wasGrounded || this.#justLeftGround.active)
    if (jumps) {
      state.rise = JUMP_SPEED
      this.#justPressedJump.cancel()
      this.#justLeftGround.cancel()
    }

    state.x += sweep(this.box, "x", velocity.x * DT, solids)
    state.z += sweep(this.box, "z", velocity.z * DT, solids)
    // At the tick's average speed, which follows the true arc.
    const wanted = (state.rise - (GRAVITY * DT) / 2) * DT
    const moved = sweep(this.box, "y", wanted, solids)
    state.y += moved
    state.rise = moved === wanted ? state.rise - GRAVITY * DT : 0
    state.grounded = moved > wanted

    if (state.grounded) state.level = Math.round(state.y * 1000) / 1000
    else if (wasGrounded && !jumps) this.#justLeftGround.start(JUMP_GRACE)
    if (jumps) return "jump"
    return state.grounded && !wasGrounded ? "land" : undefined
  }

  saveForm(): SaveForm {
    return {
      kind: "Cube",
      parts: {
        state: this.#state,
        justLeftGround: this.#justLeftGround,
        justPressedJump: this.#justPressedJump,
      },
    }
  }
}
