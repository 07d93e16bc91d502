import { type Canvas, createCanvas } from "@napi-rs/canvas"
import { brightness, type Colour } from "./material.ts"
import { Picture } from "./picture.ts"
import { add, along, clamp, scale } from "./vector.ts"
import type { Rect } from "./view.ts"

export interface Finish {
  /** Strength of the halo round bright things. */
  readonly bloom?: number
  /** Lets the halo spread past a layer's edge. It makes files much larger. */
  readonly aura?: boolean
  readonly grey?: boolean
  /** Multiplies the light at `u`, `v` from 0 to 1, for exposure and vignettes. */
  readonly exposure?: (u: number, v: number) => number
  /** Multiplies the opacity at a pixel. */
  readonly mask?: (x: number, y: number) => number
}

/** A finished image, cropped to its content, and where the crop lies in its frame. */
export interface Print {
  readonly canvas: Canvas
  readonly rect: Rect
}

function haloOf(picture: Picture): Picture {
  const bright = new Picture(Math.ceil(picture.width / 4), Math.ceil(picture.height / 4))
  picture.each((x, y) => {
    const colour = picture.colour(x, y)
    const peak = Math.max(colour[0], colour[1], colour[2])
    if (peak > 1) bright.add(x >> 2, y >> 2, colour, (1 - 1 / peak) / 16)
  })
  const halo = bright.blurred(2)
  const wide = bright.blurred(Math.ceil(picture.height / 60))
  halo.each((x, y) => halo.add(x, y, wide.colour(x, y), 1.5))
  return halo
}

/** A film-like curve from linear light to a display value, both shoulders soft. */
function tone(light: number): number {
  return clamp((light * (2.5 * light + 0.06)) / (light * (2.43 * light + 0.9) + 0.2)) ** (1 / 2.2)
}

function toned(colour: Colour, grey?: boolean): Colour {
  if (!grey) return [tone(colour[0]), tone(colour[1]), tone(colour[2])]
  return scale([1, 1, 1], tone(brightness(colour)))
}

function contentOf(pixels: Uint8ClampedArray, picture: Picture): Rect {
  let [left, top, right, bottom] = [picture.width, picture.height, -1, -1]
  picture.each((x, y) => {
    if (pixels[(y * picture.width + x) * 4 + 3] === 0) return
    left = Math.min(left, x)
    right = Math.max(right, x)
    top = Math.min(top, y)
    bottom = y
  })
  if (right < 0) throw new Error("The picture is empty: its subject is hidden or out of frame")
  return { x: left, y: top, width: right - left + 1, height: bottom - top + 1 }
}

export function develop(picture: Picture, { bloom = 0.2, aura, grey, exposure, mask }: Finish = {}): Print {
  const { width, height } = picture
  const halo = haloOf(picture)
  const image = createCanvas(1, 1).getContext("2d").createImageData(width, height)
  picture.each((x, y) => {
    const visible = mask?.(x, y) ?? 1
    if (visible === 0) return
    const u = (x + 0.5) / width
    const v = (y + 0.5) / height
    const gain = exposure?.(u, v) ?? 1
    const glow = scale(halo.sample(u, v), bloom * gain)
    const coverage = clamp(picture.coverage(x, y))
    const solid = toned(along(glow, picture.colour(x, y), gain / (coverage || 1)), grey)
    // Beyond the subject the halo has to become opacity, since layers are not drawn additively.
    const spill = scale(toned(glow, grey), aura ? 1 - coverage : 0)
    const opacity = coverage + Math.max(...spill)
    if (opacity < 0.01) return
    const colour = scale(add(scale(solid, coverage), spill), 255 / opacity)
    // WebP keeps opacity without loss, so fewer levels make much smaller files.
    const levels = aura ? 255 : 16
    image.data.set([...colour, (Math.round(opacity * visible * levels) * 255) / levels], (y * width + x) * 4)
  })
  const rect = contentOf(image.data, picture)
  const canvas = createCanvas(rect.width, rect.height)
  canvas.getContext("2d").putImageData(image, -rect.x, -rect.y)
  return { canvas, rect }
}
