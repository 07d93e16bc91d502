import type { Room } from "../../../shared/bake/sound/index.ts"

/** Around the boy. Short, so that quick steps do not smear. */
export const NEARBY: Room = { seconds: 0.5, wet: 0.14, damping: 0.5 }
export const TILED_WARD: Room = { seconds: 3, wet: 0.45, damping: 0.25 }
export const CARPETED_LOBBY: Room = { seconds: 2, wet: 0.35, damping: 0.6 }
