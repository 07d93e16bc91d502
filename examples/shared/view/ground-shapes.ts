import type { Point } from "@wickwork/kaboom"
import type { Vec2 } from "kaboom"
import type { Engine } from "../game.ts"
import { colorOf } from "./colors.ts"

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
type Band = [near: Vec2[], far: Vec2[]]

const SIDES_OF_A_CIRCLE = 48
/** Enough points for a side to bend where it meets a wall. Each end is doubled, to keep the outline's corners square. */
const ALONG_A_LANE = [0, ...Array.from({ length: 17 }, (_, step) => 0.001 + (0.998 * step) / 16), 1]

/** Draws areas on the ground in any projection, and the warnings of attacks. */
export class GroundShapes {
  readonly #k: Engine
  readonly #ground: Ground

  constructor(k: Engine, ground: Ground) {
    this.#k = k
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
    this.#paint(this.#bandOf(shape, share), color, opacity)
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
    const k = this.#k
    const normals = points.map((point, index) => {
      const [before, after] = [points[index - 1] ?? point, points[index + 1] ?? point]
      return k.vec2(before.y - after.y, after.x - before.x).unit()
    })
    const side = (offset: number): Vec2[] =>
      points.map(({ x, y }, index) => (normals[index] as Vec2).scale(offset).add(x, y))
    this.#paint([side(-width / 2 - 0.8), side(width / 2 + 0.8)], color, opacity * 0.35)
    this.#paint([side(-width / 2), side(width / 2)], color, opacity)
  }

  #paint([near, far]: Band, color: string, opacity: number): void {
    const count = near.length
    const indices: number[] = []
    for (let at = 0; at < count - 1; at++)
      indices.push(at, at + 1, count + at, at + 1, count + at + 1, count + at)
    this.#k.drawPolygon({ pts: [...near, ...far], indices, color: colorOf(this.#k, color), opacity })
  }

  #bandOf(shape: GroundShape, share: number): Band {
    const { project, confine = (point) => point } = this.#ground
    const place = (angle: number, along: number, aside = 0): Vec2 => {
      const [cos, sin] = [Math.cos(angle), Math.sin(angle)]
      const onGround = { x: shape.x + cos * along - sin * aside, y: shape.y + sin * along + cos * aside }
      const { x, y } = project(confine(onGround))
      return this.#k.vec2(x, y)
    }
    if (shape.kind === "lane") {
      const side = (aside: number): Vec2[] =>
        ALONG_A_LANE.map((along) => place(shape.angle, along * shape.length * share, aside * shape.width))
      return [side(-0.5), side(0.5)]
    }
    const [middle, arc] = shape.kind === "cone" ? [shape.angle, shape.arc] : [0, 2 * Math.PI]
    const inner = shape.kind === "ring" ? shape.inner : 0
    const sides = Math.max(1, Math.ceil((SIDES_OF_A_CIRCLE * arc) / (2 * Math.PI)))
    const round = (radius: number): Vec2[] =>
      Array.from({ length: sides + 1 }, (_, step) => place(middle + arc * (step / sides - 0.5), radius))
    return [round(inner), round(inner + (shape.radius - inner) * share)]
  }
}
