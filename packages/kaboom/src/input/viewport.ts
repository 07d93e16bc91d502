import type { EngineInternals, Point } from "../engine.ts"

/** Turns positions in the window into the game's screen coordinates. */
export class Viewport {
  readonly #k: EngineInternals
  #stretched = false

  constructor(k: EngineInternals) {
    this.#k = k
  }

  toGame(client: Point): Point {
    return this.#convert(client, this.#k.canvas.getBoundingClientRect(), this.#stretched)
  }

  /**
   * Kaboom does not say whether a canvas of another shape is letterboxed or stretched, but its own
   * reading of the pointer gives it away. That reading is stale once the pointer is over something else.
   */
  calibrate(client: Point): void {
    const engines = this.#k.mousePos()
    const box = this.#k.canvas.getBoundingClientRect()
    const ifStretched = distance(this.#convert(client, box, true), engines)
    const ifFitted = distance(this.#convert(client, box, false), engines)
    const isClear = Math.min(ifStretched, ifFitted) < 2 && Math.max(ifStretched, ifFitted) > 4
    if (isClear) this.#stretched = ifStretched < ifFitted
  }

  #convert(client: Point, box: DOMRect, stretched: boolean): Point {
    const width = this.#k.width()
    const height = this.#k.height()
    const across = width / (box.width || width)
    const down = height / (box.height || height)
    const fitted = Math.max(across, down)
    return {
      x: width / 2 + (client.x - box.left - box.width / 2) * (stretched ? across : fitted),
      y: height / 2 + (client.y - box.top - box.height / 2) * (stretched ? down : fitted),
    }
  }
}

function distance(from: Point, to: Point): number {
  return Math.hypot(from.x - to.x, from.y - to.y)
}
