import type { Clock } from "@wickwork/core"
import type { Point, Ticker } from "@wickwork/kaboom"
import type { Actor } from "../combat/actor.ts"
import { distance, spot } from "../combat/geometry.ts"

/** An actor or a projectile. */
type Moving = Point & { readonly id: number }

interface Animation {
  action: string
  since: number
  hitAt: number
}

/** A move of more tiles than this in one tick is a teleport, and is not smoothed. */
const TELEPORT = 1.5
const FLASH_SECONDS = 0.14
/** In pixels, for each tile of an actor's radius. */
const LEAP_HEIGHT = 110

/** What a view must remember between frames to move, animate and flash the actors of a fight. */
export class Motion {
  readonly #clock: Clock
  readonly #ticker: Ticker
  readonly #before = new Map<number, Point>()
  readonly #animations = new Map<number, Animation>()

  constructor(clock: Clock, ticker: Ticker) {
    this.#clock = clock
    this.#ticker = ticker
  }

  /** Notes where everything is, before a tick moves it, and forgets whatever is gone. */
  remember(things: readonly Moving[]): void {
    this.#before.clear()
    for (const thing of things) this.#before.set(thing.id, spot(thing))
    for (const id of this.#animations.keys()) if (!this.#before.has(id)) this.#animations.delete(id)
  }

  /** Where on the ground to draw it, between two ticks. */
  placeOf(thing: Moving): Point {
    const before = this.#before.get(thing.id) ?? thing
    if (distance(before, thing) > TELEPORT) return spot(thing)
    return { x: this.#ticker.blend(before.x, thing.x), y: this.#ticker.blend(before.y, thing.y) }
  }

  /** Shows an action, from its start if it is new, and returns how far into it to draw. */
  play(actor: Actor, action: string): number {
    if (action !== this.actionOf(actor.id)) {
      this.#animationOf(actor.id).action = action
      this.restart(actor.id)
    }
    return actor.statuses.has("frozen") ? 0 : this.secondsInAction(actor.id)
  }

  actionOf(id: number): string {
    return this.#animationOf(id).action
  }

  secondsInAction(id: number): number {
    return this.#clock.now - this.#animationOf(id).since
  }

  restart(id: number): void {
    this.#animationOf(id).since = this.#clock.now
  }

  noteHit(id: number): void {
    this.#animationOf(id).hitAt = this.#clock.now
  }

  /** Fades from 1 to 0 after a hit. A `length` of 2 takes twice as long. */
  flashOf(id: number, length = 1): number {
    return Math.max(0, 1 - (this.#clock.now - this.#animationOf(id).hitAt) / (length * FLASH_SECONDS))
  }

  #animationOf(id: number): Animation {
    const animation = this.#animations.get(id) ?? { action: "", since: 0, hitAt: -Infinity }
    this.#animations.set(id, animation)
    return animation
  }
}

/** How many pixels above the ground a leap has carried an actor. */
export function liftOf({ travel, radius }: Actor): number {
  if (travel?.kind !== "leap" || travel.length === 0) return 0
  return Math.sin((Math.PI * travel.left) / travel.length) * LEAP_HEIGHT * radius
}
