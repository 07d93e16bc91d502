import type { SKRSContext2D } from "@napi-rs/canvas"
import { type Cutout, hash, noise, oval, type Point2, series } from "../../../shared/bake/picture/index.ts"
import {
  blaze,
  drawing,
  fillDown,
  halo,
  mapValues,
  polar,
  polygon,
  type Sprites,
  star,
  trace,
  withPlainEdges,
} from "../../../shared/bake/sheet/index.ts"
import { around, neon, shore } from "./strokes.ts"

type Draw = (pen: SKRSContext2D) => void

const DARK = "#120a14"
const DISC = 128
/** The discs that fade out at their edges. */
const HAZY = ["miasma", "molten-gold"]

/** Draws `count` things, spread evenly over a disc, each with the origin at its own place. */
function scatter(pen: SKRSContext2D, count: number, radius: number, draw: (index: number) => void): void {
  for (let index = 0; index < count; index++) {
    pen.save()
    pen.translate(...polar(index * 0.382, radius * Math.sqrt((index + 0.5) / count)))
    draw(index)
    pen.restore()
  }
}

/** What lies on the ground, seen from above. */
const DISCS: Readonly<Record<string, Draw>> = {
  slime: (pen) => {
    trace(pen, "#30380ce0", shore(61, 9))
    trace(pen, "#98a428e0", shore(57, 9))
    trace(pen, "#c8d050e0", shore(38, 2))
    scatter(pen, 9, 42, (index) => {
      const size = 3 + hash(index) * 5
      trace(pen, "#5c3c68", oval(0, 1, size + 1))
      trace(pen, "#b088c0", oval(0, 0, size))
      trace(pen, "#ffffff", oval(-size / 3, -size / 3, size / 3, size / 4))
    })
  },
  web: (pen) => {
    const [x, y] = polar(0.1, 1)
    const thread = (out: number) => `M${out} 0Q${out * 0.82} ${out * 0.27} ${x * out} ${y * out}`
    const sector = `M0 0H61${[11, 22, 33, 45, 57].map(thread).join("")}`
    around(pen, 10, () => trace(pen, `${DARK}80`, sector, 3.4))
    around(pen, 10, () => trace(pen, "#f0ece0", sector, 1.4))
  },
  swarm: (pen) => {
    trace(pen, "#20280c80", shore(60, 6))
    scatter(pen, 44, 55, (index) => {
      pen.rotate(index * 2.4 + 1.6 + hash(index))
      trace(pen, "#d0e8c8", "M1 0L-4 -5L-5 -2ZM1 0L-4 5L-5 2Z", 1.4)
      trace(pen, DARK, oval(0, 0, 3.8, 2.2))
      trace(pen, "#ff4030", oval(3, 0, 1.3))
    })
  },
  "molten-gold": (pen) => {
    const pool = (radius: number) =>
      polygon(series(90, (t) => polar(t, radius * (0.62 + noise(...polar(t, 2.6), 5) * 0.5))))
    halo(pen, [0, 0], 63, "#ff6010", "#ff5008b0", "#ff400000")
    trace(pen, "#ff7808", pool(58))
    trace(pen, "#ffb010", pool(53))
    trace(pen, "#ffd840", pool(44))
    halo(pen, [0, 0], 36, "#ffffff", "#fff4a0", "#ffe05000")
    scatter(pen, 12, 38, (index) => {
      const streak = `M-12 0Q-6 -4 0 0T${8 + hash(index) * 6} 0`
      trace(pen, index % 3 ? "#fffce8" : "#e88008", streak, 1.8)
    })
    around(pen, 7, (index) => trace(pen, "#ffd030", oval(55, hash(index) * 20 - 10, 2 + hash(index, 2) * 2)))
  },
  thorns: (pen) => {
    const briar = "M6 0C24 -22 54 -14 54 14C52 30 34 30 34 18"
    const barbs =
      "M18 -10l-1 -11l7 8ZM34 -13l8 -10l-1 12ZM49 -3l12 -3l-9 10ZM52 20l7 8l-11 -3ZM28 -11l4 10l3 -11Z"
    trace(pen, "#30082070", shore(58, 5))
    around(pen, 6, () => {
      trace(pen, DARK, briar, 6.4)
      trace(pen, DARK, barbs, 2)
      trace(pen, "#a02860", briar, 3.8)
      trace(pen, "#ffc8e0", barbs)
    })
  },
  sun: (pen) => {
    trace(pen, "#f05810", star(12, 62, 34))
    pen.rotate(Math.PI / 12)
    trace(pen, "#ffb028", star(12, 54, 32))
    halo(pen, [0, 0], 35, "#ffffff", "#fff8d0", "#ffd040")
    trace(pen, "#e87010", oval(0, 0, 35), 1.6)
  },
  miasma: (pen) => {
    scatter(pen, 14, 38, (index) => {
      const fume = index % 3 ? "#78a848" : "#684880"
      halo(pen, [0, 0], 25, `${fume}c0`, `${fume}90`, `${fume}00`)
    })
    scatter(pen, 7, 44, (index) => {
      pen.rotate(index * 1.9)
      trace(pen, "#d8f0a0", "M-11 5C-9 -9 9 -9 8 1C7 7 -1 6 0 1", 1.5)
    })
  },
  chasm: (pen) => {
    const rim = (radius: number) =>
      polygon(
        series(22, (_, index) => polar(index / 22, radius * (index % 2 ? 0.7 : 0.8 + hash(index) * 0.2))),
      )
    around(pen, 7, (index) =>
      neon(pen, "#ff4010", "#ff9040", `M40 0L49 ${hash(index) * 10 - 5}L54 2L61 -3`, 1.4),
    )
    trace(pen, "#ff7028", rim(58), 3)
    for (const [depth, colour] of ["#58241c", "#2c1014", "#050206"].entries())
      trace(pen, colour, rim(58 - depth * 9))
  },
  "watching-eye": (pen) => {
    const lids = "M-56 0Q0 -56 56 0Q0 56 -56 0Z"
    neon(pen, "#ff40a0", "#ffb0d8", oval(0, 0, 60), 1.4)
    around(pen, 16, () => trace(pen, "#ffb0d8", "M42 0H54", 1.8))
    trace(pen, DARK, lids, 5)
    trace(pen, "#fff0f0", lids)
    around(pen, 2, () => trace(pen, "#d02838", "M52 0L40 -4L30 -2M40 -4L33 -12M46 2L36 9L27 9", 1))
    halo(pen, [0, 0], 24, "#ffd040", "#f02880", "#700c40")
    trace(pen, DARK, oval(0, 0, 5.5, 20))
    trace(pen, "#ffffff", oval(-10, -10, 4, 3))
  },
}

function iceSpikes(pen: SKRSContext2D): void {
  trace(pen, "#b0e0ff80", oval(0, 0, 44, 20))
  const feet = series(11, (t, index) => polar(index * 0.382, 34 * Math.sqrt(t))).sort((a, b) => a[1] - b[1])
  for (const [x, depth] of feet) {
    const y = depth / 2
    const tip: Point2 = [x * 1.35, y - 66 + Math.hypot(x, depth)]
    const spike = polygon([[x - 7, y], tip, [x + 7, y], [x, y + 4]])
    trace(pen, "#143058", spike, 2)
    trace(pen, "#58a8e8", spike)
    trace(pen, "#e8faff", polygon([[x - 7, y], tip, [x, y + 4]]))
  }
}

function lightPillar(pen: SKRSContext2D): void {
  for (const [half, colour] of [
    [30, "#ffc840"],
    [21, "#ffe8a0"],
    [11, "#ffffff"],
  ] as const) {
    const shaft = `M${-half} -200V0A${half} ${half / 2} 0 0 0 ${half} 0V-200Z`
    fillDown(pen, shaft, [-200, 0], `${colour}00`, `${colour}80`, `${colour}c0`)
  }
  trace(pen, "#fffbe8", oval(0, 0, 33, 16), 2)
}

function lightning(pen: SKRSContext2D): void {
  const forks = "M9 -128L24 -108L19 -96L28 -78M-10 -72L-24 -54L-20 -38M6 -176L-14 -160L-20 -140"
  neon(pen, "#90a0ff", "#e0e8ff", forks, 1.4)
  neon(pen, "#90a0ff", "#ffffff", "M-4 -198L6 -176L-7 -150L9 -128L-2 -104L4 -94L-10 -72L8 -44L-4 -24L0 0", 4)
  pen.scale(1, 0.5)
  trace(pen, "#ffffff", star(7, 26, 8))
}

function hourglass(pen: SKRSContext2D): void {
  const glass =
    "M-17 -72C-19 -50 -3 -46 -2 -39C-3 -32 -19 -28 -17 -6H17C19 -28 3 -32 2 -39C3 -46 19 -50 17 -72Z"
  const frame = "M-24 -78H24V-71H-24ZM-24 -6H24V2H-24ZM-23 -71h3V-6h-3ZM20 -71h3V-6h-3Z"
  trace(pen, "#584080a0", glass)
  trace(pen, "#e0b0ff", "M-14 -59H14Q9 -49 .8 -42V-21L16 -7H-16L-.8 -21V-42Q-9 -49 -14 -59Z")
  trace(pen, "#f0e8ff", glass, 1.4)
  trace(pen, DARK, frame, 2.4)
  trace(pen, "#d0c098", frame)
}

function meteor(pen: SKRSContext2D): void {
  pen.translate(0, -22)
  blaze(pen, 26, 96, 0.3)
  const rock = "M-17 -6L-7 -16L9 -15L19 -2L14 14L0 20L-15 12Z"
  trace(pen, DARK, rock, 2)
  trace(pen, "#40282c", rock)
  trace(pen, "#ff9030", "M-15 11L-4 3L-6 -14M-4 3L6 6L17 -2M6 6L3 18", 1.8)
}

/** Room below the foot, for the near half of whatever it stands in. */
const FOOTING = 24

function standing(width: number, height: number, draw: Draw): Cutout {
  const { canvas } = drawing(width, height + FOOTING, (pen) => {
    pen.translate(0, (height - FOOTING) / 2)
    draw(pen)
  })
  return { canvas, anchor: [width / 2, height] }
}

/** What the enemies of Hell and Heaven leave on the ground, or bring down on it. */
export const zoneSprites = (): Sprites => ({
  ...mapValues(DISCS, (draw, name) => {
    const disc = drawing(DISC, DISC, draw)
    return HAZY.includes(name) ? disc : withPlainEdges(disc)
  }),
  "ice-spikes": standing(100, 72, iceSpikes),
  "light-pillar": standing(72, 200, lightPillar),
  lightning: standing(64, 206, lightning),
  hourglass: standing(56, 82, hourglass),
  meteor: standing(72, 128, meteor),
})
