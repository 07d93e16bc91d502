import { type Clock, Random } from "@wickwork/core"
import type { Box, Vector } from "../content/pieces.ts"
import { SEA_LEVEL } from "../content/tuning.ts"
import type { Brush } from "./brush.ts"
import { hidesPoint } from "./draw-order.ts"
import type { Rgb } from "./palette.ts"

export interface Burst {
  count: number
  colours: readonly Rgb[]
  size: number
  /** How far apart they start, and how fast they fly out and up. */
  spread: number
  outward: number
  upward: number
  seconds: number
}

interface Particle {
  born: number
  from: Vector
  velocity: Vector
  colour: Rgb
  burst: Burst
}

const GRAVITY = 14
const MOST = 400

/** Dust, rubble, spray and confetti. Each is worked out from its age, so they need no updating. */
export class Particles {
  readonly #clock: Clock
  readonly #random = new Random()
  #live: Particle[] = []

  constructor(clock: Clock) {
    this.#clock = clock
  }

  burst(at: Vector, burst: Burst): void {
    const random = this.#random
    for (let count = 0; count < burst.count && this.#live.length < MOST; count++) {
      const x = random.range(-1, 1)
      const z = random.range(-1, 1)
      this.#live.push({
        born: this.#clock.now,
        from: { x: at.x + x * burst.spread, y: at.y, z: at.z + z * burst.spread },
        velocity: { x: x * burst.outward, y: random.range(0.3, 1) * burst.upward, z: z * burst.outward },
        colour: random.pick(burst.colours),
        burst,
      })
    }
  }

  /** They are too many to put in order, so they are drawn last, less those behind something `opaque`. */
  draw(brush: Brush, opaque: readonly Box[]): void {
    const { now } = this.#clock
    this.#live = this.#live.filter(({ born, burst }) => now - born < burst.seconds)
    for (const { born, from, velocity, colour, burst } of this.#live) {
      const age = now - born
      const x = from.x + velocity.x * age
      const y = from.y + velocity.y * age - (GRAVITY * age * age) / 2
      const z = from.z + velocity.z * age
      const at = { x, y, z }
      if (y < SEA_LEVEL || opaque.some((box) => hidesPoint(box, at, brush.camera.eye))) continue
      const reach = burst.size * Math.sqrt(1 - age / burst.seconds)
      const corners = [0, 1, 2, 3].map((corner): Vector => {
        const angle = (corner * Math.PI) / 2 + age * velocity.x * 3 + from.x * 9
        return { x: x + Math.cos(angle) * reach, y: y + Math.sin(angle) * reach, z }
      })
      brush.polygon(corners, colour)
    }
  }
}
