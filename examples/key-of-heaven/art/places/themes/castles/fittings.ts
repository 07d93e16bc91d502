import {
  type Cutout,
  lathe,
  type Material,
  type Model,
  oval,
  type Point2,
  pair,
  place,
  prism,
  series,
} from "../../../../../shared/bake/picture/index.ts"
import { fillDown, polar, trace } from "../../../../../shared/bake/sheet/index.ts"
import { type Coat, mark, plain, repeated } from "../../coats.ts"
import { arch, lit, lump, type Pen, rod, row, slab, solid } from "../../kit.ts"

// What more than one castle is built from.

/** Their sheets are crowded, so they are saved a little coarser than Earth's. */
export const QUALITY = 76

export const lozenge = (x: number, y: number, across: number, up = across): string =>
  `M${x} ${y - up}l${across} ${up}l${-across} ${up}l${-across} ${-up}Z`

/** Squares laid corner to corner, in two colours. */
export function harlequin(size: Point2, ground: string, inlay: string, joint: string): Coat[] {
  const path = lozenge(size[0] / 2, size[1] / 2, size[0] / 2, size[1] / 2)
  return [plain(ground), repeated(size, mark(inlay, path), mark(joint, path, 1.3))]
}

/** Draws the same thing `count` times round the origin. */
export function radially(pen: Pen, count: number, draw: (index: number) => void): void {
  for (let index = 0; index < count; index++) {
    draw(index)
    pen.rotate((Math.PI * 2) / count)
  }
}

/** A disc set into the floor, with a double border. */
export function roundel(pen: Pen, ground: string, border: string, radius: number): void {
  trace(pen, "#00000060", oval(0, 0, radius + 2))
  trace(pen, ground, oval(0, 0, radius))
  trace(pen, border, oval(0, 0, radius - 2), 4)
  trace(pen, border, oval(0, 0, radius - 11), 1.5)
}

/** A pointed pane in a frame, about the origin. */
export function lancet(pen: Pen, [half, height]: Point2, frame: string, ...glass: string[]): string {
  const path = arch(0, -height / 2, half, height)
  trace(pen, "#100c18", path, 9)
  fillDown(pen, path, [-height / 2, height / 2], ...glass)
  trace(pen, frame, path, 5)
  return path
}

/** A flame of any colour, with a pale heart. */
export const tintedFire = (colour: number, height: number, size: number): Model =>
  place(
    { at: [0, height, 0], size },
    row(3, 0.5, (x) =>
      rod(lit(colour), [0.3, 0.45, 0.03], [x / 2, 0, 0], [x * 1.3, 0.8, 0], [x, 2.5 - Math.abs(x) * 2, 0]),
    ),
    rod(lit(0xf0fff8), [0.36, 0.03], [0, 0.3, 0.4], [0, 1.4, 0.4]),
  )

/** A bowl on a stem, whose lip is at y = 34. */
export const chalice = (finish: Material): Model =>
  lathe(finish, [
    [14, 0],
    [12, 4],
    [4, 9],
    [4, 20],
    [14, 26],
    [18, 34],
    [0, 30],
  ])

/** A robed figure 70 high, whose hands are at `hand` and its reflection. */
export const robed = (finish: Material, hand: readonly [number, number, number]): Model => [
  lathe(
    finish,
    [
      [15, 0],
      [12, 16],
      [8, 36],
      [11, 49],
      [3, 56],
    ],
    true,
  ),
  series(9, (_, fold) => place({ turn: fold * 40 }, rod(finish, [3.4, 1], [0, 2, 13], [0, 38, 7]))),
  lump(finish, [0, 62, 1], [7, 8, 7]),
  pair(rod(finish, [4.4, 4, 2.6], [10, 50, 0], [15, 42, 8], hand)),
]

/** A ring of points, whose foot is at `height`. */
export const crown = (finish: Material, height: number, radius: number): Model =>
  series(7, (_, index) => {
    const [x, z] = polar(index / 7, radius)
    return rod(finish, [radius * 0.42, 0.3], [x, height, z], [x * 1.3, height + radius * 1.5, z * 1.3])
  })

/** A pointed blade of stone, glass or steel that faces +z. */
export const spire = (finish: Material, half: number, height: number, thick = half): Model =>
  prism(
    finish,
    [
      [-half, 0],
      [half, 0],
      [half, height - half * 2.4],
      [0, height],
      [-half, height - half * 2.4],
    ],
    -thick,
    thick,
  )

/** Steps that narrow as they rise, 8 to a step. */
export const dais = (finish: Material, width: number, depth: number, steps: number): Model =>
  series(steps, (_, step) =>
    slab(finish, [0, step * 8, -step * 4], [width - step * 22, 8, depth - step * 22], 2),
  )

/** A lamp on a wall bracket. */
export const sconce = (metal: Material, light: Model): Cutout =>
  solid([slab(metal, [0, -18, -3], [8, 24, 2]), place({ at: [0, -14, 5], size: 0.5 }, chalice(metal)), light])
