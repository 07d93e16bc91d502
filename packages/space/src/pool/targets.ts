import { checkNumber } from "@wickwork/core"
import { type DiscGrid, fillGrids } from "../crowd/disc-grid.ts"
import { DiscList } from "../crowd/disc-list.ts"
import { Probe } from "../crowd/probe.ts"
import { checkDisc } from "../crowd/spot.ts"
import { lengthOf } from "../shapes.ts"
import { LARGEST } from "./columns.ts"
import type { PoolTarget } from "./options.ts"
import { isTargetId, type TargetId } from "./table.ts"

/** Widens the circle round a path, so that rounding hides no touch. */
export const MARGIN = 1e-6

/** A target as it was when the step began. `x`, `y` and `radius` are a circle round all of its path. */
export class Mark {
  // NaN marks these as holding fractions, so that writing one allocates nothing.
  x = Number.NaN
  y = Number.NaN
  radius = Number.NaN
  startX = Number.NaN
  startY = Number.NaN
  velocityX = Number.NaN
  velocityY = Number.NaN
  size = Number.NaN
  team = 0
  index = 0
  id: TargetId | undefined
  target: PoolTarget | undefined
}

/** The targets of one step, in the grids that `Neighbours` uses. Its own queries cost too much for each item. */
export class Targets {
  readonly marks: Mark[] = []
  readonly grids: DiscGrid[] = []
  gridCount = 0
  readonly probe = new Probe()
  /** One that piercing could not remember, if there is any. */
  nameless: Mark | undefined
  readonly #waiting = new DiscList()

  read(targets: Iterable<PoolTarget>, seconds: number): void {
    let count = 0
    this.nameless = undefined
    for (const target of targets) {
      const { x, y, radius, previousX = x, previousY = y, team = 0, id } = target
      checkDisc(x, y, radius)
      checkNumber("previousX", previousX, -LARGEST, LARGEST)
      checkNumber("previousY", previousY, -LARGEST, LARGEST)
      checkNumber("team", team)
      if (id !== undefined && !isTargetId(id))
        throw new TypeError(`id must be a number or a string, got ${id}`)

      if (count === this.marks.length) this.marks.push(new Mark())
      const mark = this.marks[count] as Mark
      mark.x = (previousX + x) / 2
      mark.y = (previousY + y) / 2
      mark.radius = radius + lengthOf(x - previousX, y - previousY) / 2 + MARGIN
      mark.startX = previousX
      mark.startY = previousY
      mark.velocityX = (x - previousX) / seconds
      mark.velocityY = (y - previousY) / seconds
      mark.size = radius
      mark.team = team
      mark.index = count
      mark.id = id
      mark.target = target
      if (id === undefined) this.nameless ??= mark
      count++
    }
    this.#waiting.read(this.marks, count)
    this.gridCount = fillGrids(this.grids, this.#waiting)
  }
}

export function idOf({ id, index }: Mark): TargetId {
  if (id !== undefined) return id
  throw new TypeError(`Target ${index} has no id, which a piercing item needs so as to hit it only once`)
}
