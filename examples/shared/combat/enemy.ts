import { Cast } from "@wickwork/abilities"
import { plain, type Timer } from "@wickwork/core"
import type { Point } from "@wickwork/space"
import { Stats } from "@wickwork/stats"
import { Actor, type Pose } from "./actor.ts"
import type { Arena } from "./arena.ts"
import type { Attack } from "./attacks.ts"
import { angleTo, distance, spot } from "./geometry.ts"
import type { Status, StatusTag } from "./statuses.ts"
import { keepApart, type Steering } from "./steering.ts"

/** Seconds between an enemy's decisions. */
const THINK = 0.15
/** The chance that it attacks at each decision at which it could, so that a pack does not strike as one. */
const EAGERNESS = 0.6
const ROAR = 1.2
const STILL: Point = { x: 0, y: 0 }

/** One thing that an enemy can do: it stands and winds up, its attacks go off, and it recovers. */
export interface Move {
  /** The nearest and furthest that its target may be. */
  range: readonly [least: number, most: number]
  windUp: number
  recovery: number
  cooldown: number
  /** The only phase in which it is used. */
  phase?: 1 | 2
  /** Whether it needs no line of sight. */
  blind?: boolean
  attacks: readonly Attack[]
}

export interface EnemyRow {
  name: string
  health: number
  speed: number
  radius: number
  steering: Steering
  moves: Readonly<Record<string, Move>>
  /** A boss cannot be pushed or stunned, and begins a second phase at this share of its health. */
  boss?: { enragesAt: number }
  onDeath?(enemy: Enemy): void
}

/** What multiplies a row's health and damage. */
export interface Power {
  health: number
  damage: number
}

interface EnemyOptions {
  id: number
  kind: string
  row: EnemyRow
  at: Point
  power: Power
}

/** An actor that a row of a table drives. */
export class Enemy extends Actor {
  readonly kind: string
  readonly row: EnemyRow
  readonly power: Power
  /** `aim` is where its target stood when the wind-up began, and `side` is the way that it circles. */
  readonly mind: { aim: Point; side: number; move: string } = plain({ aim: STILL, side: 1, move: "" })
  readonly #moves: { move: Move; cast: Cast<Status | StatusTag> }[]
  readonly #thinking: Timer

  constructor(arena: Arena, { id, kind, row, at, power }: EnemyOptions) {
    const maxHealth = Math.round(row.health * power.health)
    const stats = new Stats({ maxHealth, speed: { base: row.speed, min: 0 }, damageTaken: 1, dodge: 0 })
    super(arena, { id, team: "enemy", x: at.x, y: at.y, radius: row.radius, stats, steadfast: !!row.boss })
    this.kind = kind
    this.row = row
    this.power = power
    this.#moves = Object.entries(row.moves).map(([name, move]) => ({ move, cast: this.#learn(name, move) }))
    this.#thinking = arena.clock.timer(() => this.#think())
    this.statuses.on("start", () => {
      if (this.statuses.has("busy")) this.heading = STILL
    })
  }

  get target(): Actor | undefined {
    return this.arena.heroes[0]
  }

  get phase(): 1 | 2 {
    return this.statuses.has("enraged") ? 2 : 1
  }

  /** The wind-up that is under way, whose `castProgress` runs from 0 to 1. */
  get windUp(): Cast<Status | StatusTag> | undefined {
    return this.#moves.find(({ cast }) => cast.casting)?.cast
  }

  get pose(): Pose {
    if (this.dead) return "death"
    if (this.windUp) return "wind-up"
    if (this.statuses.has("stunned") || this.statuses.has("dazed")) return "hurt"
    if (this.statuses.has("recovering")) return "attack"
    if (this.travel) return this.travel.kind === "knockback" ? "hurt" : "attack"
    return this.walking ? "walk" : "idle"
  }

  /** Starts it thinking. A load restores that by itself, so this is no part of building one. */
  wake(): void {
    this.mind.side = this.arena.random.pick([-1, 1])
    if (this.target) this.facing = angleTo(this, this.target)
    this.statuses.apply("arriving")
    this.#thinking.repeat(THINK)
  }

  protected override ownParts(): object {
    return { mind: this.mind, casts: this.#moves.map(({ cast }) => cast), thinking: this.#thinking }
  }

  #learn(name: string, move: Move): Cast<Status | StatusTag> {
    const { arena } = this
    const cast = new Cast<Status | StatusTag>(arena.clock, {
      duration: move.windUp,
      cooldown: move.cooldown,
      effects: this.statuses,
      blockedWhile: ["stunned"],
    })
    cast.on("use", () => {
      this.mind.move = name
      arena.emit({ type: "wind-up", who: this.who, move: name, seconds: move.windUp })
      for (const attack of move.attacks) attack.warn?.(this, move.windUp)
    })
    cast.on("finish", () => {
      arena.emit({ type: "move", who: this.who, move: name })
      this.statuses.apply("recovering", { duration: move.recovery })
      for (const attack of move.attacks) attack.release?.(this)
    })
    cast.on("interrupt", () => {
      arena.cancelZones(this)
      arena.emit({ type: "interrupt", who: this.who })
    })
    return cast
  }

  #think(): void {
    const { target, arena } = this
    this.heading = STILL
    if (!target || target.dead || this.windUp || this.statuses.has("busy")) return
    if (this.travel && this.travel.kind !== "knockback") return
    if (this.row.boss && this.phase === 1 && this.health.fraction <= this.row.boss.enragesAt) {
      this.statuses.apply("enraged")
      this.statuses.apply("recovering", { duration: ROAR })
      return void arena.emit({ type: "enrage", who: this.who, kind: this.kind })
    }

    this.facing = angleTo(this, target)
    const gap = distance(this, target)
    const inSight = arena.space.canSee(this, target)
    const ready = this.#moves.filter(({ move: { range, blind, phase }, cast }) => {
      const suits = gap >= range[0] && gap <= range[1] && (inSight || blind)
      return suits && (!phase || phase === this.phase) && !cast.blockedBy
    })
    if (ready.length > 0 && arena.random.chance(EAGERNESS)) {
      this.mind.aim = spot(target)
      arena.random.pick(ready).cast.use()
    } else {
      this.heading = keepApart(this, this.row.steering(this, target, inSight))
    }
  }
}
