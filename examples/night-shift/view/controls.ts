import type { InputSnapshot } from "@wickwork/kaboom"
import { controlsTable } from "../../shared/ui/controls.ts"
import { PLACE_NAMES, type PlaceName } from "../content/building.ts"
import type { ShiftInput } from "../rules/shift.ts"
import { AREAS, type Area } from "./assets.ts"
import { cameraAt } from "./camera-panel.ts"
import { contains, grown } from "./painter.ts"

const cameraKeys = PLACE_NAMES.map((place, index) => [place, [`Digit${index + 1}`, `Numpad${index + 1}`]])

export const BINDINGS = {
  leftDoor: ["KeyA", "ArrowLeft"],
  rightDoor: ["KeyD", "ArrowRight"],
  light: ["KeyW", "ArrowUp", "Space"],
  previousCamera: ["KeyQ"],
  nextCamera: ["KeyE"],
  ...(Object.fromEntries(cameraKeys) as Record<PlaceName, string[]>),
}

/** Extra pixels around a pad, for a finger or a hurried hand. */
const PAD_MARGIN = 14

export function toShiftInput(
  { pressed, down, taps, holds }: InputSnapshot<keyof typeof BINDINGS>,
  camera: PlaceName,
): ShiftInput {
  const tapped = (area: Area): boolean => taps.some((tap) => contains(area, tap))
  const step = Number(pressed.nextCamera) - Number(pressed.previousCamera)
  const stepped = PLACE_NAMES.at((PLACE_NAMES.indexOf(camera) + step) % PLACE_NAMES.length)
  return {
    leftDoor: pressed.leftDoor || tapped(grown(AREAS.leftPad, PAD_MARGIN)),
    rightDoor: pressed.rightDoor || tapped(grown(AREAS.rightPad, PAD_MARGIN)),
    // What counts is where the button went down, not where the cursor is now.
    light: down.light || tapped(AREAS.entrance) || holds.some(({ from }) => contains(AREAS.entrance, from)),
    camera: PLACE_NAMES.find((place) => pressed[place]) ?? taps.map(cameraAt).findLast(Boolean) ?? stepped,
  }
}

export function controlsHelp(): HTMLElement {
  return controlsTable([
    [["A", "D"], "Doors, or click the pad beside one"],
    [["W"], "Hold for light, or hold on the entrance"],
    [["1-9", "Q", "E"], "Cameras, or click their buttons"],
    [["Esc"], "Pause"],
  ])
}
