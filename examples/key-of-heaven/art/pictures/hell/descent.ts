import { type Canvas, createCanvas, type SKRSContext2D } from "@napi-rs/canvas"
import {
  cracks,
  hash,
  mix,
  noise,
  oval,
  type Point2,
  place,
  ramp,
  series,
} from "../../../../shared/bake/picture/index.ts"
import { type BipedPose, posed } from "../../../../shared/bake/rig/index.ts"
import { fillDown, halo, polygon, trace } from "../../../../shared/bake/sheet/index.ts"
import { poseOf } from "../clips.ts"
import { painted } from "../fire.ts"
import { hero } from "../hero.ts"
import { dramatic } from "../palette.ts"
import { EVERYWHERE, embers, HEIGHT, mist, put, STILL, WIDTH } from "../story.ts"
import { satanUnbound } from "./pride.ts"

/** A castle's crag: where its top is, how large it is drawn, and the colour of its sin. */
type Crag = readonly [x: number, y: number, size: number, light: string]

// From the farthest, which is Pride's, to the nearest.
const CRAGS: readonly Crag[] = [
  [850, 418, 0.36, "#90dcff"],
  [985, 440, 0.42, "#ff4020"],
  [716, 448, 0.48, "#40ffb0"],
  [1090, 474, 0.6, "#ff50c0"],
  [590, 492, 0.66, "#ffd040"],
  [1205, 500, 0.9, "#a0f040"],
  [130, 520, 1.05, "#e0b070"],
]

/** Towers as [x, half width, height], before the crag's size. */
const TOWERS = [
  [-52, 8, 44],
  [50, 9, 54],
  [-26, 10, 76],
  [26, 9, 88],
  [0, 13, 122],
] as const

function castle(pen: SKRSContext2D, [x, y, size, light]: Crag, index: number): void {
  halo(pen, [x, y - 60 * size], 170 * size, `${light}d0`, `${light}40`, `${light}00`)
  pen.save()
  pen.translate(x, y)
  pen.scale(index % 2 ? size : -size, size)
  const deep = (470 + size * 250 - y) / size
  const cliff = (side: number) =>
    series(
      16,
      (t, step): Point2 => [
        side * (64 - Math.sin(t * 3.6) * 30 + t ** 3 * 40 + hash(step, index, side) * 18),
        t * deep,
      ],
    )
  const stone = `hsl(340 40% ${15 - index * 1.5}%)`
  fillDown(
    pen,
    polygon([...cliff(-1), ...cliff(1).reverse()]),
    [0, deep],
    stone,
    stone,
    stone,
    "#6c1814",
    "#e85818",
  )
  fillDown(pen, oval(0, deep, 150, 12), [deep - 12, deep + 12], "#ff902000", "#ffa030", "#ff902000")
  trace(pen, stone, "M-62 2V-30H62V2Z")
  for (const [across, half, height] of TOWERS) {
    const top = -height * (0.75 + hash(across, index) * 0.5)
    trace(
      pen,
      stone,
      `M${across - half} 0V${top}h-3L${across} ${top - half * 4.4}L${across + half + 3} ${top}h-3V0Z`,
    )
    trace(pen, light, `M${across} ${top + 9}v7m0 14v5`, 3.4)
  }
  trace(pen, light, "M-6 0v-12l6 -8l6 8v12Z")
  fillDown(pen, "M-4 0Q-9 90 -14 170H10Q4 90 4 0Z", [0, 170], `${light}c0`, `${light}00`)
  pen.restore()
}

/** A row of stone teeth that hang from the roof, as long as `drop` says at each place from 0 to 1. */
function stalactites(pen: SKRSContext2D, colour: string, count: number, drop: (u: number) => number): void {
  const edge = series(
    count,
    (u, index): Point2 => [
      u * WIDTH + (hash(index, count) - 0.5) * 12,
      drop(u) * (index % 2 ? 0.45 + hash(index, count, 1) ** 2 * 0.9 : 0.3 + hash(index, count, 2) * 0.12),
    ],
  )
  trace(pen, colour, polygon([[-10, -90], ...edge, [WIDTH + 10, -90]]))
}

const PLUNGING: Partial<BipedPose> = {
  spine: [6, 0, 0],
  head: [-10, 8, 0],
  mainHand: [-0.85, 0.15, -0.1],
  mainAim: [0, 0, 52],
  offHand: [0.8, -0.1, 0.5],
  offAim: [95, 55, 0],
  mainFoot: [-0.05, 0.05, -0.1],
  offFoot: [0.1, 0.45, 0.15],
}

/** Elias drops through the roof of Hell, towards seven castles and the shape that waits behind them. */
export function descentPicture(): Canvas {
  const canvas = createCanvas(WIDTH, HEIGHT)
  const pen = canvas.getContext("2d")
  fillDown(pen, EVERYWHERE, [0, 600], "#12060e", "#3c0c18", "#901c18", "#f06820")
  halo(pen, [860, 300], 520, "#ff9040e0", "#e0301860", "#a0182000")
  mist(pen, [40, 6, 16], 4, (_, v) => 0.8 - v)
  put(
    pen,
    place({ size: 7, turn: -10, tilt: 6 }, satanUnbound().sitter),
    [860, 262],
    dramatic(0xff6028, 0.55),
    "#38081030",
  )
  fillDown(pen, EVERYWHERE, [310, 560], "#b02c1800", "#b82c18e8", "#f06820")
  mist(pen, [255, 130, 50], 9, (_, v) => ramp(0.45, 0.7, v) * 0.55)
  const lava = painted(WIDTH, 190, (u, v) => {
    const near = 0.3 + v
    const [x, y] = [((u - 0.5) * 20) / near, -9 / near]
    const crust = ramp(0.02, 0.2, cracks(x + noise(x * 2, y * 2, 0) * 0.5, y)) * ramp(0, 0.7, v)
    return [mix([255, 150, 40], [44, 10, 16], crust), ramp(0, 0.25, v)]
  })
  pen.drawImage(lava, 0, HEIGHT - 190)
  for (const [index, crag] of CRAGS.entries()) castle(pen, crag, index)
  const breach = (u: number) => ramp(0.02, 0.14, Math.abs(u - 0.2))
  stalactites(pen, "#300a14", 91, (u) => breach(u) * (50 + Math.abs(u - 0.62) * 330))
  pen.filter = "blur(14px)"
  fillDown(pen, "M200 -30H305L520 620H250Z", [0, 620], "#d8ecfff0", "#a0c8ff58", "#a0c8ff00")
  pen.filter = "none"
  stalactites(pen, "#0e050c", 53, (u) => breach(u) * (30 + Math.abs(u - 0.62) ** 2 * 620))
  const { outfit } = hero()
  const falling = posed(outfit, { ...poseOf(hero(), STILL), ...PLUNGING }, { action: "dash", t: 0 })
  put(pen, place({ size: 4.4, turn: 34, roll: 10, tilt: 16 }, falling), [335, 400], dramatic(0xff7030, 1.3))
  embers(pen, 0, WIDTH)
  return canvas
}
