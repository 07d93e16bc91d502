import { type Canvas, createCanvas } from "@napi-rs/canvas"
import { hash, lerp, oval, type Point2, ramp, TAU } from "../../../shared/bake/picture/index.ts"
import { fillDown, trace } from "../../../shared/bake/sheet/index.ts"
import { PERIOD, TILE } from "../../scenery.ts"
import { blot, type Pen, rect } from "./kit.ts"

/** The width of a texture, which repeats without a seam. */
export const SPAN = PERIOD * TILE

/** One layer of a texture. */
export type Coat = (pen: Pen, height: number) => void

export function textureOf(coats: readonly Coat[], height = SPAN): Canvas {
  const canvas = createCanvas(SPAN, height)
  for (const coat of coats) coat(canvas.getContext("2d"), height)
  return canvas
}

/** Smooth noise from 0 to 1 that repeats when `u` or `v` gains 1, with `cells` features each way. */
export function wrappedNoise(u: number, v: number, [across, down]: Point2, seed = 0): number {
  const [column, row] = [Math.floor(u * across), Math.floor(v * down)]
  const [s, t] = [ramp(0, 1, u * across - column), ramp(0, 1, v * down - row)]
  const at = (right: number, below: number) => hash((column + right) % across, (row + below) % down, seed)
  return lerp(lerp(at(0, 0), at(1, 0), s), lerp(at(0, 1), at(1, 1), s), t)
}

/** An SVG path, filled or, if given a width, drawn as a line. */
export const mark =
  (colour: string, path: string, width?: number): Coat =>
  (pen) =>
    trace(pen, colour, path, width)

export const band = (colour: string, top: number, height: number): Coat =>
  mark(colour, rect(0, top, SPAN, height))

export const plain = (colour: string): Coat => band(colour, 0, SPAN)

/** Coats drawn again and again, so many pixels apart. */
export const repeated =
  ([across, down]: Point2, ...coats: Coat[]): Coat =>
  (pen, height) => {
    for (let y = 0; y < height; y += down) {
      for (let x = 0; x < SPAN; x += across) {
        pen.setTransform(1, 0, 0, 1, x, y)
        for (const coat of coats) coat(pen, height)
      }
    }
    pen.resetTransform()
  }

export interface Bond {
  readonly size: Point2
  readonly joint: string
  /** Each block takes one at random, or in turn if `chequered`. */
  readonly colours: readonly string[]
  readonly chequered?: boolean
  /** How far each course is set along from the last, in blocks. */
  readonly stagger?: number
  readonly round?: number
}

/** Bricks, boards, tiles or flagstones. */
export const blocks =
  ({ size: [width, tall], joint, colours, chequered, stagger = 0, round = 1 }: Bond): Coat =>
  (pen, height) => {
    plain(joint)(pen, height)
    const across = SPAN / width
    for (let course = 0; course * tall < height; course++) {
      for (let index = -1; index < across; index++) {
        const which = (index + across) % across
        const pick = chequered ? which + course : Math.floor(hash(which, course, width) * 97)
        const colour = colours[pick % colours.length] as string
        const [x, y] = [(index + ((course * stagger) % 1)) * width + 0.7, course * tall + 0.7]
        const coat = (fill: string, inset: number, trim: number) => {
          pen.fillStyle = fill
          pen.beginPath()
          pen.roundRect(x + inset, y + inset, width - 1.4 - trim, tall - 1.4 - trim, round)
          pen.fill()
        }
        coat(colour, 0, 0)
        coat("#00000030", 0, 0)
        coat(colour, 0, 1.2)
        coat("#ffffff24", 0, 1.2)
        coat(colour, 1, 2.2)
      }
    }
  }

/** Multiplies what is there by a gain for each pixel. `u` and `v` run from 0 to 1 across the texture. */
const shaded =
  (gainAt: (u: number, v: number) => number): Coat =>
  (pen, height) => {
    const image = pen.getImageData(0, 0, SPAN, height)
    const { data } = image
    for (let pixel = 0; pixel < SPAN * height; pixel++) {
      const gain = gainAt((pixel % SPAN) / SPAN, Math.floor(pixel / SPAN) / SPAN)
      for (let index = pixel * 4; index < pixel * 4 + 3; index++) data[index] = (data[index] as number) * gain
    }
    pen.putImageData(image, 0, 0)
  }

/** Lightens and darkens what is there, in three octaves. */
export const grain = (strength: number, [across, down]: Point2 = [6, 6]): Coat =>
  shaded((u, v) => {
    const octave = (by: number) => wrappedNoise(u, v, [across * by, down * by], by) - 0.5
    return 1 + (octave(1) + octave(3) * 0.7 + octave(10) * 0.6) * strength
  })

/** Crests that the wind has left in sand or snow, so many across and down. */
export const ripples = (strength: number, [across, down]: Point2): Coat =>
  shaded((u, v) => {
    const phase = (u * across + v * down + wrappedNoise(u, v, [4, 3], 4) * 1.7) * TAU
    return 1 + Math.sin(phase + Math.sin(phase) * 0.7) * strength * (0.3 + wrappedNoise(u, v, [3, 4], 8))
  })

/** Breaks what is there into uneven plates, `count` each way. Their joints are multiplied by `joint`. */
export const plates = (count: number, joint: number, variety = 0.14): Coat =>
  shaded((u, v) => {
    const [x, y] = [u * count, v * count]
    const seeds = [-1, 0, 1].flatMap((down) =>
      [-1, 0, 1].map((right) => {
        const [column, row] = [Math.floor(x) + right, Math.floor(y) + down]
        const luck = (salt: number) => hash((column + count) % count, (row + count) % count, salt)
        const below = y - row - 0.1 - luck(2) * 0.8
        return { far: Math.hypot(x - column - 0.1 - luck(1) * 0.8, below), below, tone: luck(3) - 0.5 }
      }),
    )
    type Seed = (typeof seeds)[number]
    const [own, next] = seeds.sort((a, b) => a.far - b.far) as [Seed, Seed]
    const inset = ((next.far - own.far) * SPAN) / count
    const bevel = ramp(7, 2, inset) * (own.below < 0 ? 0.1 : -0.08)
    return lerp(joint, 1 + own.tone * variety + bevel, ramp(0.6, 2.6, inset))
  })

/** Draws something at `count` places, again across the edges. */
export const scattered =
  (count: number, draw: (pen: Pen, index: number) => void): Coat =>
  (pen) => {
    for (let index = 0; index < count; index++) {
      for (const x of [-SPAN, 0, SPAN]) {
        for (const y of [-SPAN, 0, SPAN]) {
          pen.setTransform(1, 0, 0, 1, x + hash(index, count, 1) * SPAN, y + hash(index, count, 2) * SPAN)
          draw(pen, index)
        }
      }
    }
    pen.resetTransform()
  }

export const stains = (colour: string, count: number, size: number): Coat =>
  scattered(count, (pen, index) => trace(pen, colour, blot(size, size * 0.7, index)))

export const pebbles = (colour: string, count: number, size: number): Coat =>
  scattered(count, (pen, index) => {
    const radius = size * (0.5 + hash(index) * 0.7)
    trace(pen, "#00000040", oval(0.6, 1, radius, radius * 0.75))
    trace(pen, colour, oval(0, 0, radius, radius * 0.7))
  })

export const tufts = (colour: string, count: number): Coat =>
  scattered(count, (pen) => trace(pen, colour, "M-1 0l-2.5 -4M0 0v-6M1 0l3 -4", 1))

/** The SVG path of a crooked line that starts at the origin. */
export function fissure(seed: number, steps = 5): string {
  const step = (index: number) => `l${hash(seed, index) * 9 - 1} ${hash(index, seed, 3) * 12 - 4}`
  return `M0 0${Array.from({ length: steps }, (_, index) => step(index)).join("")}`
}

export const fissures = (colour: string, count: number): Coat =>
  scattered(count, (pen, index) => trace(pen, colour, fissure(index), 1))

/** Colours spread evenly from the top to the bottom. */
export const wash =
  (...colours: string[]): Coat =>
  (pen, height) =>
    fillDown(pen, rect(0, 0, SPAN, height), [0, height], ...colours)

export const ASPHALT = [plain("#54565f"), pebbles("#6c6e78", 90, 1), fissures("#30303a", 5), grain(0.2)]

export const TREAD_PLATE = [
  blocks({ size: [96, 48], joint: "#30343a", colours: ["#747e84", "#6c767e"], stagger: 0.5 }),
  repeated([16, 16], mark("#949ea4", "M2 6l4 -4M10 10l4 4", 1.4)),
  stains("#7a4a2824", 7, 20),
  grain(0.16),
]

export const TAR_ROOF = [
  plain("#26252e"),
  repeated([96, 64], mark("#1c1b22", "M0 0h96M1 0v64", 2)),
  grain(0.3),
]

export const bricks = (...colours: string[]): Coat =>
  blocks({ size: [16, 8], joint: "#3a2e2c", colours, stagger: 0.5 })

export const paving = (...colours: string[]): Coat[] => [
  blocks({ size: [48, 48], joint: "#4c4a54", colours }),
  fissures("#00000040", 6),
  grain(0.16),
]
