import type { EngineInternals } from "../engine.ts"
import { type BatteryIconComp, type BatteryIconStyle, batteryIcon } from "./battery-icon.ts"
import { type Gauge, type MeterBarComp, type MeterBarStyle, meterBar } from "./meter-bar.ts"
import { type NightClockComp, type NightClockStyle, type NightTime, nightClock } from "./night-clock.ts"
import { type PowerUsageComp, type PowerUsageStyle, powerUsage, type Usage } from "./power-usage.ts"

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
}

export function widgets(k: EngineInternals): Widgets {
  return {
    meterBar: (meter, style) => meterBar(k, meter, style),
    batteryIcon: (battery, style) => batteryIcon(k, battery, style),
    powerUsage: (grid, style) => powerUsage(k, grid, style),
    nightClock: (night, style) => nightClock(k, night, style),
  }
}
