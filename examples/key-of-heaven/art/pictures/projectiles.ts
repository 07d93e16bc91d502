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

function coin(pen: SKRSContext2D): void {
  edged(pen, "#ffd040", oval(0, 0, 9))
  trace(pen, "#a06c14", `${oval(0, 0, 6.6)}${pentagram(6)}`, 1.1)
}

/** Draws a thing, and then its reflection across the line of flight. */
function bothSides(pen: SKRSContext2D, draw: () => void): void {
  draw()
  pen.scale(1, -1)
  draw()
  pen.scale(1, -1)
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
  coin,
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
  fireball: (pen) => {
    edged(pen, "#e0381c", "M5 -9A9 9 0 0 1 5 9L-10 9L-4 5L-14 1L-5 -2L-12 -8Z")
    trace(pen, "#ff9020", "M5 -7A7 7 0 0 1 5 7L-8 1L-1 -2L-5 -6Z")
    halo(pen, [5.5, 0], 6, "#ffffff", "#ffe070", "#ffb030")
  },
  fly: (pen) => {
    trace(pen, "#c0ff60", oval(-2, 0, 8, 5) + oval(7, 0, 4), 2)
    trace(pen, "#1c3020", oval(-2, 0, 8, 5) + oval(7, 0, 4))
    bothSides(pen, () => {
      edged(pen, "#d0e8f0", "M3 2Q2 13 -9 12Q-10 5 3 2Z")
      trace(pen, "#ff3030", oval(8.5, 3, 2.8))
    })
  },
  venom: (pen) => {
    edged(
      pen,
      "#78e028",
      `M-7 0Q0 -8 7 -6.5Q13 -5 13 0T6 7Q0 7 -7 0Z${oval(-10, -5, 2.4)}${oval(-11, 4, 1.8)}`,
    )
    trace(pen, "#7020a0", oval(4, 2, 3, 2.2))
    trace(pen, "#f0ffc0", oval(7.5, -3, 2.4, 1.4))
  },
  bone: (pen) =>
    edged(pen, "#f0e8d0", "M-7 -2H7C8 -9 17 -4 12 0C17 4 8 9 7 2H-7C-8 9 -17 4 -12 0C-17 -4 -8 -9 -7 -2Z"),
  shard: (pen) => {
    edged(pen, "#48a888", "M14 0L-6 -8L-4 -2L-13 2L-7 7Z")
    trace(pen, "#e0fff4", "M14 0L-6 -8L-4 -2Z")
    trace(pen, "#ffffff", "M-6 4L-3 0M-2 4L1 1", 1)
  },
  icicle: (pen) => {
    edged(pen, "#60b8f0", "M14 0L-9 -5L-14 -3L-11 0L-14 4L-8 5Z")
    trace(pen, "#f0fcff", "M14 0L-9 -5L-14 -3L-11 0Z")
  },
  thorn: (pen) => {
    edged(pen, "#b02868", "M14 0L2 -3L-3 -9L-3 -3L-13 -3V3H-8L-9 9L-2 3Z")
    trace(pen, "#ffd0e8", "M14 0L3 -2.4V1.6Z")
  },
  feather: (pen) => {
    edged(pen, "#fff8ec", "M14 0Q6 -8 -3 -6L-1 -3L-6 -5L-11 -3L-8 0L-11 4Q5 9 14 0Z")
    trace(pen, "#b08850", "M-14 0H10M3 0L-1 4M-3 0L-6 3.4M6 0L3 -3.6", 1)
  },
  arrow: (pen) => {
    edged(pen, "#ffd870", "M-10 -1H7V1H-10Z")
    edged(pen, "#ff4060", "M14 0L5 -4.4L7 0L5 4.4ZM-6 0L-9 -4H-14L-11 0L-14 4H-9Z")
  },
  spear: (pen) => {
    edged(pen, "#c89038", "M-14 -1.4H-2V-5H0V5H-2V1.4H-14Z")
    edged(pen, "#a8b8d0", "M15 0L4 -4.6L0 0L4 4.6Z")
    trace(pen, "#ffffff", "M15 0L4 -4.6L0 0Z")
  },
  eye: (pen) => {
    trace(pen, "#e02840", "M-4 0Q-9 -5 -11 0T-15 1", 2.4)
    edged(pen, "#fff4ec", oval(4, 0, 9))
    trace(pen, "#e02030", oval(6.5, 0, 5, 5.6))
    trace(pen, DARK, oval(7, 0, 1.8, 4))
  },
  note: (pen) => {
    halo(pen, [0, 0], 15, "#60b0ffc0", "#60b0ff00")
    edged(pen, "#e0f0ff", "M-1 -12H1.6Q3 -7 8 -5Q11 -1 8 3Q8 -3 1.6 -4V6C1 13 -11 13 -9.6 7Q-7 2 -1 3.4Z")
  },
  star: (pen) => {
    halo(pen, [0, 0], 15, "#ffd040c0", "#ffd04000")
    edged(pen, "#ffd848", star(5, 13, 5.6))
    trace(pen, "#ffffff", star(5, 7, 3))
  },
  soul: (pen) => {
    halo(pen, [2, 0], 14, "#9070ffc0", "#9070ff00")
    edged(pen, "#d8e0ff", "M5 -7.5A7.5 7.5 0 0 1 5 7.5Q-2 7 -6 4T-14 4Q-12 -2 -7 -2T5 -7.5Z")
    trace(pen, "#28104c", `${oval(8, -3.2, 2, 1.7)}${oval(8, 3.2, 2, 1.7)}${oval(2, 0, 3, 1.8)}`)
  },
  locust: (pen) => {
    bothSides(pen, () => {
      trace(pen, "#ffb050", "M-1 2L-5 8L-13 7M11 1L15 5", 1.3)
      edged(pen, "#f0d8a0", "M5 1L3 13Q-3 12 0 1Z")
    })
    edged(pen, "#c85020", "M-13 0Q0 -5 10 -3Q14 0 10 3Q0 5 -13 0Z")
    trace(pen, DARK, "M-7 -2V2M-3 -3V3M6 -3V3", 0.9)
  },
  "burning-coin": (pen) => {
    edged(pen, "#ff6018", "M4 -10L-9 -10L-5 -6L-14 -3L-8 0L-14 5L-5 6L-8 10H4Z")
    pen.translate(4.5, 0)
    coin(pen)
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
