import type { Course } from "../content/courses.ts"
import type { Stage } from "../content/tuning.ts"

/** Red, green and blue, from 0 to 255. */
export type Rgb = readonly [number, number, number]

export function mix(from: Rgb, to: Rgb, share: number): Rgb {
  return [
    from[0] + (to[0] - from[0]) * share,
    from[1] + (to[1] - from[1]) * share,
    from[2] + (to[2] - from[2]) * share,
  ]
}

export interface Light {
  /** What distance fades into. */
  readonly haze: Rgb
  readonly sea: Rgb
  /** What sides and shadows lean towards. */
  readonly shade: Rgb
  readonly stone: Rgb
  readonly turf: Rgb
  readonly leaf: Rgb
}

export const LIGHTS: Readonly<Record<Course["light"], Light>> = {
  morning: {
    haze: [255, 232, 214],
    sea: [38, 150, 184],
    shade: [58, 70, 122],
    stone: [240, 176, 150],
    turf: [250, 222, 176],
    leaf: [96, 184, 134],
  },
  noon: {
    haze: [214, 240, 250],
    sea: [22, 122, 190],
    shade: [40, 66, 120],
    stone: [226, 190, 160],
    turf: [244, 226, 188],
    leaf: [70, 172, 110],
  },
  sunset: {
    haze: [255, 184, 140],
    sea: [84, 78, 158],
    shade: [70, 40, 100],
    stone: [226, 140, 134],
    turf: [252, 204, 170],
    leaf: [190, 92, 132],
  },
  dusk: {
    haze: [178, 122, 176],
    sea: [26, 38, 92],
    shade: [26, 24, 66],
    stone: [140, 124, 186],
    turf: [204, 184, 224],
    leaf: [70, 140, 160],
  },
}

export const WHITE: Rgb = [255, 255, 255]
export const INK: Rgb = [34, 30, 62]
export const GOLD: Rgb = [255, 200, 64]
export const BRICK: Rgb = [206, 88, 92]
export const STEEL: Rgb = [88, 96, 134]

export const STAGE_COLOURS: Readonly<Record<Stage, Rgb>> = {
  green: [92, 214, 112],
  yellow: [255, 216, 60],
  red: [240, 70, 70],
}

/** A strong colour from a hue in degrees. */
export function fromHue(hue: number): Rgb {
  const channel = (offset: number): number => {
    const sixth = (offset + hue / 60) % 6
    return 245 - 165 * Math.max(0, Math.min(sixth, 4 - sixth, 1))
  }
  return [channel(5), channel(3), channel(1)]
}
