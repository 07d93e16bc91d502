import type { Point } from "../engine.ts"
import type { Stage } from "../stage.ts"

/** In the order of the standard gamepad mapping. */
const BUTTONS = "South East West North L1 R1 L2 R2 Select Start L3 R3 Up Down Left Right"
  .split(" ")
  .map((name) => `Pad${name}`)

export const GAMEPAD_CODES = [...BUTTONS, "StickUp", "StickDown", "StickLeft", "StickRight"]

/** A code's bit in what is held. It is 0 for a code that no gamepad sends. */
export function padBitOf(code: string): number {
  return GAMEPAD_CODES.includes(code) ? 1 << GAMEPAD_CODES.indexOf(code) : 0
}

export interface GamepadState {
  /** A bit for each of the codes. */
  held: number
  leftStick: Point
  rightStick: Point
}

const AT_REST: Point = { x: 0, y: 0 }
const PUSHED = 0.5
const NONE: readonly Gamepad[] = []

export const NO_GAMEPADS: GamepadState = { held: 0, leftStick: AT_REST, rightStick: AT_REST }

/** Reads the gamepads for all of a game's controls. The browser makes a list each time, so it is asked once a frame. */
export class Gamepads {
  readonly #stage: Stage
  #connected = NONE
  #askedIn: number | undefined

  constructor(stage: Stage) {
    this.#stage = stage
  }

  read(only: number | undefined, deadZone: number): GamepadState {
    const { frame } = this.#stage
    if (frame === undefined || frame !== this.#askedIn) {
      // Browsers leave the method out on pages that are not secure.
      const slots = navigator.getGamepads?.()
      this.#connected = slots?.some(isConnected) ? slots.filter(isConnected) : NONE
      this.#askedIn = frame
    }
    const connected = this.#connected
    if (connected === NONE) return NO_GAMEPADS
    return combine(only === undefined ? connected : connected.slice(only, only + 1), deadZone)
  }
}

function combine(pads: readonly Gamepad[], deadZone: number): GamepadState {
  const state = { held: 0, leftStick: AT_REST, rightStick: AT_REST }
  for (const pad of pads) {
    const { buttons } = pad
    for (let index = 0; index < BUTTONS.length; index++) if (buttons[index]?.pressed) state.held |= 1 << index
    if (state.leftStick === AT_REST) state.leftStick = readStick(pad, 0, deadZone)
    if (state.rightStick === AT_REST) state.rightStick = readStick(pad, 2, deadZone)
  }
  const { x, y } = state.leftStick
  if (Math.abs(x) >= PUSHED) state.held |= padBitOf(x < 0 ? "StickLeft" : "StickRight")
  if (Math.abs(y) >= PUSHED) state.held |= padBitOf(y < 0 ? "StickUp" : "StickDown")
  return state
}

function isConnected(pad: Gamepad | null): pad is Gamepad {
  return pad !== null
}

/** A round dead zone, outside which the length rises smoothly from 0. */
function readStick(pad: Gamepad, axis: number, deadZone: number): Point {
  const x = pad.axes[axis] ?? 0
  const y = pad.axes[axis + 1] ?? 0
  const length = Math.hypot(x, y)
  if (length <= deadZone) return AT_REST
  const scale = Math.min(1, (length - deadZone) / (1 - deadZone)) / length
  return { x: x * scale, y: y * scale }
}
