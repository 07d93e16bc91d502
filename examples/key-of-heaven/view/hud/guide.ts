import type { Point } from "@wickwork/kaboom"
import { isInView } from "../../rules/ground.ts"
import { type Cell, cellAt, SIDES, type Spot, spotAt } from "../../rules/map.ts"
import type { Mission } from "../../rules/mission.ts"

/** Finds the way on foot to the next goal, by stairs if need be, and never through a secret. */
export class Guide {
  readonly #mission: Mission
  /** For each tile, the next on the way. A goal leads to itself. */
  #next = new Map<number, Spot>()
  #madeFor = ""

  constructor(mission: Mission) {
    this.#mission = mission
  }

  /** The tiles from the hero to the nearest goal, or to the stairs that lead there. In a fight there are none. */
  get route(): Spot[] {
    const { hero, map, goal } = this.#mission
    const state = `${goal} ${this.#goals.map((at) => this.#keyOf(at))}`
    if (state !== this.#madeFor) this.#survey()
    this.#madeFor = state
    const route: Spot[] = []
    let tile = this.#next.get(this.#keyOf(hero))
    while (tile && tile !== route.at(-1)) {
      route.push(tile)
      const key = this.#keyOf(tile)
      tile = map.stairs.some((stair) => this.#keyOf(stair) === key) ? undefined : this.#next.get(key)
    }
    return route
  }

  get #goals(): Point[] {
    const { goal, seals, map, hero, arena } = this.#mission
    if (goal === "gate") return [map.boss ?? map.exit]
    if (goal === "exit") return [map.exit]
    if (goal !== "seals") return []
    const sprung = seals.all.filter(({ state }) => state === "ambush")
    if (sprung.length === 0) return seals.all.filter(({ state }) => state === "whole")
    // Guards take no lifts, so he may have left them all behind.
    return arena.enemies.some((enemy) => !enemy.mind.post && isInView(hero, enemy)) ? [] : sprung
  }

  #keyOf({ x, y }: Point): number {
    return Math.floor(y) * this.#mission.map.columns + Math.floor(x)
  }

  #survey(): void {
    const { map, gateOpen } = this.#mission
    const passes = (cell: Cell): boolean => cell === "floor" || (cell === "gate" && gateOpen)
    const queue = this.#goals.map(({ x, y }) => spotAt({ column: Math.floor(x), row: Math.floor(y) }))
    this.#next = new Map(queue.map((goal) => [this.#keyOf(goal), goal]))
    for (const tile of queue) {
      const beside = SIDES.map(([right, down]) =>
        spotAt({ column: tile.column + right, row: tile.row + down }),
      )
      const byStairs = map.stairs.filter(({ to }) => this.#keyOf(to) === this.#keyOf(tile))
      const onFoot = beside.filter(
        (from) => !map.stairs.some((stair) => this.#keyOf(stair) === this.#keyOf(from)),
      )
      for (const from of [...onFoot, ...byStairs]) {
        if (this.#next.has(this.#keyOf(from)) || !passes(cellAt(map, from.column, from.row))) continue
        this.#next.set(this.#keyOf(from), tile)
        queue.push(from)
      }
    }
  }
}
