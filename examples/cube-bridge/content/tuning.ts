/** A tick is a hundredth of a second, which is what times are shown to. */
export const TICK_RATE = 100
export const TIME_LIMIT = 60
/** A cube that sinks to this height is lost. */
export const SEA_LEVEL = -5

// Lengths are in edges of the standard cube.
export const GRAVITY = 26
export const JUMP_SPEED = 9.5
/** Seconds after leaving an edge in which a jump still works, and before landing in which one is remembered. */
export const JUMP_GRACE = 0.1

/** How far the cube goes in a second, for each choice in the dropdown. */
export const STEPS = { short: 5, medium: 6, long: 7 } as const
export type Step = keyof typeof STEPS

/** A stick's lean is rounded to this many parts. That keeps a replay short, since a stick never rests on one value. */
export const LEAN_PARTS = 4

export const SIZES = { min: 0.5, standard: 1, max: 2, notch: 0.1 } as const
export const SPIN_SECONDS = 0.8

export const STAGES = ["green", "yellow", "red"] as const
export type Stage = (typeof STAGES)[number]

/** The platforms that the player makes. The capacity is far above what a run needs. */
export const MADE = { width: 2.4, thickness: 0.4, duration: 6, capacity: 64 } as const
