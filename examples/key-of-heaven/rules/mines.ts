import { Collection, type Saveable, type SaveForm, type Timer } from "@wickwork/core"
import { Meter } from "@wickwork/meters"
import type { Point } from "@wickwork/space"
import type { Blow } from "../../shared/combat/blow.ts"
import { circle, distance, spot } from "../../shared/combat/geometry.ts"
import { MINES, REACH } from "../content/tuning.ts"
import type { Hero } from "./hero.ts"

export interface MinePlan extends Point {
  blast: number
  blow: Blow
}

/** A laid mine. It is harmless while `arming.active`. */
export interface Mine {
  plan(): MinePlan
  arming: Timer
}

/** An armed mine goes off when an enemy's edge comes this near. */
const TRIGGER = 0.5

/** The mines of one level: dropped, carried and laid. */
export class Mines implements Saveable {
  readonly stock: Meter
  readonly laid: Collection<{ mine: (plan: MinePlan) => Mine }>
  /** Where enemies have dropped one. */
  drops: Point[] = []
  readonly #hero: Hero

  constructor(hero: Hero) {
    const { clock } = hero.arena
    this.#hero = hero
    this.stock = new Meter(clock, { max: MINES.most, value: 0 })
    this.laid = new Collection({
      mine: (plan: MinePlan): Mine => ({
        plan: () => plan,
        arming: clock.timer(() => hero.emit({ type: "mine-armed", at: spot(plan) })),
      }),
    })
  }

  /** The mine key: it sets off all that are armed, or with none, lays one. */
  press(): void {
    const armed = [...this.laid].filter(({ arming }) => !arming.active)
    for (const mine of armed) this.#explode(mine)
    if (armed.length > 0) return

    const { id, weapon } = this.#hero.arsenal.inHand("mine")
    if (!this.stock.canSpend(1)) this.#hero.emit({ type: "denied", what: id, why: "stock" })
    else if (weapon.attack()) this.stock.spend(1)
    else
      this.#hero.emit({ type: "denied", what: id, why: weapon.blockedBy === "cost" ? "faith" : "cooldown" })
  }

  lay(plan: MinePlan, delay: number): void {
    this.laid.spawn("mine", plan).arming.start(delay)
  }

  /** Gives a kill its chance of dropping one. */
  plunder(at: Point): void {
    if (!this.#hero.arena.random.chance(MINES.chance)) return
    this.drops.push(spot(at))
    this.#hero.emit({ type: "mine-drop", at: spot(at) })
  }

  step(): void {
    const hero = this.#hero
    for (const mine of this.laid) {
      if (!mine.arming.active && hero.arena.nearestEnemy(mine.plan(), TRIGGER)) this.#explode(mine)
    }
    const drop = this.drops.find((drop) => distance(drop, hero) < REACH.touch)
    if (!drop || this.stock.fraction === 1) return
    this.drops = this.drops.filter((other) => other !== drop)
    this.stock.add(1)
    hero.emit({ type: "mine-pickup", at: drop })
  }

  saveForm(): SaveForm {
    return {
      kind: "Mines",
      state: { drops: this.drops },
      parts: { stock: this.stock, laid: this.laid },
      restore: ({ drops }) => {
        this.drops = drops
      },
    } satisfies SaveForm<{ drops: Point[] }>
  }

  #explode(mine: Mine): void {
    const { arena, team, id: owner } = this.#hero
    const plan = mine.plan()
    this.laid.remove(mine)
    const shape = circle(plan, plan.blast)
    arena.addZone({ look: "explosion", team, owner, shape, blow: plan.blow, needsSight: true })
  }
}
