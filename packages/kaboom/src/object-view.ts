import { type View, viewOf } from "./batch/webgl.ts"
import type { EngineInternals, GameObject } from "./engine.ts"
import { placed, placingOf } from "./world-position.ts"

/** An object's own coordinates as this frame shows them: through its ancestors, and the camera unless it is fixed. */
export function viewOfObject(k: EngineInternals, object: GameObject): View {
  const fixed = isFixed(object)
  const placing = placingOf(object)
  return viewOf(k, (pos) => {
    const inWorld = placed(placing, pos)
    return fixed ? inWorld : k.toScreen(k.vec2(inWorld.x, inWorld.y))
  })
}

function isFixed(object: (GameObject & { fixed?: boolean }) | null): boolean {
  return !!object && (!!object.fixed || isFixed(object.parent))
}
