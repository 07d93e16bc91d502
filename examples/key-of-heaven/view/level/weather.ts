import { Pool, type PoolItem } from "@wickwork/space"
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
        // A storm makes over a thousand a second, and fractions in options would each be garbage.
        const item = this.#pool.spawn({ frame: speckNumber(specks.frame) })
        if (!item) break
        item.lifetime = item.span = k.rand(...specks.lifetime)
        item.x = centre.x + k.rand(-1, 1) * (WIDTH / 2 + MARGIN)
        item.y = centre.y + k.rand(-1, 1) * (HEIGHT / 2 + MARGIN)
        item.velocityX = k.rand(...specks.velocityX)
        item.velocityY = k.rand(...specks.velocityY)
        item.scale = k.rand(...specks.scale)
        item.tint = k.choose([...specks.tints])
        item.peak = specks.opacity
        item.swirl = specks.swirl ?? 0
      }
    }
    this.#pool.step(seconds)
    this.#pool.forEach(fade)
    this.#pool.forEach((item) => {
      if (item.swirl === 0) return
      // No two live equally long, so the span also sets each speck's own beat.
      const eddy = item.lifetime * 3 + item.span * 40
      item.velocityX += Math.cos(eddy * 1.7) * item.swirl * seconds
      item.velocityY += Math.sin(eddy * 2.3) * item.swirl * seconds
    })
  }
}

function fade(item: PoolItem<"span" | "peak">): void {
  item.opacity = item.peak * Math.max(0, Math.sin((Math.PI * item.lifetime) / item.span))
}
