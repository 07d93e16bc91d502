import type { EngineInternals } from "../engine.ts"
import { loadedSprite, type Sprite } from "../sprite.ts"
import type { Stage } from "../stage.ts"
import type { View } from "../view.ts"
import { FRAME_AT, Instances, STRIDE } from "./instances.ts"
import type { BatchOptions, Packable } from "./options.ts"
import { flush } from "./webgl.ts"

/** Draws pools. All the batches of a scene share its buffers, which go when the scene ends. */
export class BatchPainter {
  readonly #k: EngineInternals
  readonly #stage: Stage
  #instances: Instances | undefined
  #numbers = new Float32Array(0)

  constructor(k: EngineInternals, stage: Stage) {
    this.#k = k
    this.#stage = stage
  }

  draw(pool: Packable, options: BatchOptions, { origin, right, down }: View, opacity: number): void {
    const { sprite: name, ticker, faceForward = false, fadeOut = 0, additive = false } = options
    const sprite = loadedSprite(this.#k, name)
    if (!sprite) return
    const area = right.x * down.y - right.y * down.x
    if (pool.size === 0 || !(opacity > 0) || !(Math.abs(area) > 0)) return
    const middle = {
      x: (origin.y * down.x - origin.x * down.y) / area,
      y: (origin.x * right.y - origin.y * right.x) / area,
    }

    const instances = this.#instances ?? this.#open()
    const length = pool.size * STRIDE
    if (length > this.#numbers.length) this.#numbers = new Float32Array(2 * length)
    const numbers = this.#numbers.subarray(0, length)
    pool.pack(numbers, { alpha: ticker?.alpha ?? 1, faceForward, fadeOut, origin: middle, stride: STRIDE })
    findFrames(numbers, sprite, name)
    flush(this.#k)
    instances.draw(numbers, { right, down, texture: sprite.tex, opacity: Math.min(1, opacity), additive })
  }

  #open(): Instances {
    const instances = new Instances(this.#k.canvas)
    this.#instances = instances
    this.#stage.atSceneEnd(() => {
      instances.dispose()
      this.#instances = undefined
      this.#numbers = new Float32Array(0)
    })
    return instances
  }
}

/** Replaces each frame's number with its part of the texture. */
function findFrames(numbers: Float32Array, { frames }: Sprite, name: string): void {
  for (let at = FRAME_AT; at < numbers.length; at += STRIDE) {
    const part = frames[numbers[at] as number]
    if (!part)
      throw new RangeError(`Sprite "${name}" has ${frames.length} frames, and no frame ${numbers[at]}`)
    numbers[at] = part.x
    numbers[at + 1] = part.y
    numbers[at + 2] = part.w
    numbers[at + 3] = part.h
  }
}
