// Lengths are pixels and times are seconds.

export const TILE = 48
export const TICK_RATE = 60

/** A jump clears a wall of two tiles or a gap of three. A passage must be two tiles high. */
export const BODY = {
  width: 26,
  height: 60,
  speed: 250,
  acceleration: 2600,
  gravity: 2200,
  fallSpeed: 950,
  jumpHeight: 114,
  minJumpHeight: 56,
  climbSpeed: 180,
  coyoteTime: 0.1,
  jumpBuffer: 0.12,
} as const

export const TORCH = {
  /** How far above the feet it is held. */
  height: 38,
  full: { range: 520, spread: 1.15 },
  nearlyEmpty: { range: 170, spread: 0.6 },
  /** Under this charge, out of 100, it warns and flickers. */
  low: 25,
  /** The charge in a battery that is found. */
  refill: 30,
} as const

/** How near a player's centre must be to a door's to open it. */
export const DOOR_REACH = { x: 72, y: 56 } as const
export const PICKUP_SIZE = 32
/** The doorway of the exit, which is narrower than its picture. */
export const EXIT_SIZE = { width: 48, height: 96 } as const

export const CRUMBLE = { duration: 0.75, stages: ["cracked", "split", "falling"], respawn: 3 } as const

export const SCORING = { perCharge: 10, perSecond: 50, bonusCoins: 3, secondsPerExtraCoin: 5 } as const

export const SHOP = {
  battery: { price: 15, stock: "spares", most: 3 },
  key: { price: 25, stock: "keys", most: 3 },
} as const
