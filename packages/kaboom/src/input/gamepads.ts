import type { Point } from "../engine.ts"

/** In the order of the standard gamepad mapping. */
const BUTTONS = "South East West North L1 R1 L2 R2 Select Start L3 R3 Up Down Left Right"
  .split(" ")
  .map((name) => `Pad${name}`)

export const GAMEPAD_CODES = [...BUTTONS, "StickUp", "StickDown", "StickLeft", "StickRight"]

export interface GamepadState {
  held: ReadonlySet<string>
  leftStick: Point
  rightStick: Point
}

const AT_REST: Point = { x: 0, y: 0 }
const PUSHED = 0.5

export const NO_GAMEPADS: GamepadState = { held: new Set(), leftStick: AT_REST, rightStick: AT_REST }

export function readGamepads(only: number | undefined, deadZone: number): GamepadState {
  // Browsers leave the method out on pages that are not secure.
  const slots = navigator.getGamepads?.()
  if (!slots?.some(isConnected)) return NO_GAMEPADS
  const connected = slots.filter(isConnected)
  const state = { held: new Set<string>(), leftStick: AT_REST, rightStick: AT_REST }
  for (const pad of only === undefined ? connected : connected.slice(only, only + 1)) {
    BUTTONS.forEach((code, index) => {
      if (pad.buttons[index]?.pressed) state.held.add(code)
    })
    if (state.leftStick === AT_REST) state.leftStick = readStick(pad, 0, deadZone)
    if (state.rightStick === AT_REST) state.rightStick = readStick(pad, 2, deadZone)
  }
  const { x, y } = state.leftStick
  if (Math.abs(x) >= PUSHED) state.held.add(x < 0 ? "StickLeft" : "StickRight")
  if (Math.abs(y) >= PUSHED) state.held.add(y < 0 ? "StickUp" : "StickDown")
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
