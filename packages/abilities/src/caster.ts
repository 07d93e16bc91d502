import type { Saveable, SaveForm } from "@wickwork/core"
import type { Cast } from "./cast.ts"

/**
 * Lets one cast run at a time. While it does, every ability that was given this caster is `"busy"`.
 *
 * @example
 * ```ts
 * const caster = new Caster()
 * const fireball = new Cast(clock, { duration: 2, caster })
 * const bolt = new Ability(clock, { caster })
 * fireball.use()
 * bolt.blockedBy // "busy"
 * caster.current?.interrupt()
 * ```
 */
export class Caster implements Saveable {
  /** @internal */
  readonly casts = new Set<Cast>()

  /** The cast that is under way, for a cast bar. */
  get current(): Cast | undefined {
    for (const cast of this.casts) if (cast.casting) return cast
    return undefined
  }

  /** Lets go of its casts, which then block nothing. */
  dispose(): void {
    this.casts.clear()
  }

  /** Lets it be listed among the parts. It need not be, since the casts hold all the state. */
  saveForm(): SaveForm {
    return { kind: "Caster" }
  }
}
