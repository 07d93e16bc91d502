import type { Box, Vector } from "../content/pieces.ts"
import type { Run } from "../rules/run.ts"
import { footprint } from "./brush.ts"
import { cubeThing } from "./cube-thing.ts"
import { WHITE } from "./palette.ts"
import type { Thing } from "./things.ts"

/** The best run's cube, and the platforms that it has made. */
export function ghostThings(ghost: Run, player: Vector): Thing[] {
  const { at, size } = ghost.cube
  // It fades as it nears the cube, which it would otherwise wash out.
  const apart = Math.hypot(at.x - player.x, at.y - player.y, at.z - player.z)
  return [
    cubeThing({ at, size, colour: WHITE, opacity: Math.min(0.55, 0.2 * apart) }),
    ...Array.from(ghost.made, ({ data }) => ghostPlatformThing(data)),
  ]
}

/** A faint film with no thickness or shadow, so that nobody takes it for ground. */
function ghostPlatformThing(box: Box): Thing {
  return {
    box,
    sides() {},
    top: (brush) => brush.polygon(footprint(box, box.max.y), WHITE, 0.2),
  }
}
