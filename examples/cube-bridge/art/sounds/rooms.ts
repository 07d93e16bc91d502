import type { Room } from "../../../shared/bake/sound/index.ts"

/** Bright and faint, so that notes hang in the air without sounding indoors. */
export const SKY: Room = { seconds: 1.1, wet: 0.16, damping: 0.2 }
