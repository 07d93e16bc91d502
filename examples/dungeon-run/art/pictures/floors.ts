import {
  ball,
  box,
  type Cutout,
  hash,
  hoop,
  type Material,
  type Model,
  oval,
  pair,
  place,
  ramp,
  scale,
  series,
  type Vec,
} from "../../../shared/bake/picture/index.ts"
import { strand, ZERO } from "../../../shared/bake/rig/index.ts"
import { drawing, numbered, paint, polar, type Sprites, trace } from "../../../shared/bake/sheet/index.ts"
import { onGrid, TILE } from "./kit.ts"
import { SEAMLESS } from "./palette.ts"
import { type Stone, stone, type Theme } from "./themes.ts"

/** A slab's left, top, width and depth, as shares of a tile. */
type Slab = readonly [number, number, number, number]

const WHOLE: readonly Slab[] = [[0, 0, 1, 1]]
const LAYOUTS: readonly (readonly Slab[])[] = [
  WHOLE,
  WHOLE,
  [
    [0, 0, 1, 0.5],
    [0, 0.5, 1, 0.5],
  ],
  [
    [0, 0, 0.5, 1],
    [0.5, 0, 0.5, 0.5],
    [0.5, 0.5, 0.5, 0.5],
  ],
  series(4, (_, index) => [(index % 2) / 2, (index >> 1) / 2, 0.5, 0.5]),
]
const JOINT = 1.2

/** Pales a slab's far edges and darkens its near ones, since true relief this low would not show. */
function worn({ colour }: Stone, [width, , depth]: Vec): Material {
  return {
    colour: (point) => {
      const [x, , z] = point
      const far = ramp(3.4, 1.4, Math.min(width / 2 - x, depth / 2 + z))
      const near = ramp(4.5, 0.5, Math.min(width / 2 + x, depth / 2 - z))
      return scale(colour(point), 1 + far * 0.34 - near * 0.3)
    },
  }
}

function paving(theme: Theme, slabs: readonly Slab[], seed: number): Model {
  return [
    // The bed is wider than the tile, so that no background shows between neighbours.
    box(paint(theme.grout, 0), [0, -1.3, 0], [TILE + 1.6, 0.2, TILE + 1.6], 0.05),
    slabs.map(([x, z, width, depth], index) => {
      const centre: Vec = [(x + width / 2 - 0.5) * TILE, -1.3, (z + depth / 2 - 0.5) * TILE]
      const size: Vec = [width * TILE - JOINT, 5, depth * TILE - JOINT]
      const slab = box(worn(stone(theme.floor, seed * 5 + index), size), ZERO, size, 1.6)
      return place({ at: centre, size: [1, 0.5, 1] }, slab)
    }),
  ]
}

/** A flower, carved in low relief. */
function crest(theme: Theme): Model {
  const relief = stone(theme.floor, 2)
  return [
    place({ tilt: 90 }, hoop(relief, ZERO, 21, 1.4)),
    series(8, (_, petal) => place({ turn: petal * 45 }, ball(relief, [0, 0, 11], [3.6, 1.6, 6.4], 12))),
    ball(relief, ZERO, [3.6, 2, 3.6], 12),
  ]
}

/** Strews things over a tile, the same way at every bake. */
function strewn(count: number, seed: number, make: (chance: number) => Model): Model {
  return series(count, (t, index) => {
    const [x, z] = polar(index * 0.382 + seed, 3 + Math.sqrt(t) * 20)
    return place({ at: [x, 0.6, z], turn: hash(index, seed) * 360 }, make(hash(index, seed, 2)))
  })
}

const crack = (): Cutout =>
  drawing(80, 40, (pen) => {
    const path = "M-24 -2 l9 3 l7 -4 l8 5 l10 -1 l6 4 l9 -1 M0 2 l-3 5 l4 5 M-8 -3 l3 -5 l7 -3"
    pen.translate(0, 1)
    trace(pen, "#ffffff28", path, 1.2)
    pen.translate(0, -1)
    trace(pen, "#1c122680", path, 1.3)
  })

const moss = ({ stain }: Theme): Cutout =>
  drawing(80, 40, (pen) => {
    pen.scale(1, 0.5)
    for (const [layer, opacity] of ["58", "70"].entries()) {
      const patches = series(14, (t, index) =>
        oval(
          ...polar(index * 0.382, Math.sqrt(t) * (26 - layer * 7)),
          4 + hash(index, layer) * (8 - layer * 3),
        ),
      )
      trace(pen, stain + opacity, patches.join(" "))
    }
  })

export function floorSprites(theme: Theme): Sprites {
  const tiles = [
    ...LAYOUTS.map((slabs, seed) => paving(theme, slabs, seed)),
    [paving(theme, WHOLE, 9), crest(theme)],
  ]
  const tuft = series(5, (t) =>
    strand(
      theme.growth,
      [1.2, 0.2],
      ZERO,
      [(t - 0.5) * 4, 5, 0],
      [(t - 0.5) * 12, 9 - Math.abs(t - 0.5) * 6, 1],
    ),
  )
  const oldBone = paint(0xb8b098)
  const bone = [
    strand(oldBone, 1.2, [-6, 1, 0], [6, 1, 0]),
    pair([-1, 1].map((z) => ball(oldBone, [6.4, 1, z * 1.2], 1.7, 8))),
  ]
  const litter = theme.plaster
    ? strewn(8, 3, (chance) => ball(paint(chance > 0.5 ? 0xe8a0b0 : 0xd8788c), ZERO, [3.4, 0.6, 2], 8))
    : strewn(3, 3, () => bone)
  const decals = [
    strewn(5, 2, (chance) =>
      ball(stone(theme.masonry, 1), [0, 1, 0], [2.4 + chance * 3.4, 2 + chance * 2, 3.4], 6),
    ),
    litter,
    strewn(3, 4, () => tuft),
  ]
  return {
    ...numbered(
      "floor",
      tiles.map((tile) => onGrid(tile, SEAMLESS)),
    ),
    ...numbered("decal", [crack(), moss(theme), ...decals.map((model) => onGrid(model, SEAMLESS))]),
  }
}
