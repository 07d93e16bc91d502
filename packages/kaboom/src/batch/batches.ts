import type { WickworkComp } from "../components.ts"
import { type EngineInternals, type GameObject, inspectLine } from "../engine.ts"
import type { Stage } from "../stage.ts"
import { viewOf, viewOfObject } from "../view.ts"
import { type BatchOptions, checkBatch, type DrawBatchOptions, type Packable } from "./options.ts"
import { BatchPainter } from "./painter.ts"

/** Thousands of sprites in one draw. */
export interface Batches {
  /**
   * Draws a whole `Pool` at its object's place in the order. It follows the object's `z`, `opacity`, `hidden`
   * and `fixed`, and places the items as it would children. It does not step the pool.
   *
   * @example
   * ```ts
   * const bullets = new Pool()
   * const ticker = k.onTick((dt) => bullets.step(dt))
   * k.add([k.batch(bullets, { sprite: "bullet", ticker }), k.z(5)])
   * ```
   */
  batch(pool: Packable, options: BatchOptions): WickworkComp

  /**
   * Draws a whole `Pool` now, between other draw calls. Positions are in the world, whatever transform is pushed.
   *
   * @example
   * ```ts
   * k.onDraw(() => k.drawBatch(sparks, { sprite: "spark", fadeOut: 0.3, additive: true }))
   * ```
   */
  drawBatch(pool: Packable, options: DrawBatchOptions): void
}

export function batches(k: EngineInternals, stage: Stage): Batches {
  const painter = new BatchPainter(k, stage)

  return {
    batch(pool, options) {
      checkBatch(pool, options)
      return {
        id: "batch",
        inspect: () => inspectLine(k, "batch", `${pool.size} of ${options.sprite}`),
        draw(this: GameObject) {
          painter.draw(pool, options, viewOfObject(k, this), this.opacity ?? 1)
        },
      }
    },
    drawBatch(pool, options) {
      checkBatch(pool, options)
      painter.draw(pool, options, viewOf(k, options.fixed), options.opacity ?? 1)
    },
  }
}
