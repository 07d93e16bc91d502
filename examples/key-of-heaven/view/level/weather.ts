import { Pool } from "@wickwork/space"
import { type Engine, HEIGHT, WIDTH } from "../../../shared/game.ts"
import type { Weather as Kind } from "../../content/level.ts"
import { speckNumber } from "../assets.ts"
import { LAYERS } from "../palette.ts"

type Range = readonly [least: number, most: number]

/** One kind of thing in the air. Lengths are in pixels. */
interface Specks {
  frame: string
  perSecond: number
  lifetime: Range
  velocityX: Range
  velocityY: Range
  scale: Range
  opacity: number
  tints: readonly number[]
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

const WEATHER: Readonly<Record<Kind, readonly Specks[]>> = {
  none: [],
  dust: [MOTES],
  mist: [MIST],
  rain: [RAIN, SPLASHES],
  storm: [{ ...RAIN, perSecond: 1000 }, SPLASHES],
  neon: [
    { ...MIST, perSecond: 3, tints: [0xff50c0, 0x50c0ff] },
    { ...MOTES, frame: "spark", scale: [0.15, 0.4], opacity: 0.8, tints: [0xff70d0, 0x70e0ff] },
  ],
  embers: [{ ...MOTES, velocityY: [-80, -30], scale: [0.12, 0.3], opacity: 1, tints: [0xff8030, 0xffc060] }],
}

/** Specks are also made this far outside the screen, so that walking does not outrun them. */
const MARGIN = 200
const RATE = 30
/** The seconds of weather that have passed before the first frame. */
const HEAD_START = 5

/** Rain, mist and embers round the camera, in one batch. */
export class Weather {
  readonly #k: Engine
  readonly #pool = new Pool({ fields: { span: 1, peak: 1 } })

  constructor(k: Engine, kind: () => Kind) {
    this.#k = k
    const ticker = k.onTick((dt) => this.#step(kind(), dt), { rate: RATE })
    for (let step = 0; step < HEAD_START * 4; step++) this.#step(kind(), 1 / 4)
    k.add([k.batch(this.#pool, { sprite: "projectiles", ticker, faceForward: true }), k.z(LAYERS.weather)])
  }

  #step(kind: Kind, seconds: number): void {
    const k = this.#k
    const centre = k.camPos()
    for (const specks of WEATHER[kind]) {
      for (let count = Math.floor(specks.perSecond * seconds + k.rand()); count > 0; count--) {
        const lifetime = k.rand(...specks.lifetime)
        this.#pool.spawn({
          x: centre.x + k.rand(-1, 1) * (WIDTH / 2 + MARGIN),
          y: centre.y + k.rand(-1, 1) * (HEIGHT / 2 + MARGIN),
          velocityX: k.rand(...specks.velocityX),
          velocityY: k.rand(...specks.velocityY),
          frame: speckNumber(specks.frame),
          scale: k.rand(...specks.scale),
          tint: k.choose([...specks.tints]),
          lifetime,
          span: lifetime,
          peak: specks.opacity,
        })
      }
    }
    this.#pool.step(seconds)
    this.#pool.forEach((item) => {
      item.opacity = item.peak * Math.max(0, Math.sin((Math.PI * item.lifetime) / item.span))
    })
  }
}
