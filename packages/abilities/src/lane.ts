import type { Clock, Timer } from "@wickwork/core"
import type { Instance } from "./instance.ts"

/**
 * A target's effects on one clock, and the one timer that serves them all. They wait in a skew heap, which is
 * linked through the effects themselves, so that a target needs no list.
 */
export class Lane {
  readonly timer: Timer
  /** The effect that is due first. */
  first: Instance | undefined
  /** Most targets have a single lane. */
  next: Lane | undefined

  constructor(
    readonly clock: Clock,
    wake: () => void,
  ) {
    this.timer = clock.timer(wake, "an Effects")
  }

  /** Adds an effect, or moves it to its new time. One with nothing ever due is left out. */
  put(effect: Instance): void {
    this.remove(effect)
    effect.wakesAt = effect.due
    if (effect.wakesAt < Infinity) this.first = meld(this.first, effect)
  }

  remove(effect: Instance): void {
    const { above } = effect
    if (!above && effect !== this.first) return
    const rest = meld(effect.leftBelow, effect.rightBelow)
    effect.above = effect.leftBelow = effect.rightBelow = undefined
    if (rest) rest.above = above
    if (!above) this.first = rest
    else if (above.leftBelow === effect) above.leftBelow = rest
    else above.rightBelow = rest
  }
}

/** Ticks come before expiries, so a last tick does not depend on which effect is older. */
function precedes(one: Instance, other: Instance): boolean {
  if (one.wakesAt !== other.wakesAt) return one.wakesAt < other.wakesAt
  return one.ticksNext === other.ticksNext ? one.order < other.order : one.ticksNext
}

/** Joins two heaps down their right sides, and swaps the sides on the way, which keeps those short. */
function meld(one: Instance | undefined, other: Instance | undefined): Instance | undefined {
  if (!one || !other) return one ?? other
  const top = precedes(one, other) ? one : other
  let rest: Instance | undefined = top === one ? other : one
  for (let above = top; rest; ) {
    const right = above.rightBelow
    const below: Instance = right && precedes(right, rest) ? right : rest
    if (below === rest) rest = right
    above.rightBelow = above.leftBelow
    above.leftBelow = below
    below.above = above
    above = below
  }
  return top
}
