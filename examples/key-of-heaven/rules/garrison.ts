import type { Saveable, SaveForm, Timer } from "@wickwork/core"
import type { Arena } from "../../shared/combat/arena.ts"
import type { Enemy, Power } from "../../shared/combat/enemy.ts"
import { VIEW } from "../content/tuning.ts"
import { isInView } from "./ground.ts"
import type { LevelMap } from "./map.ts"

/** A post holds one of these, or the id of its enemy. */
const ASLEEP = 0
const DEAD = -1
const ROLL_CALL = 0.25

/** The enemies that a map places. Each is only a number until the hero comes near, and again once he has left. */
export class Garrison implements Saveable {
  readonly #arena: Arena
  readonly #map: LevelMap
  readonly #power: Power
  readonly #rollCall: Timer
  #posts: number[]

  constructor(arena: Arena, map: LevelMap, power: Power) {
    this.#arena = arena
    this.#map = map
    this.#power = power
    this.#posts = map.enemies.map(() => ASLEEP)
    this.#rollCall = arena.clock.timer(() => this.#call())
  }

  /** Wakes those near the hero now, and goes on doing so. */
  muster(): void {
    this.#call()
    this.#rollCall.repeat(ROLL_CALL)
  }

  /** Forgets all who are awake, for when the arena has been emptied. None wakes until the next `muster`. */
  standDown(): void {
    this.#rollCall.cancel()
    this.#posts = this.#posts.map((post) => (post === DEAD ? DEAD : ASLEEP))
  }

  bury(enemy: Enemy): void {
    const index = this.#posts.indexOf(enemy.id)
    if (index >= 0) this.#posts[index] = DEAD
  }

  saveForm(): SaveForm {
    return {
      kind: "Garrison",
      state: { posts: this.#posts },
      parts: { rollCall: this.#rollCall },
      accepts: ({ posts }) => posts.length === this.#map.enemies.length && posts.every(Number.isInteger),
      restore: ({ posts }) => {
        this.#posts = posts
      },
    } satisfies SaveForm<{ posts: number[] }>
  }

  #call(): void {
    const arena = this.#arena
    const [hero] = arena.heroes
    if (!hero) return
    this.#map.enemies.forEach((post, index) => {
      const id = this.#posts[index]
      if (id === ASLEEP && isInView(hero, post, VIEW.wake)) {
        this.#posts[index] = arena.station(post.kind, post, this.#power).id
      } else if (id !== ASLEEP && id !== DEAD) {
        const enemy = arena.enemies.find((enemy) => enemy.id === id)
        if (!enemy || enemy.dead || enemy.alert) return
        if (isInView(hero, enemy, VIEW.sleep) || isInView(hero, post, VIEW.sleep)) return
        arena.dismiss(enemy)
        this.#posts[index] = ASLEEP
      }
    })
  }
}
