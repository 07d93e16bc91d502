import type { EngineInternals, GameObject, Point } from "./engine.ts"
import { Placing, placingOf } from "./world-position.ts"

/** Where the origin is in clip space, and one unit right and down from it. */
export interface View {
  readonly origin: Point
  readonly right: Point
  readonly down: Point
}

/** A class, since V8 boxes each fraction that is written to a shape as common as `{ x, y }`. */
class Pair {
  x = 0
  y = 0
}

/** Measured over one unit, rounding would misplace what is far from the origin. */
const BASELINE = 65_536
/** A point that no camera turns or zooms about, so any move of the camera moves it. */
const PROBE = { x: 70_001.3, y: -43_261.7 }

/** Where the world's origin and axes are on the screen. With no engine to follow, it is the screen itself. */
class Camera {
  readonly origin = new Pair()
  readonly right = Object.assign(new Pair(), { x: 1 })
  readonly down = Object.assign(new Pair(), { y: 1 })
  #probed: Point | undefined

  /** The engines do not share a way to read their camera, and allocate for each point that they are asked about. */
  follow(k: EngineInternals): this {
    const probed = k.toScreen(PROBE)
    if (probed.x === this.#probed?.x && probed.y === this.#probed.y) return this
    this.#probed = probed
    const origin = k.toScreen({ x: 0, y: 0 })
    const right = k.toScreen({ x: BASELINE, y: 0 })
    const down = k.toScreen({ x: 0, y: BASELINE })
    this.origin.x = origin.x
    this.origin.y = origin.y
    this.right.x = (right.x - origin.x) / BASELINE
    this.right.y = (right.y - origin.y) / BASELINE
    this.down.x = (down.x - origin.x) / BASELINE
    this.down.y = (down.y - origin.y) / BASELINE
    return this
  }
}

const SCREEN = new Camera()
const UNMOVED = new Placing()
const camera = new Camera()
const view = { origin: new Pair(), right: new Pair(), down: new Pair() }

/** The world as this frame's camera shows it, shake and all, or else the screen. It holds until the next call. */
export function viewOf(k: EngineInternals, fixed = false, placing = UNMOVED): View {
  const { origin, right, down } = fixed ? SCREEN : camera.follow(k)
  const { x, y, scaleX, scaleY, cos, sin } = placing
  const across = 2 / k.width()
  const up = -2 / k.height()
  view.origin.x = (origin.x + x * right.x + y * down.x) * across - 1
  view.origin.y = (origin.y + x * right.y + y * down.y) * up + 1
  view.right.x = (cos * right.x + sin * down.x) * scaleX * across
  view.right.y = (cos * right.y + sin * down.y) * scaleX * up
  view.down.x = (cos * down.x - sin * right.x) * scaleY * across
  view.down.y = (cos * down.y - sin * right.y) * scaleY * up
  return view
}

/** An object's own coordinates as this frame shows them: through its ancestors, and the camera unless it is fixed. */
export function viewOfObject(k: EngineInternals, object: GameObject): View {
  return viewOf(k, isFixed(object), placingOf(object))
}

function isFixed(object: (GameObject & { fixed?: boolean }) | null): boolean {
  return !!object && (!!object.fixed || isFixed(object.parent))
}
