import type { Platformer, Space, TilePosition } from "@wickwork/space"
import { BODY, CRUMBLE, TICK_RATE } from "../content/tuning.ts"
import { buildSpace, standingIn } from "../rules/building.ts"
import { Door } from "../rules/fixtures.ts"
import { cellAt, type LevelMap } from "../rules/map.ts"
import { bodyIn } from "../rules/player.ts"
import { type Attempt, attempt, manoeuvresFrom } from "./manoeuvres.ts"
import { isSameTile, isSpot } from "./spots.ts"

/** A way from one spot to another. */
export interface Link {
  readonly from: TilePosition
  readonly to: TilePosition
  readonly cost: number
}

/** The building with its plain doors open, and those golden ones that are given by their lower tiles. */
export function openedSpace(map: LevelMap, unlocked: readonly TilePosition[]): Space {
  const space = buildSpace(map)
  for (const door of map.doors) {
    if (!door.golden || unlocked.some((tile) => isSameTile(tile, door))) new Door(space, door).open()
  }
  return space
}

/** A body at rest on a spot, holding the ladder if there is no floor. Give it a body to have that one moved. */
export function bodyAt(space: Space, spot: TilePosition, body = bodyIn(space, spot)): Platformer {
  body.teleport(standingIn(spot, BODY))
  if (!body.grounded && isSpot(space, spot)) body.restore({ ...body.snapshot(), climbing: true })
  return body
}

/** Where a player can go in a level. Each link was found by trying it with the game's own movement. */
export class Chart {
  static readonly #latest = new WeakMap<LevelMap, { doors: string; chart: Chart }>()
  readonly links: Link[] = []
  readonly #map: LevelMap

  /** Charting takes thousands of ticks, so the bots of one game share a chart. */
  static of(map: LevelMap, unlocked: readonly TilePosition[]): Chart {
    const doors = JSON.stringify(unlocked)
    const latest = Chart.#latest.get(map)
    if (latest?.doors === doors) return latest.chart
    const chart = new Chart(map, unlocked)
    Chart.#latest.set(map, { doors, chart })
    return chart
  }

  constructor(map: LevelMap, unlocked: readonly TilePosition[] = []) {
    this.#map = map
    const space = openedSpace(map, unlocked)
    const standIn = bodyIn(space, map.start)
    for (let row = 0; row < map.rows; row++) {
      for (let column = 0; column < map.columns; column++) {
        if (isSpot(space, { column, row })) this.#explore(space, { column, row }, standIn)
      }
    }
  }

  /** Gives the ticks from any spot to `goal`, or Infinity if there is no way. */
  ticksTo(goal: TilePosition): (spot: TilePosition) => number {
    return this.#spread(goal, "to", "from")
  }

  /** Gives the ticks from `origin` to any spot, or Infinity if there is no way. */
  ticksFrom(origin: TilePosition): (spot: TilePosition) => number {
    return this.#spread(origin, "from", "to")
  }

  #explore(space: Space, from: TilePosition, standIn: Platformer): void {
    const link = (tried: Attempt | undefined, wait = 0) => {
      if (tried) this.links.push({ from, to: tried.to, cost: tried.cost + wait })
    }
    const body = bodyAt(space, from, standIn)
    const atRest = body.snapshot()
    for (const manoeuvre of manoeuvresFrom(space, from)) {
      link(attempt(body, from, manoeuvre))
      body.restore(atRest)
    }
    if (cellAt(this.#map, from.column, from.row + 1) !== "crumble") return
    space.setTileOpen(from.column, from.row + 1, true)
    link(attempt(body, from, { across: 0 }), CRUMBLE.duration * TICK_RATE)
    space.setTileOpen(from.column, from.row + 1, false)
  }

  #spread(source: TilePosition, near: "from" | "to", far: "from" | "to"): (spot: TilePosition) => number {
    const indexOf = ({ column, row }: TilePosition) => row * this.#map.columns + column
    const linksAt = new Map<number, Link[]>()
    for (const link of this.links) {
      linksAt.set(indexOf(link[near]), [...(linksAt.get(indexOf(link[near])) ?? []), link])
    }
    const ticks = new Map([[indexOf(source), 0]])
    const ticksAt = (spot: TilePosition) => ticks.get(indexOf(spot)) ?? Infinity
    // A spot joins the queue again whenever a shorter way to it turns up.
    const queue = [source]
    for (const spot of queue) {
      for (const link of linksAt.get(indexOf(spot)) ?? []) {
        const total = ticksAt(spot) + link.cost
        if (total >= ticksAt(link[far])) continue
        ticks.set(indexOf(link[far]), total)
        queue.push(link[far])
      }
    }
    return ticksAt
  }
}
