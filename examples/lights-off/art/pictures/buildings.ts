import type { Canvas } from "@napi-rs/canvas"
import {
  add,
  ball,
  box,
  type Cell,
  type Colour,
  clouds,
  decal,
  drawSprite,
  fraction,
  hash,
  type Material,
  type Model,
  mix,
  multiply,
  pair,
  place,
  ramp,
  rgb,
  type Stroke,
  scale,
  series,
  type Vec,
} from "../../../shared/bake/picture/index.ts"
import { block, drawTile, numbered, rod, type Sprites, TILE } from "./kit.ts"
import { BOLD, paint, QUIET, SLATE } from "./palette.ts"

/** What sets one building's sheet apart from the other's. */
export interface Building {
  readonly brick: number
  readonly mortar: number
  readonly wall: number
  /** The pattern on one tile of wall, measured from its centre. */
  readonly pattern: readonly Stroke[]
  /** Each of these is one tile wide, centred on x = 0 and standing on y = 0. */
  readonly floor: Model
  readonly dado: Model
  readonly trim: Material
  readonly props: readonly Model[]
  readonly hangings: readonly Model[]
}

/** A bar that runs on into the next tile without a joint. */
export function strip(material: Material, bottom: number, height: number, depth: number): Model {
  return block(material, [0, bottom, 0], [TILE + 8, height, depth], Math.min(1.5, height / 3))
}

function masonry({ brick, mortar }: Building, variant: number): Model {
  const bricks = series(4, (_, row) =>
    (row % 2 ? [0, 24] : [-12, 12]).map((x) => {
      // A brick that crosses the edge must look the same in every variant.
      const seed = x === 24 ? 0 : variant + 1
      const tone = x === 24 ? 0.95 : 0.72 + hash(x, row, seed) * 0.6
      const colour = (point: Vec) =>
        scale(rgb(brick), tone * (0.8 + 0.4 * clouds(add(point, [0, 0, seed * 9]), 0.25)))
      return block({ colour }, [x, row * 12 + 0.7, 0], [22.6, 10.6, 4], 1.6)
    }),
  )
  return [block(paint(mortar, 0), [0, -4, -1], [TILE + 8, TILE + 8, 2]), bricks]
}

function wallTile({ wall, pattern }: Building, variant: number): Canvas {
  const crack = decal(0xffffff, 24, [
    [0xc4c4c4, "M-9 18 l5 -8 l-3 -6 l7 -7 l-1 -7 l6 -8 M0 -3 l8 2 l4 -4", 0.9],
  ])
  const drawing = decal(wall, 24, pattern)
  const colour = (point: Vec) => {
    const [x, y] = point.map((each) => fraction(each / TILE + 0.5) * TILE - 24) as [number, number]
    const damp = ramp(17, 11, Math.hypot(x * 1.2, y) + (clouds(point, 0.2, 0.4) - 0.5) * 20)
    const wear: Colour[] = [[1, 1, 1], mix([1, 1, 1], [0.86, 0.84, 0.8], damp), crack([x, y, 0])]
    return multiply(drawing([x, y, 0]), wear[variant] as Colour)
  }
  return drawSprite(box({ colour, glow: 1 }, [0, 0, 0], [60, 60, 1]), { width: TILE, height: TILE }, QUIET)
}

function shelf({ trim }: Building): Model {
  const bracket = [
    rod(trim, 1.2, [-7, 7, 0], [-3, 3, 0], [0, 2.4, 0], [3, 3, 0], [7, 7, 0]),
    ball(trim, [0, 4, 1], [2.2, 2.8, 2]),
  ]
  return [
    strip(paint(0xffe6ac), 11.6, 3.4, 10),
    strip(paint(0xe09444), 6.4, 5.6, 8),
    bracket,
    pair(ball(SLATE, [18, 9, 4], 0.9)),
  ]
}

/** Washes a sprite with the wall's colour, so that nobody mistakes it for something to stand on. */
function receded(sprite: Canvas, wall: number): Canvas {
  const context = sprite.getContext("2d")
  context.globalCompositeOperation = "source-atop"
  context.fillStyle = `#${wall.toString(16).padStart(6, "0")}38`
  context.fillRect(0, 0, sprite.width, sprite.height)
  return sprite
}

export function buildingSprites(building: Building): Sprites {
  const { floor, dado, trim, props, hangings, wall } = building
  const scenery = (model: Model, cell: Cell) =>
    receded(drawSprite(model, { ...cell, trim: true }, QUIET), wall)
  const standing: Cell = { width: 144, height: 120, origin: [72, 117], pitch: 5 }
  const cornice = [
    strip(trim, 0.8, 3.4, 6),
    series(6, (_, index) => block(trim, [index * 8 - 20, 3, 0], [5, 4, 4])),
    strip(SLATE, 2, 8, 1),
  ]
  return {
    ...numbered(
      "solid",
      series(3, (_, variant) => drawTile(masonry(building, variant), TILE, QUIET, "both")),
    ),
    floor: drawTile(floor, 16, BOLD),
    ceiling: drawTile(cornice, 8, QUIET),
    shelf: drawTile(shelf(building), 16, BOLD),
    ...numbered(
      "wall",
      series(3, (_, variant) => wallTile(building, variant)),
    ),
    dado: receded(drawTile(dado, TILE, QUIET), wall),
    ...numbered(
      "prop",
      props.map((model) => scenery(place({ turn: -10 }, model), standing)),
    ),
    ...numbered(
      "hanging",
      hangings.map((model) => scenery(model, { width: 96, height: 96 })),
    ),
  }
}
