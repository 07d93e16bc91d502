import { FlowField, type Point } from "@wickwork/space"
import type { Actor } from "../actor.ts"
import { angleTo, distance, stepOf, touches } from "../geometry.ts"
import { TERRAIN } from "../terrain.ts"
import type { Danger } from "./eyes.ts"

export const STILL: Point = { x: 0, y: 0 }
const COMPASS = Array.from({ length: 8 }, (_, index) => stepOf((index * Math.PI) / 4, 1))
/** How far it looks for safe ground. */
const STRIDES = [0.7, 1.4, 2.2, 3]
const MARGIN = 0.12

/** A way to walk on the ground, and whether to dash along it. */
export interface Footwork {
  way: Point
  dash: boolean
}

/** Finds the hero's way about one map. */
export class Feet {
  readonly map: readonly string[]
  readonly #hero: Actor
  readonly #field: FlowField

  constructor(hero: Actor, map: readonly string[]) {
    this.map = map
    this.#hero = hero
    this.#field = new FlowField({
      tiles: map,
      solid: TERRAIN.wall + TERRAIN.low + TERRAIN.hazard,
      tileSize: 1,
    })
  }

  toward(goal: Point): Point {
    const hero = this.#hero
    const way = stepOf(angleTo(hero, goal), 1)
    if (this.#isClear(way, Math.max(0, distance(hero, goal) - 0.5))) return way
    this.#field.setTarget(goal)
    return this.#field.direction(hero)
  }

  /** The open way that leaves most room from the enemies, and keeps out of corners. */
  away(): Point {
    const { arena, x, y } = this.#hero
    const { centre } = arena
    let best = STILL
    let most = -Infinity
    for (const way of COMPASS) {
      const to = { x: x + way.x * 1.5, y: y + way.y * 1.5 }
      let room = 6
      for (const enemy of arena.enemies) room = Math.min(room, distance(to, enemy))
      room -= distance(to, centre) * 0.3
      if (room <= most || !this.#isClear(way, 1.5)) continue
      best = way
      most = room
    }
    return best
  }

  /** Goes the way that it wishes if that is safe, and else waits or gets out of danger. */
  step(wish: Point, dangers: readonly Danger[]): Footwork {
    const seconds = this.#secondsLeft(STILL, 0, dangers)
    if (seconds === Infinity) {
      return { way: this.#secondsLeft(wish, 0.6, dangers) === Infinity ? wish : STILL, dash: false }
    }
    const likeness = (way: Point) => way.x * wish.x + way.y * wish.y
    const ways = COMPASS.toSorted((a, b) => likeness(b) - likeness(a))
    for (const stride of STRIDES) {
      const way = ways.find(
        (way) => this.#secondsLeft(way, stride, dangers) === Infinity && this.#isClear(way, stride),
      )
      if (!way) continue
      const isLate = seconds < 0.25 && stride / this.#hero.stats.get("speed") > seconds + 0.05
      return { way, dash: isLate || (seconds > 0 && this.#secondsLeft(way, 0.6, dangers) === 0) }
    }
    return { way: this.away(), dash: seconds < 0.2 }
  }

  #secondsLeft(way: Point, stride: number, dangers: readonly Danger[]): number {
    const { x, y, radius } = this.#hero
    const body = { x: x + way.x * stride, y: y + way.y * stride, radius: radius + MARGIN }
    let least = Infinity
    for (const { shape, seconds } of dangers) if (seconds < least && touches(shape, body)) least = seconds
    return least
  }

  #isClear(way: Point, length: number): boolean {
    return !this.#hero.arena.terrain.safe.sweep(this.#hero, { x: way.x * length, y: way.y * length })
  }
}
