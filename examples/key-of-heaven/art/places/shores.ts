import { type Canvas, createCanvas } from "@napi-rs/canvas"
import {
  type Cutout,
  clouds,
  lerp,
  mix,
  oval,
  ramp,
  scale,
  series,
  type Vec,
} from "../../../shared/bake/picture/index.ts"
import {
  drawing,
  halo,
  numbered,
  polar,
  type Sprites,
  trace,
  withPlainEdges,
} from "../../../shared/bake/sheet/index.ts"
import type { Level } from "../../content/level.ts"
import { parseMap } from "../../rules/map.ts"
import { BUBBLE, LOOKS, TILE } from "../../scenery.ts"
import { shoresOf } from "../../surroundings.ts"
import { wrappedNoise } from "./coats.ts"

// The pieces that hide the grid in a `natural` level.

/** Colours, as 0xRRGGBB. */
export interface Banks {
  /** The ground at the very edge. */
  readonly lip: number
  /** The face that drops from it. */
  readonly cliff: number
}

/** Red, green and blue from 0 to 255, and opacity from 0 to 1. */
type Pixel = readonly [colour: Vec, opacity: number]

interface Deep {
  readonly colour: Vec
  /** Its colour where it touches the bank. */
  readonly rim: Vec
  /** How strongly that colour spreads out from the bank, from 0 to 1. */
  readonly glow: number
  /** The height of its cliff, in pixels. */
  readonly drop: number
}

const HALF = TILE / 2
const DRIFT = 104
const SLAG = 128
const OPACITIES = 6
const CLEAR: Pixel = [[0, 0, 0], 0]
/** Over a half, so that a hazard looks a little bigger than it is. */
const WATERLINE = 0.58
const LAVA: Deep = { colour: [226, 70, 12], rim: [255, 214, 96], glow: 1, drop: 11 }

const channelsOf = (hex: number): Vec => [hex >> 16, (hex >> 8) & 255, hex & 255]

function painted(width: number, height: number, pixelAt: (x: number, y: number) => Pixel): Canvas {
  const canvas = createCanvas(width, height)
  const pen = canvas.getContext("2d")
  const image = pen.createImageData(width, height)
  for (let index = 0; index < width * height; index++) {
    const [colour, opacity] = pixelAt(index % width, Math.floor(index / width))
    const alpha = (Math.round(opacity * OPACITIES) / OPACITIES) * 255
    image.data.set(
      [...colour, alpha].map((value) => Math.min(255, value)),
      index * 4,
    )
  }
  pen.putImageData(image, 0, 0)
  return canvas
}

/** Soft patches of a floor, each of which covers a tile and frays out over its neighbours. */
export function driftSprites(texture: Canvas, floor: number): Sprites {
  const drift = (look: number): Cutout => {
    const { data } = texture.getContext("2d").getImageData(look * 70, look * 60, DRIFT, DRIFT)
    const canvas = painted(DRIFT, DRIFT, (x, y) => {
      const at = (y * DRIFT + x) * 4
      const [red = 0, green = 0, blue = 0] = data.subarray(at, at + 3)
      const fray = (clouds([x, y, look * 40], 0.06) - 0.5) * 20
      return [[red, green, blue], ramp(48, 29, Math.hypot(x - DRIFT / 2, y - DRIFT / 2) + fray)]
    })
    return { canvas, anchor: [DRIFT / 2, DRIFT / 2] }
  }
  return numbered(
    `drift${floor}`,
    series(LOOKS.drift, (_, look) => drift(look)),
  )
}

/** Lies on the corner where four tiles meet, with half a tile more below for its cliff. */
function shore(land: number, look: number, banks: Banks, deep: Deep): Cutout {
  const isLand = (right: boolean, below: boolean) => (land >> (Number(right) + Number(below) * 2)) & 1
  /** How far inland a pixel is. At a piece's sides this is the same for every look, so that they join. */
  const inland = (x: number, y: number): number => {
    const [u, v] = [(x + 0.5) / TILE, (y + 0.5) / TILE]
    const across = (below: boolean) => lerp(isLand(false, below), isLand(true, below), u)
    const share = lerp(across(false), across(true), v)
    const own =
      (clouds([x, y, look * 31 + land * 17], 0.045) - 0.5) * Math.sin(u * Math.PI) * Math.sin(v * Math.PI)
    const wobble = own * 0.55 + (wrappedNoise(u, v, [5, 5], 3) - 0.5) * 0.09
    return share + wobble * 4 * share * (1 - share) - WATERLINE
  }
  const bank = (x: number, y: number, depth: number): Pixel => {
    const rough = wrappedNoise(x / TILE, y / TILE, [10, 12], 6) - 0.5
    const gain = (1 + rough * 0.2 + ramp(0.09, 0.03, depth) * 0.3) * lerp(0.55, 1, ramp(0, 0.03, depth))
    const opacity = isLand(x >= HALF, y >= HALF) ? ramp(0.4, 0.12, depth + rough * 0.06) : 1
    return [scale(channelsOf(banks.lip), gain), opacity]
  }
  const below = (x: number, y: number, depth: number): Pixel => {
    const surface = mix(deep.colour, deep.rim, ramp(-0.16, 0, depth))
    const isOverLand = y < TILE && isLand(x >= HALF, y >= HALF)
    const cover = isOverLand ? 1 : ramp(-0.4, -0.1, depth) * deep.glow
    for (let drop = 1; drop < deep.drop && drop <= y; drop++) {
      if (y - drop >= TILE || inland(x, y - drop) <= 0) continue
      const face = scale(channelsOf(banks.cliff), 0.55 + wrappedNoise(x / TILE, y / TILE, [9, 2], 2) * 0.7)
      return [
        mix(face, deep.rim, ramp(0.1, 1, drop / deep.drop)),
        Math.max(cover, ramp(0, 6, deep.drop - drop)),
      ]
    }
    return [surface, cover]
  }
  const canvas = painted(TILE, TILE + HALF, (x, y) => {
    if (y >= TILE) return isLand(x >= HALF, true) ? CLEAR : below(x, y, -1)
    const depth = inland(x, y)
    return depth > 0 ? bank(x, y, depth) : below(x, y, depth)
  })
  return { canvas, anchor: [HALF, HALF] }
}

/** Swells for the first half of its loop, and then bursts. */
const bubble = (t: number): Cutout =>
  withPlainEdges(
    drawing(40, 44, (pen) => {
      if (t < 0.55) {
        const radius = 3 + t * 17
        trace(pen, "#48100c", oval(0, 3, radius + 2, radius * 0.8))
        return halo(pen, [0, 0], radius, "#fff0a0", "#ffa028", "#d0380c")
      }
      const burst = (t - 0.55) / 0.45
      pen.globalAlpha = 1 - burst
      trace(pen, "#ffc850", oval(0, 3, 11 + burst * 7, 7 + burst * 5), 2)
      for (let drop = 0; drop < 5; drop++) {
        const [x, y] = polar(0.57 + drop * 0.09, 9 + burst * 10)
        trace(pen, "#ffe890", oval(x, y, 2))
      }
    }),
  )

/** A cooling skin, which hides how often a wide lava repeats. */
const slag = (look: number): Cutout => ({
  canvas: painted(SLAG, SLAG, (x, y) => {
    const reach =
      Math.hypot(x - SLAG / 2, (y - SLAG / 2) * 1.2) + (clouds([x, y, look * 50], 0.04) - 0.5) * 50
    return [[64, 10, 10], ramp(50, 22, reach) * 0.7]
  }),
  anchor: [SLAG / 2, SLAG / 2],
})

const lavaDressing = (): Sprites => ({
  ...numbered(
    "bubble",
    series(BUBBLE.frames, (_, frame) => bubble(frame / BUBBLE.frames)),
  ),
  ...numbered(
    "slag",
    series(LOOKS.slag, (_, look) => slag(look)),
  ),
})

/** The shores that a level's map has, and what floats on its lava. */
export function shoreSprites(level: Level, banks: Banks, pit: Canvas): Sprites {
  const [red = 0, green = 0, blue = 0] = pit.getContext("2d").getImageData(0, 0, 1, 1).data
  const dark: Vec = [red, green, blue]
  const deeps = { lava: LAVA, pit: { colour: dark, rim: dark, glow: 0, drop: 46 } }
  const sprites: Sprites = {}
  for (const { deep, land } of shoresOf(parseMap(level))) {
    for (let look = 0; look < LOOKS.shore; look++)
      sprites[`${deep}-shore${land}-${look}`] ??= shore(land, look, banks, deeps[deep])
  }
  return level.map.includes("~") ? { ...sprites, ...lavaDressing() } : sprites
}
