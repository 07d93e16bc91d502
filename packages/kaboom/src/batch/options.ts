import { checkNumber } from "@wickwork/core"
import type { Pool } from "@wickwork/space"

/** A `Pool`, whatever its targets and fields. */
export type Packable = Pick<Pool, "size" | "pack">

/** How a pool is drawn. */
export interface BatchOptions {
  /** The name of a sprite, alone or from an atlas. Each item shows one of its frames, centred. */
  sprite: string
  /** What `k.onTick` returned for the loop that steps the pool. With it, items glide between ticks. */
  ticker?: { readonly alpha: number }
  /** Turns each item the way it flies, for a sprite that points right. Default false. */
  faceForward?: boolean
  /** Items fade to nothing over this many of their last seconds. Default 0. */
  fadeOut?: number
  /** Adds the sprites' light to the picture, as for fire and sparks. Default false. */
  additive?: boolean
}

/** Options of `k.drawBatch`. */
export interface DrawBatchOptions extends BatchOptions {
  /** Multiplies that of each item. Default 1. */
  opacity?: number
  /** Takes positions as places on the screen, which the camera does not move. Default false. */
  fixed?: boolean
}

export function checkBatch(pool: Packable, options: DrawBatchOptions): void {
  if (typeof pool?.pack !== "function") throw new TypeError(`A batch draws a Pool, got ${pool}`)
  if (typeof options?.sprite !== "string") {
    throw new TypeError(`sprite must be a sprite's name, as in { sprite: "bullet" }, got ${options?.sprite}`)
  }
  if (options.ticker !== undefined) checkNumber("ticker.alpha", options.ticker?.alpha, 0, 1)
  checkNumber("fadeOut", options.fadeOut ?? 0, 0)
  checkNumber("opacity", options.opacity ?? 1)
}
