import {
  box,
  type Colour,
  clouds,
  cracks,
  fraction,
  hash,
  lerp,
  type Material,
  type Model,
  noise,
  type Point2,
  ramp,
  rgb,
  scale,
  subtract,
  TAU,
  type Vec,
} from "../../../../shared/bake/picture/index.ts"
import { AMBER, EMBER, MOON, mottled, OXBLOOD, VERDIGRIS } from "../palette.ts"

const centred = (value: number) => fraction(value) - 0.5

/** Damask for a wall in the x, y plane, stained by damp. */
export function wallpaper(ground: Colour, figure: Colour): Material {
  const colour = (point: Vec) => {
    const column = Math.floor(point[0] / 0.3)
    const x = Math.abs(centred(point[0] / 0.3))
    const y = centred(point[1] / 0.46 + column / 2)
    const bud = x < 0.1 * Math.cos((y - 0.06) * 6) ** 3 && Math.abs(y - 0.06) < 0.26
    const scroll = Math.abs(Math.hypot(x - 0.15, (y + 0.06) * 1.5) - 0.085) < 0.024 && (y > -0.07 || x > 0.15)
    const pendant = x + Math.abs(y + 0.24) < 0.06
    const trellis = Math.abs(x - 0.25 - 0.25 * Math.cos(y * TAU)) < 0.018
    const inked = bud || scroll || pendant || trellis
    return scale(inked ? figure : ground, 1 - 0.7 * ramp(0.38, 0.72, clouds(point, 1.7, 0.35)))
  }
  return { colour }
}

/** Bricks, ashlar or glazed tiles, for a wall in the x, y plane. */
export function masonry(face: Colour, [wide, tall]: Point2, gloss = 0): Material {
  const colour = (point: Vec) => {
    const y = point[1] / tall
    const x = point[0] / wide + Math.floor(y) / 2
    const edge = Math.min((0.5 - Math.abs(centred(x))) * wide, (0.5 - Math.abs(centred(y))) * tall)
    const tone = 0.6 + hash(Math.floor(x), Math.floor(y)) * 0.4
    return scale(
      face,
      tone * lerp(0.25, 1, ramp(0.003, 0.014, edge)) * (1.45 - clouds(point, 2.2, 0.5) * 1.4),
    )
  }
  return { colour, gloss, polish: 50 }
}

export const FLOORBOARDS: Material = {
  colour: ([x, , z]) => {
    const board = Math.floor(x / 0.17)
    const run = z / 1.9 + hash(board)
    const gap = Math.abs(centred(x / 0.17)) > 0.465 || fraction(run) < 0.006
    const grain = clouds([x * 30, board, z * 1.6], 1)
    return scale(rgb(0x77502f), gap ? 0.08 : (0.45 + hash(board, Math.floor(run)) * 0.5) * (0.3 + grain))
  },
  gloss: 0.05,
  mirror: 0.16,
}

/** Floor tiles laid on the diagonal. */
export function chequer(light: Colour, dark: Colour, side: number): Material {
  const colour = (point: Vec) => {
    const u = (point[0] + point[2]) / side
    const v = (point[0] - point[2]) / side
    const grout = Math.max(Math.abs(centred(u)), Math.abs(centred(v))) > 0.485
    const tile = (Math.floor(u) + Math.floor(v)) & 1 ? light : dark
    return scale(tile, grout ? 0.15 : 1.1 - clouds(point, 2.5) - hash(Math.floor(u), Math.floor(v)) * 0.15)
  }
  return { colour, gloss: 0.06, polish: 60, mirror: 0.28 }
}

export function carpet(centre: Vec, wide: number, long: number): Model {
  const colour = (point: Vec) => {
    const [x, , z] = subtract(point, centre)
    const edge = Math.min(wide / 2 - Math.abs(x), long / 2 - Math.abs(z))
    const lozenge = Math.abs(centred(x * 2.2)) + Math.abs(centred(z * 2.2))
    const gold = edge < 0.22 ? fraction(edge * 9) > 0.6 : Math.abs(lozenge - 0.42) < 0.04 || lozenge < 0.1
    return scale(gold ? rgb(0x96703c) : OXBLOOD, 1.1 - clouds(point, 4))
  }
  return box({ colour }, centre, [wide, 0.02, long])
}

/** Leaded glass for a window in the x, y plane. */
export const STAINED_GLASS: Material = {
  colour: ([x, y]) => {
    const across = Math.abs(x) * 6
    const pane = Math.floor(noise(across * 0.6, y * 3.4, 2) * 7) % 4
    const tint = [scale(EMBER, 0.5), scale(MOON, 0.7), AMBER, VERDIGRIS][pane] as Colour
    return scale(tint, ramp(0.05, 0.14, cracks(across, y * 6)))
  },
  glow: 0.9,
}

export const NIGHT_GLASS: Material = { colour: mottled(MOON, 0.9, 0.7), glow: 0.5 }
