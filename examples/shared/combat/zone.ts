import { plain, type Saveable, type SaveForm, type Timer } from "@wickwork/core"
import type { Arena } from "./arena.ts"
import type { Blow } from "./blow.ts"
import type { Team } from "./events.ts"
import { ahead, angleTo, distance, type Shape, spot, stepOf, touches } from "./geometry.ts"
import { courseOf, type Motion, react, type ZoneState } from "./motions.ts"
import type { ProjectilePlan } from "./projectile.ts"
import { count, type Trigger } from "./triggers.ts"

export interface ZonePlan {
  /** What to draw: the name of the move or upgrade that made it. */
  look: string
  team: Team
  /** The id of the actor that made it. */
  owner: number
  shape: Shape
  /** With no blow it is only a warning, of a shot or a charge to come. */
  blow?: Blow | undefined
  /** A projectile that leaves its place as the warning ends. */
  fires?: Omit<ProjectilePlan, "team" | "owner" | "x" | "y">
  /** Seconds for which it is shown before it hurts. */
  warning?: number
  /** The most seconds for which that warning is shown, at its end. */
  notice?: number
  /** Seconds for which it hurts. By default, for an instant. */
  duration?: number
  /** Seconds between its hits. By default it hits each actor once. */
  period?: number
  /** With a period, whether it also hits whoever comes into it between two. */
  onContact?: boolean
  /** While it hurts, the tiles a second by which a ring spreads, and the radians by which a lane or cone turns. */
  grows?: number
  turns?: number | undefined
  /** While it hurts, the tiles a second at which it goes after its first foe, and at which it draws foes in. */
  hunts?: number
  pulls?: number | undefined
  /** Whether it moves with its owner. */
  follows?: boolean
  /** Whether walls shelter an actor from it. */
  needsSight?: boolean
  motion?: Motion
  /** What ends it early, and the zone that then takes its place. */
  trigger?: Trigger
  springs?: Omit<ZonePlan, "team" | "owner">
  /** Zones with the same knot all end once none of them has a trigger left, and their owner is dazed. */
  knot?: number
}

/** An area that hurts the other team: a sword's hitbox, a telegraphed slam, a patch of ice. */
export class Zone implements Saveable {
  readonly id: number
  readonly plan: ZonePlan
  readonly #arena: Arena
  readonly #state: ZoneState
  readonly #warning: Timer
  readonly #life: Timer
  readonly #pulse: Timer

  constructor(arena: Arena, id: number, plan: ZonePlan) {
    this.id = id
    this.plan = plan
    this.#arena = arena
    this.#state = plain({ shape: { ...plan.shape }, struck: [] })
    this.#warning = arena.clock.timer(() => this.#goOff())
    this.#life = arena.clock.timer(() => {})
    this.#pulse = arena.clock.timer(() => {
      this.#state.struck = []
      this.#strike()
    })
  }

  /** Where it is now. */
  get shape(): Shape {
    return this.#state.shape
  }

  /** Whether it is still only a warning. */
  get warning(): boolean {
    return this.#warning.active
  }

  /** How far its warning has come, or once it hurts, how far its life has, from 0 to 1. */
  get progress(): number {
    const whole = this.warning ? this.plan.warning : this.plan.duration
    return whole ? Math.max(0, 1 - (this.warning ? this.#warning : this.#life).remaining / whole) : 1
  }

  /** Whether it is to be drawn yet. */
  get shown(): boolean {
    return !this.warning || this.#warning.remaining <= (this.plan.notice ?? Infinity)
  }

  /** How much of what its trigger asks has been done, from 0 to 1. */
  get undone(): number {
    return Math.min(1, Math.abs(this.#state.tally ?? 0) / (this.plan.trigger?.amount ?? 1))
  }

  get over(): boolean {
    return !this.#warning.active && !this.#life.active
  }

  begin(): void {
    if (this.plan.warning) this.#warning.start(this.plan.warning)
    else this.#goOff()
  }

  step(seconds: number): void {
    const owner = this.plan.follows && this.#arena.actor(this.plan.owner)
    if (owner) {
      this.shape.x = owner.x
      this.shape.y = owner.y
    }
    this.#react(seconds)
    if (!this.#life.active) return
    Object.assign(this.shape, this.shapeIn(seconds))
    if (this.plan.pulls) this.#pull(this.plan.pulls * seconds)
    if (!this.plan.period || this.plan.onContact) this.#strike()
  }

  /** Where it will be after hurting for so many more seconds. */
  shapeIn(seconds: number): Shape {
    const { team, grows = 0, turns = 0, hunts, motion } = this.plan
    const shape = { ...this.shape, ...courseOf(motion, this.shape, seconds) }
    if (shape.kind === "ring") {
      shape.inner += grows * seconds
      shape.radius += grows * seconds
    }
    if ("angle" in shape) shape.angle += turns * seconds
    const [prey] = this.#arena.foesOf(team)
    return hunts && prey
      ? { ...shape, ...ahead(shape, angleTo(shape, prey), Math.min(hunts * seconds, distance(shape, prey))) }
      : shape
  }

  saveForm(): SaveForm {
    return {
      kind: "Zone",
      parts: { state: this.#state, warning: this.#warning, life: this.#life, pulse: this.#pulse },
    }
  }

  #goOff(): void {
    const { look, team, owner, blow, fires, pulls, motion, duration, period } = this.plan
    if (fires) this.#arena.shoot({ ...fires, team, owner, ...spot(this.shape) })
    if (!blow && !pulls && !(motion && duration)) return
    this.#arena.emit({ type: "zone", look, team, shape: { ...this.shape } })
    if (duration) this.#life.start(duration)
    if (period) this.#pulse.repeat(period)
    else this.#strike()
  }

  #react(seconds: number): void {
    const { team, owner, motion, trigger } = this.plan
    const prey = (motion || trigger) && this.#arena.foesOf(team)[0]
    if (!prey) return
    const moment = {
      state: this.#state,
      prey,
      owner: this.#arena.actor(owner),
      seconds,
      isLive: this.#life.active,
    }
    if (motion) react(motion, moment)
    if (trigger) count(trigger, moment)
  }

  #pull(length: number): void {
    const { shape } = this
    for (const actor of this.#arena.foesOf(this.plan.team)) {
      if (actor.steadfast || !touches(shape, actor)) continue
      actor.footing.move(actor, stepOf(angleTo(actor, shape), Math.min(length, distance(actor, shape))))
    }
  }

  #strike(): void {
    const arena = this.#arena
    const { team, owner, blow, needsSight } = this.plan
    const { shape, struck } = this.#state
    for (const actor of arena.foesOf(team)) {
      if (!blow || actor.id === owner || struck.includes(actor.id) || !touches(shape, actor)) continue
      if (needsSight && !arena.terrain.sight.canSee(shape, actor)) continue
      struck.push(actor.id)
      arena.strike(actor, blow, arena.actor(owner), shape)
    }
  }
}
