/**
 * Meters, batteries and power grids.
 *
 * Manual: [Meters](../../../docs/meters.md).
 *
 * @module @wickwork/meters
 */

export { Battery, type BatteryEvents, type BatteryOptions } from "./battery.ts"
export type { MeterLevel } from "./marks.ts"
export { Meter } from "./meter.ts"
export type { MeterEvents, MeterLevels, MeterOptions } from "./meter-types.ts"
export { PowerGrid, type PowerGridEvents, type PowerGridOptions } from "./power-grid.ts"
