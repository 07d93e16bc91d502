import type { Point } from "@wickwork/kaboom"
import type { Engine } from "../game.ts"
import { Sketch } from "./sketch.ts"

/** An area of ground. Angles are radians, from +x towards +y. A cone and a lane start at `x`, `y`. */
export type GroundShape = Point &
  (
    | { kind: "circle"; radius: number }
    | { kind: "ring"; inner: number; radius: number }
    | { kind: "cone"; radius: number; angle: number; arc: number }
    | { kind: "lane"; length: number; width: number; angle: number }
  )

export interface Ground {
  /** Where a point on the ground is drawn. */
  project(point: Point): Point
  /** The nearest point of the floor, to keep shapes off the walls. */
  confine?(point: Point): Point
}

/** A shape as the band between two lines of as many points each. */
type Band = [near: Point[], far: Point[]]

const SIDES_OF_A_CIRCLE = 48
/** Enough points for a side to bend where it meets a wall. Each end is doubled, to keep the outline's corners square. */
const ALONG_A_LANE = [0, ...Array.from({ length: 17 }, (_, step) => 0.001 + (0.998 * step) / 16), 1]

/** Draws areas on the ground in any projection, and the warnings of attacks. */
export class GroundShapes {
  readonly #sketch: Sketch
  readonly #ground: Ground

  constructor(k: Engine, ground: Ground) {
    this.#sketch = Sketch.of(k)
    this.#ground = ground
  }

  /** The area that will be hit, and a wave that fills it and meets the edge as the blow lands. */
  telegraph(shape: GroundShape, progress: number, color: string): void {
    this.fill(shape, color, 0.2)
    this.fill(shape, color, 0.22 + 0.2 * progress, progress)
    this.outline(shape, progress > 0.8 ? "#ffffff" : color, 0.95)
  }

  /** Fills a shape, or the `share` of it that is nearest to where it starts. */
  fill(shape: GroundShape, color: string, opacity: number, share = 1): void {
    const sketch = this.#sketch
    const [near, far] = this.#bandOf(shape, share)
    sketch.paint(color, opacity)
    sketch.band(near.length)
    near.forEach(({ x, y }, index) => {
      const opposite = far[index] as Point
      sketch.corner(x, y)
      sketch.corner(opposite.x, opposite.y)
    })
  }

  outline(shape: GroundShape, color: string, opacity: number, width = 2): void {
    const [near, far] = this.#bandOf(shape, 1)
    if (shape.kind === "ring") this.stroke(near, color, opacity, width)
    const isRound = shape.kind === "ring" || shape.kind === "circle"
    const ends = shape.kind === "cone" ? near.slice(0, 1) : near.toReversed()
    this.stroke(isRound ? far : [...near.slice(0, 1), ...far, ...ends], color, opacity, width)
  }

  /** A line through points that are already projected. A faint, wider copy softens its edges. */
  stroke(points: readonly Point[], color: string, opacity: number, width = 2): void {
    this.#sketch.paint(color, opacity * 0.35)
    this.#trace(points, width / 2 + 0.8)
    this.#sketch.paint(color, opacity)
    this.#trace(points, width / 2)
  }

  /** A band that reaches so far to each side of a line. */
  #trace(points: readonly Point[], reach: number): void {
    const sketch = this.#sketch
    sketch.band(points.length)
    for (let index = 0; index < points.length; index++) {
      const { x, y } = points[index] as Point
      const before = points[Math.max(0, index - 1)] as Point
      const after = points[Math.min(points.length - 1, index + 1)] as Point
      const asideX = before.y - after.y
      const asideY = after.x - before.x
      const scale = reach / (Math.sqrt(asideX * asideX + asideY * asideY) || 1)
      sketch.corner(x - asideX * scale, y - asideY * scale)
      sketch.corner(x + asideX * scale, y + asideY * scale)
    }
  }

  #bandOf(shape: GroundShape, share: number): Band {
    if (shape.kind === "lane") {
      const side = (aside: number): Point[] =>
        ALONG_A_LANE.map((along) =>
          this.#place(shape, shape.angle, along * shape.length * share, aside * shape.width),
        )
      return [side(-0.5), side(0.5)]
    }
    const [middle, arc] = shape.kind === "cone" ? [shape.angle, shape.arc] : [0, 2 * Math.PI]
    const inner = shape.kind === "ring" ? shape.inner : 0
    const outer = inner + (shape.radius - inner) * share
    const sides = Math.max(1, Math.ceil((SIDES_OF_A_CIRCLE * arc) / (2 * Math.PI)))
    const centre = this.#place(shape, 0, 0, 0)
    const near: Point[] = []
    const far: Point[] = []
    for (let step = 0; step <= sides; step++) {
      const angle = middle + arc * (step / sides - 0.5)
      near.push(inner === 0 ? centre : this.#place(shape, angle, inner, 0))
      far.push(this.#place(shape, angle, outer, 0))
    }
    return [near, far]
  }

  /** Where a point is drawn that lies so far along a bearing from another, and so far to its side. */
  #place({ x, y }: Point, angle: number, along: number, aside: number): Point {
    const cos = Math.cos(angle)
    const sin = Math.sin(angle)
    const onGround = { x: x + cos * along - sin * aside, y: y + sin * along + cos * aside }
    return this.#ground.project(this.#ground.confine?.(onGround) ?? onGround)
  }
}
