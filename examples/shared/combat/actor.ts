import { Effects } from "@wickwork/abilities"
import type { Clock, Saveable, SaveForm } from "@wickwork/core"
import { Meter } from "@wickwork/meters"
import type { Point, Space } from "@wickwork/space"
import type { Stats } from "@wickwork/stats"
import { Fighter } from "@wickwork/weapons"
import type { Arena } from "./arena.ts"
import type { Blow } from "./blow.ts"
import type { Team, Who } from "./events.ts"
import { type ActorStat, STATUSES, type Status, type StatusTag, type StatusTarget } from "./statuses.ts"

/** A straight run that takes the place of walking. A dash slides along walls, and the others stop at them. */
export interface Travel {
  kind: "dash" | "knockback" | "charge" | "leap"
  angle: number
  speed: number
  length: number
  /** How much of `length` is still to go. */
  left: number
  /** What meeting a wall does to the traveller. */
  crash?: { damage?: number; status?: Status; by?: number }
}

/** The animation that suits what an actor is doing. */
export type Pose = "idle" | "walk" | "wind-up" | "attack" | "hurt" | "death"

export interface ActorOptions extends Point {
  id: number
  team: Team
  radius: number
  /** It may hold more stats than these. */
  stats: Pick<Stats<ActorStat>, "get" | "live" | "saveForm">
  /** The clock on which health regenerates. */
  healthClock?: Clock
  /** Seconds of safety after each hit. */
  invulnerability?: number
  /** Whether it cannot be pushed, stunned or killed outright. */
  steadfast?: boolean
  /** Whether it takes a blow's `againstStrong`. */
  strong?: boolean
  /** Whether it keeps off hazards, unless it is pushed. */
  wary?: boolean
  /** What multiplies a hit on each. */
  weakSpots?: Record<string, number>
}

interface ActorState {
  place: { x: number; y: number; facing: number; heading: Point; travel?: Travel | undefined }
}

/** A round body that walks, is pushed about and takes hits. */
export class Actor implements Saveable {
  readonly arena: Arena
  readonly id: number
  readonly team: Team
  readonly radius: number
  readonly steadfast: boolean
  readonly strong: boolean
  /** What stops it as it walks. */
  readonly footing: Space
  readonly stats: ActorOptions["stats"]
  readonly health: Meter
  readonly fighter: Fighter<Actor>
  readonly statuses: Effects<StatusTarget, Status, StatusTag>
  x: number
  y: number
  /** The way that it looks, as an angle on the ground. */
  facing = 0
  /** The way that it walks, at most 1 long. */
  heading: Point = { x: 0, y: 0 }
  travel: Travel | undefined

  constructor(arena: Arena, options: ActorOptions) {
    const {
      stats,
      healthClock = arena.clock,
      invulnerability = 0,
      steadfast = false,
      weakSpots = {},
    } = options
    this.arena = arena
    this.id = options.id
    this.team = options.team
    this.radius = options.radius
    this.steadfast = steadfast
    this.strong = options.strong ?? false
    this.footing = options.wary ? arena.terrain.safe : arena.space
    this.x = options.x
    this.y = options.y
    this.stats = stats
    this.health = new Meter(healthClock, { max: stats.live("maxHealth"), keep: "fraction" })
    this.fighter = new Fighter<Actor>(arena.clock, {
      owner: this,
      health: this.health,
      invulnerability,
      random: arena.random,
      dodge: stats.live("dodge"),
      damageTaken: stats.live("damageTaken"),
      immuneTo: steadfast ? ["knockback", "lethal"] : [],
      weakSpots,
    })
    const suffer = (blow: Blow) => void arena.strike(this, blow, undefined, this)
    this.statuses = new Effects(arena.clock, { stats, health: this.health, suffer } as StatusTarget, STATUSES)
    if (steadfast) this.statuses.apply("steadfast")
    this.statuses.on("start", ({ name }) => {
      if (name !== "recovering") arena.emit({ type: "status", who: this.who, status: name })
    })
  }

  get who(): Who {
    return { id: this.id, team: this.team, x: this.x, y: this.y }
  }

  get dead(): boolean {
    return this.fighter.dead
  }

  get walking(): boolean {
    return !this.travel && (this.heading.x !== 0 || this.heading.y !== 0)
  }

  /** The name of the weapon that it holds, if it can change that. */
  get grip(): string {
    return ""
  }

  /** How much it has of whatever its dashes and weapons cost. */
  get reserve(): number {
    return 0
  }

  /** The weak spot or guard that a blow going at this angle would meet. */
  weakSpotAt(_angle: number): string | undefined {
    return undefined
  }

  /** Sets off on a straight run, in place of any other. */
  launch(travel: Omit<Travel, "left">): void {
    const { kind, angle, speed, length, crash } = travel
    this.travel = { kind, angle, speed, length, left: length, crash }
  }

  /** Walks or travels for one tick. */
  step(seconds: number): void {
    if (this.travel) this.#follow(this.travel, seconds)
    else if (this.walking) {
      const length = this.stats.get("speed") * seconds
      this.footing.move(this, { x: this.heading.x * length, y: this.heading.y * length })
    }
  }

  saveForm(): SaveForm {
    const { x, y, facing, heading, travel, stats, health, fighter, statuses } = this
    return {
      kind: "Actor",
      state: { place: { x, y, facing, heading, travel } },
      parts: { stats, health, fighter, statuses, ...this.ownParts() },
      accepts: ({ place }) =>
        [place.x, place.y, place.facing, place.heading.x, place.heading.y].every(Number.isFinite),
      restore: ({ place }) => {
        this.x = place.x
        this.y = place.y
        this.facing = place.facing
        this.heading = place.heading
        this.travel = place.travel
      },
    } satisfies SaveForm<ActorState>
  }

  /** What a kind of actor saves besides. */
  protected ownParts(): object {
    return {}
  }

  #follow(travel: Travel, seconds: number): void {
    const { arena } = this
    const length = Math.min(travel.left, travel.speed * seconds)
    const step = { x: Math.cos(travel.angle) * length, y: Math.sin(travel.angle) * length }
    travel.left -= length
    if (travel.left <= 0) this.travel = undefined
    if (travel.kind === "dash") return void this.footing.move(this, step)

    const wall = (travel.kind === "knockback" ? arena.space : this.footing).sweep(this, step)
    this.x = wall ? wall.position.x : this.x + step.x
    this.y = wall ? wall.position.y : this.y + step.y
    if (!wall) return
    this.travel = undefined
    const { crash } = travel
    arena.emit({ type: "crash", who: this.who, hard: crash !== undefined })
    if (crash?.status) this.statuses.apply(crash.status)
    if (crash?.damage)
      arena.strike(this, { damage: crash.damage, tags: ["wall"] }, arena.actor(crash.by), wall.point)
  }
}
