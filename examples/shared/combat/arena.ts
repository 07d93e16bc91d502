import { type Clock, Collection, lookUp, type Random, type Saveable, type SaveForm } from "@wickwork/core"
import type { Circle, Point, Space } from "@wickwork/space"
import type { Hit } from "@wickwork/weapons"
import type { Actor } from "./actor.ts"
import type { Blow } from "./blow.ts"
import { Enemy, type EnemyRow, type Power } from "./enemy.ts"
import type { CombatEvent, Team } from "./events.ts"
import { ahead, angleTo, compassFrom, distance, spot } from "./geometry.ts"
import { type Projectile, type ProjectilePlan, Shots } from "./projectile.ts"
import { GUARD } from "./senses.ts"
import { Terrain } from "./terrain.ts"
import { Zone, type ZonePlan } from "./zone.ts"

/** A push of any length takes this many seconds. */
const KNOCKBACK_TIME = 0.14
const LANDING_TRIES = 24
/** How far a newcomer may be moved to get it out of a wall. */
const NUDGES = [0.25, 0.5, 1, 1.5, 2, 3]

export interface ArenaOptions {
  clock: Clock
  random: Random
  /** Rows of the symbols in `TERRAIN`. Any later map must be of the same size. */
  map: readonly string[]
  /** The middle of where bosses fight. By default, that of the map. */
  centre?: Point
  bestiary: Readonly<Record<string, EnemyRow>>
  /** The looks of projectiles, in the order of their frames. */
  looks?: readonly string[]
  emit(event: CombatEvent): void
}

/** A walled map of tiles, with the actors, projectiles and zones that fight in it. */
export class Arena implements Saveable {
  readonly clock: Clock
  readonly random: Random
  readonly emit: (event: CombatEvent) => void
  /** The player, and then any decoys. Whoever adds to it saves them. */
  readonly heroes: Actor[] = []
  /** Oldest first. It is replaced whole, so it is safe to spawn and kill while walking it. */
  enemies: readonly Enemy[] = []
  readonly terrain: Terrain
  readonly centre: Point
  readonly shots: Shots
  readonly zones = new Collection({ zone: (id: number, plan: ZonePlan) => new Zone(this, id, plan) })
  readonly #roster: Collection<{ enemy: (id: number, kind: string, at: Point, power: Power) => Enemy }>
  #lastId = 0

  constructor({ clock, random, map, centre, bestiary, looks = [], emit }: ArenaOptions) {
    this.clock = clock
    this.random = random
    this.emit = emit
    this.terrain = new Terrain(map)
    this.centre = centre ?? { x: this.space.columns / 2, y: this.space.rows / 2 }
    this.shots = new Shots(this, looks)
    this.#roster = new Collection({
      enemy: (id: number, kind: string, at: Point, power: Power) =>
        new Enemy(this, { id, kind, row: lookUp("enemy", bestiary, kind), at, power }),
    })
  }

  /** What stops bodies. */
  get space(): Space {
    return this.terrain.space
  }

  /** A copy of each shot in flight. */
  get projectiles(): Projectile[] {
    return this.shots.list()
  }

  /** Empties the arena of all but the heroes. */
  clear(): void {
    this.#roster.dispose()
    this.zones.dispose()
    this.enemies = []
    this.shots.clear()
  }

  /** Removes a team's projectiles and zones. */
  disarm(team: Team): void {
    this.shots.clear(team)
    for (const zone of this.zones) if (zone.plan.team === team) this.zones.remove(zone)
  }

  nextId(): number {
    return ++this.#lastId
  }

  actor(id: number | undefined): Actor | undefined {
    const hasId = (actor: Actor) => actor.id === id
    return this.heroes.find(hasId) ?? this.enemies.find(hasId)
  }

  foesOf(team: Team): readonly Actor[] {
    return team === "hero" ? this.enemies : this.heroes
  }

  /** The living enemy nearest to a point, of those whose edge is within `reach`. */
  nearestEnemy(to: Point, reach = Infinity, accepts?: (enemy: Enemy) => boolean): Enemy | undefined {
    let nearest: Enemy | undefined
    let least = reach
    for (const enemy of this.enemies) {
      const gap = distance(to, enemy) - enemy.radius
      if (gap > least || enemy.dead || accepts?.(enemy) === false) continue
      nearest = enemy
      least = gap
    }
    return nearest
  }

  /** Whether a body is on the map and clear of its walls and hazards. */
  fits(body: Circle): boolean {
    const space = this.terrain.safe
    return body.x > 0 && body.y > 0 && body.x < space.columns && body.y < space.rows && !space.overlaps(body)
  }

  /** The place nearest to `to`, on the line back to `from`, where a body fits. Failing all, it is `from`. */
  landing(from: Circle, to: Point): Point {
    for (let tries = LANDING_TRIES; tries > 0; tries--) {
      const x = from.x + ((to.x - from.x) * tries) / LANDING_TRIES
      const y = from.y + ((to.y - from.y) * tries) / LANDING_TRIES
      if (this.fits({ x, y, radius: from.radius })) return { x, y }
    }
    return spot(from)
  }

  /** Puts an actor at a place, or as near as it fits, through whatever is between. */
  teleport(actor: Actor, to: Point): void {
    const from = spot(actor)
    Object.assign(actor, this.landing(actor, to))
    actor.travel = undefined
    this.emit({ type: "teleport", who: actor.who, from })
  }

  /** Brings in an enemy that always knows where its target is. */
  spawn(kind: string, at: Point, power: Power): Enemy {
    const enemy = this.#enlist(kind, at, power)
    this.emit({ type: "spawn", who: enemy.who, kind })
    enemy.wake()
    return enemy
  }

  /** Quietly puts an enemy at a post, where it waits until its senses find a target. */
  station(kind: string, at: Point, power: Power): Enemy {
    const enemy = this.#enlist(kind, at, power)
    enemy.standGuard()
    return enemy
  }

  /** Takes an enemy away, with no death. */
  dismiss(enemy: Enemy): void {
    this.cancelZones(enemy)
    this.#roster.remove(enemy)
    this.enemies = [...this.#roster]
  }

  addZone(plan: ZonePlan): void {
    this.zones.spawn("zone", this.nextId(), plan).begin()
  }

  /** Takes back what an actor had yet to do: its warnings, and what moves with it. */
  cancelZones(owner: Actor): void {
    for (const zone of this.zones) {
      if (zone.plan.owner === owner.id && (zone.warning || zone.plan.follows)) this.zones.remove(zone)
    }
  }

  shoot(plan: ProjectilePlan): void {
    this.shots.fire(plan)
  }

  /** Lands a blow, which pushes straight away from `from`. */
  strike(target: Actor, given: Blow, attacker: Actor | undefined, from: Point): Hit<Actor> {
    const blow = target.strong ? { ...given, ...given.againstStrong } : given
    const { damage, knockback, wallDamage, lethal, unavoidable, status, afflicts = [], tags = [] } = blow
    const angle = angleTo(from, target)
    const spot = unavoidable ? undefined : target.weakSpotAt(angle)
    const hit = target.fighter.takeHit({
      attacker: attacker?.fighter,
      damage,
      knockback,
      lethal,
      unavoidable,
      spot,
      tags,
    })
    const { who } = target
    if (hit.outcome !== "landed") {
      if (hit.outcome !== "ignored") this.emit({ type: "avoid", who, how: hit.outcome })
      return hit
    }
    const told = [
      ...tags,
      ...(spot ? [spot === GUARD ? "guarded" : "weak-spot"] : []),
      ...(unavoidable ? ["lingering"] : []),
    ]
    this.emit({
      type: "hit",
      who,
      damage: Math.max(hit.damage, hit.dealt),
      angle,
      tags: told,
      killed: hit.killed,
    })
    if (hit.killed) return hit
    if (status) target.statuses.apply(status)
    for (const { status, seconds, strength = 1 } of afflicts) {
      if (seconds > 0) target.statuses.apply(status, { duration: seconds, strength, source: tags[0] })
    }
    if (hit.knockback > 0 && givesWay(target, hit.knockback)) {
      const crash = wallDamage ? { damage: wallDamage, by: attacker?.id } : undefined
      const length = hit.knockback
      target.launch({ kind: "knockback", angle, length, speed: length / KNOCKBACK_TIME, crash })
    }
    return hit
  }

  /** Moves everything for one tick, and returns the enemies that died in it. */
  step(seconds: number): readonly Enemy[] {
    for (const hero of this.heroes) hero.step(seconds)
    for (const enemy of this.enemies) enemy.step(seconds)
    this.shots.step(seconds)
    for (const zone of this.zones) {
      zone.step(seconds)
      if (zone.over) this.zones.remove(zone)
    }
    for (const zone of this.zones) if (zone.undone === 1) this.#undo(zone)
    const fallen = this.enemies.filter((enemy) => enemy.dead)
    for (const enemy of fallen) this.#bury(enemy)
    return fallen
  }

  saveForm(): SaveForm {
    return {
      kind: "Arena",
      state: { lastId: this.#lastId },
      parts: { enemies: this.#roster, zones: this.zones, shots: this.shots },
      restore: ({ lastId }) => {
        this.#lastId = lastId
        this.enemies = [...this.#roster]
      },
    } satisfies SaveForm<{ lastId: number }>
  }

  #enlist(kind: string, at: Point, power: Power): Enemy {
    const enemy = this.#roster.spawn("enemy", this.nextId(), kind, spot(at), power)
    if (this.space.overlaps(enemy)) Object.assign(enemy, this.#roomNear(enemy))
    this.enemies = [...this.#roster]
    return enemy
  }

  /** A body that is wider than a tile does not fit in the middle of one beside a wall. */
  #roomNear(body: Circle): Point {
    const { radius } = body
    const places = NUDGES.flatMap((length) => compassFrom(0).map((angle) => ahead(body, angle, length)))
    const isRoomy = (at: Point) => this.fits({ ...at, radius }) && this.terrain.sight.canSee(body, at)
    return places.find(isRoomy) ?? spot(body)
  }

  #undo(zone: Zone): void {
    const { look, team, owner, springs, knot } = zone.plan
    this.zones.remove(zone)
    this.emit({ type: "undone", look, at: spot(zone.shape), sprung: springs !== undefined })
    if (springs) this.addZone({ ...springs, team, owner })
    if (knot === undefined) return
    const tied = [...this.zones].filter(({ plan }) => plan.knot === knot)
    if (tied.some(({ plan }) => plan.trigger)) return
    for (const other of tied) this.zones.remove(other)
    this.actor(owner)?.statuses.apply("dazed")
  }

  #bury(enemy: Enemy): void {
    this.emit({ type: "death", who: enemy.who, kind: enemy.kind, facing: enemy.facing })
    enemy.row.onDeath?.(enemy)
    this.dismiss(enemy)
  }
}

/** A charge or a leap keeps to the path that it showed, and a light push does not cut a heavy one short. */
function givesWay({ travel }: Actor, push: number): boolean {
  return !travel || (travel.kind === "knockback" && travel.left <= push)
}
