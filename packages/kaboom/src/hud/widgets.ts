import type { Stats } from "@wickwork/stats"
import type { EngineInternals } from "../engine.ts"
import { type BatteryIconComp, type BatteryIconStyle, batteryIcon } from "./battery-icon.ts"
import { type CooldownIconComp, type CooldownIconStyle, cooldownIcon, type Usable } from "./cooldown-icon.ts"
import { type EffectList, type EffectsRowComp, type EffectsRowStyle, effectsRow } from "./effects-row.ts"
import { type Gauge, type MeterBarComp, type MeterBarStyle, meterBar } from "./meter-bar.ts"
import { type NightClockComp, type NightClockStyle, type NightTime, nightClock } from "./night-clock.ts"
import { type PowerUsageComp, type PowerUsageStyle, powerUsage, type Usage } from "./power-usage.ts"
import { type Breakdown, type StatTooltipComp, type StatTooltipStyle, statTooltip } from "./stat-tooltip.ts"
import type { Live } from "./widget.ts"

/** Components that draw a mechanic. They only read it, so they can show one from headless rules. */
export interface Widgets {
  /**
   * A bar for any meter, with a trail after each loss.
   *
   * @example
   * ```ts
   * k.add([k.pos(16, 16), k.fixed(), k.meterBar(hero.mana, { label: "Mana", color: "#4f9dff" })])
   * ```
   */
  meterBar(meter: Gauge, style?: Partial<MeterBarStyle>): MeterBarComp

  /**
   * A battery with cells, its percentage and its spares. It can show any meter.
   *
   * @example
   * ```ts
   * k.add([k.pos(16, 16), k.fixed(), k.batteryIcon(torch.battery)])
   * ```
   */
  batteryIcon(battery: Gauge, style?: Partial<BatteryIconStyle>): BatteryIconComp

  /**
   * One bar for each consumer of a power grid, lit up to the usage level.
   *
   * @example
   * ```ts
   * k.add([k.pos(16, 56), k.fixed(), k.powerUsage(office.power)])
   * ```
   */
  powerUsage(grid: Usage, style?: Partial<PowerUsageStyle>): PowerUsageComp

  /**
   * The time of night, over a line that shows how far off dawn is.
   *
   * @example
   * ```ts
   * k.add([k.pos(k.width() - 16, 16), k.anchor("topright"), k.fixed(), k.nightClock(shift.night, { hours: 12 })])
   * ```
   */
  nightClock(night: NightTime, style?: Partial<NightClockStyle>): NightClockComp

  /**
   * An ability or a weapon: its cooldown, charges, key and cast, and why it cannot be used. Given a function,
   * it shows whatever that returns, or an empty slot.
   *
   * @example
   * ```ts
   * k.add([k.pos(16, 16), k.fixed(), k.cooldownIcon(hero.abilities.bolt, { icon: "B", key: "1" })])
   * k.add([k.cooldownIcon(() => spells.get(2), { icon: () => icons[spells.nameIn(2) ?? "none"], key: "2" })])
   * ```
   */
  cooldownIcon(ability: Live<Usable>, style?: Partial<CooldownIconStyle>): CooldownIconComp

  /**
   * An icon for each active effect, with its time left and its stacks.
   *
   * @example
   * ```ts
   * k.add([k.pos(16, 48), k.fixed(), k.effectsRow(effects, { icons: { poison: { sprite: "icons", frame: 3 } } })])
   * ```
   */
  effectsRow<Name extends string>(
    effects: Live<EffectList<Name>>,
    style?: Partial<EffectsRowStyle<NoInfer<Name>>>,
  ): EffectsRowComp<Name>

  /**
   * A stat's value, its base and each source's share.
   *
   * @example
   * ```ts
   * k.add([k.pos(16, 16), k.fixed(), k.statTooltip(hero.stats, "speed", { names: { boots: "Winged boots" } })])
   * ```
   */
  statTooltip<Name extends string>(
    stats: Live<Stats<Name>>,
    stat: Live<NoInfer<Name>>,
    style?: Partial<StatTooltipStyle>,
  ): StatTooltipComp
  /**
   * A tooltip for what `explain` returned, or for one stat of a weapon's `preview`, with the change that it brings.
   *
   * @example
   * ```ts
   * k.add([k.statTooltip(() => loot && sword.preview("gem", loot).damage, { label: "Damage" })])
   * ```
   */
  statTooltip(breakdown: Live<Breakdown>, style?: Partial<StatTooltipStyle>): StatTooltipComp
}

export function widgets(k: EngineInternals): Widgets {
  return {
    meterBar: (meter, style) => meterBar(k, meter, style),
    batteryIcon: (battery, style) => batteryIcon(k, battery, style),
    powerUsage: (grid, style) => powerUsage(k, grid, style),
    nightClock: (night, style) => nightClock(k, night, style),
    cooldownIcon: (ability, style) => cooldownIcon(k, ability, style),
    effectsRow: (effects, style) => effectsRow(k, effects, style),
    statTooltip: (source: object, second?: unknown, style?: object) => statTooltip(k, source, second, style),
  }
}
