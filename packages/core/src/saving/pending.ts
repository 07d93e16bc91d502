import { Clock } from "../time/clock.ts"
import type { Timer } from "../time/timer.ts"
import type { Path } from "./json.ts"
import { nameOf } from "./parts.ts"

/** The clocks that a walk of a world has met, and what is pending on them. */
export class WorldClocks {
  /** The clocks among the parts, each with its path. */
  readonly #listed = new Map<Clock, Path>()
  /** The clocks that parts run on, each with the path of the first such part. */
  readonly #needed = new Map<Clock | undefined, Path>()

  list(clock: Clock, path: Path): void {
    this.#listed.set(clock, [...path])
    this.need(clock.link?.clock, path)
  }

  need(clock: Clock | undefined, path: Path): void {
    if (!this.#needed.has(clock)) this.#needed.set(clock, [...path])
  }

  /** Throws if a part runs on a clock that is left out, since that clock's time and scales would be lost. */
  checkIncluded(): void {
    for (let [clock, path] of this.#needed) {
      while (clock?.saved === "timers" && !this.#listed.has(clock)) clock = clock.link?.clock
      if (clock?.saved && !this.#listed.has(clock)) {
        throw new Error(
          `${nameOf(path)} runs on a clock that is not among the parts. Add that clock, as in save({ clock, ... })`,
        )
      }
    }
  }

  /** The timers that wait on these clocks, or on their children. */
  pending(): Timer[] {
    const timers: Timer[] = []
    const search = (clock: Clock): void => {
      for (const timer of clock.timers) {
        if (!(timer.owner instanceof Clock)) timers.push(timer)
        else if (timer.owner.saved && !this.#listed.has(timer.owner)) search(timer.owner)
      }
    }
    for (const clock of this.#listed.keys()) search(clock)
    return timers
  }

  /** Throws if any timer is pending but those that were saved. */
  checkNoStrays(saved: ReadonlySet<Timer>): void {
    const [stray, ...others] = this.pending().filter((timer) => !saved.has(timer))
    if (!stray) return
    const callback = stray.callback.name || String(stray.callback).replace(/\s+/g, " ").slice(0, 60)
    const what = stray.owner ?? `a timer that calls ${callback}`
    const path = this.#listed.get(stray.clock)
    throw new Error(
      `Cannot save: ${what}, due in ${stray.remaining} s on ${path ? nameOf(path) : "a child clock"}, is not among the parts` +
        `${others.length > 0 ? ` (nor are ${others.length} more)` : ""}. Add it to them, or dispose of it. ` +
        "For a one-off, make clock.timer(callback) with the world and start it later; " +
        "for things spawned in play, use a Collection; for cosmetics, use clock.child({ saved: false })",
    )
  }
}
