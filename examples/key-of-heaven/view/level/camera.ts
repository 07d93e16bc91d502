import type { Point } from "@wickwork/kaboom"
import { type Engine, HEIGHT, WIDTH } from "../../../shared/game.ts"
import type { Area } from "../../content/level.ts"
import type { Mission } from "../../rules/mission.ts"
import { TILE } from "../../scenery.ts"

/** The height, in pixels, at which blows land and shots fly. */
export const CHEST = 24
/** Half the screen, in tiles. */
export const HALF = { x: WIDTH / 2 / TILE, y: HEIGHT / 2 / TILE }

/** How far it may stray from the hero. Any further, and it would show enemies that the rules have yet to wake. */
const SLACK = 3
const TOWARDS_BOSS = 0.35
const EAGERNESS = 7

/** Where a point on the ground, or so many pixels above it, is drawn. */
export function toPixels({ x, y }: Point, height = 0): Point {
  return { x: x * TILE, y: y * TILE - height }
}

/** Follows the hero, and keeps to the map where it can. In a boss's room, it keeps to that and leans towards the boss. */
export class Camera {
  /** In tiles. */
  centre: Point
  readonly #k: Engine
  readonly #mission: Mission
  readonly #hero: () => Point

  /** `hero` gives the place at which he is drawn. */
  constructor(k: Engine, mission: Mission, hero: () => Point) {
    this.#k = k
    this.#mission = mission
    this.#hero = hero
    this.centre = this.#goal()
    this.#glide(1)
    k.onUpdate(() => this.#glide(1 - Math.exp(-EAGERNESS * k.dt())))
    k.onSceneLeave(() => k.camPos(k.center()))
  }

  snap(): void {
    this.#glide(1)
  }

  shows({ x, y }: Point, margin = 0): boolean {
    return Math.abs(x - this.centre.x) < HALF.x + margin && Math.abs(y - this.centre.y) < HALF.y + margin
  }

  /** The way from the hero's chest to a point on screen. */
  aimAt(pointer: Point): Point {
    const from = toPixels(this.#hero(), CHEST)
    const to = this.#k.toWorld(this.#k.vec2(pointer.x, pointer.y))
    return { x: to.x - from.x, y: to.y - from.y }
  }

  #glide(share: number): void {
    const k = this.#k
    const goal = this.#goal()
    this.centre = { x: k.lerp(this.centre.x, goal.x, share), y: k.lerp(this.centre.y, goal.y, share) }
    // Whole pixels keep the tiles sharp, and their seams shut.
    k.camPos(Math.round(this.centre.x * TILE), Math.round(this.centre.y * TILE))
  }

  #goal(): Point {
    const k = this.#k
    const { map, boss, phase, goal } = this.#mission
    const hero = this.#hero()
    // His fall is shown above the menu that follows it.
    if (phase === "dead") return { x: hero.x, y: hero.y + 1 }
    const room =
      goal === "boss" ? withWalls(map.arena) : { column: 0, row: 0, columns: map.columns, rows: map.rows }
    const along = (axis: "x" | "y", start: number, size: number): number => {
      const leaning = k.lerp(hero[axis], (boss ?? hero)[axis], TOWARDS_BOSS) - (axis === "y" ? 0.6 : 0)
      const half = Math.min(HALF[axis], size / 2)
      const slack = goal === "boss" ? HALF[axis] - 3 : SLACK
      return k.clamp(
        k.clamp(leaning, start + half, start + size - half),
        hero[axis] - slack,
        hero[axis] + slack,
      )
    }
    return { x: along("x", room.column, room.columns), y: along("y", room.row, room.rows) }
  }
}

function withWalls({ column, row, columns, rows }: Area): Area {
  return { column: column - 1, row: row - 3, columns: columns + 2, rows: rows + 5 }
}
