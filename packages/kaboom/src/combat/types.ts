import type { AbilityOptions, Cooldown, Effects, EffectTable } from "@wickwork/abilities"
import type { Meter, MeterOptions } from "@wickwork/meters"
import type { Stats, StatTable } from "@wickwork/stats"
import type { Fighter, FighterOptions, Weapon, WeaponOptions } from "@wickwork/weapons"
import type { WickworkComp } from "../components.ts"
import type { AbilityEntry, AbilityOf } from "./abilities.ts"

/** The component that `k.stats(...)` makes. */
export interface StatsComp<Held = Stats> extends WickworkComp {
  /** The sheet. */
  readonly stats: Held
}

/** The component that `k.abilities(...)` makes. */
export interface AbilitiesComp<Held = Readonly<Record<string, Cooldown>>> extends WickworkComp {
  /** The abilities, by name. */
  readonly abilities: Held
}

/** The component that `k.effects(...)` makes. */
export interface EffectsComp<Held = Effects> extends WickworkComp {
  /** The status effects. */
  readonly effects: Held
}

/** The component that `k.weapon(...)` makes. */
export interface WeaponComp<Held = Weapon> extends WickworkComp {
  /** The weapon. */
  readonly weapon: Held
}

/** The component that `k.fighter(...)` makes. */
export interface FighterComp<Held = Fighter> extends WickworkComp {
  /** The fighter. */
  readonly fighter: Held
}

/** The component that `k.fighter(...)` makes when it makes the health too. */
export interface LivingFighterComp<Held = Fighter> extends FighterComp<Held> {
  /** The fighter's health. Both engines have a component named `health` already. */
  readonly life: Meter
}

/**
 * Components for stats, abilities, effects and weapons. Like the others, each owns what it makes from options,
 * and only holds what it is given. One that needs an object's meters or stats can go on a child of that object.
 */
export interface CombatComponents {
  /**
   * An existing sheet of stats, as `obj.stats`.
   *
   * @example
   * ```ts
   * const hero = k.add([k.stats({ strength: 10, speed: { base: 200, max: 400 } })])
   * hero.stats.setModifiers("boots", { speed: { percent: 10 } })
   * ```
   */
  stats<Name extends string>(stats: Stats<Name>): StatsComp<Stats<Name>>
  /** A sheet of stats built from a table, as `obj.stats`. */
  stats<Name extends string>(table: StatTable<Name>): StatsComp<Stats<Name>>

  /**
   * Existing abilities by name, as `obj.abilities`.
   *
   * @example
   * ```ts
   * const { abilities } = hero.add([
   *   k.abilities({ dash: { cooldown: 2 }, fireball: { kind: "cast", duration: 1, cost: [[hero.mana, 30]] } }),
   * ])
   * abilities.fireball.on("finish", launch)
   * abilities.fireball.use()
   * ```
   */
  abilities<Held extends Readonly<Record<keyof Held, Pick<Cooldown, "use" | "saveForm">>>>(
    abilities: Held,
  ): AbilitiesComp<Held>
  /**
   * Abilities built from a table, as `obj.abilities`. `common` holds options for all of them, which a row may
   * replace. They share one `Caster`, so a cast keeps the others waiting. Leaving the scene interrupts it.
   */
  abilities<Kinds, Tag extends string = never>(
    table: { readonly [Name in keyof Kinds]: AbilityEntry<Kinds[Name], NoInfer<Tag>> },
    common?: AbilityOptions<Tag>,
  ): AbilitiesComp<{ readonly [Name in keyof Kinds]: AbilityOf<Kinds[Name], Tag> }>

  /**
   * Status effects on a target, as `obj.effects`. The target is a game object, or any other that has the
   * stats and meters that the table names. Leaving the scene removes every effect.
   *
   * @example
   * ```ts
   * const hero = k.add([k.stats({ speed: 200 }), k.meter("life", { max: 100 })])
   * const { effects } = hero.add([k.effects(hero, { poison: { duration: 6, drains: { life: 2 } } })])
   * effects.apply("poison")
   * ```
   */
  effects<Target, Name extends string, Tag extends string = never>(
    target: Target,
    table: EffectTable<NoInfer<Target>, Name, Tag>,
  ): EffectsComp<Effects<Target, Name, Tag>>
  /** Existing effects, as `obj.effects`. */
  effects<Target, Name extends string, Tag extends string>(
    effects: Effects<Target, Name, Tag>,
  ): EffectsComp<Effects<Target, Name, Tag>>

  /**
   * An existing weapon, as `obj.weapon`.
   *
   * @example
   * ```ts
   * const turret = k.add([k.weapon({ parts: { barrel: { damage: 5, rate: 4 } } })])
   * turret.weapon.on("attack", fire)
   * turret.weapon.held = true
   * ```
   */
  weapon<Slot extends string, Name extends string, WielderStat extends string>(
    weapon: Weapon<Slot, Name, WielderStat>,
  ): WeaponComp<Weapon<Slot, Name, WielderStat>>
  /** A weapon built from options, as `obj.weapon`. Leaving the scene lets go of its trigger. */
  weapon<Slot extends string, Name extends string = never, WielderStat extends string = string>(
    options: WeaponOptions<Slot, Name, WielderStat>,
  ): WeaponComp<Weapon<Slot, Name, WielderStat>>

  /**
   * A fighter, as `obj.fighter`, from options with a meter for its health, or an existing one.
   *
   * @example
   * ```ts
   * const ogre = k.add([k.fighter({ health: 100, invulnerability: 0.2 })])
   * ogre.fighter.on("died", () => ogre.destroy())
   * ogre.fighter.takeHit({ damage: 30 })
   * ogre.life.value // 70
   * ```
   */
  fighter<Owner = unknown>(source: FighterOptions<Owner> | Fighter<Owner>): FighterComp<Fighter<Owner>>
  /** A fighter that makes its own health, as `obj.life`, from a maximum or from a meter's options. */
  fighter<Owner = unknown>(
    options: Omit<FighterOptions<Owner>, "health"> & { health: number | MeterOptions },
  ): LivingFighterComp<Fighter<Owner>>
}
