import type { HeldPointer, Point } from "@wickwork/kaboom"
import { distance } from "../../shared/combat/geometry.ts"
import type { Engine } from "../../shared/game.ts"

const STICK = { x: 140, y: 590, radius: 110 }
const TRAVEL = 55

/** A stick in the corner of the screen, for a device with no keys. */
export class TouchStick {
  readonly shown = TouchStick.isWanted()
  #lean: Point = { x: 0, y: 0 }

  static isWanted(): boolean {
    return matchMedia("(pointer: coarse)").matches
  }

  covers(point: Point): boolean {
    return this.shown && distance(point, STICK) <= STICK.radius
  }

  read(holds: readonly HeldPointer[]): Point {
    const thumb = holds.find(({ from }) => this.covers(from)) ?? STICK
    const reach = Math.max(TRAVEL, distance(thumb, STICK))
    this.#lean = { x: (thumb.x - STICK.x) / reach, y: (thumb.y - STICK.y) / reach }
    return this.#lean
  }

  draw(k: Engine): void {
    if (!this.shown) return
    const middle = k.vec2(STICK.x, STICK.y)
    const thumb = middle.add(this.#lean.x * TRAVEL, this.#lean.y * TRAVEL)
    k.drawCircle({ pos: middle, radius: STICK.radius - 10, opacity: 0.14, fixed: true })
    k.drawCircle({ pos: thumb, radius: 44, opacity: 0.35, fixed: true })
  }
}
