import { Lamp, type Light, shade } from "./lighting.ts"
import type { Colour } from "./material.ts"
import type { Model } from "./model.ts"
import { hash, noise } from "./noise.ts"
import { Picture } from "./picture.ts"
import { Raster } from "./raster.ts"
import { Shadow } from "./shadow.ts"
import { boundsOf, type Solid, type Sphere, solidsOf } from "./solid.ts"
import { handAt, surfaceAt } from "./surface.ts"
import { along, distance, length, ramp, scale, type Vec } from "./vector.ts"
import { type Camera, rayThrough, reflected, viewOf } from "./view.ts"

export interface Scene {
  readonly camera: Camera
  readonly set: Model
  readonly lights: readonly Light[]
  readonly ambient: Colour
}

const NOTHING: Vec = [0, 0, 0]
const HAZE_STEPS = 28

/**
 * A scene ready to draw, whole or as layers that fit over it. Each pixel is four samples.
 *
 * @example
 * const stage = new Stage({ camera, set: room, lights, ambient })
 * const background = stage.picture()
 * const overlay = stage.layer(place({ turn: 45 }, figure))
 */
export class Stage {
  readonly #scene: Scene
  readonly #solids: readonly Solid[]
  readonly #raster: Raster
  readonly #lamps: readonly Lamp[]

  constructor(scene: Scene) {
    this.#scene = scene
    this.#solids = solidsOf(scene.set)
    this.#raster = new Raster(viewOf(scene.camera, 2), this.#solids)
    this.#lamps = scene.lights.map((light) => new Lamp(light, [new Shadow(light.at, this.#solids)]))
  }

  /** The whole set, with its reflections and haze. */
  picture(): Picture {
    const picture = this.#paint(this.#raster, this.#solids, this.#lamps, this.#reflection())
    const haze = this.#haze()
    picture.each((x, y) => {
      picture.add(x, y, haze.sample((x + 0.5) / picture.width, (y + 0.5) / picture.height), 1, 0)
    })
    return picture
  }

  /**
   * A model alone, lit and hidden by the set. `lights` shine on the model only, and the first of them
   * throws its shadow on the set, as dark as `shadow`.
   */
  layer(
    model: Model,
    { lights = [], shadow = 0 }: { lights?: readonly Light[]; shadow?: number } = {},
  ): Picture {
    const solids = solidsOf(model)
    const bounds = boundsOf(solids)
    const raster = new Raster(this.#raster.view, solids, { behind: this.#raster })
    const lamps = [...lights.map((light) => new Lamp(light, [])), ...this.#lamps].map(
      ({ light, shadows }) => new Lamp(light, [...shadows, new Shadow(light.at, solids, bounds)]),
    )
    const picture = this.#paint(raster, solids, lamps)
    const thrown = lamps[0]?.shadows.at(-1)
    if (thrown && shadow > 0) darken(picture, raster, { thrown, bounds, strength: shadow })
    return picture
  }

  #paint(raster: Raster, solids: readonly Solid[], lamps: readonly Lamp[], reflection?: Picture): Picture {
    const { width, height } = raster.view
    const picture = new Picture(Math.ceil(width / 2), Math.ceil(height / 2))
    for (let y = 0; y < height; y++) {
      for (let x = 0; x < width; x++) {
        const index = raster.solid?.[y * width + x] as number
        if (index < 0) continue
        const surface = surfaceAt(raster, solids[index] as Solid, x, y)
        let colour = shade(surface, lamps, this.#scene.ambient)
        const { mirror } = surface.material
        if (mirror && reflection) {
          const grazing = 0.3 + (1 - surface.toEye[1]) ** 2
          colour = along(colour, reflection.sample(x / width, y / height), mirror * grazing)
        }
        // One blinding sample would turn a smooth edge jagged.
        const glare = Math.max(1, Math.max(colour[0], colour[1], colour[2]) / 8)
        picture.add(x >> 1, y >> 1, colour, 0.25 / glare, 0.25)
      }
    }
    return picture
  }

  #reflection(): Picture | undefined {
    const above = this.#solids.filter((solid) => !solid.material.mirror)
    if (above.length === this.#solids.length) return undefined
    const raster = new Raster(reflected(viewOf(this.#scene.camera, 0.6)), above)
    return this.#paint(raster, above, this.#lamps).blurred(2)
  }

  /** Light caught by dust. It is soft, so a quarter of the resolution is enough. */
  #haze(): Picture {
    const { view, nearness } = this.#raster
    const haze = new Picture(Math.floor(view.width / 8), Math.floor(view.height / 8))
    const lamps = this.#lamps.filter((lamp) => lamp.light.haze)
    haze.each((x, y) => {
      const ray = rayThrough(view, x * 8 + 4, y * 8 + 4)
      const step = Math.min(14, 1 / (nearness[(y * 8 + 4) * view.width + x * 8 + 4] as number)) / HAZE_STEPS
      for (let index = hash(x, y); index < HAZE_STEPS; index++) {
        const point = along(view.eye, ray, index * step)
        const dust = (0.4 + noise(...scale(point, 1.3)) * 1.2) * step * length(ray) * 0.01
        for (const lamp of lamps) {
          const strength = lamp.strength(point, NOTHING, handAt(x, y)) * (lamp.light.haze ?? 0)
          haze.add(x, y, lamp.light.colour, strength * dust)
        }
      }
    })
    return haze.blurred(2)
  }
}

/** Adds a shadow as black coverage, fading with distance so that the layer crops small. */
function darken(
  picture: Picture,
  raster: Raster,
  shadow: { thrown: Shadow; bounds: Sphere; strength: number },
): void {
  const { view, nearness, solid } = raster
  const { thrown, bounds, strength } = shadow
  picture.each((column, row) => {
    for (let hand = 0; hand < 4; hand++) {
      const x = column * 2 + (hand & 1)
      const y = row * 2 + (hand >> 1)
      const near = nearness[y * view.width + x] as number
      if (near === 0 || solid?.[y * view.width + x] !== -1) continue
      const point = along(view.eye, rayThrough(view, x + 0.5, y + 0.5), 1 / near)
      const fade = ramp(bounds.radius * 1.7, bounds.radius * 0.7, distance(point, bounds.centre))
      if (fade > 0)
        picture.add(column, row, NOTHING, ((1 - thrown.reach(point, NOTHING, hand)) * fade * strength) / 4)
    }
  })
}
