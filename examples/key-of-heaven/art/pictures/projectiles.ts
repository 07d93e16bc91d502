import { type Canvas, createCanvas, type SKRSContext2D } from "@napi-rs/canvas"
import { type Atlas, oval, type Rect, TAU } from "../../../shared/bake/picture/index.ts"
import {
  blaze,
  drawing,
  halo,
  LOSSLESS,
  mapValues,
  polar,
  type Sheet,
  star,
  trace,
} from "../../../shared/bake/sheet/index.ts"
import { pentagram } from "./faces.ts"

const CELL = 32
const COLUMNS = 6
const DARK = "#120a14"

type Draw = (pen: SKRSContext2D) => void

/** A filled shape with a dark edge, which shows on any floor. */
function edged(pen: SKRSContext2D, colour: string, path: string): void {
  trace(pen, DARK, path, 2.4)
  trace(pen, colour, path)
}

function tracer(pen: SKRSContext2D, glow: string, core: string): void {
  halo(pen, [5, 0], 10, `${glow}c0`, `${glow}00`)
  trace(pen, `${glow}b0`, "M-15 0L6 -3.6Q13 0 6 3.6Z")
  trace(pen, core, "M-7 0L6 -2.2Q12 0 6 2.2Z")
}

/** In the order of their cells. */
const PROJECTILES: Readonly<Record<string, Draw>> = {
  bullet: (pen) => tracer(pen, "#ff5030", "#ffe0b0"),
  "holy-bullet": (pen) => {
    tracer(pen, "#ffd860", "#ffffff")
    trace(pen, "#ffffff", "M6 -6V6", 1.4)
  },
  rocket: (pen) => {
    trace(pen, "#ff8a20", "M-6 -4L-15 0L-6 4Z")
    edged(pen, "#c02428", "M-3 0L-9 -7L0 -3.5H7Q12 -3 14 0Q12 3 7 3.5H0L-9 7Z")
    trace(pen, "#e4e0d4", "M-6 -3.5H7V3.5H-6Z")
    trace(pen, "#c08820", "M-4 0H5M2 -2.4V2.4", 1.4)
  },
  orb: (pen) => {
    halo(pen, [0, 0], 15, "#ffffff", "#ffffffa0", "#ffffff00")
    trace(pen, "#505050", oval(0, 0, 9))
    halo(pen, [0, 0], 7.8, "#ffffff", "#ffffff", "#d8d8d8")
  },
  needle: (pen) => {
    edged(pen, "#e0e8f0", "M-13 -4h2v3.2H4L14 0L4 .8H-11V4h-2Z")
    edged(pen, "#b8f04a", "M-7 -2.6H4V2.6H-7Z")
  },
  cleaver: (pen) => {
    edged(pen, "#8c5c38", "M-14 -7H-3V-3H-14Z")
    edged(pen, "#d0dce8", "M-4 -8H13V6Q4 9 -4 6Z")
    trace(pen, "#c01420", "M13 0V6Q4 9 -2 6.5Q3 6 4 3Q8 5 13 0Z")
    trace(pen, DARK, oval(9.5, -4.5, 1.3))
  },
  coin: (pen) => {
    edged(pen, "#ffd040", oval(0, 0, 9))
    trace(pen, "#a06c14", `${oval(0, 0, 6.6)}${pentagram(6)}`, 1.1)
  },
  card: (pen) => {
    edged(pen, "#fff8ec", "M-11 -7.5H11V7.5H-11Z")
    trace(pen, "#d01828", `M-6 0L0 -4.5L6 0L0 4.5Z${oval(-8, -5, 1.2)}${oval(8, 5, 1.2)}`)
  },
  heart: (pen) => {
    halo(pen, [0, 0], 15, "#ff48b0c0", "#ff48b000")
    edged(pen, "#ff4c9c", "M11 0C2 -14 -14 -10 -5.5 0C-14 10 2 14 11 0Z")
    trace(pen, "#ffd8ec", oval(-2, -5, 2.6, 1.4))
  },
  skull: (pen) => {
    halo(pen, [0, 0], 15, "#58ff70d0", "#58ff7000")
    edged(pen, "#f0e8d0", "M5 -5.5C-2 -13 -10 -6 -10 0S-2 13 5 5.5L10 4.5V-4.5Z")
    trace(pen, DARK, `${oval(0, -3.6, 2.5)}${oval(0, 3.6, 2.5)}M2.5 0L5 -1.3V1.3Z`)
    trace(pen, DARK, "M7.5 -1.6H10M7.5 1.6H10", 0.9)
  },
  "blood-drop": (pen) => {
    edged(pen, "#f01c2c", "M-13 0Q-2 -3 3 -6A6.3 6.3 0 1 1 3 6Q-2 3 -13 0Z")
    trace(pen, "#ffc8c8", oval(6, -2, 2.2, 1.5))
  },
  cross: (pen) => {
    halo(pen, [0, 0], 15, "#ff4020c0", "#ff402000")
    edged(pen, "#ffe8c0", "M-12 -2H2V-8H6V-2H12V2H6V8H2V2H-12Z")
  },
  bat: (pen) => {
    const wing = (side: number) =>
      `M9 0L10 ${side * 3}L5 ${side * 3}L8 ${side * 8}L-3 ${side * 14}Q0 ${side * 9} -6 ${side * 8}Q-2 ${side * 4} -9 0Z`
    trace(pen, "#ff4860", wing(1) + wing(-1), 2)
    trace(pen, "#30183c", wing(1) + wing(-1))
    trace(pen, "#ffe080", oval(6.5, -1.5, 1) + oval(6.5, 1.5, 1))
  },
  flame: (pen) => {
    pen.translate(7, 0)
    pen.rotate(-TAU / 4)
    blaze(pen, 7.5, 21, 0.2)
  },
  spark: (pen) => {
    halo(pen, [0, 0], 9, "#ffffffc0", "#ffffff00")
    trace(pen, "#ffffff", star(4, 14, 2.6))
  },
  smoke: (pen) => {
    for (let index = 0; index < 7; index++)
      halo(pen, polar(index * 0.382, 2 + index * 0.7), 8.5, "#ffffff90", "#ffffff58", "#ffffff00")
  },
  raindrop: (pen) => trace(pen, "#d8e8ffd0", "M-15 0L13 -.9Q15 0 13 .9Z"),
  "soft-dot": (pen) => halo(pen, [0, 0], 15, "#ffffff", "#ffffff90", "#ffffff00"),
}

function packGrid(sprites: Readonly<Record<string, Canvas>>): Atlas {
  const cells = Object.entries(sprites)
  const canvas = createCanvas(COLUMNS * CELL, Math.ceil(cells.length / COLUMNS) * CELL)
  const frames: Record<string, Rect> = {}
  cells.forEach(([name, sprite], index) => {
    const [x, y] = [(index % COLUMNS) * CELL, Math.floor(index / COLUMNS) * CELL]
    canvas.getContext("2d").drawImage(sprite, x, y)
    frames[name] = { x, y, width: CELL, height: CELL }
  })
  return { canvas, frames }
}

export const PROJECTILE_SHEET: Sheet = {
  draw: () => mapValues(PROJECTILES, (draw) => drawing(CELL, CELL, draw)),
  quality: LOSSLESS,
  pack: packGrid,
}
