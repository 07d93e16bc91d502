import type { Ticker } from "@wickwork/kaboom"
import { Pool } from "@wickwork/space"
import { SHOT_LOOKS, type ShotLook } from "../../content/looks.ts"
import { TICK_RATE } from "../../content/tuning.ts"
import { speckNumber } from "../assets.ts"
import { CHEST, toPixels } from "./camera.ts"
import type { Fx } from "./fx.ts"

interface Manner {
  /** The light round it, as 0xRRGGBB. Red, unless given. */
  halo?: number
  scale?: number
  /** Radians a second. */
  spin?: number
  /** Whether it does not turn to point the way that it flies. */
  isUpright?: boolean
}

const MANNERS: Readonly<Partial<Record<ShotLook, Manner>>> = {
  "holy-bullet": { halo: 0xffc040, scale: 1 },
  rocket: { halo: 0xff9030, scale: 1.4 },
  needle: { halo: 0x90e030, scale: 1.3 },
  cleaver: { scale: 1.5, spin: 14 },
  coin: { halo: 0xffa020, scale: 1, spin: 9 },
  card: { spin: 7 },
  heart: { halo: 0xff40b0 },
  skull: { halo: 0x40ff60 },
  cross: { spin: 8 },
  bat: { scale: 1.3 },
  fireball: { halo: 0xff6010, scale: 1.35 },
  fly: { halo: 0xa0d030 },
  venom: { halo: 0x70e020, scale: 1.25 },
  bone: { scale: 1.3, spin: 13 },
  shard: { halo: 0x40ff90, spin: 10 },
  icicle: { halo: 0x3060ff, scale: 1.3 },
  thorn: { halo: 0xff40b0 },
  feather: { scale: 1.3 },
  spear: { scale: 1.7 },
  eye: { halo: 0xff40b0 },
  note: { halo: 0x6080ff, scale: 1.3, isUpright: true },
  star: { halo: 0xff9020, spin: 7 },
  soul: { halo: 0x9050ff, scale: 1.3 },
  locust: { scale: 1.25 },
  "burning-coin": { halo: 0xff6010, scale: 1.25 },
}

/** Draws every projectile in two batches: the halos, and then the things themselves. */
export class ShotPainter {
  readonly #fx: Fx
  readonly #ticker: Ticker
  // The rules' pool is in tiles, so each frame copies it into these, which are in pixels.
  readonly #bodies = new Pool()
  readonly #halos = new Pool()

  constructor(fx: Fx, ticker: Ticker) {
    this.#fx = fx
    this.#ticker = ticker
    fx.clock.every(0.03, () =>
      fx.mission.arena.shots.pool.forEach((shot) => {
        if (SHOT_LOOKS[shot.frame] === "rocket")
          fx.smoke(shot, "#c8b8b0", 1, { scale: 0.9, reach: 6, rise: 8 })
      }),
    )
  }

  draw(): void {
    const { k, mission, sketch } = this.#fx
    const behind = (1 - this.#ticker.alpha) / TICK_RATE
    this.#bodies.clear()
    this.#halos.clear()
    mission.arena.shots.pool.forEach(({ x, y, velocityX, velocityY, lifetime, frame }) => {
      const look = SHOT_LOOKS[frame] as ShotLook
      const { halo = 0xff3020, scale = 1.15, spin = 0, isUpright } = MANNERS[look] ?? {}
      const at = toPixels({ x: x - velocityX * behind, y: y - velocityY * behind }, CHEST)
      const rotation = isUpright ? 0 : Math.atan2(velocityY, velocityX) - spin * (lifetime + behind)
      const body = this.#bodies.spawn({ frame: speckNumber(look) })
      const glow = this.#halos.spawn({ frame: speckNumber("soft-dot"), tint: halo })
      if (!body || !glow) return
      // Fractions in options would each be garbage.
      body.x = glow.x = at.x
      body.y = glow.y = at.y
      body.scale = scale
      body.rotation = rotation
      glow.scale = scale * 1.7
      glow.opacity = 0.55
    })
    if (this.#bodies.size === 0) return
    sketch.show()
    k.drawBatch(this.#halos, { sprite: "projectiles", additive: true })
    k.drawBatch(this.#bodies, { sprite: "projectiles" })
  }
}
