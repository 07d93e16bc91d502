import { Cast } from "@wickwork/abilities"
import { plain, type Timer } from "@wickwork/core"
import type { Point } from "@wickwork/space"
import { Stats } from "@wickwork/stats"
import { Actor, type Pose } from "./actor.ts"
import type { Arena } from "./arena.ts"
import type { Attack } from "./attacks.ts"
import type { Team } from "./events.ts"
import { angleTo, distance, spot } from "./geometry.ts"
import { fromTheFront, GUARD, KEEN, type Senses, type WeakSpot } from "./senses.ts"
import type { Status, StatusTag } from "./statuses.ts"
import { keepApart, type Steering } from "./steering.ts"

/** Seconds between an enemy's decisions. */
const THINK = 0.15
/** The chance that it attacks at each decision at which it could, so that a pack does not strike as one. */
const EAGERNESS = 0.6
const ROAR = 1.2
/** How far a decoy draws enemies, and a mad one looks for another. */
const DISTRACTION = 10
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
  /** Any other condition for using it. */
  when?(enemy: Enemy): boolean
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
  /** Whether it takes a blow's `againstStrong`. */
  strong?: boolean
  /** The share of its health that comes back each second. */
  regeneration?: number
  senses?: Senses
  weakSpot?: WeakSpot
  /** What multiplies a blow from the front, while it is neither attacking nor stunned. */
  shield?: number
  /** Whether it crosses hazards, and comes to no harm by them. */
  flies?: boolean
  /** The seconds after which it dies by itself. */
  lifespan?: number
  /** Called several times a second while it moves. */
  onMove?(enemy: Enemy): void
  onDeath?(enemy: Enemy): void
}

/** What multiplies a row's health and damage. */
export interface Power {
  health: number
  damage: number
}

interface Mind {
  /** Where its target stood when the wind-up began. */
  aim: Point
  /** The way that it circles. */
  side: number
  move: string
  /** Where it stands guard. With none, it needs no senses. */
  post?: Point
  lastSeen: Point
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
  readonly mind: Mind = plain({ aim: STILL, side: 1, move: "", lastSeen: STILL })
  readonly #moves: { name: string; move: Move; cast: Cast<Status | StatusTag> }[]
  readonly #thinking: Timer
  readonly #memory: Timer

  constructor(arena: Arena, { id, kind, row, at, power }: EnemyOptions) {
    const maxHealth = Math.round(row.health * power.health)
    const stats = new Stats({ maxHealth, speed: { base: row.speed, min: 0 }, damageTaken: 1, dodge: 0 })
    const { radius, strong = false, boss, weakSpot, shield, regeneration = 0 } = row
    const weakSpots = {
      ...(weakSpot && { [weakSpot.name]: weakSpot.factor }),
      ...(shield ? { [GUARD]: shield } : {}),
    }
    super(arena, {
      id,
      team: "enemy",
      ...spot(at),
      radius,
      stats,
      strong,
      steadfast: !!boss,
      wary: !row.flies,
      weakSpots,
    })
    this.health.rate = regeneration * maxHealth
    this.kind = kind
    this.row = row
    this.power = power
    this.#moves = Object.entries(row.moves).map(([name, move]) => ({
      name,
      move,
      cast: this.#learn(name, move),
    }))
    this.#thinking = arena.clock.timer(() => this.#think())
    this.#memory = arena.clock.timer(() => arena.emit({ type: "calm", who: this.who, kind }))
    this.fighter.on("hurt", () => this.rouse())
    this.statuses.on("start", () => {
      if (this.statuses.has("busy")) this.heading = STILL
    })
  }

  /** The player, unless it is mad or a decoy draws it. Decoys draw two in three of all but bosses. */
  get target(): Actor | undefined {
    const { arena, id } = this
    const { heroes } = arena
    if (this.allegiance !== this.team) return arena.nearestEnemy(this, DISTRACTION, (other) => other !== this)
    const decoy = heroes.length > 1 && !this.row.boss && id % 3 > 0 && heroes[1 + (id % (heroes.length - 1))]
    return decoy && distance(this, decoy) < DISTRACTION ? decoy : heroes[0]
  }

  /** The team for which its attacks count. */
  get allegiance(): Team {
    return this.statuses.has("maddened") ? "hero" : this.team
  }

  /** Whether it knows of its target. */
  get alert(): boolean {
    return !this.mind.post || this.#memory.active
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
    if (this.row.lifespan) this.statuses.apply("fleeting", { duration: this.row.lifespan })
    this.#thinking.repeat(THINK)
  }

  /** Starts it thinking where it stands, unaware of anyone. */
  standGuard(): void {
    const { random } = this.arena
    if (this.row.senses) this.mind.post = spot(this)
    this.mind.side = random.pick([-1, 1])
    this.facing = random.range(-Math.PI, Math.PI)
    this.#thinking.repeat(THINK)
  }

  /** Begins a move at its target, whatever the range. Returns whether it could. */
  perform(move: string): boolean {
    const { target } = this
    const cast = this.#moves.find(({ name }) => name === move)?.cast
    if (!target || !cast || cast.blockedBy) return false
    this.facing = angleTo(this, target)
    this.mind.aim = spot(target)
    return cast.use()
  }

  override weakSpotAt(angle: number): string | undefined {
    const { weakSpot, shield } = this.row
    if (weakSpot?.isOpen(this, angle)) return weakSpot.name
    const isOnGuard = shield && !this.windUp && !this.statuses.has("busy")
    return isOnGuard && fromTheFront(this, angle) ? GUARD : undefined
  }

  /** Tells it where its target is. */
  rouse(): void {
    this.#notice(this.target)
  }

  protected override ownParts(): object {
    const casts = this.#moves.map(({ cast }) => cast)
    return { mind: this.mind, casts, thinking: this.#thinking, memory: this.#memory }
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

  #notice(target: Actor | undefined): void {
    const { senses } = this.row
    if (!this.mind.post || !senses || !target) return
    if (!this.alert && !this.dead) this.arena.emit({ type: "alert", who: this.who, kind: this.kind })
    this.mind.lastSeen = spot(target)
    this.#memory.start(senses.memory)
  }

  #search(senses: Senses, target: Actor): void {
    if (!this.alert) return
    this.heading = keepApart(this, senses.whenLost(this, target))
    if (this.walking) this.facing = Math.atan2(this.heading.y, this.heading.x)
  }

  #think(): void {
    const { target, arena } = this
    if (this.walking || this.travel) this.row.onMove?.(this)
    this.heading = STILL
    if (!target || target.dead || this.windUp || this.statuses.has("busy")) return
    if (this.travel && this.travel.kind !== "knockback") return
    if (this.row.boss && this.phase === 1 && this.health.fraction <= this.row.boss.enragesAt) {
      this.statuses.apply("enraged")
      this.statuses.apply("recovering", { duration: ROAR })
      return void arena.emit({ type: "enrage", who: this.who, kind: this.kind })
    }

    const gap = distance(this, target)
    const senses = this.mind.post && this.row.senses
    const range = senses ? senses.sight * (this.alert ? KEEN : 1) : Infinity
    const inSight = gap <= range && arena.terrain.sight.canSee(this, target)
    if (senses && !inSight) return void this.#search(senses, target)
    this.#notice(target)
    this.facing = angleTo(this, target)
    const ready = this.#moves.filter(({ move: { range, blind, phase, when }, cast }) => {
      const suits = gap >= range[0] && gap <= range[1] && (inSight || blind)
      return suits && (!phase || phase === this.phase) && !cast.blockedBy && when?.(this) !== false
    })
    if (ready.length > 0 && arena.random.chance(EAGERNESS)) {
      this.perform(arena.random.pick(ready).name)
    } else {
      this.heading = keepApart(this, this.row.steering(this, target, inSight))
    }
  }
}
