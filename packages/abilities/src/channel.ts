import type { Clock } from "@wickwork/core"
import { Cast, type CastOptions } from "./cast.ts"

/**
 * A cast that does its work on the way, at each `"tick"`, and so is paid for at the start.
 *
 * @example
 * ```ts
 * const drain = new Channel(clock, { duration: 3, period: 0.5, cooldown: 8, cost: [[mana, 20]] })
 * drain.on("tick", () => health.add(4))
 * drain.use()
 * ```
 */
export class Channel<Tag extends string = string> extends Cast<Tag> {
  constructor(clock: Clock, options: CastOptions<Tag>) {
    super(clock, { ...options, pay: options.pay ?? "start" })
  }
}
