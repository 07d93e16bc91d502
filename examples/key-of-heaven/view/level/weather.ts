import { Pool } from "@wickwork/space"
import { type Engine, HEIGHT, WIDTH } from "../../../shared/game.ts"
import type { Weather as Kind } from "../../content/level.ts"
import { speckNumber } from "../assets.ts"
import { LAYERS } from "../palette.ts"
import { addClouds } from "./weather-clouds.ts"
import { CLIMATES } from "./weather-kinds.ts"

/** Specks are also made this far outside the screen, so that walking does not outrun them. */
const MARGIN = 200
const RATE = 30
/** The seconds of weather that have passed before the first frame. */
const HEAD_START = 5

/** All that is in the air round the camera: specks in one batch, and clouds. */
export class Weather {
  readonly #k: Engine
  readonly #pool = new Pool({ fields: { span: 1, peak: 1, swirl: 0 } })

  constructor(k: Engine, kind: () => Kind) {
    this.#k = k
    const ticker = k.onTick((dt) => this.#step(kind(), dt), { rate: RATE })
    for (let step = 0; step < HEAD_START * 4; step++) this.#step(kind(), 1 / 4)
    k.add([k.batch(this.#pool, { sprite: "projectiles", ticker, faceForward: true }), k.z(LAYERS.weather)])
    addClouds(k, kind)
  }

  #step(kind: Kind, seconds: number): void {
    const k = this.#k
    const centre = k.camPos()
    for (const specks of CLIMATES[kind].specks) {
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
          swirl: specks.swirl ?? 0,
        })
      }
    }
    this.#pool.step(seconds)
    this.#pool.forEach((item) => {
      item.opacity = item.peak * Math.max(0, Math.sin((Math.PI * item.lifetime) / item.span))
      if (item.swirl === 0) return
      // No two live equally long, so the span also sets each speck's own beat.
      const eddy = item.lifetime * 3 + item.span * 40
      item.velocityX += Math.cos(eddy * 1.7) * item.swirl * seconds
      item.velocityY += Math.sin(eddy * 2.3) * item.swirl * seconds
    })
  }
}
