import type { Engine } from "../../../shared/game.ts"

const SECONDS = 0.4

/**
 * Gives a wrapper for the actions of a menu that opens now, which ignores a press in its first moments: that is a
 * late attack or dash, or the second half of a double click.
 */
export function beginGrace(k: Engine): (action: () => void) => () => void {
  const grace = k.sceneClock().after(SECONDS, () => {})
  return (action) => () => {
    if (!grace.active) action()
  }
}
