import type { Point } from "@wickwork/space"

export interface Size {
  readonly width: number
  readonly height: number
}

export interface Bounds {
  readonly left: number
  readonly right: number
  readonly top: number
  readonly bottom: number
}

/** Someone to keep in view, and where their torch points. */
export interface Subject extends Point {
  readonly aim: number
}

const CLOSEST = 1.35
const CLOSE_UP = 1.7
/** How far it may look above the world, so that the HUD covers none of the top floor. */
const HEADROOM = 48
/** How far ahead of a torch it looks, in world pixels. */
const LEAD = { x: 150, y: 70 }
/** Screen pixels between a subject and the edge: what it would like, and what it never gives up. */
const ROOMY = { x: 220, y: 180 }
const LEAST = { x: 70, y: 110 }
/** It closes about two thirds of any gap in this many seconds. */
const LAG = 0.28

/** Follows the players smoothly, and pulls back as far as it takes to show them all. */
export class Camera {
  x = 0
  y = 0
  zoom = CLOSEST
  readonly #screen: Size
  readonly #world: Size

  constructor(screen: Size, world: Size, subjects: readonly Subject[]) {
    this.#screen = screen
    this.#world = world
    this.follow(subjects, Infinity)
  }

  /** The part of the world that is on screen. */
  get bounds(): Bounds {
    const across = this.#screen.width / 2 / this.zoom
    const down = this.#screen.height / 2 / this.zoom
    return { left: this.x - across, right: this.x + across, top: this.y - down, bottom: this.y + down }
  }

  shows(point: Point): boolean {
    return isInside(point, this.bounds, 0)
  }

  toScreen({ x, y }: Point): Point {
    const { left, top } = this.bounds
    return { x: (x - left) * this.zoom, y: (y - top) * this.zoom }
  }

  /** Moves in on a point and holds it left of the middle, which leaves room for a menu. */
  closeIn({ x, y }: Point, seconds: number): void {
    const share = 1 - Math.exp(-seconds / LAG)
    this.zoom += (CLOSE_UP - this.zoom) * share
    this.x += (x + (0.23 * this.#screen.width) / CLOSE_UP - this.x) * share
    this.y += (y - 20 - this.y) * share
  }

  follow(subjects: readonly Subject[], seconds: number): void {
    const { width, height } = this.#screen
    const group = boundsOf(subjects)
    const ahead = boundsOf(
      subjects.map(({ x, y, aim }) => ({
        x: x + Math.cos(aim) * LEAD.x,
        y: y + Math.sin(aim) * LEAD.y - 30,
      })),
    )
    const share = 1 - Math.exp(-seconds / LAG)
    const fit = (margin: Point): number =>
      Math.min(
        CLOSEST,
        (width - 2 * margin.x) / (group.right - group.left),
        (height - 2 * margin.y) / (group.bottom - group.top),
      )
    const wholeWorld = Math.min(width / this.#world.width, height / this.#world.height)
    this.zoom = Math.min(fit(LEAST), this.zoom + (Math.max(fit(ROOMY), wholeWorld) - this.zoom) * share)

    const across = width / 2 / this.zoom
    const down = height / 2 / this.zoom
    this.x += (within((ahead.left + ahead.right) / 2, across, this.#world.width - across) - this.x) * share
    this.y +=
      (within((ahead.top + ahead.bottom) / 2, down - HEADROOM, this.#world.height - down) - this.y) * share
    // Smoothing must never leave anyone behind.
    const reach = { x: across - LEAST.x / this.zoom, y: down - LEAST.y / this.zoom }
    this.x = within(this.x, group.right - reach.x, group.left + reach.x)
    this.y = within(this.y, group.bottom - reach.y, group.top + reach.y)
  }
}

function boundsOf(points: readonly Point[]): Bounds {
  const xs = points.map(({ x }) => x)
  const ys = points.map(({ y }) => y)
  return { left: Math.min(...xs), right: Math.max(...xs), top: Math.min(...ys), bottom: Math.max(...ys) }
}

/** Clamps a value, or takes the middle if the limits have crossed. */
export function within(value: number, least: number, most: number): number {
  return least > most ? (least + most) / 2 : Math.min(most, Math.max(least, value))
}

export function isInside({ x, y }: Point, { left, right, top, bottom }: Bounds, margin: number): boolean {
  return x > left - margin && x < right + margin && y > top - margin && y < bottom + margin
}
