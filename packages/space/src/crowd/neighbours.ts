import { checkCallback, checkNumber } from "@wickwork/core"
import { type Circle, type Point, SLACK } from "../shapes.ts"
import { type DiscGrid, fillGrids, type PairVisitor } from "./disc-grid.ts"
import { DiscList, idAt, STRIDE } from "./disc-list.ts"
import { Probe } from "./probe.ts"
import { checkDisc, checkSpot } from "./spot.ts"

/** Stands for no item. */
const NONE = -1

/**
 * Finds what touches what among thousands of moving circles. Circles that only just touch count as overlapping.
 *
 * Results, and their order, depend only on the list last given to `update`, so there is nothing to save.
 * A callback may run other queries, move things and change the game's list.
 *
 * @example
 * ```ts
 * const crowd = new Neighbours<Enemy>() // anything with x, y and radius
 * crowd.update(enemies) // in each tick, after they move
 * crowd.forEachPair(pushApart)
 * crowd.forEachOverlap(blast, (enemy) => enemy.health.add(-10))
 * const victim = crowd.nearest(player, 300)
 * ```
 */
export class Neighbours<Item extends Readonly<Circle> = Circle> {
  readonly #items: Item[] = []
  readonly #waiting = new DiscList()
  /** From the largest circles to the smallest. Those past `#gridCount` are kept for reuse. */
  readonly #grids: DiscGrid[] = []
  #gridCount = 0
  readonly #probe = new Probe()
  #runningQueries = 0

  /** How many items the last `update` was given. */
  get size(): number {
    return this.#items.length
  }

  /** Replaces the items, and notes where each is now. Queries see no later move until the next update. */
  update(items: Iterable<Item>): void {
    if (this.#runningQueries > 0) throw new Error("update() cannot be called from inside a query's callback")
    const list: readonly Item[] = Array.isArray(items) ? items : [...items]
    const count = list.length
    this.#waiting.read(list, count)
    // Only now is anything that queries read changed, so a bad item leaves the last list in force.
    const kept = this.#items
    for (let id = 0; id < count; id++) if (kept[id] !== list[id]) kept[id] = list[id] as Item
    if (kept.length > count) kept.length = count
    this.#gridCount = fillGrids(this.#grids, this.#waiting)
  }

  /** Visits each item that overlaps `circle`, except `circle` itself if it is one of them. */
  forEachOverlap(circle: Readonly<Circle>, visit: (item: Item) => void): void {
    const { x, y, radius } = circle
    checkDisc(x, y, radius)
    checkCallback("visit", visit)
    const probe = this.#probe
    const base = probe.top
    this.#runningQueries++
    try {
      for (let level = 0; level < this.#gridCount; level++) {
        const grid = this.#grid(level)
        probe.x = x
        probe.y = y
        probe.radius = radius
        grid.collect(probe)
        const { hits, top } = probe
        const { numbers } = grid.discs
        for (let hit = base; hit < top; hit++) {
          const item = this.#items[idAt(numbers, hits[hit] as number)] as Item
          if (item !== circle) visit(item)
        }
        probe.top = base
      }
    } finally {
      probe.top = base
      this.#runningQueries--
    }
  }

  /** What `forEachOverlap` visits, as a new array. */
  overlapping(circle: Readonly<Circle>): Item[] {
    const found: Item[] = []
    this.forEachOverlap(circle, (item) => found.push(item))
    return found
  }

  /** Visits every two items that overlap, once. `first` is the earlier of them in the list. */
  forEachPair(visit: (first: Item, second: Item) => void): void {
    checkCallback("visit", visit)
    const base = this.#probe.top
    this.#runningQueries++
    try {
      for (let level = 0; level < this.#gridCount; level++) {
        this.#grid(level).forEachPair(this.#items, visit)
        for (let above = 0; above < level; above++) {
          const small = this.#grid(level)
          const large = this.#grid(above)
          if (large.shouldSearch(small)) this.#visitPairsBetween(large, small, visit)
          else this.#visitPairsBetween(small, large, visit)
        }
      }
    } finally {
      this.#probe.top = base
      this.#runningQueries--
    }
  }

  /**
   * The item whose edge is nearest to `spot`, other than `spot` itself. A tie goes to the earlier in the list.
   *
   * @param within - How far away the edge may be.
   * @param accepts - Passes over items for which it is false. It may be asked about an item more than once.
   */
  nearest(spot: Readonly<Point>, within = Infinity, accepts?: (item: Item) => boolean): Item | undefined {
    checkSpot(spot)
    if (within !== Infinity) checkNumber("within", within, 0)
    if (accepts !== undefined) checkCallback("accepts", accepts)
    const { x, y } = spot
    const probe = this.#probe
    const base = probe.top
    let best = NONE
    // The sum keeps it a plain number, which the loop can change without allocating.
    let bestGap = within + 0
    this.#runningQueries++
    try {
      for (let level = 0; level < this.#gridCount; level++) {
        const grid = this.#grid(level)
        const { numbers, count } = grid.discs
        let searched = -Infinity
        for (let cells = 0.5; searched < bestGap; cells *= 3) {
          // Once a search covers more cells than there are circles, one look at them all is cheaper.
          searched = cells * cells > count ? bestGap : Math.min(bestGap, cells * grid.cellSize)
          probe.x = x
          probe.y = y
          probe.radius = (Math.max(0, searched) + grid.largest) * SLACK - grid.largest
          grid.collect(probe)
          const { hits, top } = probe
          for (let hit = base; hit < top; hit++) {
            const at = hits[hit] as number
            const id = idAt(numbers, at)
            const dx = (numbers[at] as number) - x
            const dy = (numbers[at + 1] as number) - y
            const gap = Math.sqrt(dx * dx + dy * dy) - (numbers[at + 2] as number)
            if (gap > bestGap || (gap === bestGap && best !== NONE && id >= best)) continue
            const item = this.#items[id] as Item
            if (item === spot || (accepts && !accepts(item))) continue
            best = id
            bestGap = gap
          }
          probe.top = base
        }
      }
    } finally {
      probe.top = base
      this.#runningQueries--
    }
    return best === NONE ? undefined : this.#items[best]
  }

  #visitPairsBetween(from: DiscGrid, among: DiscGrid, visit: PairVisitor<Item>): void {
    const { numbers, length } = from.discs
    const others = among.discs.numbers
    const items = this.#items
    const probe = this.#probe
    const base = probe.top
    for (let at = 0; at < length; at += STRIDE) {
      probe.x = numbers[at] as number
      probe.y = numbers[at + 1] as number
      probe.radius = numbers[at + 2] as number
      among.collect(probe)
      const id = idAt(numbers, at)
      const { hits, top } = probe
      for (let hit = base; hit < top; hit++) {
        const other = idAt(others, hits[hit] as number)
        visit(items[Math.min(id, other)] as Item, items[Math.max(id, other)] as Item)
      }
      probe.top = base
    }
  }

  #grid(level: number): DiscGrid {
    return this.#grids[level] as DiscGrid
  }
}
