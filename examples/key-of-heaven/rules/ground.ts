import type { Point } from "@wickwork/space"
import type { Actor } from "../../shared/combat/actor.ts"
import { distance } from "../../shared/combat/geometry.ts"
import { TERRAIN } from "../../shared/combat/terrain.ts"
import type { Level } from "../content/level.ts"
import { VIEW } from "../content/tuning.ts"
import type { Hazard } from "./events.ts"
import { blocksSight, type Cell, cellAt, isHazard, type LevelMap, parseMap, walkFrom } from "./map.ts"

/** The gate shuts once he is this far past it. */
const PAST_THE_GATE = 2

const parsed = new WeakMap<Level, LevelMap>()

/** A level's map, which is read only once. */
export function mapOf(level: Level): LevelMap {
  const map = parsed.get(level) ?? parseMap(level)
  parsed.set(level, map)
  return map
}

/** A level's map as the arena takes it. */
export function terrainOf({ cells }: LevelMap, gateOpen: boolean): string[] {
  const symbolOf = (cell: Cell) => {
    if (cell === "gate" && gateOpen) return TERRAIN.floor
    if (blocksSight(cell)) return TERRAIN.wall
    if (cell === "low") return TERRAIN.low
    return isHazard(cell) ? TERRAIN.hazard : TERRAIN.floor
  }
  return cells.map((line) => line.map(symbolOf).join(""))
}

export function cellUnder(map: LevelMap, { x, y }: Point): Cell {
  return cellAt(map, Math.floor(x), Math.floor(y))
}

export function onOneTile(first: Point, second: Point): boolean {
  return Math.floor(first.x) === Math.floor(second.x) && Math.floor(first.y) === Math.floor(second.y)
}

/** Tells whether a point is far enough into the boss's room for the fight to begin. */
export function lairOf(map: LevelMap): (point: Point) => boolean {
  const tiles = walkFrom(map, map.exit, (cell) => cell === "floor").filter((tile) =>
    map.gates.every((gate) => distance(gate, tile) >= PAST_THE_GATE),
  )
  return (point) => tiles.some((tile) => onOneTile(tile, point))
}

/** Whether a point is in the view round the hero, or within `margin` of it. */
export function isInView(hero: Point, { x, y }: Point, margin = 0): boolean {
  return Math.abs(x - hero.x) <= VIEW.x + margin && Math.abs(y - hero.y) <= VIEW.y + margin
}

/** Does to an actor what the ground under it does. A dash clears a pit, but not a pillar of flame. */
export function sufferGround(map: LevelMap, actor: Actor): void {
  const cell = cellUnder(map, actor)
  if (cell === "flame") kill(actor, "flame")
  else if ((cell === "pit" || cell === "void") && actor.travel?.kind !== "dash") kill(actor, "pit")
  else if (touchesLava(map, actor)) actor.statuses.apply("scorched", { source: "lava" satisfies Hazard })
  else if (actor.statuses.has("scorched")) actor.statuses.remove("scorched")
}

function kill(actor: Actor, hazard: Hazard): void {
  actor.arena.strike(actor, { damage: 0, lethal: true, unavoidable: true, tags: [hazard] }, undefined, actor)
}

/** Lava burns from its edge, before the middle of a body is over it. */
function touchesLava(map: LevelMap, { x, y, radius }: Actor): boolean {
  const foot = radius / 2
  for (let row = Math.floor(y - foot); row <= y + foot; row++) {
    for (let column = Math.floor(x - foot); column <= x + foot; column++) {
      if (cellAt(map, column, row) === "lava") return true
    }
  }
  return false
}
