import {
  add,
  type Colour,
  clouds,
  hash,
  type Material,
  mix,
  type Point2,
  ramp,
  rgb,
  scale,
  type Vec,
} from "../../../shared/bake/picture/index.ts"
import { mottled, paint } from "../../../shared/bake/sheet/index.ts"
import { GOLD, MOSS, VERMILION } from "./palette.ts"

export interface Theme {
  /** Pairs of colours that a stone drifts between. */
  readonly floor: Point2
  readonly masonry: Point2
  readonly grout: number
  readonly timber: Material
  readonly roof: Material
  readonly metal: Material
  /** Covers the upper wall. Without it the masonry goes all the way up. */
  readonly plaster?: Material
  readonly banner: number
  /** The light behind a window or an open gate. */
  readonly beyond: number
  readonly growth: Material
  /** The CSS colour of moss on the floor. */
  readonly stain: string
}

export const SHRINE: Theme = {
  floor: [0x6c6c62, 0x7a7464],
  masonry: [0x747a7c, 0x8c8c84],
  grout: 0x3c4838,
  timber: VERMILION,
  roof: paint(0x35666c, 0.2),
  metal: GOLD,
  plaster: mottled(0xc8b080, 0xd8c498, 20),
  banner: 0x33458c,
  beyond: 0xffd888,
  growth: MOSS,
  stain: "#587c3c",
}

export const CRYPT: Theme = {
  floor: [0x44545c, 0x4e5c64],
  masonry: [0x5c5a72, 0x727088],
  grout: 0x283038,
  timber: paint(0x3c3454, 0.15),
  roof: paint(0x46405e, 0.15),
  metal: paint(0x58b0a0, 0.4),
  banner: 0x8c2444,
  beyond: 0x58e8c0,
  growth: mottled(0x2c6464, 0x40847c, 7),
  stain: "#387c70",
}

export interface Stone extends Material {
  readonly colour: (point: Vec) => Colour
}

/** One stone, a little lighter or darker than its neighbours. */
export function stone([first, second]: Point2, seed: number): Stone {
  const shade = 0.84 + hash(seed, 3) * 0.32
  const [from, to] = [scale(rgb(first), shade), scale(rgb(second), shade)]
  return {
    colour: (point) => mix(from, to, ramp(0.15, 0.85, clouds(add(point, [seed * 37, 0, seed * 11]), 0.06))),
  }
}
