import type { Point } from "../engine.ts"
import type { Paint } from "../hud/style.ts"
import type { Lamp } from "./lamp.ts"
import { checkPoint, type DarknessOptions } from "./options.ts"
import { checkPaint } from "./rgb.ts"

/**
 * The settings of `k.darkness`, which you may change at any time.
 *
 * @example
 * ```ts
 * const { darkness } = k.add([k.darkness(), k.z(10)])
 * darkness.ambient = "#202848"
 * darkness.flicker = false
 * ```
 */
export class Darkness {
  /** False holds every light steady, for players who want no flashes. */
  flicker: boolean
  #ambient: Paint | number = 0
  readonly #lamps: () => readonly Lamp[]

  /** @internal */
  constructor({ ambient = 0, flicker = true }: DarknessOptions, lamps: () => readonly Lamp[]) {
    this.ambient = ambient
    this.flicker = flicker
    this.#lamps = lamps
  }

  /** The light where no lamp reaches: a colour, or a grey from 0 to 1. */
  get ambient(): Paint | number {
    return this.#ambient
  }

  set ambient(ambient: Paint | number) {
    checkPaint("ambient", ambient)
    this.#ambient = ambient
  }

  /** Whether any flashlight or lamp in the scene lights a point in the world. */
  isLit(point: Point): boolean {
    checkPoint("point", point)
    return this.#lamps().some((lamp) => lamp.isLit(point))
  }
}
