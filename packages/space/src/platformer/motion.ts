import type { WorldSweep } from "../collision/world-sweep.ts"
import { type Box, clamp, SKIN } from "../shapes.ts"
import type { Pair } from "../world/path.ts"
import type { Space } from "../world/space.ts"
import type { Tuning } from "./options.ts"
import type { PlatformerState } from "./state.ts"

/** A surface is a floor up to a slope of just over 45 degrees. */
const FLOOR_NORMAL = -0.7
/** Far enough to be clearly past a surface that the body touches. */
export const PROBE = 100 * SKIN
const DROP_THROUGH = { dropThrough: true }

/** Carries a platformer's box through the world: walking, falling and climbing. It decides nothing. */
export class Motion {
  readonly #space: Space
  readonly #body: PlatformerState & Box
  readonly #tuning: Tuning
  /** It holds the last hit. */
  readonly #sweep: WorldSweep
  /** The step for `#advance` and `#isStopped`. It is set in place, because passing a fraction allocates. */
  readonly #step: Pair

  constructor(space: Space, body: PlatformerState & Box, tuning: Tuning) {
    this.#space = space
    this.#body = body
    this.#tuning = tuning
    this.#sweep = space.sweeper
    this.#step = space.sweeper.step
  }

  /** Stands a body that was put a little way into a floor on top of it, where no seam can catch its feet. */
  settle(): void {
    const body = this.#body
    const { x, y, width, height } = body
    const raised = { x, y: y - height / 2, width, height }
    if (this.#space.overlaps({ x, y, width, height }) && !this.#space.overlaps(raised)) {
      body.y = this.#space.sweep(raised, { x: 0, y: height / 2 }, DROP_THROUGH)?.position.y ?? y
    }
    body.grounded = this.#isOnFloor()
  }

  walk(seconds: number, horizontal: number): void {
    const body = this.#body
    const { speed, acceleration, airAcceleration } = this.#tuning
    const rate = body.grounded ? acceleration : airAcceleration
    const target = horizontal * speed
    const change = target - body.velocityX
    const changing = change === 0 ? 0 : Math.min(seconds, Math.abs(change) / rate)
    const arrives = changing < seconds || rate === Infinity
    const velocity = arrives ? target : body.velocityX + Math.sign(change) * rate * seconds
    const distance = ((body.velocityX + velocity) / 2) * changing + velocity * (seconds - changing)
    body.velocityX = velocity

    let left = distance
    this.#step.set(left, 0)
    let hit = this.#advance()
    // Up a slope, and perhaps on to the next.
    for (let slopes = 0; slopes < 3 && hit && this.#hitFloor; slopes++) {
      const { fraction, normalX, normalY } = this.#sweep
      left *= 1 - fraction
      this.#step.set(left, (-left * normalX) / normalY)
      hit = this.#advance()
    }
    if (hit && !this.#hitFloor) body.velocityX = 0
    if (!body.grounded) return
    // Keeps its feet on a slope that falls away.
    const reach = Math.abs(distance) * 1.05 + PROBE
    this.#step.set(0, reach)
    body.grounded = this.#isStopped() && this.#hitFloor
    if (body.grounded) body.y += reach * this.#sweep.fraction
  }

  /** Follows the true parabola, so that the tick rate does not change a jump. */
  fall(tick: number): void {
    const body = this.#body
    const { gravity, fallSpeed } = this.#tuning
    const start = Math.min(body.velocityY, fallSpeed)
    const available = tick + body.fallOwed
    // A tick that would pass the top stops there, so the full height is always reached.
    const peaks = start < 0 && start + gravity * available >= 0
    const seconds = peaks ? -start / gravity : available
    const speeding = Math.min(seconds, (fallSpeed - start) / gravity)
    body.velocityY = peaks ? 0 : Math.min(fallSpeed, start + gravity * seconds)
    body.fallOwed = clamp(available - seconds, 0, tick)
    const distance = ((start + body.velocityY) / 2) * speeding + body.velocityY * (seconds - speeding)

    this.#step.set(0, distance)
    let hit = this.#advance()
    if (hit && distance > 0 && !this.#hitFloor) {
      const { fraction, normalX, normalY } = this.#sweep
      const along = distance * (1 - fraction) * normalX
      this.#step.set(-normalY * along, normalX * along)
      hit = this.#advance()
    }
    if (!hit) return
    body.velocityY = 0
    body.fallOwed = 0
    // Wedged between two steep walls counts too, or it could never jump out.
    body.grounded = distance > 0
  }

  /** Sinks just past a one-way floor, if that is all that it stands on. */
  dropThrough(): boolean {
    this.#step.set(0, PROBE)
    if (this.#isStopped(true)) return false
    this.#body.y += PROBE
    return true
  }

  /** The row of the lowest ladder tile behind the middle of the body, or -1. */
  ladderRow(): number {
    const { tileMap } = this.#space
    const { x, y, height } = this.#body
    const column = tileMap.columnAt(x)
    const top = Math.max(0, tileMap.rowAt(y - height / 2 + SKIN))
    for (let row = Math.min(tileMap.rows, tileMap.rowAt(y + height / 2 - SKIN)); row >= top; row--) {
      if (tileMap.at(column, row) === "ladder") return row
    }
    return -1
  }

  /** The row of the ladder tile just under the middle of its feet, or -1. */
  ladderRowBelow(): number {
    const { tileMap } = this.#space
    const { x, y, height } = this.#body
    const row = tileMap.rowAt(y + height / 2 + SKIN)
    return tileMap.at(tileMap.columnAt(x), row) === "ladder" ? row : -1
  }

  /** Climbs, or with no vertical input moves sideways. It lets go where the ladder ends. */
  climb(seconds: number, horizontal: number, vertical: number): void {
    const body = this.#body
    const { tileMap } = this.#space
    const { climbSpeed, speed } = this.#tuning
    const column = tileMap.columnAt(body.x)
    body.velocityX = vertical === 0 ? horizontal * climbSpeed : 0
    body.velocityY = vertical * climbSpeed
    // Drawn to the middle, so that it fits the hole that the ladder goes through.
    const toMiddle = clamp((column + 0.5) * tileMap.size - body.x, -speed * seconds, speed * seconds)
    this.#step.set(vertical === 0 ? body.velocityX * seconds : toMiddle, 0)
    if (this.#advance()) body.velocityX = 0

    const feet = body.y + body.height / 2
    const distance = body.velocityY * seconds
    let row = vertical < 0 ? this.ladderRow() : this.ladderRowBelow()
    let hit = false
    if (vertical !== 0 && row >= 0) {
      while (tileMap.at(column, row + Math.sign(vertical)) === "ladder") row += Math.sign(vertical)
      const toEnd = (vertical < 0 ? row : row + 1) * tileMap.size - feet
      this.#step.set(0, vertical < 0 ? Math.max(distance, toEnd) : Math.min(distance, toEnd))
      hit = this.#advance(true)
    } else if (vertical > 0) {
      this.#step.set(0, distance)
      hit = this.#advance()
    }
    if (hit) body.velocityY = 0

    const holding = this.ladderRow() >= 0
    const pastLadder = vertical > 0 && (hit || this.ladderRowBelow() < 0)
    body.grounded = (!holding || pastLadder) && this.#isOnFloor()
    // On top of a ladder it holds on until it is in line with the hole.
    const liningUp = vertical > 0 && hit && toMiddle !== 0 && this.ladderRowBelow() >= 0
    body.climbing = liningUp || (holding && !body.grounded)
    if (body.climbing) body.grounded = false
    else if (body.grounded || vertical < 0) body.velocityY = 0
  }

  #isOnFloor(): boolean {
    this.#step.set(0, PROBE)
    return this.#isStopped() && this.#hitFloor
  }

  get #hitFloor(): boolean {
    return this.#sweep.normalY <= FLOOR_NORMAL
  }

  #advance(dropThrough = false): boolean {
    const hit = this.#isStopped(dropThrough)
    const share = hit ? this.#sweep.fraction : 1
    this.#body.x += this.#step.x * share
    this.#body.y += this.#step.y * share
    return hit
  }

  #isStopped(dropThrough = false): boolean {
    const sweep = this.#sweep
    const body = this.#body
    sweep.from.x = body.x
    sweep.from.y = body.y
    sweep.halfWidth = body.width / 2
    sweep.halfHeight = body.height / 2
    sweep.round = false
    sweep.dropThrough = dropThrough
    return sweep.run()
  }
}
