import { Clock } from "../time/clock.ts"
import { Timer } from "../time/timer.ts"

/** The parts of a world that a walk has met, each with its path. */
export type Seen = Map<unknown, string>

/** Throws if a part runs on a clock that is left out, since that clock's time and scales would be lost. */
export function checkClocksIncluded(seen: Seen): void {
  for (const [part, path] of seen) {
    let clock = part instanceof Timer ? part.clock : part instanceof Clock ? part.link?.clock : undefined
    while (clock?.saved === "timers" && !seen.has(clock)) clock = clock.link?.clock
    if (clock?.saved && !seen.has(clock)) {
      throw new Error(
        `"${path}" runs on a clock that is not among the parts. Add that clock, as in save({ clock, ... })`,
      )
    }
  }
}

/** The timers that wait on the world's clocks, or on their children, and are not among its parts. */
export function strayTimers(seen: Seen): Timer[] {
  const strays: Timer[] = []
  const search = (clock: Clock): void => {
    for (const timer of clock.queue.timers) {
      if (!(timer.owner instanceof Clock)) {
        if (!seen.has(timer)) strays.push(timer)
      } else if (timer.owner.saved && !seen.has(timer.owner)) search(timer.owner)
    }
  }
  for (const part of seen.keys()) if (part instanceof Clock) search(part)
  return strays
}

export function checkNoStrays(seen: Seen): void {
  const [stray, ...others] = strayTimers(seen)
  if (!stray) return
  const callback = stray.callback.name || String(stray.callback).replace(/\s+/g, " ").slice(0, 60)
  const what = stray.owner ?? `a timer that calls ${callback}`
  const clock = seen.has(stray.clock) ? `"${seen.get(stray.clock)}"` : "a child clock"
  throw new Error(
    `Cannot save: ${what}, due in ${stray.remaining} s on ${clock}, is not among the parts` +
      `${others.length > 0 ? ` (nor are ${others.length} more)` : ""}. Add it to them, or dispose of it. ` +
      "For a one-off, make clock.timer(callback) with the world and start it later; " +
      "for things spawned in play, use a Collection; for cosmetics, use clock.child({ saved: false })",
  )
}
