import type { Saveable, SaveForm } from "@wickwork/core"
import { type Circle, type Point, Pool, type PoolItem } from "@wickwork/space"
import type { Actor } from "./actor.ts"
import type { Arena } from "./arena.ts"
import type { Blow } from "./blow.ts"
import type { Team } from "./events.ts"
import { ahead, circle, type Shape, spot, touches } from "./geometry.ts"
import type { ZonePlan } from "./zone.ts"

/** All of a projectile that is not its flight. */
export interface Payload {
  /** What to draw: a name such as "arrow", or the id of the upgrade that fired it. */
  look: string
  team: Team
  /** The id of the actor that fired it. */
  owner: number
  blow: Blow
  /** With a blast, the blow lands on all within this radius of where it ends. */
  blast?: number
  /** What to draw for the blast. By default, `look`. */
  blastLook?: string
  /** A zone that stays where the blast was. */
  leaves?: Omit<ZonePlan, "team" | "owner" | "shape">
}

export interface ProjectilePlan extends Payload, Point {
  angle: number
  speed: number
  radius: number
  /** How far it has still to fly. */
  range: number
  /** How many times it comes off a wall. */
  bounces?: number
}

/** A shot in flight, as plain data. */
export interface Projectile extends ProjectilePlan {
  id: number
}

/** `payload` is an index, since a pool holds only numbers. */
export type ShotField = "id" | "payload"
type Shot = PoolItem<ShotField>

interface Target extends Circle {
  id: number
  actor: Actor
}

/** How many plain shots one with a blast counts for. */
const HEAVY_SHOT = 6

/** Every projectile in an arena. */
export class Shots implements Saveable {
  /** To draw in one batch. An item's `frame` is the place of its look in the arena's `looks`. */
  readonly pool: Pool<Target, ShotField>
  readonly #arena: Arena
  readonly #looks: readonly string[]
  /** Shots that are alike share one. */
  #payloads: Payload[] = []

  constructor(arena: Arena, looks: readonly string[]) {
    this.#arena = arena
    this.#looks = looks
    this.pool = new Pool<Target, ShotField>({
      space: arena.terrain.sight,
      fields: { id: 0, payload: 0 },
      targets: () => [...arena.heroes, ...arena.enemies].map(targetOf),
      canHit: (shot, { actor }) => {
        const { team, owner } = this.#payloadOf(shot)
        return actor.team !== team && actor.id !== owner && !actor.dead
      },
      onHit: (shot, { actor }) => this.#hit(shot, actor),
      onWall: (shot) => shot.bounces === 0 && this.#end(shot, "wall"),
      onExpire: (shot) => this.#end(shot, "ground"),
    })
  }

  /** A copy of each, oldest first. */
  list(): Projectile[] {
    const projectiles: Projectile[] = []
    this.pool.forEach((shot) => {
      const { id, x, y, radius, velocityX, velocityY, lifetime } = shot
      const [angle, speed] = [Math.atan2(velocityY, velocityX), Math.hypot(velocityX, velocityY)]
      projectiles.push({ ...this.#payloadOf(shot), id, x, y, radius, angle, speed, range: lifetime * speed })
    })
    return projectiles
  }

  fire({ x, y, angle, speed, radius, range, bounces = 0, ...payload }: ProjectilePlan): void {
    const { look, team } = payload
    this.pool.spawn({
      id: this.#arena.nextId(),
      payload: this.#indexOf(payload),
      frame: Math.max(0, this.#looks.indexOf(look)),
      x,
      y,
      aim: angle,
      speed,
      radius,
      lifetime: range / speed,
      bounces,
    })
    this.#arena.emit({ type: "shot", look, team, at: { x, y }, angle })
  }

  /** Removes one team's, or all. */
  clear(team?: Team): void {
    this.pool.forEach((shot) => {
      if (!team || this.#payloadOf(shot).team === team) this.pool.remove(shot)
    })
  }

  /** Ends a team's shots that are in a shape, and gives their count. */
  absorb(shape: Shape, team: Team): number {
    let count = 0
    this.pool.forEach((shot) => {
      const payload = this.#payloadOf(shot)
      if (payload.team !== team || !touches(shape, shot)) return
      count += payload.blast ? HEAVY_SHOT : 1
      this.#end(shot, "actor")
      this.pool.remove(shot)
    })
    return count
  }

  step(seconds: number): void {
    this.pool.step(seconds)
    if (this.pool.size === 0) this.#payloads.length = 0
  }

  saveForm(): SaveForm {
    return {
      kind: "Shots",
      state: { payloads: this.#payloads },
      parts: { pool: this.pool },
      restore: ({ payloads }) => {
        this.#payloads = payloads
      },
    } satisfies SaveForm<{ payloads: Payload[] }>
  }

  #indexOf(payload: Payload): number {
    const text = JSON.stringify(payload)
    const index = this.#payloads.findIndex(
      (known) => known.owner === payload.owner && JSON.stringify(known) === text,
    )
    return index >= 0 ? index : this.#payloads.push(payload) - 1
  }

  #payloadOf(shot: Shot): Payload {
    return this.#payloads[shot.payload] as Payload
  }

  #hit(shot: Shot, victim: Actor): void {
    const { blow, blast, owner } = this.#payloadOf(shot)
    const behind = ahead(victim, Math.atan2(shot.velocityY, shot.velocityX), -1)
    const outcome = blast
      ? "landed"
      : this.#arena.strike(victim, blow, this.#arena.actor(owner), behind).outcome
    // It flies on through one who dashes or dodges, and cannot meet him again.
    if (outcome === "invulnerable" || outcome === "dodged") shot.pierce++
    else this.#end(shot, "actor")
  }

  #end(shot: Shot, on: "actor" | "wall" | "ground"): void {
    const arena = this.#arena
    const { look, team, owner, blow, blast, blastLook = look, leaves } = this.#payloadOf(shot)
    arena.emit({ type: "shot-end", look, at: spot(shot), on })
    if (!blast) return
    const place = { team, owner, shape: circle(shot, blast), needsSight: true }
    arena.addZone({ ...place, look: blastLook, blow })
    if (leaves) arena.addZone({ ...place, ...leaves })
  }
}

function targetOf(actor: Actor): Target {
  return { id: actor.id, x: actor.x, y: actor.y, radius: actor.radius, actor }
}
