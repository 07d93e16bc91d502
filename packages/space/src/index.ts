/**
 * 2D rays, sweeps, a platformer mover, light, neighbours, flow fields and pools of bullets.
 *
 * Manual: [Space](../../../docs/space.md), [Crowds](../../../docs/crowds.md), [Swarms](../../../docs/swarms.md).
 *
 * @module @wickwork/space
 */

export { sweepAgainst } from "./collision/sweep-against.ts"
export * from "./crowd/index.ts"
export type { Beam } from "./light/beam.ts"
export { Light } from "./light/light.ts"
export type { PlatformerInput, PlatformerOptions } from "./platformer/options.ts"
export { Platformer } from "./platformer/platformer.ts"
export type { PlatformerState } from "./platformer/state.ts"
export type { ItemNumbers, PoolItem, PoolOptions, PoolTarget, SpawnOptions } from "./pool/options.ts"
export type { PackOptions } from "./pool/pack.ts"
export { Pool } from "./pool/pool.ts"
export {
  type Body,
  type Box,
  type Circle,
  type Contact,
  inputDirection,
  type Point,
  type TilePosition,
} from "./shapes.ts"
export { Space, type SpaceOptions, type SweepOptions } from "./world/space.ts"
export type { Legend, Tile, TileSource } from "./world/tile-map.ts"
export type { Wall } from "./world/wall-map.ts"
