import { type AbilityOptions, Effects, type EffectTable } from "@wickwork/abilities"
import type { Clock } from "@wickwork/core"
import { Meter, type MeterOptions } from "@wickwork/meters"
import { Stats, type StatTable } from "@wickwork/stats"
import { Fighter, type FighterOptions, Weapon, type WeaponOptions } from "@wickwork/weapons"
import type { EngineInternals } from "../engine.ts"
import { holders } from "../holder.ts"
import type { Links } from "../links.ts"
import type { Stage } from "../stage.ts"
import { brief, describeEffects, describeUsable } from "../wording.ts"
import { type AbilityGroup, buildAbilities, castsOf, holdsAbilities } from "./abilities.ts"
import type { CombatComponents } from "./types.ts"

type FighterSource = Omit<FighterOptions, "health"> & { health?: Meter | MeterOptions | number }

export function combatComponents(k: EngineInternals, stage: Stage): CombatComponents {
  const component = holders(k, stage)
  return {
    stats(source: object) {
      // A sheet has no timers, so it needs no clock.
      const isTable = typeof source === "object" && source !== null && !(source instanceof Stats)
      const sheet = isTable ? new Stats(source as StatTable) : source
      return component({ id: "stats", source: sheet, build: undefined, describe: describeStats }) as never
    },

    abilities(source: object, common?: AbilityOptions) {
      const build = (clock: Clock, links: Links): AbilityGroup => {
        const abilities = buildAbilities(clock, source, common)
        for (const cast of castsOf(abilities)) links.add(cast)
        return abilities
      }
      return component({
        id: "abilities",
        source,
        build: holdsAbilities(source) ? undefined : build,
        describe: describeAbilities,
        standDown(abilities) {
          for (const cast of castsOf(abilities)) cast.interrupt()
        },
      }) as never
    },

    effects(source: object, table?: object) {
      if (!table && !(source instanceof Effects)) {
        throw new TypeError(
          "k.effects takes a target and a table, as in k.effects(hero, { stun: { duration: 1 } })",
        )
      }
      return component<"effects", Effects<object>>({
        id: "effects",
        source,
        build: table && ((clock) => new Effects(clock, source, table as EffectTable<object>)),
        describe: ({ active }) => describeEffects(active),
        // The target may outlive the object, and must not keep a buff whose time has stopped.
        standDown: (effects) => effects.clear({ followUps: false }),
      }) as never
    },

    weapon(source: object) {
      const build = (clock: Clock, links: Links) => links.add(new Weapon(clock, source as WeaponOptions))
      return component({
        id: "weapon",
        source,
        build: source instanceof Weapon ? undefined : build,
        describe: (weapon) => `${describeUsable(weapon)}; ${describeStats(weapon.stats)}`,
        standDown: (weapon) => weapon.interrupt(),
      }) as never
    },

    fighter(source: object) {
      const { health } = Object(source) as FighterSource
      let life: Meter | undefined
      const build = (clock: Clock, links: Links): Fighter => {
        if (health === undefined)
          throw new TypeError("A fighter needs health, as in k.fighter({ health: 100 })")
        if (health instanceof Meter) return links.add(new Fighter(clock, { ...source, health }))
        life = new Meter(clock, typeof health === "number" ? { max: health } : links.withMax(health))
        return new Fighter(clock, { ...source, health: life })
      }
      const holder = component({
        id: "fighter",
        source,
        build: source instanceof Fighter ? undefined : build,
        describe: (fighter) => describeFighter(fighter, life),
      })
      return (life ? { life, ...holder } : holder) as never
    },
  }
}

function describeStats(stats: Stats): string {
  return stats.names.map((name) => `${name} ${brief(stats.get(name))}`).join(", ")
}

function describeAbilities(abilities: AbilityGroup): string {
  return Object.entries(abilities)
    .map(([name, ability]) => `${name} ${describeUsable(ability)}`)
    .join(", ")
}

function describeFighter({ dead, invulnerableFor }: Fighter, life: Meter | undefined): string {
  if (dead) return "dead"
  const health = life ? `${brief(life.value)} / ${brief(life.max)}` : "alive"
  return invulnerableFor > 0 ? `${health}, invulnerable for ${brief(invulnerableFor)} s` : health
}
