import { Ability } from "@wickwork/abilities"
import { type Clock, plain } from "@wickwork/core"
import { Meter } from "@wickwork/meters"
import type { Point } from "@wickwork/space"
import { Stats } from "@wickwork/stats"
import { Actor, type Pose } from "../../shared/combat/actor.ts"
import type { Arena } from "../../shared/combat/arena.ts"
import { ahead, angleTo, spot } from "../../shared/combat/geometry.ts"
import type { ProjectilePlan } from "../../shared/combat/projectile.ts"
import type { ActorStat } from "../../shared/combat/statuses.ts"
import type { Attribute, HeroClass } from "../content/classes.ts"
import { PARTS, type Part } from "../content/parts.ts"
import { DASH, ENERGY, HERO, PERCENT_PER_POINT } from "../content/tuning.ts"
import type { Emit } from "./events.ts"
import { type RunInput, screenToGround } from "./input.ts"
import { Powers } from "./powers.ts"
import { forgeWeapon, type HeroWeapon } from "./weapon.ts"

type PassedToWeapon = "damage" | "rate" | "spread" | "projectileSpeed"
export type HeroStat = ActorStat | Attribute | PassedToWeapon | "dashLength" | "magic" | "manaCost"

/** The share of the wait between two attacks for which the first is shown. */
const ATTACK_POSE = 0.6

/** The player's actor. */
export class Hero extends Actor {
  declare readonly stats: Stats<HeroStat>
  readonly role: HeroClass
  readonly emit: Emit
  readonly energy: Meter
  /** Always empty, for a class with no spells. */
  readonly mana: Meter
  readonly weapon: HeroWeapon
  /** The weapon's three parts, in the order of the class's slots. */
  readonly parts: Part[]
  readonly dash: Ability
  readonly powers: Powers
  readonly #hands: { aim: Point } = plain({ aim: { x: 0, y: 0 } })

  /** `combat` is a clock that runs only during a fight. */
  constructor(arena: Arena, combat: Clock, role: HeroClass, emit: Emit) {
    const { radius, invulnerability } = HERO
    const stats = statsOf(role)
    super(arena, {
      id: arena.nextId(),
      team: "hero",
      x: 0,
      y: 0,
      radius,
      invulnerability,
      stats,
      healthClock: combat,
    })
    this.role = role
    this.emit = emit
    this.energy = new Meter(arena.clock, ENERGY)
    this.mana = new Meter(combat, role.mana ?? { max: 0 })
    this.parts = plain(role.slots.map((slot): Part => ({ slot, rarity: "common", ...PARTS[slot].first })))
    this.weapon = forgeWeapon(this)
    // The dash is a way of walking, so it comes back between fights too.
    this.dash = new Ability(arena.clock, { cooldown: DASH.cooldown })
    this.dash.on("use", () => this.#dash())
    this.powers = new Powers(this, combat)
    arena.heroes.push(this)
  }

  /** The point on the ground that he aims at. */
  get aim(): Point {
    return this.#hands.aim
  }

  /** Whether the attack button is down. */
  get attacking(): boolean {
    return this.weapon.held
  }

  get dashing(): boolean {
    return this.travel?.kind === "dash"
  }

  /** What multiplies the damage of a spell. */
  get spellPower(): number {
    return this.stats.get("magic") * this.weapon.stats.get("spellPower")
  }

  get pose(): Pose {
    if (this.dead) return "death"
    if (this.travel?.kind === "knockback") return "hurt"
    if (this.powers.caster.current) return "wind-up"
    if (this.weapon.remaining * this.weapon.stats.get("rate") > 1 - ATTACK_POSE) return "attack"
    return this.walking || this.dashing ? "walk" : "idle"
  }

  /** Obeys one tick of input. */
  control({ move, aim, attack = false, dash, ability }: RunInput): void {
    this.heading = move ? screenToGround(move) : { x: 0, y: 0 }
    if (aim && Number.isFinite(aim.x + aim.y)) this.#hands.aim = spot(aim)
    this.facing = angleTo(this, this.aim)
    if (dash && !this.dash.use()) this.emit({ type: "denied", what: "dash", why: "cooldown" })
    if (ability) this.powers.use(ability)

    const pressed = attack && !this.attacking
    if (pressed && this.weapon.blockedBy === "cost")
      this.emit({ type: "denied", what: "attack", why: "cost" })
    this.weapon.held = attack
    for (const hooks of this.powers.hooks) hooks.tick?.(pressed)
  }

  heal(amount: number): void {
    const healed = Math.min(amount, this.health.max - this.health.value)
    this.health.add(healed)
    this.emit({ type: "heal", amount: healed, at: spot(this) })
  }

  shoot(plan: Omit<ProjectilePlan, "team" | "owner" | "x" | "y">): void {
    this.arena.shoot({ team: this.team, owner: this.id, x: this.x, y: this.y, ...plan })
  }

  /** Puts a part in the weapon, and returns the one that it replaces. */
  fit(part: Part): Part {
    this.weapon.setPart(part.slot, part.modifiers)
    return this.parts.splice(this.role.slots.indexOf(part.slot), 1, part)[0] as Part
  }

  protected override ownParts(): object {
    const { energy, mana, weapon, parts, dash, powers } = this
    return { energy, mana, weapon, parts, dash, powers, hands: this.#hands }
  }

  #dash(): void {
    const { x, y } = this.heading
    const angle = x === 0 && y === 0 ? this.facing : Math.atan2(y, x)
    const length = this.stats.get("dashLength")
    this.fighter.protect(length / DASH.speed + DASH.grace)
    if (this.powers.buffs.has("teleporting")) this.arena.teleport(this, ahead(this, angle, length))
    else {
      this.launch({ kind: "dash", angle, length, speed: DASH.speed })
      this.emit({ type: "dash", at: spot(this), angle })
    }
  }
}

function statsOf(role: HeroClass): Stats<HeroStat> {
  return new Stats<HeroStat>({
    ...role.attributes,
    maxHealth: { base: role.health, min: 1 },
    speed: { base: HERO.speed, min: 0 },
    damageTaken: 1,
    dodge: { min: 0, max: 1 },
    dashLength: DASH.length,
    magic: { from: ["intelligence"], base: (intelligence) => 1 + (intelligence * PERCENT_PER_POINT) / 100 },
    manaCost: 1,
    // Only the modifiers of these matter: they pass to the weapon.
    damage: 0,
    rate: 0,
    spread: 0,
    projectileSpeed: 0,
  })
}
