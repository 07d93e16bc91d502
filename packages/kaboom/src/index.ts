/**
 * Wickwork for Kaboom and KAPLAY: clocks, components, HUD widgets, lights, fixed ticks, input, sound and safe text.
 *
 * Manual: [Kaboom and KAPLAY](../../../docs/kaboom.md), [Flashlights](../../../docs/flashlight.md),
 * [Combat](../../../docs/kaboom-combat.md).
 *
 * @module @wickwork/kaboom
 */

export type { Batches } from "./batch/batches.ts"
export type { BatchOptions, DrawBatchOptions, Packable } from "./batch/options.ts"
export type { AbilityEntry, AbilityKind, AbilityOf } from "./combat/abilities.ts"
export type {
  AbilitiesComp,
  CombatComponents,
  EffectsComp,
  FighterComp,
  LivingFighterComp,
  StatsComp,
  WeaponComp,
} from "./combat/types.ts"
export type {
  BatteryComp,
  Components,
  CrumbleComp,
  MeterComp,
  NightComp,
  PowerComp,
  WickworkComp,
} from "./components.ts"
export type { CrumbleStyle } from "./crumble/look.ts"
export type { Engine, Point } from "./engine.ts"
export type { BatteryIconComp, BatteryIconStyle } from "./hud/battery-icon.ts"
export type { CooldownIconComp, CooldownIconStyle, Usable } from "./hud/cooldown-icon.ts"
export type { EffectList, EffectsRowComp, EffectsRowStyle } from "./hud/effects-row.ts"
export type { Gauge, MeterBarComp, MeterBarStyle } from "./hud/meter-bar.ts"
export type { NightClockComp, NightClockStyle, NightTime } from "./hud/night-clock.ts"
export type { PowerUsageComp, PowerUsageStyle, Usage } from "./hud/power-usage.ts"
export type { Breakdown, StatTooltipComp, StatTooltipStyle } from "./hud/stat-tooltip.ts"
export type { HudStyle, Paint } from "./hud/style.ts"
export type { Icon, IconOptions } from "./hud/tile.ts"
export type { Live, WidgetComp } from "./hud/widget.ts"
export type { Widgets } from "./hud/widgets.ts"
export { Controls } from "./input/controls.ts"
export type { Bindings, ControlsOptions, HeldPointer, InputSnapshot } from "./input/snapshot.ts"
export type { Darkness } from "./light/darkness.ts"
export type { Lamp, LampSettings } from "./light/lamp.ts"
export type { DarknessComp, FlashlightComp, LampComp, Lights } from "./light/lights.ts"
export type { Charge, DarknessOptions, LampOptions } from "./light/options.ts"
export { type Wickwork, wickwork } from "./plugin.ts"
export type { ListenerOptions, LoopPoints, Sound, SoundOptions, Whereabouts } from "./sound.ts"
export { Ticker, type TickOptions } from "./ticker.ts"
