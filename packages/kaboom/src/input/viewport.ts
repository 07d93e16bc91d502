import type { EngineInternals, Point } from "../engine.ts"

/** Turns positions in the window into the game's screen coordinates. */
export class Viewport {
  readonly #k: EngineInternals
  #stretched = false

  constructor(k: EngineInternals) {
    this.#k = k
  }

  toGame(client: Point): Point {
    return this.#convert(client, this.#stretched)
  }

  /**
   * Kaboom does not say whether a canvas of another shape is letterboxed or stretched, but its own
   * reading of the pointer gives it away.
   */
  calibrate(client: Point): void {
    if (this.#stretched) return
    const engines = this.#k.mousePos()
    const missBy = (stretched: boolean): number => {
      const ours = this.#convert(client, stretched)
      return Math.hypot(ours.x - engines.x, ours.y - engines.y)
    }
    this.#stretched = missBy(true) < 2 && missBy(false) > 4
  }

  #convert(client: Point, stretched: boolean): Point {
    const box = this.#k.canvas.getBoundingClientRect()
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
