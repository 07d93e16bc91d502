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
  /** The only cast that it holds on to, so that it may outlive any number of them. */
  #current: Cast | undefined
  #disposed = false

  /** The cast that is under way, for a cast bar. */
  get current(): Cast | undefined {
    return this.#current
  }

  /** Lets go of its casts, which then block nothing. */
  dispose(): void {
    this.#disposed = true
    this.#current = undefined
  }

  /** @internal A cast calls it when it starts, stops or is loaded. */
  notice(cast: Cast): void {
    if (cast.casting && !this.#disposed) this.#current = cast
    else if (this.#current === cast) this.#current = undefined
  }

  /** Lets it be listed among the parts. It need not be, since the casts hold all the state. */
  saveForm(): SaveForm {
    return { kind: "Caster" }
  }
}
