import type { Weather } from "../../content/level.ts"

type Range = readonly [least: number, most: number]

/** One kind of thing in the air. Lengths are in pixels. */
export interface Specks {
  frame: string
  perSecond: number
  lifetime: Range
  velocityX: Range
  velocityY: Range
  scale: Range
  opacity: number
  tints: readonly number[]
  /** How hard eddies push it about, in pixels a second each second. */
  swirl?: number
}

/** A layer of drifting cloud. */
export interface Clouds {
  count: number
  /** Of a picture 256 by 160. */
  scale: readonly [across: number, down: number]
  /** In pixels a second. */
  wind: readonly [east: number, south: number]
  /** How fast it passes as the camera moves. The ground is 1, and what is far below it is less. */
  nearness: number
  color: string
  opacity: number
  /** Thin, with no edge that could be taken for the rim of a pit. */
  hazy?: boolean
}

export interface Lightning {
  /** Of the light that it throws, and of the glow round its bolts. */
  flash: string
  glow: string
  chanceEachSecond: number
}

export interface Climate {
  specks: readonly Specks[]
  overhead?: readonly Clouds[]
  /** What shows where a level's pits are left clear. */
  below?: { color: string; clouds: readonly Clouds[] }
  lightning?: Lightning
}

const RAIN: Specks = {
  frame: "raindrop",
  perSecond: 700,
  lifetime: [0.3, 0.5],
  velocityX: [-260, -220],
  velocityY: [850, 1000],
  scale: [1, 1.8],
  opacity: 0.85,
  tints: [0xffffff, 0xb8ccff],
}
const SPLASHES: Specks = {
  ...RAIN,
  frame: "spark",
  perSecond: 160,
  lifetime: [0.12, 0.25],
  velocityX: [0, 0],
  velocityY: [-30, -10],
  scale: [0.2, 0.4],
}
const MOTES: Specks = {
  frame: "soft-dot",
  perSecond: 20,
  lifetime: [3, 6],
  velocityX: [-10, 16],
  velocityY: [-8, 8],
  scale: [0.1, 0.22],
  opacity: 0.55,
  tints: [0xffe8b8],
}
const MIST: Specks = {
  ...MOTES,
  frame: "smoke",
  perSecond: 5,
  lifetime: [6, 10],
  velocityX: [12, 30],
  scale: [9, 18],
  opacity: 0.1,
  tints: [0xc8e0e8],
}

const EMBERS: Specks = {
  ...MOTES,
  velocityY: [-80, -30],
  scale: [0.12, 0.3],
  opacity: 1,
  tints: [0xff8030, 0xffc060],
}
const FLAKES: Specks = {
  ...MOTES,
  perSecond: 170,
  lifetime: [2, 4],
  velocityX: [-60, -15],
  velocityY: [55, 100],
  scale: [0.2, 0.38],
  opacity: 1,
  tints: [0xffffff, 0xe0f0ff],
  swirl: 50,
}
const GRIT: Specks = {
  ...RAIN,
  perSecond: 420,
  lifetime: [0.4, 0.8],
  velocityX: [520, 820],
  velocityY: [30, 110],
  scale: [0.9, 2.2],
  opacity: 0.7,
  tints: [0xffd080, 0xe8a858],
}
const PALL: Clouds = {
  count: 7,
  scale: [2.8, 2.4],
  wind: [46, 10],
  nearness: 1.3,
  color: "#180820",
  opacity: 0.6,
}

export const CLIMATES: Readonly<Record<Weather, Climate>> = {
  none: { specks: [] },
  dust: { specks: [MOTES] },
  mist: { specks: [MIST] },
  rain: { specks: [RAIN, SPLASHES] },
  storm: {
    specks: [{ ...RAIN, perSecond: 1000 }, SPLASHES],
    lightning: { flash: "#e0e8ff", glow: "#90b0ff", chanceEachSecond: 0.16 },
  },
  neon: {
    specks: [
      { ...MIST, perSecond: 3, tints: [0xff50c0, 0x50c0ff] },
      { ...MOTES, frame: "spark", scale: [0.15, 0.4], opacity: 0.8, tints: [0xff70d0, 0x70e0ff] },
    ],
  },
  embers: { specks: [EMBERS] },
  sandstorm: {
    specks: [GRIT],
    overhead: [
      {
        count: 10,
        scale: [4, 1.8],
        wind: [380, 36],
        nearness: 1.1,
        color: "#ffd088",
        opacity: 0.6,
        hazy: true,
      },
    ],
  },
  flies: {
    specks: [
      {
        frame: "fly",
        perSecond: 46,
        lifetime: [2, 4],
        velocityX: [-70, 70],
        velocityY: [-70, 70],
        scale: [0.34, 0.48],
        opacity: 1,
        tints: [0x98a098],
        swirl: 900,
      },
    ],
    overhead: [{ ...PALL, wind: [12, -5], nearness: 1, color: "#98c040", opacity: 0.14 }],
  },
  drips: {
    specks: [
      {
        ...RAIN,
        perSecond: 90,
        lifetime: [0.5, 0.8],
        velocityX: [0, 0],
        velocityY: [240, 380],
        scale: [1.3, 2.2],
        opacity: 1,
        tints: [0xa8ff40],
      },
      {
        ...SPLASHES,
        frame: "soft-dot",
        perSecond: 50,
        lifetime: [0.3, 0.6],
        scale: [0.3, 0.55],
        tints: [0x90e030],
      },
    ],
  },
  glitter: {
    specks: [
      { ...MOTES, perSecond: 40, velocityY: [14, 36], opacity: 0.9, tints: [0xffd040] },
      {
        ...MOTES,
        frame: "spark",
        perSecond: 130,
        lifetime: [0.4, 0.9],
        scale: [0.4, 0.95],
        opacity: 1,
        tints: [0xfff4b0, 0xffd860],
      },
    ],
  },
  "purple-storm": {
    specks: [{ ...MOTES, velocityX: [40, 90], opacity: 0.8, tints: [0xf090ff] }],
    overhead: [PALL],
    lightning: { flash: "#f0b0ff", glow: "#b840ff", chanceEachSecond: 0.4 },
  },
  petals: {
    specks: [
      {
        ...FLAKES,
        frame: "feather",
        perSecond: 36,
        velocityX: [20, 70],
        velocityY: [25, 60],
        scale: [0.45, 0.65],
        opacity: 0.9,
        tints: [0xff70b0, 0xffa8d0],
        swirl: 150,
      },
      { ...MIST, perSecond: 2, tints: [0xff80c0] },
    ],
  },
  "white-lightning": {
    specks: [
      { ...GRIT, perSecond: 50, velocityX: [-380, -220], scale: [0.6, 1.2], opacity: 0.5, tints: [0xffffff] },
    ],
    lightning: { flash: "#ffffff", glow: "#ffffff", chanceEachSecond: 0.5 },
  },
  "black-mist": {
    specks: [
      {
        ...MOTES,
        velocityY: [-30, -12],
        scale: [0.15, 0.35],
        opacity: 0.9,
        tints: [0x000000, 0x000000, 0x70e0a0],
      },
    ],
    overhead: [
      { count: 9, scale: [3, 1.8], wind: [26, 0], nearness: 1, color: "#000402", opacity: 0.95, hazy: true },
      {
        count: 9,
        scale: [2, 1.3],
        wind: [-20, -5],
        nearness: 1.05,
        color: "#000402",
        opacity: 0.8,
        hazy: true,
      },
    ],
  },
  cinders: {
    specks: [
      {
        ...EMBERS,
        frame: "raindrop",
        perSecond: 110,
        lifetime: [0.8, 1.8],
        velocityX: [90, 240],
        velocityY: [-260, -110],
        scale: [0.7, 1.4],
        swirl: 420,
      },
      { ...FLAKES, perSecond: 40, velocityX: [20, 70], opacity: 0.8, tints: [0x201818, 0x988888] },
    ],
    overhead: [{ ...PALL, count: 5, wind: [60, -50], color: "#281010", opacity: 0.35 }],
  },
  snow: {
    specks: [FLAKES, { ...FLAKES, perSecond: 12, velocityY: [120, 170], scale: [0.4, 0.6], opacity: 0.7 }],
    overhead: [
      {
        count: 6,
        scale: [3.6, 1.4],
        wind: [-80, 20],
        nearness: 1.1,
        color: "#f0f8ff",
        opacity: 0.3,
        hazy: true,
      },
    ],
  },
  "heaven-storm": {
    specks: [{ ...RAIN, perSecond: 700, velocityX: [140, 180], opacity: 0.8 }, SPLASHES],
    overhead: [{ ...PALL, count: 4, wind: [70, 8], color: "#c8ccdc", opacity: 0.3, hazy: true }],
    below: {
      color: "#1c2034",
      clouds: [
        { count: 24, scale: [1.5, 1.5], wind: [9, 0], nearness: 0.35, color: "#606888", opacity: 0.9 },
        { count: 10, scale: [2.2, 2.1], wind: [24, 2], nearness: 0.6, color: "#a0a8c4", opacity: 0.85 },
      ],
    },
    lightning: { flash: "#d8dcf0", glow: "#ffe8a0", chanceEachSecond: 0.3 },
  },
}
