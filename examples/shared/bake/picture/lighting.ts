import type { Colour } from "./material.ts"
import type { Shadow } from "./shadow.ts"
import type { Surface } from "./surface.ts"
import { add, along, clamp, dot, multiply, ramp, scale, subtract, unit, type Vec } from "./vector.ts"

export interface Light {
  readonly at: Vec
  readonly colour: Colour
  /** About the brightness at one unit away. */
  readonly power: number
  /** Makes it a spotlight, reaching `spread` degrees from its axis. */
  readonly spot?: { readonly target: Vec; readonly spread: number }
  /** A fill light casts no shadow, and is much cheaper. */
  readonly fill?: boolean
  /** How much its beam shows in the air. */
  readonly haze?: number
}

/** A light set up in a scene. */
export class Lamp {
  readonly light: Light
  readonly shadows: readonly Shadow[]
  readonly #axis: Vec | undefined
  readonly #edge: number

  constructor(light: Light, shadows: readonly Shadow[]) {
    this.light = light
    this.shadows = light.fill ? [] : shadows
    this.#axis = light.spot && unit(subtract(light.at, light.spot.target))
    this.#edge = Math.cos(((light.spot?.spread ?? 0) * Math.PI) / 180)
  }

  /** The strength of the light at a point, after distance, beam and shadows. */
  strength(point: Vec, normal: Vec, hand: number): number {
    const offset = subtract(this.light.at, point)
    const squared = dot(offset, offset)
    // The constant gives the lamp some size, so that what touches it does not burn out.
    let strength = this.light.power / (squared + 0.25)
    if (this.#axis) {
      strength *= ramp(this.#edge, this.#edge * 0.35 + 0.65, dot(offset, this.#axis) / Math.sqrt(squared))
    }
    for (const shadow of this.shadows) {
      if (strength < 0.002) return 0
      strength *= shadow.reach(point, normal, hand)
    }
    return strength
  }
}

const BLOOD: Colour = [0.5, 0.16, 0.05]

/** The light that a surface sends to the eye. */
export function shade(surface: Surface, lamps: readonly Lamp[], ambient: Colour): Colour {
  const { point, normal, toEye, colour, material, openness, hand } = surface
  if (material.glow) return scale(colour, material.glow)
  const { gloss = 0, polish = 30, translucency = 0, metal, sheen } = material
  const direct = 0.15 + 0.85 * openness
  let diffuse = scale(ambient, openness * (1 + normal[1] * 0.35))
  let specular: Colour = [0, 0, 0]

  for (const lamp of lamps) {
    const toLight = unit(subtract(lamp.light.at, point))
    const facing = dot(normal, toLight)
    if (facing <= -translucency) continue
    const strength = lamp.strength(point, normal, hand) * direct
    if (strength === 0) continue
    if (translucency > 0) {
      const bleed = (facing + translucency) / (1 + translucency) - Math.max(0, facing)
      diffuse = along(diffuse, multiply(lamp.light.colour, BLOOD), bleed * strength * 2)
    }
    if (facing <= 0) continue
    diffuse = along(diffuse, lamp.light.colour, facing * strength)
    const aligned = gloss > 0 ? dot(normal, unit(add(toLight, toEye))) : 0
    if (aligned > 0.6) {
      const highlight = aligned ** polish * gloss * (0.3 + polish / 50) * clamp(facing * 4)
      specular = along(specular, lamp.light.colour, highlight * strength)
    }
  }

  const lit = metal
    ? multiply(colour, along(scale(diffuse, 0.5), specular, 3))
    : add(multiply(colour, diffuse), specular)
  return sheen ? along(lit, sheen, (1 - clamp(dot(normal, toEye))) ** 3 * openness) : lit
}
