import { checkNumber, type Saveable, type SaveForm } from "@wickwork/core"
import { checkPoint } from "../checks.ts"
import { type Box, type Point, SKIN, type TilePosition } from "../shapes.ts"
import type { Space } from "../world/space.ts"
import { Motion, PROBE } from "./motion.ts"
import { type PlatformerInput, type PlatformerOptions, type Tuning, tuningOf } from "./options.ts"
import { checkState, copyState, type PlatformerState, stateAt } from "./state.ts"

/** How far a stick must tilt to climb or drop, so that walking does neither by accident. */
const TILT = 0.5
/** Keeps a window that is a whole number of ticks from losing its last to rounding. */
const INSTANT = 1e-9
const LONGEST_TICK = 60

/**
 * A box that walks, jumps and climbs in a {@link Space}. Step it once in each fixed tick. It sends no events, so
 * replaying ticks has no side effects: read `jumped` and `landed` after a step.
 *
 * @example
 * ```ts
 * const boy = new Platformer(space, { x: 24, y: 20, width: 10, height: 22, jumpHeight: 40 })
 * boy.step(1 / 60, { horizontal: 1, vertical: 0, jumpPressed: true, jumpHeld: true })
 * if (boy.jumped) play("jump")
 * for (const { column, row } of boy.tilesUnder()) crumble(column, row)
 * ```
 */
export class Platformer implements Saveable {
  /** The width of its box. */
  readonly width: number
  /** The height of its box. */
  readonly height: number
  readonly #space: Space
  readonly #tuning: Tuning
  readonly #body: PlatformerState & Box
  readonly #motion: Motion

  /** Puts it at rest, with its centre at `x` and `y`. If its legs would be in a floor, it stands on top. */
  constructor(space: Space, options: PlatformerOptions) {
    this.#tuning = tuningOf(options, space.tileSize)
    this.#space = space
    this.width = options.width
    this.height = options.height
    // A spread would give each body a layout of its own, which makes a crowd of them ten times as slow.
    this.#body = Object.assign(stateAt(options), { width: this.width, height: this.height })
    this.#motion = new Motion(space, this.#body, this.#tuning)
    this.#motion.settle()
  }

  /** The x of its centre. */
  get x(): number {
    return this.#body.x
  }

  /** The y of its centre. */
  get y(): number {
    return this.#body.y
  }

  /** Its speed to the right. */
  get velocityX(): number {
    return this.#body.velocityX
  }

  /** Its speed downwards. */
  get velocityY(): number {
    return this.#body.velocityY
  }

  /** The way it last walked: -1 for left, 1 for right. */
  get facing(): number {
    return this.#body.facing
  }

  /** Whether it stands on something. */
  get grounded(): boolean {
    return this.#body.grounded
  }

  /** Whether it holds a ladder. */
  get climbing(): boolean {
    return this.#body.climbing
  }

  /** Whether it jumped in the last step. */
  get jumped(): boolean {
    return this.#body.jumped
  }

  /** Whether it came down on something in the last step. Stepping off a ladder is not a landing. */
  get landed(): boolean {
    return this.#body.landed
  }

  /** Plays one tick, of at most 60 seconds. */
  step(seconds: number, input: PlatformerInput): void {
    checkNumber("seconds", seconds, 0, LONGEST_TICK)
    const horizontal = checkNumber("horizontal", input.horizontal ?? 0, -1, 1)
    const tilt = checkNumber("vertical", input.vertical ?? 0, -1, 1)
    const vertical = Math.abs(tilt) >= TILT ? tilt : 0
    const body = this.#body
    const motion = this.#motion
    body.jumped = false
    body.landed = false
    if (horizontal !== 0) body.facing = Math.sign(horizontal)
    if (input.jumpPressed) body.bufferLeft = this.#tuning.jumpBuffer + INSTANT

    if (body.climbing) {
      // Up and jump may be one key, so with up held it takes a direction as well to jump off.
      if (input.jumpPressed && (vertical >= 0 || horizontal !== 0)) this.#jump()
    } else if (this.#reachesLadder(vertical)) this.#grab()
    else if (body.bufferLeft > 0 && (body.grounded || body.coyoteLeft > 0)) this.#jump()
    else if (vertical > 0 && !body.downHeld && body.grounded && motion.dropThrough()) this.#leaveGround()
    body.downHeld = vertical > 0

    const supported = body.grounded || body.climbing
    if (body.climbing) {
      body.bufferLeft = 0
      motion.climb(seconds, horizontal, vertical)
    } else {
      motion.walk(seconds, horizontal)
      if (!body.grounded) this.#fly(seconds, input.jumpHeld ?? false)
      body.landed = body.grounded && !supported
    }
    body.coyoteLeft = supported ? this.#tuning.coyoteTime + INSTANT : body.coyoteLeft
    body.coyoteLeft = Math.max(0, body.coyoteLeft - seconds)
    body.bufferLeft = Math.max(0, body.bufferLeft - seconds)
  }

  /** The tiles that hold it up, from left to right. There are none unless it is grounded. */
  tilesUnder(): TilePosition[] {
    const { tileMap } = this.#space
    const { x, y, width, height } = this.#body
    const tiles: TilePosition[] = []
    const row = tileMap.rowAt(y + height / 2 + PROBE)
    const last = Math.min(tileMap.columns, tileMap.columnAt(x + width / 2))
    for (let column = Math.max(0, tileMap.columnAt(x - width / 2)); column <= last; column++) {
      if (this.standsOn(column, row)) tiles.push({ column, row })
    }
    return tiles
  }

  /** Whether a tile is one of {@link Platformer.tilesUnder}. It makes no list. */
  standsOn(column: number, row: number): boolean {
    const { tileMap } = this.#space
    const { x, y, width, height, grounded } = this.#body
    const feet = y + height / 2
    return (
      (this.#space.tile(column, row) === "solid" || tileMap.isLedge(column, row)) &&
      grounded &&
      feet + PROBE >= row * tileMap.size &&
      feet <= row * tileMap.size + SKIN &&
      x + width / 2 - SKIN >= column * tileMap.size &&
      x - width / 2 + SKIN < (column + 1) * tileMap.size
    )
  }

  /** Puts it somewhere else, as the constructor does, for a respawn. */
  teleport(to: Point): void {
    checkPoint("to", to)
    copyState({ ...stateAt(to), facing: this.facing }, this.#body)
    this.#motion.settle()
  }

  /** A copy of its state, for {@link Platformer.restore}. Pass an old copy to have it overwritten instead. */
  snapshot(into: PlatformerState = stateAt(this)): PlatformerState {
    copyState(this.#body, into)
    return into
  }

  /** Goes back to a snapshot. The same inputs in the same world then give the same results, bit for bit. */
  restore(state: PlatformerState): void {
    checkState(state)
    copyState(state, this.#body)
  }

  /** Describes this platformer to `save` and `load`. */
  saveForm(): SaveForm {
    return {
      kind: "Platformer",
      state: this.snapshot(),
      accepts: checkState,
      restore: (saved) => copyState(saved, this.#body),
    } satisfies SaveForm<PlatformerState>
  }

  #reachesLadder(vertical: number): boolean {
    const { grounded, leavingLadder } = this.#body
    if (vertical === 0 || leavingLadder) return false
    return (vertical > 0 && grounded ? this.#motion.ladderRowBelow() : this.#motion.ladderRow()) >= 0
  }

  #grab(): void {
    this.#leaveGround()
    this.#body.climbing = true
    this.#body.jumping = false
  }

  #jump(): void {
    const body = this.#body
    this.#leaveGround()
    body.velocityY = -this.#speedToRise(this.#tuning.jumpHeight)
    body.leavingLadder = body.climbing
    body.climbing = false
    body.jumping = true
    body.jumped = true
    body.bufferLeft = 0
  }

  #leaveGround(): void {
    this.#body.grounded = false
    this.#body.coyoteLeft = 0
    this.#body.fallOwed = 0
  }

  #fly(seconds: number, jumpHeld: boolean): void {
    const body = this.#body
    if (body.jumping && !jumpHeld) {
      body.velocityY = Math.max(body.velocityY, -this.#speedToRise(this.#tuning.minJumpHeight))
    }
    this.#motion.fall(seconds)
    if (body.velocityY < 0) return
    body.jumping = false
    body.leavingLadder = false
  }

  #speedToRise(height: number): number {
    return Math.sqrt(2 * this.#tuning.gravity * height)
  }
}
