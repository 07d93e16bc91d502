import type { PackOptions } from "@wickwork/space"
import type { EngineInternals } from "../engine.ts"
import { loadedSprite, type Sprite } from "../sprite.ts"
import type { Stage } from "../stage.ts"
import type { View } from "../view.ts"
import { FRAME_AT, Instances, STRIDE } from "./instances.ts"
import type { BatchOptions, Packable } from "./options.ts"
import { Upload } from "./upload.ts"
import { flush } from "./webgl.ts"

/** A class of its own, since an object literal shares its layout with others that may not hold fractions. */
class Middle {
  x = 0
  y = 0
}

class Packing implements PackOptions {
  alpha = 1
  faceForward = false
  fadeOut = 0
  readonly origin = new Middle()
  readonly stride = STRIDE
}

/** Draws pools. All the batches of a scene share its buffers, which go when the scene ends. */
export class BatchPainter {
  readonly #k: EngineInternals
  readonly #stage: Stage
  #instances: Instances | undefined
  #upload = new Upload()
  /** Each draw fills these in again. */
  readonly #packing = new Packing()

  constructor(k: EngineInternals, stage: Stage) {
    this.#k = k
    this.#stage = stage
  }

  draw(pool: Packable, options: BatchOptions, view: View, opacity: number): void {
    const { origin, right, down } = view
    const { sprite: name, ticker, faceForward = false, fadeOut = 0, additive = false } = options
    const sprite = loadedSprite(this.#k, name)
    if (!sprite) return
    const area = right.x * down.y - right.y * down.x
    if (pool.size === 0 || !(opacity > 0) || !area) return
    const packing = this.#packing
    packing.alpha = ticker?.alpha ?? 1
    packing.faceForward = faceForward
    packing.fadeOut = fadeOut
    packing.origin.x = (origin.y * down.x - origin.x * down.y) / area
    packing.origin.y = (origin.x * right.y - origin.y * right.x) / area

    const instances = this.#instances ?? this.#open()
    const count = pool.size
    this.#upload.reserve(count * STRIDE)
    const numbers = this.#upload.atLeast(count * STRIDE)
    pool.pack(numbers, packing)
    findFrames(numbers, count, sprite, name)
    flush(this.#k)
    instances.draw(numbers, count, { view, texture: sprite.tex, opacity: Math.min(1, opacity), additive })
  }

  #open(): Instances {
    const instances = new Instances(this.#k.canvas)
    this.#instances = instances
    this.#stage.atSceneEnd(() => {
      instances.dispose()
      this.#instances = undefined
      this.#upload = new Upload()
    })
    return instances
  }
}

/** Replaces each frame's number with its part of the texture. */
function findFrames(numbers: Float32Array, count: number, { frames }: Sprite, name: string): void {
  for (let at = FRAME_AT; at < count * STRIDE; at += STRIDE) {
    const part = frames[numbers[at] as number]
    if (!part)
      throw new RangeError(`Sprite "${name}" has ${frames.length} frames, and no frame ${numbers[at]}`)
    numbers[at] = part.x
    numbers[at + 1] = part.y
    numbers[at + 2] = part.w
    numbers[at + 3] = part.h
  }
}
