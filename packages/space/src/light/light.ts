import { checkPoint } from "../checks.ts"
import { FARTHEST, lengthOf, type Point } from "../shapes.ts"
import type { Grid } from "../world/grid.ts"
import { Pair } from "../world/path.ts"
import type { Space } from "../world/space.ts"
import { ALL_ROUND, type Beam, checkBeam, FULL_TURN } from "./beam.ts"
import { Outline } from "./outline.ts"
import { Quarter } from "./quarter.ts"

const QUARTER_TURN = Math.PI / 2

/**
 * What can be seen from a point, as a fan of triangles. Make one for each light, and cast it whenever it or a
 * door has moved. It holds nothing that needs saving.
 *
 * @example
 * ```ts
 * const torch = new Light(space)
 * torch.cast(player, { aim, spread: Math.PI / 3, range: 200 })
 * drawFan(torch.eye, torch.points)
 * if (torch.isLit(coin)) sparkle(coin)
 * ```
 */
export class Light {
  /** Where it was last cast from: the hub of the fan. */
  readonly eye: Readonly<Point>
  /**
   * The far edge of the fan, clockwise on screen. Each two neighbours make a triangle with the eye, and a light
   * that shines all round ends where it began. The next `cast` reuses the list and its points.
   */
  readonly points: readonly Readonly<Point>[]
  readonly #space: Space
  readonly #eye = new Pair()
  readonly #snapped = new Pair()
  readonly #beam = { aim: 0, spread: 0, range: 0 }
  readonly #quarter: Quarter
  readonly #outline: Outline

  /** Makes a light that is dark until it is cast. */
  constructor(space: Space) {
    this.#space = space
    this.#quarter = new Quarter(space.tileMap, space.wallMap)
    this.#outline = new Outline(this.#quarter, this.#eye)
    this.eye = this.#eye
    this.points = this.#outline.points
  }

  /** The area of the fan. */
  get area(): number {
    const { eye, points } = this
    let doubled = 0
    for (let index = 1; index < points.length; index++) {
      const from = points[index - 1] as Point
      const to = points[index] as Point
      doubled += (from.x - eye.x) * (to.y - eye.y) - (from.y - eye.y) * (to.x - eye.x)
    }
    return doubled / 2
  }

  /** Works out the fan. With no range, light that leaves the world is cut off just past its farthest corner. */
  cast(eye: Point, beam: Beam = ALL_ROUND): this {
    const snapped = this.#snapped
    checkPoint("eye", eye)
    checkBeam(beam)
    const { aim = 0, spread = FULL_TURN, range = Infinity } = beam
    this.#beam.aim = aim
    this.#beam.spread = spread
    this.#beam.range = range
    snapped.set(eye.x, eye.y)
    this.#eye.set(snapped.x, snapped.y)

    const { tileMap, wallMap } = this.#space
    tileMap.snap(snapped)
    const quarter = this.#quarter
    const { wall } = quarter.horizon
    quarter.range = range <= FARTHEST ? range : Math.max(reachOver(tileMap, eye), reachOver(wallMap, eye)) + 1
    // In quarter turns, from the edge of the quarter that faces right.
    const from = spread === FULL_TURN ? 0 : ((aim - spread / 2) % FULL_TURN) / QUARTER_TURN + 4.5
    const to = from + spread / QUARTER_TURN
    quarter.standAt(snapped)
    this.#outline.begin()
    for (let turns = Math.floor(from); turns < to && range > 0; turns++) {
      wall.from = slopeAt(from - turns)
      wall.to = slopeAt(to - turns)
      if (wall.from >= wall.to) continue
      quarter.look(snapped, turns % 4)
      this.#outline.addQuarter()
    }
    this.#outline.end()
    return this
  }

  /** Whether a point is lit by the last cast's beam, with the doors as they are now. A point on a lit wall is. */
  isLit(point: Point): boolean {
    return this.#space.canSee(this.#eye, point, this.#beam)
  }
}

/** The slope at a share of the way through a quarter. It is exact at the edges, where quarters must meet. */
function slopeAt(share: number): number {
  if (share <= 0) return -1
  return share >= 1 ? 1 : Math.tan((share - 0.5) * QUARTER_TURN)
}

function reachOver({ left, top, size, columns, rows }: Grid, eye: Point): number {
  if (columns === 0) return 0
  return lengthOf(
    Math.max(eye.x - left, left + columns * size - eye.x),
    Math.max(eye.y - top, top + rows * size - eye.y),
  )
}
