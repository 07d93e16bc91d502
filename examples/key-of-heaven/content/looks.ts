/** What a projectile can look like. Its `frame` in the pool is its place in this list. */
export const SHOT_LOOKS = [
  "bullet",
  "holy-bullet",
  "rocket",
  "orb",
  "needle",
  "cleaver",
  "coin",
  "card",
  "heart",
  "skull",
  "blood-drop",
  "cross",
  "bat",
  "flame",
] as const

export type ShotLook = (typeof SHOT_LOOKS)[number]

/** The zones that have a picture. The `look` of any other is the name of the move that made it. */
export const ZONE_LOOKS = [
  "slash",
  "scythe",
  "explosion",
  "ground-flames",
  "mine",
  "sphere",
  "ice",
  "prayer-circle",
  "void",
  "pentagram",
  "pyramid",
  "poison-puddle",
] as const

export type ZoneLook = (typeof ZONE_LOOKS)[number]
