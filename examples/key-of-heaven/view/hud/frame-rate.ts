import { type Engine, WIDTH } from "../../../shared/game.ts"
import { OUTLINED_FONT } from "../assets.ts"
import { LAYERS } from "../palette.ts"

/** It lasts for the visit and is not stored, so that practice writes nothing. */
export const frameRate = { shown: false }

export function addFrameRate(k: Engine): void {
  const pos = k.vec2(WIDTH - 222, 12)
  const style = {
    font: OUTLINED_FONT,
    size: 18,
    letterSpacing: -3,
    pos,
    anchor: "topright",
    fixed: true,
  } as const
  k.add([
    k.z(LAYERS.hud),
    { draw: () => frameRate.shown && k.drawText({ text: `${k.debug.fps()} fps`, ...style }) },
  ])
}
