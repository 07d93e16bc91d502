import { fileURLToPath } from "node:url"
import { GlobalFonts, type SKRSContext2D } from "@napi-rs/canvas"
import {
  ball,
  box,
  type Cutout,
  clouds,
  drawCutout,
  drum,
  facets,
  hash,
  type Look,
  type Material,
  type Model,
  multiply,
  once,
  oval,
  type Point2,
  pair,
  place,
  rgb,
  scale,
  series,
  TAU,
  tube,
  type Vec,
} from "../../../shared/bake/picture/index.ts"
import { drawing, glowing, paint, polar, polygon, trace } from "../../../shared/bake/sheet/index.ts"

// Models are measured in the game's pixels, with y upwards, and stand on the middle of their footprint.

export type Pen = SKRSContext2D
/** A bare colour is worn paint. */
type Finish = number | Material

/** A little steeper than the creatures' camera, so that a prop covers its footprint. */
const PITCH = 40

const LOOK: Look = {
  ambient: [0.27, 0.27, 0.34],
  suns: [
    { from: [-0.5, 0.85, 0.5], colour: [0.95, 0.88, 0.76] },
    { from: [0.9, 0.4, -0.4], colour: [0.3, 0.36, 0.5], fill: true },
  ],
  ink: { colour: rgb(0x16101a), width: 0.8, inner: 0.5, gap: 4 },
}

export const IRON = paint(0x484a56, 0.4)
export const STEEL = paint(0xa0a8b4, 0.5)
export const GOLD = paint(0xe0aa38, 0.6)
export const BONE = 0xe4d8b8
export const SOOT = paint(0x16121a, 0)

function materialOf(finish: Finish): Material {
  if (typeof finish !== "number") return finish
  const dye = rgb(finish)
  return { colour: (point) => scale(dye, 0.45 + clouds(point, 0.13, 0.6) * 1.05), gloss: 0.05, polish: 20 }
}

/** A rounded box that stands on the point `foot`. */
export const slab = (finish: Finish, [x, y, z]: Vec, size: Vec, bevel = 1.2): Model =>
  box(materialOf(finish), [x, y + size[1] / 2, z], size, bevel)

export const post = (finish: Finish, foot: Vec, radius: number, height: number, top = radius): Model =>
  drum(materialOf(finish), foot, radius, height, top)

export const lump = (finish: Finish, centre: Vec, radius: number | Vec): Model =>
  ball(materialOf(finish), centre, radius, 12)

export const rod = (finish: Finish, radius: number | readonly number[], ...path: Vec[]): Model =>
  tube(materialOf(finish), path, radius)

export const lit = (colour: number): Material => glowing(colour, 1.8)

/** Makes `count` things spread from x = -reach to +reach. */
export const row = (count: number, reach: number, make: (x: number, index: number) => Model): Model =>
  series(count, (t, index) => make((t * 2 - 1) * reach, index))

/** Makes `count` things that fill a disc evenly. */
export const cluster = (
  count: number,
  radius: number,
  make: (x: number, z: number, index: number) => Model,
) => series(count, (t, index) => make(...polar(index * 0.382, Math.sqrt(t) * radius), index))

export const table = (top: Finish, legs: Finish, [width, height, depth]: Vec): Model => [
  slab(top, [0, height - 4, 0], [width, 4, depth]),
  [-1, 1].map((side) => pair(slab(legs, [width / 2 - 4, 0, side * (depth / 2 - 4)], [4, height - 4, 4]))),
]

export const fire = (at: Vec, size: number): Model =>
  place(
    { at, size },
    row(3, 0.45, (x) =>
      rod(lit(0xff5a10), [0.45, 0.4, 0.03], [x, 0, 0], [x * 1.3, 2.3 - Math.abs(x) * 2, 0]),
    ),
    rod(lit(0xffe070), [0.4, 0.03], [0, 0.2, 0.35], [0.05, 1.4, 0.35]),
  )

export const candle = ([x, y, z]: Vec, height: number): Model => [
  post(paint(0xf4e4c0), [x, y, z], 2.4, height),
  lump(lit(0xffc050), [x, y + height + 4, z], [2, 4, 2]),
]

export const skull = (at: Vec, size: number, turn = 0, eyes: Material = SOOT): Model =>
  place(
    { at, size, turn, tilt: -22 },
    lump(paint(0xd8ccac), [0, 0, 0], [1, 0.92, 1]),
    row(4, 0.36, (x) => slab(paint(0xd8ccac), [x, -1.15, 0.6], [0.22, 0.7, 0.5], 0.08)),
    pair(lump(eyes, [0.4, -0.05, 0.76], [0.28, 0.3, 0.22])),
    lump(SOOT, [0, -0.42, 0.84], [0.12, 0.18, 0.1]),
  )

/** A rough stone made of flat faces. */
export function crag(finish: Finish, radii: Vec, seed: number): Model {
  const corner = (spoke: number, ring: number): Vec => {
    const rough = 0.8 + hash(spoke % 8, ring, seed) * 0.4
    const [x, z] = polar((spoke + ring / 2 + seed * 0.3) / 8, ([0.95, 1, 0.7][ring] ?? 0) * rough)
    return multiply([x, ring === 3 ? 1 : ring * 0.44 * rough, z], radii)
  }
  const faces = series(24, (_, index) => {
    const [spoke, ring] = [index % 8, Math.floor(index / 8)]
    return [
      [corner(spoke, ring), corner(spoke + 1, ring), corner(spoke, ring + 1)],
      [corner(spoke + 1, ring), corner(spoke + 1, ring + 1), corner(spoke, ring + 1)],
    ]
  })
  return facets(materialOf(finish), faces.flat())
}

/** Three tiles long, facing +x. Its roof is at y = 42. */
export const car = (body: Finish, glass: Material = paint(0x22303e, 0.7), lamps = lit(0xfff0c0)): Model => [
  slab(body, [0, 7, 0], [136, 21, 66], 7),
  slab(glass, [-8, 22, 0], [76, 18, 58], 6),
  slab(body, [-9, 38, 0], [58, 4, 53], 2),
  row(3, 29, (x) => slab(body, [x - 9, 26, 0], [4, 14, 59])),
  pair(slab(STEEL, [67, 8, 0], [6, 6, 64], 2), lump(SOOT, [42, 11, 31], [13, 13, 5])),
  pair(lump(STEEL, [42, 11, 35], [6, 6, 2])),
  [-23, 23].map((z) => [lump(lamps, [65, 22, z], [4, 4, 6]), lump(lit(0xff2020), [-66, 22, z], [3, 3, 6])]),
]

export const lampPost = (colour: number, height: number): Model => [
  post(IRON, [0, 0, 0], 8, 12, 4),
  post(IRON, [0, 0, 0], 2.2, height),
  post(lit(colour), [0, height, 0], 4.5, 14, 7),
  post(IRON, [0, height + 14, 0], 8, 7, 1),
]

/** Draws a model, with a shadow of the given width and depth beneath it: a rounded box, or an oval. */
export function solid(model: Model, [width, depth]: Point2 = [0, 0], isOval = false): Cutout {
  const { canvas, anchor } = drawCutout(model, LOOK, { pitch: PITCH })
  const deep = depth * Math.sin((PITCH * Math.PI) / 180)
  const [left, top] = [Math.max(anchor[0], Math.ceil(width / 2)), Math.max(anchor[1], Math.ceil(deep / 2))]
  const right = Math.max(canvas.width - anchor[0], Math.ceil(width / 2) + 5)
  const bottom = Math.max(canvas.height - anchor[1], Math.ceil(deep / 2) + 5)
  const sprite = drawing(left + right, top + bottom, (pen) => {
    pen.setTransform(1, 0, 0, 1, left, top)
    pen.fillStyle = "#08061040"
    if (isOval) pen.ellipse(3, 4, width / 2, deep / 2, 0, 0, TAU)
    else pen.roundRect(-width / 2 + 3, -deep / 2 + 4, width, deep, 13)
    pen.fill()
    pen.drawImage(canvas, -anchor[0], -anchor[1])
  })
  return { canvas: sprite.canvas, anchor: [left, top] }
}

export const rect = (x: number, y: number, width: number, height: number): string =>
  `M${x} ${y}h${width}v${height}h${-width}Z`

/** The SVG path of a pointed arch whose tip is at `x`, `y`. */
export const arch = (x: number, y: number, half: number, height: number): string =>
  `M${x - half} ${y + height}V${y + half * 1.5}Q${x - half} ${y + half / 2} ${x} ${y}` +
  `Q${x + half} ${y + half / 2} ${x + half} ${y + half * 1.5}V${y + height}Z`

/** The SVG path of a five-pointed star, point downwards, in a ring. */
export const pentagram = (radius: number): string =>
  polygon(series(5, (_, index) => polar(0.25 + index * 0.4, radius))) + oval(0, 0, radius)

/** The SVG path of a puddle. */
export function blot(across: number, up: number, seed: number): string {
  const rim = series(36, (_, index): Point2 => {
    const [x, y] = polar(index / 36, 1)
    const reach = 0.35 + clouds([x + seed * 3, y + 9, seed], 1.3) * 0.9
    return [x * reach * across, y * reach * up]
  })
  return polygon(rim)
}

const FONTS = { sign: "pixelify-sans", scrawl: "creepster" } as const

const loadFonts = once(() => {
  for (const family of Object.values(FONTS)) {
    const file = `../../../node_modules/@fontsource/${family}/files/${family}-latin-400-normal.woff2`
    GlobalFonts.registerFromPath(fileURLToPath(new URL(file, import.meta.url)), family)
  }
})

export function write(
  pen: Pen,
  colour: string,
  text: string,
  [x, y, size]: Vec,
  font: keyof typeof FONTS = "sign",
) {
  loadFonts()
  pen.font = `${size}px ${FONTS[font]}`
  pen.textAlign = "center"
  pen.textBaseline = "middle"
  pen.fillStyle = colour
  pen.fillText(text, x, y)
}

/** Whatever `draw` makes has a halo. */
export function aglow(pen: Pen, colour: string, draw: () => void): void {
  pen.save()
  pen.shadowColor = colour
  pen.shadowBlur = 9
  draw()
  draw()
  pen.restore()
}

/** A flat drawing made of SVG paths: filled, or drawn as lines if they have a width. */
export const sketch = (width: number, height: number, ...strokes: [string, string, number?][]): Cutout =>
  drawing(width, height, (pen) => {
    for (const stroke of strokes) trace(pen, ...stroke)
  })

/** A pentagram in rings of runes, to lie on the floor. */
export const ritualRing = (colour: string, radius: number): Cutout =>
  drawing(radius * 2 + 8, radius * 2 + 8, (pen) => {
    trace(pen, colour, pentagram(radius * 0.8) + oval(0, 0, radius), 3)
    for (let index = 0; index < 20; index++) {
      const rune = series(
        4,
        (_, step) => `${radius * (0.85 + hash(index, step) * 0.1)} ${hash(step, index, 1) * 12}`,
      )
      trace(pen, colour, `M${rune.join("L")}`, 1.6)
      pen.rotate(Math.PI / 10)
    }
  })
