import type { Random } from "@wickwork/core"
import type { Arena } from "../arena.ts"
import { lane, type Shape } from "../geometry.ts"
import type { Projectile } from "../projectile.ts"
import type { Zone } from "../zone.ts"

/** Ground that is about to hurt, and the seconds until it does, as a player reads them from its filling. */
export interface Danger {
  shape: Shape
  seconds: number
}

export interface Reflexes {
  /** The least and most seconds that it takes to notice a danger. */
  reaction: readonly [number, number]
  /** The chance that it was looking elsewhere, and takes `LAPSE` seconds more. */
  lapses: number
}

const LAPSE = 0.6
/** It forgets the dangers that are gone each time that it has met so many more. */
const CLUTTER = 100
/** How many seconds of a projectile's path it keeps out of. */
const FORESIGHT = 0.6
/** The moments ahead at which it pictures a zone that moves. */
const GLIMPSES = [0.1, 0.2, 0.35]

/** The warnings and projectiles on screen, each seen only once a reaction time has passed. */
export class Eyes {
  readonly #random: Random
  readonly #reflexes: Reflexes
  readonly #noticedAt = new Map<number, number>()
  #tidyAt = CLUTTER
  /** Lines along which something was about to come, and when it will have passed. */
  readonly #lines = new Map<Shape, number>()

  constructor(random: Random, reflexes: Reflexes) {
    this.#random = random
    this.#reflexes = reflexes
  }

  look(arena: Arena): Danger[] {
    const { now } = arena.clock
    const dangers: Danger[] = []
    for (const zone of arena.zones) {
      const { team, warning = 0, blow, pulls, grows, turns, hunts } = zone.plan
      if (team === "hero" || (pulls && !blow) || !this.#hasNoticed(zone.id, now)) continue
      const seconds = zone.warning ? warning * (1 - zone.progress) : 0
      if (blow) dangers.push({ shape: zone.shape, seconds })
      else this.#lines.set(zone.shape, now + seconds + FORESIGHT)
      if (zone.warning || !(grows || turns || hunts)) continue
      for (const seconds of GLIMPSES) dangers.push({ shape: zone.shapeIn(seconds), seconds })
    }
    for (const [shape, until] of this.#lines) {
      if (now < until) dangers.push({ shape, seconds: Math.max(0, until - now - FORESIGHT) })
      else this.#lines.delete(shape)
    }
    for (const shot of arena.projectiles) {
      if (shot.team === "hero" || !this.#hasNoticed(shot.id, now)) continue
      dangers.push({
        shape: lane(shot, shot.angle, shot.speed * FORESIGHT, shot.radius * 2),
        seconds: FORESIGHT / 2,
      })
    }
    if (arena.enemies.length === 0) this.#noticedAt.clear()
    else this.#forgetWhatIsGone(arena)
    return dangers
  }

  /**
   * The hostile zones and shots that it has noticed. A zone with no warning is part of what it was watching, and
   * one that is not shown yet counts only if it `expects` it.
   */
  watch(arena: Arena, expects: (zone: Zone) => boolean): { zones: Zone[]; shots: Projectile[] } {
    const { now } = arena.clock
    this.#forgetWhatIsGone(arena)
    return {
      zones: [...arena.zones]
        .filter((zone) => zone.plan.team !== "hero" && (zone.shown || expects(zone)))
        .filter(({ id, plan }) => !plan.warning || this.#hasNoticed(id, now)),
      shots: arena.projectiles.filter(({ id, team }) => team !== "hero" && this.#hasNoticed(id, now)),
    }
  }

  #forgetWhatIsGone(arena: Arena): void {
    if (this.#noticedAt.size < this.#tidyAt) return
    const present = new Set([...arena.zones, ...arena.projectiles].map(({ id }) => id))
    for (const id of this.#noticedAt.keys()) if (!present.has(id)) this.#noticedAt.delete(id)
    this.#tidyAt = this.#noticedAt.size + CLUTTER
  }

  #hasNoticed(id: number, now: number): boolean {
    let at = this.#noticedAt.get(id)
    if (at === undefined) {
      const { reaction, lapses } = this.#reflexes
      at = now + this.#random.range(...reaction) + (this.#random.chance(lapses) ? LAPSE : 0)
      this.#noticedAt.set(id, at)
    }
    return now >= at
  }
}
