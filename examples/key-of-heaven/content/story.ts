import { EARTH } from "./story/earth.ts"
import { HEAVEN } from "./story/heaven.ts"
import { HELL } from "./story/hell.ts"
import type { Act } from "./story/scene.ts"

export { CREDITS } from "./story/credits.ts"
export { OPENING } from "./story/earth.ts"
export { type Scene, SPEAKERS } from "./story/scene.ts"

/** What is shown after each level, by the level's id. The last level's are the ending. */
export const SCENES: Act = { ...EARTH, ...HELL, ...HEAVEN }
