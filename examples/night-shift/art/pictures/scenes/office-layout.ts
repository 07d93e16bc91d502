import {
  along,
  type Camera,
  type Model,
  place,
  type Rect,
  rayThrough,
  type Vec,
  viewOf,
} from "../../../../shared/bake/picture/index.ts"

/** Level, with the horizon above the middle, so that upright things stay upright on screen. */
export const CHAIR: Camera = {
  eye: [0, 1.3, 4.2],
  target: [0, 1.3, 0],
  width: 1280,
  height: 720,
  focal: 700,
  centre: [640, 300],
}

/** The parts of the screen that the game draws on or listens to. The office is built to fit them. */
export const AREAS = {
  leftPad: { x: 288, y: 216, width: 80, height: 128 },
  rightPad: { x: 912, y: 216, width: 80, height: 128 },
  entrance: { x: 470, y: 50, width: 340, height: 320 },
  monitor: { x: 416, y: 388, width: 448, height: 252 },
} as const satisfies Record<string, Rect>

/** The point at a given z that appears at a pixel. */
export const behindPixel = (x: number, y: number, z: number): Vec =>
  along(CHAIR.eye, rayThrough(viewOf(CHAIR), x, y), CHAIR.eye[2] - z)

/** Places a model drawn in pixels, about its middle and with y up, so that it covers `area`. */
export function covering(area: Rect, z: number, ...model: Model[]): Model {
  const at = behindPixel(area.x + area.width / 2, area.y + area.height / 2, z)
  return place({ at, size: (CHAIR.eye[2] - z) / CHAIR.focal }, model)
}
