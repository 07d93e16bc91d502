import { createCanvas } from "@napi-rs/canvas"
import {
  type Cutout,
  curve,
  type Model,
  oval,
  pair,
  place,
  series,
  TAU,
} from "../../../shared/bake/picture/index.ts"
import {
  blaze,
  drawing,
  fillDown,
  halo,
  numbered,
  paint,
  polar,
  type Sprites,
  trace,
} from "../../../shared/bake/sheet/index.ts"
import { LAVA_PERIOD, LOOKS, LOOPS, TILE } from "../../scenery.ts"
import { wrappedNoise } from "./coats.ts"
import {
  aglow,
  blot,
  candle,
  cluster,
  crag,
  GOLD,
  IRON,
  lit,
  lump,
  pentagram,
  post,
  rect,
  rod,
  row,
  sketch,
  skull,
  slab,
  solid,
} from "./kit.ts"
import { onEachSide, tile, tilesOf, tornEdge } from "./theme.ts"

const STONE = 0x6c6674
const HEAT = [
  [70, 14, 12],
  [150, 28, 10],
  [226, 70, 12],
  [255, 150, 30],
  [255, 232, 130],
] as const

const loop = (name: keyof typeof LOOPS, draw: (t: number) => Cutout): Sprites =>
  numbered(
    name,
    series(LOOPS[name].frames, (_, index) => draw(index / LOOPS[name].frames)),
  )

function lavaSprites(): Sprites {
  const side = LAVA_PERIOD * TILE
  const sprites: Sprites = {}
  for (let frame = 0; frame < LOOPS.lava.frames; frame++) {
    const canvas = createCanvas(side, side)
    const image = canvas.getContext("2d").createImageData(side, side)
    for (let pixel = 0; pixel < side * side; pixel++) {
      const [u, v] = [(pixel % side) / side, Math.floor(pixel / side) / side]
      const swell = Math.sin((frame / LOOPS.lava.frames + wrappedNoise(u, v, [3, 3], 5) * 2) * TAU)
      const flow = wrappedNoise(u, v, [5, 7]) * 0.75 + wrappedNoise(u, v, [14, 18], 1) * 0.25 + swell * 0.035
      image.data.set(
        [...curve(HEAT, Math.exp(-Math.abs(flow - 0.5) * 7) * 0.88 + swell * 0.05), 255].map((value) =>
          Math.min(255, value),
        ),
        pixel * 4,
      )
    }
    canvas.getContext("2d").putImageData(image, 0, 0)
    for (const [index, each] of tilesOf(canvas).entries()) sprites[`lava${index}-${frame}`] = each
  }
  const crusts = onEachSide("crust", (pen, seed) => {
    aglow(pen, "#ffb030", () => trace(pen, "#2c2026", tornEdge(seed) + rect(0, 0, TILE, 1)))
  })
  return { ...sprites, ...crusts }
}

const flame = (t: number): Cutout => {
  const { canvas } = drawing(64, 136, (pen) => {
    pen.translate(0, 46)
    trace(pen, "#241a20", oval(0, 0, 24, 17))
    trace(pen, "#ff6a18", oval(0, 0, 19, 12))
    for (const [x, length, lag] of [
      [-9, 62, 0.3],
      [9, 70, 0.6],
      [0, 104, 0],
    ] as const) {
      pen.translate(x, -6)
      blaze(pen, x === 0 ? 15 : 10, length, (t + lag) % 1)
      pen.translate(-x, 6)
    }
  })
  return { canvas, anchor: [32, 114] }
}

const sealBase: Model = [post(0x4a4454, [0, 0, 0], 24, 6), post(0x5a5464, [0, 6, 0], 18, 5)]

function seal(): Cutout {
  const sprite = solid([
    sealBase,
    slab(0x38323e, [0, 10, 0], [34, 62, 12], 5),
    pair(rod(paint(0xd8ccac), [4, 3, 0.4], [13, 68, 0], [23, 76, 0], [20, 94, 0]), candle([20, 6, 10], 9)),
    skull([0, 74, 3], 8, 0, lit(0xff2020)),
  ])
  const pen = sprite.canvas.getContext("2d")
  pen.translate(0, -26)
  aglow(pen, "#ff1020", () => trace(pen, "#ff6058", pentagram(13), 1.5))
  return sprite
}

const brokenSeal = (): Model => [
  sealBase,
  place({ at: [0, 10, 0] }, crag(0x38323e, [16, 18, 7], 2)),
  cluster(7, 26, (x, z, index) => place({ at: [x, 4, z] }, crag(0x48424e, [6, 8, 5], index))),
]

const checkpoint = (isLit: boolean): Model => [
  slab(STONE, [0, 0, 0], [36, 6, 30]),
  slab(STONE, [0, 6, -3], [22, 8, 16]),
  slab(isLit ? GOLD : 0xa8a4b0, [0, 14, -3], [7, 56, 6]),
  slab(isLit ? GOLD : 0xa8a4b0, [0, 48, -3], [30, 7, 6.4]),
  lump(isLit ? lit(0xc0f0ff) : IRON, [0, 51.5, 1], 4),
  row(3, 13, (x) => (isLit ? candle([x, 6, 11], 8) : post(0xd8ccb0, [x, 6, 11], 2.4, 8))),
]

const gate = (height: number): Model => [
  slab(0x3c3842, [0, 0, 0], [TILE, 4, 18]),
  row(4, 18, (x) => [post(IRON, [x, 0, 0], 2.6, height), post(IRON, [x, height, 0], 4, height / 7, 0)]),
  height > TILE
    ? [[16, 56].map((y) => slab(IRON, [0, y, 1], [TILE, 5, 6])), skull([0, 40, 5], 8, 0, lit(0xff2020))]
    : [],
]

const exit = (t?: number): Cutout =>
  drawing(104, 88, (pen) => {
    pen.scale(1, 0.8)
    trace(pen, "#18141c", oval(0, 2, 46))
    trace(pen, "#77707e", oval(0, 0, 41), 8)
    for (let stone = 0; stone < 12; stone++)
      trace(pen, "#28222e", `M${polar(stone / 12, 37).join(" ")}L${polar(stone / 12, 45).join(" ")}`, 1.5)
    if (t === undefined) return trace(pen, "#4c4658", `${oval(0, -14, 9)}M0 -5V26h10M0 17h8`, 4)
    halo(pen, [0, 0], 38, "#ffffff", "#b0e8ff", "#3868d0")
    for (let arm = 0; arm < 5; arm++) {
      const turn = (arm + t) / 5
      trace(pen, "#ffffffc0", `M0 0Q${polar(turn, 30).join(" ")} ${polar(turn + 0.18, 35).join(" ")}`, 2.5)
    }
  })

const shard = (t: number): Cutout =>
  solid(
    place(
      { at: [0, 24 + Math.sin(t * TAU) * 3, 0], turn: t * 360 },
      [0, 180].map((roll) =>
        place({ roll }, crag({ ...paint(0xff3868, 0.9), sheen: [1, 0.5, 0.6] }, [8, 20, 8], 1)),
      ),
      lump(lit(0xffe0e8), [13, 6, 0], 1.8),
    ),
    [16, 14],
  )

const grime = (look: number): Cutout =>
  drawing(150, 110, (pen) => {
    for (let layer = 0; layer < 3; layer++)
      trace(pen, "#0c08100e", blot(72 - layer * 16, 52 - layer * 12, look * 3 + layer))
  })

const crack = (): Cutout =>
  sketch(
    TILE,
    TILE,
    ["#d8d0c0a0", "M3 -22l-6 11l8 8l-7 10l4 14", 1.2],
    ["#0c080ce0", "M2 -22l-6 11l8 8l-7 10l4 14M4 -3l10 3l4 8M-4 -11l-11 -2", 1.6],
  )

export function commonSprites(): Sprites {
  const shades = onEachSide("shade", (pen, side) => {
    const depth = side === 1 ? 10 : 24
    fillDown(pen, rect(0, 0, TILE, depth), [0, depth], "#08061088", "#08061030", "#08061000")
  })
  return {
    ...lavaSprites(),
    ...shades,
    ...loop("flame", flame),
    ...loop("shard", shard),
    ...loop("exit-open", exit),
    ...numbered(
      "grime",
      series(LOOKS.grime, (_, look) => grime(look)),
    ),
    "quoin-w": tile((pen) => trace(pen, "#100c14a0", rect(0, 0, 2, TILE))),
    "quoin-e": tile((pen) => trace(pen, "#100c14a0", rect(TILE - 3, 0, 3, TILE))),
    crack: { canvas: crack().canvas, anchor: [0, 0] },
    "exit-shut": exit(),
    "seal-whole": seal(),
    "seal-broken": solid(brokenSeal()),
    "checkpoint-dark": solid(checkpoint(false), [38, 32]),
    "checkpoint-lit": solid(checkpoint(true), [38, 32]),
    "gate-shut": solid(gate(72)),
    "gate-open": solid(gate(5)),
  }
}
