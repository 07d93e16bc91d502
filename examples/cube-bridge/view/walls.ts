import type { Box, Wall } from "../content/pieces.ts"
import { TOUCH } from "../rules/boxes.ts"
import { type Brush, footprint, type Panel } from "./brush.ts"
import { BRICK, GOLD, INK, mix, type Rgb, WHITE } from "./palette.ts"
import type { Thing } from "./things.ts"

const BRICK_SIZE = { width: 2, height: 1, joint: 0.06 }
const COPING = { height: 0.25, colour: mix(BRICK, WHITE, 0.4) }
const FRAME = 0.24
/** Half the width of each row, from the tip up. */
const ARROW = [0.1, 0.25, 0.4, 0.55]
const ARROW_STEP = 0.15

/** The pieces of a wall. Each paints its share of one face, and none the faces where they meet, so no seam shows. */
export function wallThings(wall: Wall): Thing[] {
  const paint = paintFor(wall)
  return wall.pieces.map((box) => ({
    box,
    wall,
    isGround: true,
    sides(brush, opacity) {
      drawEnds(brush, box, wall, opacity)
      brush.panel([box.min.x, box.min.y, box.max.x, box.max.y], box.min.z, mix(BRICK, INK, 0.12), opacity)
      for (const [panel, colour, strength] of paint) {
        const share = within(box, panel)
        // Coats add up, so these fade sooner, or they would hide the cube behind a faded wall.
        if (share) brush.panel(share, box.min.z, colour, strength * opacity ** 2)
      }
    },
    top: (brush, opacity) => brush.polygon(footprint(box, box.max.y), COPING.colour, opacity),
  }))
}

type Paint = [panel: Panel, colour: Rgb, opacity: number]

/** The joints, coping and frame of the whole face, from the bottom coat up. */
function paintFor({ opening, pieces }: Wall): Paint[] {
  const left = Math.min(...pieces.map(({ min }) => min.x))
  const right = Math.max(...pieces.map(({ max }) => max.x))
  const bottom = Math.min(...pieces.map(({ min }) => min.y))
  const top = Math.max(...pieces.map(({ max }) => max.y))
  const { width, height, joint } = BRICK_SIZE

  const paint: Paint[] = []
  for (let row = 0, y = top - COPING.height; y > bottom; row++, y -= height) {
    paint.push([[left, y - joint, right, y], INK, 0.22])
    for (let x = left + ((row % 2) * width) / 2; x < right; x += width) {
      paint.push([[x, y - height, x + joint, y - joint], INK, 0.22])
    }
  }
  const { min, max } = opening
  const around = (by: number): Panel => [min.x - by, min.y, max.x + by, max.y + by]
  paint.push([[left, top - COPING.height, right, top], mix(BRICK, WHITE, 0.2), 1])
  paint.push([around(FRAME + 0.08), INK, 1], [around(FRAME), GOLD, 1])
  // An arrow, for an opening so small that the cube can hide it.
  const middle = (min.x + max.x) / 2
  const tip = max.y + FRAME + 0.4
  if (tip + ARROW.length * ARROW_STEP < top) {
    ARROW.forEach((half, row) => {
      paint.push([
        [middle - half, tip + row * ARROW_STEP, middle + half, tip + (row + 1) * ARROW_STEP],
        GOLD,
        1,
      ])
    })
  }
  return paint
}

/** The part of a panel that lies on the front of a box. */
function within({ min, max }: Box, [left, bottom, right, top]: Panel): Panel | undefined {
  const part = [
    Math.max(left, min.x),
    Math.max(bottom, min.y),
    Math.min(right, max.x),
    Math.min(top, max.y),
  ] as const
  return part[0] < part[2] && part[1] < part[3] ? part : undefined
}

/** The end of a piece that is turned to the eye: the far end of the wall, or a side of the opening. */
function drawEnds(brush: Brush, { min, max }: Box, { opening }: Wall, opacity: number): void {
  const { eye } = brush.camera
  const isLintel = min.y >= opening.max.y - TOUCH
  if (isLintel || (eye.x >= min.x && eye.x <= max.x)) return
  const x = eye.x < min.x ? min.x : max.x
  const isJamb = x > opening.min.x - TOUCH && x < opening.max.x + TOUCH
  const [bottom, top] = isJamb ? [opening.min.y, opening.max.y] : [min.y, max.y]
  const colour = mix(isJamb ? GOLD : BRICK, brush.light.shade, 0.45)
  brush.upright({ x, y: bottom, z: min.z }, { x, y: bottom, z: max.z }, top, colour, opacity)
}
