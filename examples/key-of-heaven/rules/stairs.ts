import { Ability } from "@wickwork/abilities"
import type { Saveable, SaveForm } from "@wickwork/core"
import type { Point } from "@wickwork/space"
import { distance, spot } from "../../shared/combat/geometry.ts"
import { STAIRS } from "../content/tuning.ts"
import { onOneTile } from "./ground.ts"
import type { Hero } from "./hero.ts"
import type { Stair } from "./map.ts"

/**
 * A level's stairs and lifts. He comes out just below the other end, with his keys still down, so that end is shut
 * until he has walked clear of it or presses north afresh.
 */
export class Stairs implements Saveable {
  readonly #hero: Hero
  readonly #ends: readonly Stair[]
  readonly #climb: Ability

  constructor(hero: Hero, ends: readonly Stair[]) {
    this.#hero = hero
    this.#ends = ends
    this.#climb = new Ability(hero.arena.clock, { cooldown: STAIRS.safety })
  }

  /** Takes him to the other end if it should, and says whether it did. It needs his heading of the tick before. */
  step(lastHeading: Point): boolean {
    const hero = this.#hero
    const climb = this.#climb
    const isNear = this.#ends.some((end) => distance(end, hero) < STAIRS.clear)
    const turnedNorth = hero.heading.y < 0 && lastHeading.y >= 0
    const staysShut = isNear && climb.blockedBy && !turnedNorth
    climb.reset()
    if (staysShut) climb.use()

    const end = this.#ends.find((end) => onOneTile(end, hero))
    // A blow that throws him onto it does not take him out of the fight.
    const isWilling = hero.walking || hero.dashing
    if (!end || !isWilling || !climb.use()) return false

    Object.assign(hero, spot(end.to), { travel: undefined })
    hero.fighter.protect(STAIRS.safety)
    hero.emit({ type: "stairs", from: spot(end), to: spot(hero) })
    return true
  }

  saveForm(): SaveForm {
    return this.#climb.saveForm()
  }
}
