import { type Clock, Collection, lookUp, type Random, type Saveable, type SaveForm } from "@wickwork/core"
import { type Circle, FlowField, type Point, Space } from "@wickwork/space"
import type { Hit } from "@wickwork/weapons"
import type { Actor } from "./actor.ts"
import type { Blow } from "./blow.ts"
import { Enemy, type EnemyRow, type Power } from "./enemy.ts"
import type { CombatEvent, Team } from "./events.ts"
import { angleTo, distance, spot } from "./geometry.ts"
import { fly, type Projectile, type ProjectilePlan } from "./projectile.ts"
import { Zone, type ZonePlan } from "./zone.ts"

/** A push of any length takes this many seconds. */
const KNOCKBACK_TIME = 0.14
const LANDING_TRIES = 24

export interface ArenaOptions {
  clock: Clock
  random: Random
  bestiary: Readonly<Record<string, EnemyRow>>
  emit(event: CombatEvent): void
}

interface ArenaState {
  map: readonly string[]
  lastId: number
  projectiles: Projectile[]
}

/** A walled map of tiles, with the actors, projectiles and zones that fight in it. */
export class Arena implements Saveable {
  readonly clock: Clock
  readonly random: Random
  readonly emit: (event: CombatEvent) => void
  /** The player's side. Whoever adds to it saves them. */
  readonly heroes: Actor[] = []
  /** Oldest first. It is replaced whole, so it is safe to spawn and kill while walking it. */
  enemies: readonly Enemy[] = []
  projectiles: Projectile[] = []
  space = new Space()
  field = new FlowField({ map: ["."], cellSize: 1 })
  readonly zones = new Collection({ zone: (id: number, plan: ZonePlan) => new Zone(this, id, plan) })
  readonly #roster: Collection<{ enemy: (id: number, kind: string, at: Point, power: Power) => Enemy }>
  #map: readonly string[] = ["."]
  #lastId = 0

  constructor({ clock, random, bestiary, emit }: ArenaOptions) {
    this.clock = clock
    this.random = random
    this.emit = emit
    this.#roster = new Collection({
      enemy: (id: number, kind: string, at: Point, power: Power) =>
        new Enemy(this, { id, kind, row: lookUp("enemy", bestiary, kind), at, power }),
    })
  }

  get centre(): Point {
    return { x: this.space.columns / 2, y: this.space.rows / 2 }
  }

  /** Empties the arena of all but the heroes, and gives it rows of "#" and "." */
  reset(map: readonly string[]): void {
    this.#roster.dispose()
    this.zones.dispose()
    this.enemies = []
    this.projectiles = []
    this.#build(map)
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

  /** Whether a body is on the map and clear of its walls. */
  fits(body: Circle): boolean {
    const { space } = this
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

  spawn(kind: string, at: Point, power: Power): Enemy {
    const enemy = this.#roster.spawn("enemy", this.nextId(), kind, spot(at), power)
    this.enemies = [...this.#roster]
    this.emit({ type: "spawn", who: enemy.who, kind })
    enemy.wake()
    return enemy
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
    const { look, team, owner, x, y, angle, speed, radius, range, blow, blast = 0 } = plan
    const id = this.nextId()
    this.projectiles.push({
      id,
      look,
      team,
      owner,
      x,
      y,
      angle,
      speed,
      radius,
      range,
      blow,
      blast,
      passed: [],
    })
    this.emit({ type: "shot", look, team, at: { x, y }, angle })
  }

  /** Lands a blow, which pushes straight away from `from`. */
  strike(target: Actor, blow: Blow, attacker: Actor | undefined, from: Point): Hit<Actor> {
    const { damage, knockback, wallDamage, status, tags = [] } = blow
    const angle = angleTo(from, target)
    const hit = target.fighter.takeHit({ attacker: attacker?.fighter, damage, knockback, tags })
    const { who } = target
    if (hit.outcome !== "landed") {
      if (hit.outcome !== "ignored") this.emit({ type: "avoid", who, how: hit.outcome })
      return hit
    }
    this.emit({ type: "hit", who, damage: hit.damage, angle, tags: [...tags], killed: hit.killed })
    if (hit.killed) return hit
    if (status) target.statuses.apply(status)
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
    if (this.projectiles.length > 0)
      this.projectiles = this.projectiles.filter((shot) => fly(this, shot, seconds))
    for (const zone of this.zones) {
      zone.step()
      if (zone.over) this.zones.remove(zone)
    }
    const fallen = this.enemies.filter((enemy) => enemy.dead)
    for (const enemy of fallen) this.#bury(enemy)
    return fallen
  }

  saveForm(): SaveForm {
    return {
      kind: "Arena",
      state: { map: this.#map, lastId: this.#lastId, projectiles: this.projectiles },
      parts: { enemies: this.#roster, zones: this.zones },
      accepts: ({ map }) => map.length > 0 && map.every((row) => /^[#.]+$/.test(row)),
      restore: (saved) => {
        this.#build(saved.map)
        this.#lastId = saved.lastId
        this.projectiles = saved.projectiles
        this.enemies = [...this.#roster]
      },
    } satisfies SaveForm<ArenaState>
  }

  #build(map: readonly string[]): void {
    this.#map = map
    this.space = new Space({ tiles: map })
    this.field = new FlowField({ map, cellSize: 1 })
  }

  #bury(enemy: Enemy): void {
    this.emit({ type: "death", who: enemy.who, kind: enemy.kind, facing: enemy.facing })
    this.cancelZones(enemy)
    enemy.row.onDeath?.(enemy)
    this.#roster.remove(enemy)
    this.enemies = [...this.#roster]
  }
}

/** A charge or a leap keeps to the path that it showed, and a light push does not cut a heavy one short. */
function givesWay({ travel }: Actor, push: number): boolean {
  return !travel || (travel.kind === "knockback" && travel.left <= push)
}
