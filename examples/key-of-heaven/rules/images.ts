import { Collection, type Saveable, type SaveForm, type Timer } from "@wickwork/core"
import type { Point } from "@wickwork/space"
import { Stats } from "@wickwork/stats"
import { Actor } from "../../shared/combat/actor.ts"
import { ahead, angleTo, distance, spot, stepOf } from "../../shared/combat/geometry.ts"
import { HERO } from "../content/tuning.ts"
import type { WeaponId } from "../content/weapons/index.ts"
import type { Hero } from "./hero.ts"
import { Use } from "./use.ts"

const SIGHT = 9
/** Seconds between its looks round, while it has nothing to fight. */
const GLANCE = 0.2
const APART = 1.2

/** A copy of the hero that cannot be hurt. It walks at the nearest enemy, and uses the weapons in his hands. */
export class Image extends Actor {
  /** Its `remaining` is how long it will stay. */
  readonly life: Timer
  readonly #next: Timer
  readonly #hero: Hero
  readonly #credited: WeaponId

  constructor(hero: Hero, id: number, at: Point, credited: WeaponId) {
    const stats = new Stats({ maxHealth: HERO.health, speed: HERO.speed / 3, damageTaken: 0, dodge: 0 })
    super(hero.arena, { id, team: hero.team, ...at, radius: hero.radius, stats, steadfast: true, wary: true })
    this.#hero = hero
    this.#credited = credited
    this.life = hero.arena.clock.timer(() => {})
    this.#next = hero.arena.clock.timer(() => this.#act())
  }

  appear(seconds: number): void {
    this.life.start(seconds)
    this.fighter.protect(seconds)
    this.#next.start(GLANCE)
  }

  protected override ownParts(): object {
    return { life: this.life, next: this.#next }
  }

  #act(): void {
    const { arena } = this
    const { arsenal } = this.#hero
    const foe = arena.nearestEnemy(this, SIGHT, (enemy) => arena.terrain.sight.canSee(this, enemy))
    this.heading = { x: 0, y: 0 }
    if (!foe) return void this.#next.start(GLANCE)

    const blade = arsenal.inHand("blade")
    const isNear = distance(this, foe) < blade.weapon.stats.get("reach")
    const arm = isNear ? blade : arsenal.inHand("gun")
    this.facing = angleTo(this, foe)
    if (!isNear) this.heading = stepOf(this.facing, 1)
    new Use(this.#hero, arm, this, this.#credited).fire()
    this.#next.start(1 / arm.weapon.stats.get("rate"))
  }
}

/** The hero's images. They follow him in `arena.heroes`, which is how they lure. */
export class Images implements Saveable, Iterable<Image> {
  readonly #hero: Hero
  readonly #all: Collection<{ image: (id: number, at: Point, credited: WeaponId) => Image }>

  constructor(hero: Hero) {
    this.#hero = hero
    this.#all = new Collection({
      image: (id: number, at: Point, credited: WeaponId) => new Image(hero, id, at, credited),
    })
  }

  [Symbol.iterator](): Iterator<Image> {
    return this.#all[Symbol.iterator]()
  }

  leave(count: number, seconds: number, credited: WeaponId): void {
    const hero = this.#hero
    for (let index = 0; index < count; index++) {
      const at = hero.arena.landing(hero, ahead(hero, hero.facing + Math.PI / 2, index * APART))
      const image = this.#all.spawn("image", hero.arena.nextId(), at, credited)
      image.appear(seconds)
      hero.emit({ type: "image", id: image.id, at: spot(at) })
    }
    this.#enlist()
  }

  step(): void {
    for (const image of this) if (!image.life.active) this.#dismiss(image)
  }

  clear(): void {
    for (const image of this) this.#dismiss(image)
  }

  saveForm(): SaveForm {
    return { kind: "Images", state: {}, parts: { all: this.#all }, restore: () => this.#enlist() }
  }

  #dismiss(image: Image): void {
    this.#hero.emit({ type: "image-gone", id: image.id, at: spot(image) })
    this.#all.remove(image)
    this.#enlist()
  }

  #enlist(): void {
    this.#hero.arena.heroes.splice(0, Infinity, this.#hero, ...this)
  }
}
