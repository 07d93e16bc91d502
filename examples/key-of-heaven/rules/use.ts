import type { Actor } from "../../shared/combat/actor.ts"
import type { Blow } from "../../shared/combat/blow.ts"
import { ahead, circle, cone, spot } from "../../shared/combat/geometry.ts"
import type { ProjectilePlan } from "../../shared/combat/projectile.ts"
import type { ZonePlan } from "../../shared/combat/zone.ts"
import type { ShotLook, ZoneLook } from "../content/looks.ts"
import type { WeaponId } from "../content/weapons/index.ts"
import type { Arm } from "./arm.ts"
import type { Hero } from "./hero.ts"

const SHOT_RADIUS = 0.18
const SWING_SECONDS = 0.12

/** One attack with a weapon, and all that the weapon's row can do with it. */
export class Use {
  readonly #hero: Hero
  readonly #arm: Arm
  readonly #user: Actor
  readonly #credited: WeaponId

  /** `user` is the hero or one of his images, and `credited` is the weapon that learns from the hits. */
  constructor(hero: Hero, arm: Arm, user: Actor, credited: WeaponId) {
    this.#hero = hero
    this.#arm = arm
    this.#user = user
    this.#credited = credited
  }

  fire(): void {
    const { id, row, weapon } = this.#arm
    const user = this.#user
    this.#hero.emit({
      type: "attack",
      weapon: id,
      hand: row.hand,
      by: user.id,
      at: spot(user),
      angle: user.facing,
    })
    row.fire(this, weapon.stats)
  }

  /** The weapon's damage and knockback, with any changes. */
  blow(changes?: Partial<Blow>): Blow {
    const { stats } = this.#arm.weapon
    return {
      damage: stats.get("damage"),
      knockback: stats.get("knockback"),
      tags: [this.#credited],
      ...changes,
    }
  }

  shoot(look: ShotLook, plan: Pick<ProjectilePlan, "speed" | "blow"> & Partial<ProjectilePlan>): void {
    const { arena, team, id: owner, x, y, facing: angle } = this.#user
    arena.shoot({ look, team, owner, x, y, angle, radius: SHOT_RADIUS, range: this.#reach, ...plan })
  }

  /** Hits each enemy once, in a slice of `degrees` in front. */
  swing(look: ZoneLook, degrees: number, blow: Blow): void {
    const shape = cone(this.#user, this.#user.facing, this.#reach, degrees)
    this.#addZone({ look, shape, blow, duration: SWING_SECONDS, follows: true })
  }

  /** A circle as wide as the weapon's reach, round the user or so far in front. */
  circle(look: ZoneLook, plan: Partial<ZonePlan>, inFront = 0): void {
    const user = this.#user
    const to = ahead(user, user.facing, inFront)
    const at = user.arena.terrain.lastInSight(user, to)
    this.#addZone({ look, shape: circle(at, this.#reach), ...plan })
  }

  layMine(delay: number, blast: number, blow: Blow): void {
    this.#hero.mines.lay({ ...spot(this.#user), blast, blow }, delay)
  }

  leaveImages(count: number, seconds: number): void {
    this.#hero.images.leave(count, seconds, this.#credited)
  }

  get #reach(): number {
    return this.#arm.weapon.stats.get("reach")
  }

  #addZone(plan: Omit<ZonePlan, "team" | "owner">): void {
    const { arena, team, id: owner } = this.#user
    arena.addZone({ team, owner, needsSight: true, ...plan })
  }
}
