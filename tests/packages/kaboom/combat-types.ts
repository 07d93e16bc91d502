// The type checker tests these functions. They are never called.
import type { Ability, Hold } from "@wickwork/abilities"
import { wickwork } from "@wickwork/kaboom"
import type { Meter } from "@wickwork/meters"
import type { Stats } from "@wickwork/stats"
import type kaboom from "kaboom"
import type kaplay from "kaplay"
import { expectTypeOf } from "vitest"

function _kaboom(start: typeof kaboom) {
  const k = start({ plugins: [wickwork] })
  const hero = k.add([k.stats({ speed: 1, luck: 0 }), k.meter("mana", { max: 9 }), k.fighter({ health: 9 })])
  const { effects } = hero.add([
    k.effects(hero, {
      stun: {
        tags: ["harm"],
        modifiers: { speed: -1 },
        drains: { mana: 1 },
        onTick: ({ life }) => life.add(-1),
      },
    }),
  ])
  const { abilities, weapon } = hero.add([
    k.abilities(
      { dash: { cooldown: 1, blockedWhile: ["harm"] }, bow: { kind: "hold", duration: 1, minProgress: 0.5 } },
      { effects },
    ),
    k.weapon({
      parts: { blade: { damage: 1, reach: 2 } },
      wielder: hero.stats,
      scaling: { luck: { reach: 1 } },
    }),
  ])
  expectTypeOf(hero.stats).toEqualTypeOf<Stats<"speed" | "luck">>()
  expectTypeOf(hero.life).toEqualTypeOf<Meter>()
  expectTypeOf(abilities.dash).toEqualTypeOf<Ability<"stun" | "harm">>()
  expectTypeOf(abilities.bow).toEqualTypeOf<Hold<"stun" | "harm">>()
  k.add([k.cooldownIcon(weapon)]).style.icon = { sprite: "icons", frame: 2, color: k.RED }
  k.effectsRow(() => effects, { icons: { stun: "S" } })
  k.statTooltip(weapon.stats, "reach")
  k.statTooltip(() => weapon.preview("blade", {}).reach, { lowerIsBetter: true })

  // @ts-expect-error A misspelt stat.
  hero.stats.get("sped")
  // @ts-expect-error A misspelt stat in a tooltip.
  k.statTooltip(hero.stats, "sped")
  // @ts-expect-error A misspelt stat in an effect.
  k.effects(hero, { slow: { modifiers: { sped: -1 } } })
  // @ts-expect-error A misspelt meter in an effect.
  k.effects(hero, { leak: { drains: { manna: 1 } } })
  // @ts-expect-error A misspelt effect.
  effects.apply("stunn")
  // @ts-expect-error A misspelt effect among the icons.
  k.effectsRow(effects, { icons: { stunn: "S" } })
  // @ts-expect-error A misspelt ability.
  abilities.dsh.use()
  // @ts-expect-error A misspelt tag.
  k.abilities({ dash: { blockedWhile: ["ham"] } }, { effects })
  // @ts-expect-error A misspelt option.
  k.abilities({ dash: { charges: 2, cooldwn: 1 } })
  // @ts-expect-error A misspelt kind.
  k.abilities({ bolt: { kind: "csat", duration: 1 } })
  // @ts-expect-error A cast with no duration.
  k.abilities({ bolt: { kind: "cast" } })
  // @ts-expect-error A duration with no kind.
  k.abilities({ bolt: { cooldown: 1, duration: 1 } })
  // @ts-expect-error A misspelt slot.
  weapon.setPart("blad", {})
  // @ts-expect-error A misspelt stat of a weapon.
  weapon.stats.get("raech")
  // @ts-expect-error Health that was passed in is not added again.
  k.add([k.fighter({ health: hero.mana })]).life

  const view = k.add([k.stats(hero.stats), k.effects(effects), k.abilities(abilities), k.weapon(weapon)])
  expectTypeOf(view.stats).toEqualTypeOf(hero.stats)
  expectTypeOf(view.effects).toEqualTypeOf(effects)
  expectTypeOf(view.abilities).toEqualTypeOf(abilities)
  expectTypeOf(view.weapon).toEqualTypeOf(weapon)
}

function _kaplay(start: typeof kaplay) {
  const k = start({ plugins: [wickwork] })
  const hero = k.add([k.stats({ speed: 1, luck: 0 }), k.meter("mana", { max: 9 }), k.fighter({ health: 9 })])
  const { effects } = hero.add([
    k.effects(hero, {
      stun: {
        tags: ["harm"],
        modifiers: { speed: -1 },
        drains: { mana: 1 },
        onTick: ({ life }) => life.add(-1),
      },
    }),
  ])
  const { abilities, weapon } = hero.add([
    k.abilities(
      { dash: { cooldown: 1, blockedWhile: ["harm"] }, bow: { kind: "hold", duration: 1, minProgress: 0.5 } },
      { effects },
    ),
    k.weapon({
      parts: { blade: { damage: 1, reach: 2 } },
      wielder: hero.stats,
      scaling: { luck: { reach: 1 } },
    }),
  ])
  expectTypeOf(hero.stats).toEqualTypeOf<Stats<"speed" | "luck">>()
  expectTypeOf(hero.life).toEqualTypeOf<Meter>()
  expectTypeOf(abilities.dash).toEqualTypeOf<Ability<"stun" | "harm">>()
  expectTypeOf(abilities.bow).toEqualTypeOf<Hold<"stun" | "harm">>()
  k.add([k.cooldownIcon(weapon)]).style.icon = { sprite: "icons", frame: 2, color: k.RED }
  k.effectsRow(() => effects, { icons: { stun: "S" } })
  k.statTooltip(weapon.stats, "reach")
  k.statTooltip(() => weapon.preview("blade", {}).reach, { lowerIsBetter: true })

  // @ts-expect-error A misspelt stat.
  hero.stats.get("sped")
  // @ts-expect-error A misspelt stat in a tooltip.
  k.statTooltip(hero.stats, "sped")
  // @ts-expect-error A misspelt stat in an effect.
  k.effects(hero, { slow: { modifiers: { sped: -1 } } })
  // @ts-expect-error A misspelt meter in an effect.
  k.effects(hero, { leak: { drains: { manna: 1 } } })
  // @ts-expect-error A misspelt effect.
  effects.apply("stunn")
  // @ts-expect-error A misspelt effect among the icons.
  k.effectsRow(effects, { icons: { stunn: "S" } })
  // @ts-expect-error A misspelt ability.
  abilities.dsh.use()
  // @ts-expect-error A misspelt tag.
  k.abilities({ dash: { blockedWhile: ["ham"] } }, { effects })
  // @ts-expect-error A misspelt option.
  k.abilities({ dash: { charges: 2, cooldwn: 1 } })
  // @ts-expect-error A misspelt kind.
  k.abilities({ bolt: { kind: "csat", duration: 1 } })
  // @ts-expect-error A cast with no duration.
  k.abilities({ bolt: { kind: "cast" } })
  // @ts-expect-error A duration with no kind.
  k.abilities({ bolt: { cooldown: 1, duration: 1 } })
  // @ts-expect-error A misspelt slot.
  weapon.setPart("blad", {})
  // @ts-expect-error A misspelt stat of a weapon.
  weapon.stats.get("raech")
  // @ts-expect-error Health that was passed in is not added again.
  k.add([k.fighter({ health: hero.mana })]).life

  const view = k.add([k.stats(hero.stats), k.effects(effects), k.abilities(abilities), k.weapon(weapon)])
  expectTypeOf(view.stats).toEqualTypeOf(hero.stats)
  expectTypeOf(view.effects).toEqualTypeOf(effects)
  expectTypeOf(view.abilities).toEqualTypeOf(abilities)
  expectTypeOf(view.weapon).toEqualTypeOf(weapon)
}
