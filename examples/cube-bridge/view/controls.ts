import type { InputSnapshot } from "@wickwork/kaboom"
import { controlsTable } from "../../shared/ui/controls.ts"
import { LEAN_PARTS, SIZES, STEPS, type Step } from "../content/tuning.ts"
import type { Bridge, BridgeInput } from "../rules/bridge.ts"
import { roundTo } from "../rules/replay.ts"
import type { Camera } from "./camera.ts"
import type { TouchPad } from "./touch-pad.ts"

export const BINDINGS = {
  forward: ["ArrowUp", "PadUp"],
  back: ["ArrowDown", "PadDown"],
  left: ["ArrowLeft", "PadLeft"],
  right: ["ArrowRight", "PadRight"],
  jump: ["KeyQ", "Space", "PadSouth"],
  ahead: ["MouseRight", "KeyE", "PadWest", "PadR2"],
  running: ["Enter", "NumpadEnter", "PadSelect", "PadNorth"],
  shrink: ["KeyZ", "PadL1"],
  grow: ["KeyX", "PadR1"],
  step: ["KeyV", "PadL2"],
  spin: ["KeyS", "PadL3"],
  recolour: ["KeyC", "PadR3"],
}

export function toBridgeInput(
  snapshot: InputSnapshot<keyof typeof BINDINGS>,
  bridge: Bridge,
  camera: Camera,
  touchPad: TouchPad,
): BridgeInput {
  const { down, pressed, leftStick } = snapshot
  const touch = touchPad.read(snapshot.holds, snapshot.taps)
  const lean = (keys: number, ...sticks: number[]): number =>
    keys || roundTo(LEAN_PARTS, sticks.find(Boolean) ?? 0)
  const clicked = touch.taps.map((tap) => camera.pick(tap, bridge.run.cube.level))
  const steps = Object.keys(STEPS) as Step[]
  const growth = Number(pressed.grow) - Number(pressed.shrink)
  return {
    x: lean(Number(down.right) - Number(down.left), leftStick.x, touch.lean.x),
    z: lean(Number(down.forward) - Number(down.back), -leftStick.y, -touch.lean.y),
    jump: pressed.jump || touch.jump,
    build: [
      ...clicked.map(({ x, z }) => ({ x: roundTo(100, x), z: roundTo(100, z) })),
      ...(pressed.ahead || touch.ahead ? (["ahead"] as const) : []),
    ],
    spin: pressed.spin,
    recolour: pressed.recolour,
    ...(pressed.running && { running: !bridge.running }),
    ...(growth !== 0 && { size: roundTo(10, bridge.settings.size + growth * 5 * SIZES.notch) }),
    ...(pressed.step && { step: steps[(steps.indexOf(bridge.settings.step) + 1) % steps.length] }),
  }
}

export function controlsHelp(): HTMLElement {
  return controlsTable([
    [["Enter"], "Start or reset the clock"],
    [["Arrows", "Q"], "Move, and jump"],
    [["Left click"], "A platform under the cursor"],
    [["Right click"], "A platform straight ahead"],
    [["Z", "X"], "Shrink, and grow"],
    [["Esc"], "Pause"],
  ])
}
