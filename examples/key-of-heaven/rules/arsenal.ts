import type { Saveable, SaveForm } from "@wickwork/core"
import { FIRST_IN_HAND, NUMBER_KEYS, WEAPON_IDS, WEAPONS, type WeaponId } from "../content/weapons/index.ts"
import type { Hand } from "../content/weapons/weapon.ts"
import { Arm } from "./arm.ts"
import type { Gear } from "./gear.ts"
import type { Hero } from "./hero.ts"

type Hands = Record<Hand, WeaponId>

/** All nine weapons, owned or not, and which is in each hand. */
export class Arsenal implements Saveable {
  readonly arms: Readonly<Record<WeaponId, Arm>>
  readonly #hero: Hero
  #hands: Hands = { ...FIRST_IN_HAND }

  constructor(hero: Hero, gear: Gear) {
    this.#hero = hero
    this.arms = Object.fromEntries(WEAPON_IDS.map((id) => [id, new Arm(hero, id, gear)])) as Record<
      WeaponId,
      Arm
    >
  }

  get owned(): Arm[] {
    return Object.values(this.arms).filter((arm) => arm.owned)
  }

  inHand(hand: Hand): Arm {
    return this.arms[this.#hands[hand]]
  }

  /** The weapon that a hit's tag names, if it names one. */
  named(tag: string | undefined): Arm | undefined {
    return WEAPON_IDS.includes(tag as WeaponId) ? this.arms[tag as WeaponId] : undefined
  }

  select(id: WeaponId): void {
    const arm = this.named(id)
    if (!arm || arm === this.inHand(arm.row.hand)) return
    if (!arm.owned) return void this.#hero.emit({ type: "denied", what: id, why: "missing" })
    this.inHand(arm.row.hand).weapon.held = false
    this.#hands[arm.row.hand] = id
    this.#hero.emit({ type: "switch", weapon: id })
  }

  /** Takes up the next gun, or with -1 the one before. */
  cycle(way: 1 | -1): void {
    const guns = NUMBER_KEYS.filter((id) => WEAPONS[id].hand === "gun" && this.arms[id].owned)
    this.select(guns.at((guns.indexOf(this.#hands.gun) + way) % guns.length) as WeaponId)
  }

  /** Holds or lets go of a hand's trigger. */
  hold(hand: Hand, held: boolean): void {
    const { id, weapon } = this.inHand(hand)
    if (held && !weapon.held && weapon.blockedBy === "cost")
      this.#hero.emit({ type: "denied", what: id, why: "faith" })
    weapon.held = held
  }

  saveForm(): SaveForm {
    return {
      kind: "Arsenal",
      state: this.#hands,
      parts: { ...this.arms },
      accepts: (hands) => Object.entries(hands).every(([hand, id]) => WEAPONS[id]?.hand === hand),
      restore: (hands) => {
        this.#hands = hands
      },
    } satisfies SaveForm<Hands>
  }
}
