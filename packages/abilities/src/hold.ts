import { type Clock, checkNumber } from "@wickwork/core"
import { Cast, type CastOptions } from "./cast.ts"

/** Options of a {@link Hold}. Its `duration` is the time to a full charge. */
export interface HoldOptions<Tag extends string = string> extends CastOptions<Tag> {
  /** The least progress, from 0 to 1, at which a release goes off. Default 0. */
  minProgress?: number
  /** Whether it goes off by itself once full. Default false: it waits to be released. */
  autoRelease?: boolean
}

/** Forgives binary rounding, so that a tenth of the duration is a progress of 0.1. */
const ROUNDING = 1e-12

/**
 * Hold to charge: `use` starts it, and `release` sets it off with the progress that it has made.
 *
 * @example
 * ```ts
 * const bow = new Hold(clock, { duration: 2, minProgress: 0.25 })
 * bow.on("finish", (progress) => shoot(40 * progress))
 * bow.use() // the button goes down
 * bow.release() // and comes up
 * ```
 */
export class Hold<Tag extends string = string> extends Cast<Tag> {
  readonly #minProgress: number
  readonly #autoRelease: boolean

  constructor(clock: Clock, options: HoldOptions<Tag>) {
    const minProgress = checkNumber("minProgress", options.minProgress ?? 0, 0, 1)
    super(clock, options)
    this.#minProgress = minProgress
    this.#autoRelease = options.autoRelease ?? false
  }

  /** Lets go, and returns whether it went off. Under `minProgress`, it is interrupted as `"early"`. */
  release(): boolean {
    if (!this.casting) return false
    return this.castProgress + ROUNDING < this.#minProgress ? !this.abort("early") : this.finish()
  }

  /** @internal */
  protected override reachEnd(): void {
    if (this.#autoRelease) this.sendAfter(this.finish, undefined, "full")
    else this.send("full")
  }
}
