import type { PlayerInput } from "../rules/input.ts"

/**
 * One tick's input in 31 bits: a signed byte each for `move` and `climb`, three buttons, and twelve bits of aim.
 * Every number unpacks to a legal input, and 0 is at rest.
 */
export type PackedInput = number

const FULL_TILT = 127
const JUMP = 1 << 16
const JUMP_HELD = 1 << 17
const USE = 1 << 18
const AIM_SHIFT = 19
const AIM_MASK = 0xfff
/** Directions in a turn. They count from 1, since 0 is no aim. */
const AIMS = 4000
const TURN = 2 * Math.PI

export function packInput({ move = 0, climb = 0, jump, jumpHeld, use, aim }: PlayerInput): PackedInput {
  const buttons = (jump ? JUMP : 0) | (jumpHeld ? JUMP_HELD : 0) | (use ? USE : 0)
  const direction = aim === undefined ? 0 : 1 + (((Math.round((aim / TURN) * AIMS) % AIMS) + AIMS) % AIMS)
  return packTilt(move) | (packTilt(climb) << 8) | buttons | (direction << AIM_SHIFT)
}

export function unpackInput(packed: PackedInput): PlayerInput {
  const direction = (packed >>> AIM_SHIFT) & AIM_MASK
  return {
    move: unpackTilt(packed),
    climb: unpackTilt(packed >>> 8),
    jump: (packed & JUMP) !== 0,
    jumpHeld: (packed & JUMP_HELD) !== 0,
    use: (packed & USE) !== 0,
    aim: direction === 0 ? undefined : ((direction - 1) / AIMS) * TURN,
  }
}

/** The same keys still down, with nothing newly pressed. */
export function stillHeld(packed: PackedInput): PackedInput {
  return packed & ~(JUMP | USE)
}

/** Every key let go, with the torch where it was. */
export function letGo(packed: PackedInput): PackedInput {
  return packed & (AIM_MASK << AIM_SHIFT)
}

function packTilt(tilt: number): number {
  return Math.round(tilt * FULL_TILT) & 0xff
}

function unpackTilt(byte: number): number {
  const signed = (byte << 24) >> 24
  return Math.max(-1, signed / FULL_TILT)
}
