import type { Room } from "../../../shared/bake/sound/index.ts"

export const OFFICE: Room = { seconds: 0.5, wet: 0.18, damping: 0.5 }
/** Fairly dry, because echoes baked into a mono sound blur where it seems to come from. */
export const CORRIDOR: Room = { seconds: 0.8, wet: 0.2 }
export const HALL: Room = { seconds: 2.2, wet: 0.3 }
