import { type Canvas, createCanvas, Path2D } from "@napi-rs/canvas"
import { type Cutout, hash, type Model, oval, place, series } from "../../../shared/bake/picture/index.ts"
import {
  drawing,
  fillDown,
  numbered,
  type Sprites,
  trace,
  withPlainEdges,
} from "../../../shared/bake/sheet/index.ts"
import type { Level } from "../../content/level.ts"
import { LOOKS, PERIOD, SIDE_NAMES, TILE } from "../../scenery.ts"
import { blocks, type Coat, fissure, grain, plain, textureOf, wash } from "./coats.ts"
import { blot, type Pen, rect, sketch, solid } from "./kit.ts"
import { type Banks, driftSprites, shoreSprites } from "./shores.ts"

export interface Floor {
  readonly coats: readonly Coat[]
  /** The colour of the kerb or strip round it. Without one, it spills over raggedly. */
  readonly trim?: string
}

export type Wall =
  | { readonly top: readonly Coat[]; readonly face: readonly Coat[]; readonly rim: string }
  | {
      readonly top: readonly Coat[]
      readonly heap: (look: number) => Model
      /** The translucent colour over the heaps behind the first rank. Near black, unless given. */
      readonly haze?: string
    }

/** How a level looks. */
export interface Theme {
  /** For `.`, `,`, `:` and `;`. */
  readonly floors: readonly [Floor, Floor, Floor, Floor]
  /** For `#` and `&`. */
  readonly walls: readonly [Wall, Wall]
  /** What is seen down a pit, and its far side. Darkness and rough stone, unless given. */
  readonly depths?: { readonly pit: readonly Coat[]; readonly cliff?: readonly Coat[] }
  /** The edges of lava and pits, which a `natural` level must have. */
  readonly banks?: Banks
  /** Of its sheet, from 0 to 100, if it is to differ from the rest. */
  readonly quality?: number
  readonly decal: (look: number) => Cutout
  /** A flight of steps down, unless given. */
  readonly stairs?: () => Cutout
  /** By name. A model is given a shadow the size of its footprint. */
  readonly props: Readonly<Record<string, (look: number) => Model | Cutout>>
}

const HALF = TILE / 2
const RIM = 9

const DEPTHS = {
  pit: [plain("#020104")],
  cliff: [
    blocks({ size: [24, 16], joint: "#181218", colours: ["#544a48", "#443c40"], stagger: 0.4, round: 6 }),
    grain(0.5, [16, 2]),
  ],
}

/** A tile, anchored at its top left corner and drawn from there. */
export function tile(draw: (pen: Pen) => void, height = TILE): Cutout {
  const canvas = createCanvas(TILE, height)
  draw(canvas.getContext("2d"))
  return { canvas, anchor: [0, 0] }
}

/** A texture's tiles, in reading order. */
export function tilesOf(texture: Canvas): Cutout[] {
  const across = texture.width / TILE
  return series((across * texture.height) / TILE, (_, index) =>
    tile((pen) => pen.drawImage(texture, -(index % across) * TILE, -Math.floor(index / across) * TILE)),
  )
}

/** A tile for each side, named `<name>-n` and so on, from a drawing of the north side. */
export function onEachSide(name: string, draw: (pen: Pen, side: number) => void): Sprites {
  const turned = (side: number) =>
    tile((pen) => {
      pen.translate(HALF, HALF)
      pen.rotate((side * Math.PI) / 2)
      pen.translate(-HALF, -HALF)
      draw(pen, side)
    })
  return Object.fromEntries(SIDE_NAMES.map((side, index) => [`${name}-${side}`, turned(index)]))
}

/** The SVG path of a torn strip along a tile's north side. */
export function tornEdge(seed: number): string {
  const depth = (t: number, index: number) => Math.sin(t * Math.PI) ** 0.5 * (4 + hash(index, seed) * 10)
  return `M0 0${series(11, (t, index) => `L${t * TILE} ${depth(t, index)}`).join("")}Z`
}

function floorSprites({ coats, trim }: Floor, index: number): Sprites {
  const texture = textureOf(coats)
  const fringes = onEachSide(`fringe${index}`, (pen, side) => {
    if (trim) {
      trace(pen, "#00000050", rect(0, 0, TILE, 7))
      trace(pen, trim, rect(0, 0, TILE, 4))
    } else {
      pen.clip(new Path2D(tornEdge(side)))
      pen.drawImage(texture, 0, 0)
    }
  })
  return { ...numbered(`floor${index}`, tilesOf(texture)), ...fringes }
}

/** The coping round a wall's top, in pieces half a tile high that are anchored at the bottom left. */
function rimSprites(colour: string, kind: number): Sprites {
  const [far, low] = [TILE - RIM, HALF - RIM]
  const pieces = {
    n: [rect(0, 0, TILE, RIM), `M0 0.5h${TILE}`],
    s: [rect(0, low, TILE, RIM), `M0 ${HALF - 0.5}h${TILE}`],
    w: [rect(0, 0, RIM, HALF), `M0.5 0v${HALF}`],
    e: [rect(far, 0, RIM, HALF), `M${TILE - 0.5} 0v${HALF}`],
    nw: [rect(0, 0, RIM, RIM), ""],
    ne: [rect(far, 0, RIM, RIM), ""],
    sw: [rect(0, low, RIM, RIM), ""],
    se: [rect(far, low, RIM, RIM), ""],
  } as const
  const sprites: Sprites = {}
  for (const [name, [stone, edge]] of Object.entries(pieces)) {
    const { canvas } = tile((pen) => {
      trace(pen, colour, stone)
      pen.globalCompositeOperation = "source-atop"
      trace(pen, "#00000030", name === "e" || name === "w" ? `M0 12.5h${TILE}` : "M12.5 0v24M36.5 0v24", 1)
      trace(pen, name === "s" ? "#ffffff50" : "#100c14c0", edge, 2)
    }, HALF)
    sprites[`rim${kind}-${name}`] = { canvas, anchor: [0, HALF] }
  }
  return sprites
}

function darkened({ canvas, anchor }: Cutout, haze = "#0a081090"): Cutout {
  const copy = createCanvas(canvas.width, canvas.height)
  const pen = copy.getContext("2d")
  pen.drawImage(canvas, 0, 0)
  pen.globalCompositeOperation = "source-atop"
  trace(pen, haze, rect(0, 0, canvas.width, canvas.height))
  return { canvas: copy, anchor }
}

/** Open country has many heaps, so those that are least seen share a few pictures. */
function heapSprites(
  { heap, haze }: Extract<Wall, { heap: unknown }>,
  kind: number,
  natural = false,
): Sprites {
  const looks = (count: number, draw: (look: number) => Cutout): Cutout[] => {
    const drawn = series(natural ? count : LOOKS.heap, (_, look) => draw(look))
    return series(LOOKS.heap, (_, look) => drawn[look % drawn.length] as Cutout)
  }
  const sized = (size: number) => (look: number) => withPlainEdges(solid(place({ size }, heap(look))))
  const full = looks(LOOKS.heap, sized(1))
  return {
    ...numbered(`heap${kind}`, full),
    ...numbered(
      `deep${kind}`,
      looks(3, (look) => darkened(full[look] as Cutout, haze)),
    ),
    ...numbered(`thin${kind}`, looks(1, sized(0.78))),
  }
}

function wallSprites(wall: Wall, kind: number, { walls, natural }: Level): Sprites {
  const top = textureOf(wall.top)
  const tops = numbered(`top${kind}`, tilesOf(top))
  if ("heap" in wall) return { ...tops, ...heapSprites(wall, kind, natural) }
  const storeys = Number(walls[kind])
  const shading = wash("#00000050", "#00000000", "#00000000", "#00000010", "#00000050")
  const faces = tilesOf(textureOf([...wall.face, shading], storeys * TILE))
  const fromTheGround = series(storeys, (_, storey) =>
    faces.slice((storeys - 1 - storey) * PERIOD).slice(0, PERIOD),
  )
  const cap = tile((pen) => pen.drawImage(top, 0, 0), HALF).canvas
  return {
    ...tops,
    ...numbered(`face${kind}`, fromTheGround.flat()),
    ...rimSprites(wall.rim, kind),
    [`cap${kind}`]: { canvas: cap, anchor: [0, HALF] },
  }
}

function pitSprites({ pit, cliff = DEPTHS.cliff }: NonNullable<Theme["depths"]>): Sprites {
  return {
    ...numbered("pit", tilesOf(textureOf(pit))),
    ...numbered("cliff", tilesOf(textureOf([...cliff, wash("#02010410", "#020104a0", "#020104")], TILE))),
  }
}

const steps = (): Cutout =>
  drawing(TILE, TILE, (pen) => {
    fillDown(pen, rect(-22, -22, 44, 46), [-22, 24], "#08060c", "#948c90")
    trace(pen, "#18141c", `${rect(-22, -22, 44, 46)}M-22 -12h44M-22 -3h44M-22 6h44M-22 15h44`, 2.5)
  })

function propSprites(level: Level, theme: Theme): Sprites {
  const sprites: Sprites = {}
  for (const { name, build, size: [columns, rows] = [1, 1], looks = 1 } of Object.values(level.props)) {
    const make = theme.props[name]
    if (!make) throw new Error(`${level.id} has no art for its prop "${name}"`)
    const shadow = build === "loose" || build === "flat" ? 0 : 1
    for (let look = 0; look < looks; look++) {
      const art = make(look)
      sprites[`${name}-${look}`] =
        "canvas" in art
          ? art
          : withPlainEdges(
              solid(art, [(columns * TILE - 6) * shadow, (rows * TILE - 6) * shadow], level.natural),
            )
    }
  }
  return sprites
}

function builtGround({ floors, depths = DEPTHS, stairs = steps }: Theme): Sprites {
  return Object.assign({ stairs: stairs() }, ...floors.map(floorSprites), pitSprites(depths))
}

function naturalGround(level: Level, { floors, banks, depths = DEPTHS, stairs = steps }: Theme): Sprites {
  if (!banks) throw new Error(`${level.id} is natural, so its theme needs banks`)
  const textures = floors.map(({ coats }) => textureOf(coats))
  const pit = textureOf(depths.pit)
  return Object.assign(
    { stairs: stairs() },
    ...textures.map((texture, index) => numbered(`floor${index}`, tilesOf(texture))),
    // Nothing lies beneath the last floor.
    ...textures.slice(0, -1).map(driftSprites),
    numbered("pit", tilesOf(pit)),
    shoreSprites(level, banks, pit),
  )
}

/** Every frame that `sceneryOf` can ask of a level's own sheet. */
export function levelSprites(level: Level, theme: Theme): Sprites {
  return Object.assign(
    level.natural ? naturalGround(level, theme) : builtGround(theme),
    ...theme.walls.map((wall, kind) => wallSprites(wall, kind, level)),
    numbered(
      "decal",
      series(LOOKS.decal, (_, look) => theme.decal(look)),
    ),
    propSprites(level, theme),
  )
}

// Decals that several levels use.

export const spill = (colour: string, seed: number): Cutout =>
  sketch(48, 36, [
    colour,
    blot(18, 12, seed) + oval(18, -10, 2.4, 1.8) + oval(-18, 11, 2, 1.5) + oval(12, 14, 1.4),
  ])

export const crackedGround = (seed: number): Cutout =>
  sketch(
    64,
    64,
    ["#00000070", fissure(seed, 6), 1.3],
    ["#00000060", "M0 0l-7 -2l-4 -7l-9 -1M-7 -2l-5 7", 1.2],
  )

/** Scraps of paper, leaves or glass. */
export const litter = (colour: string, size: number, seed: number): Cutout =>
  drawing(48, 48, (pen) => {
    for (let index = 0; index < 30 / size; index++) {
      pen.rotate(2 + hash(index, seed))
      const x = hash(seed, index, 1) * 13
      trace(pen, "#00000040", rect(x + 1, 1, size, size * 0.75))
      trace(pen, colour, rect(x, 0, size, size * 0.75))
    }
  })

export const looseBones = (seed: number): Cutout =>
  drawing(44, 44, (pen) => {
    for (let index = 0; index < 3; index++) {
      pen.rotate(1 + hash(index, seed) * 3)
      const bone = `M${index * 3} ${index * 4 - 2}l1 2l-1 2m1 -2h11l1 -2m-1 2l1 2`
      trace(pen, "#20181880", bone, 4.4)
      trace(pen, "#d4c8a8", bone, 2.4)
    }
  })
