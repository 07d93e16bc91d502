import type { DecayingPlatform } from "@wickwork/platforms"
import { type Box, under, type Vector, type Wall } from "../content/pieces.ts"
import { SEA_LEVEL, STAGES, type Stage } from "../content/tuning.ts"
import { middleOf, shifted } from "../rules/boxes.ts"
import { type Brush, footprint } from "./brush.ts"
import { between } from "./camera.ts"
import type { Placed } from "./draw-order.ts"
import { GOLD, INK, mix, type Rgb, STAGE_COLOURS, STEEL, WHITE } from "./palette.ts"

/** Something in the scene. `box` decides what it is in front of. */
export interface Thing extends Placed {
  sides(brush: Brush, opacity: number): void
  top(brush: Brush, opacity: number): void
  /** Whether the cube's shadow can fall on it. */
  readonly isGround?: boolean
  /** The wall that it is a piece of. */
  readonly wall?: Wall
}

export function block(box: Box, colour: Rgb, topColour = colour, rim = mix(topColour, WHITE, 0.35)): Thing {
  return {
    box,
    isGround: true,
    sides: (brush, opacity) => brush.sides(footprint(box, box.min.y), box.max.y, colour, opacity),
    top(brush, opacity) {
      brush.polygon(footprint(box, box.max.y), rim, opacity)
      brush.polygon(footprint(box, box.max.y, 0.09), topColour, opacity)
    },
  }
}

/** A pillar of stone with a tiled top. */
export function islandThing(
  box: Box,
  { stone, turf }: Brush["light"],
  tiles: readonly [Rgb, number] = [stone, 0.22],
): Thing {
  const { min, max } = box
  const body = block(box, stone, turf)
  return {
    ...body,
    sides(brush, opacity) {
      body.sides(brush, opacity)
      brush.sides(footprint(box, max.y - 0.35), max.y, turf, opacity)
      for (let y = max.y - 1.5; y > SEA_LEVEL + 1; y -= 1.3) {
        brush.sides(footprint(box, y), y + 0.08, brush.light.shade, 0.13 * opacity)
      }
    },
    top(brush, opacity) {
      body.top(brush, opacity)
      const across = Math.max(1, Math.round(max.x - min.x))
      const along = Math.max(1, Math.round(max.z - min.z))
      const width = (max.x - min.x - 0.5) / across
      const depth = (max.z - min.z - 0.5) / along
      for (let column = 0; column < across; column++) {
        for (let row = column % 2; row < along; row += 2) {
          const tile = under(
            [min.x + 0.25 + (column + 0.5) * width, min.z + 0.25 + (row + 0.5) * depth],
            width,
            depth,
            0,
          )
          brush.polygon(footprint(tile, max.y), tiles[0], tiles[1] * opacity)
        }
      }
    },
  }
}

export function pistonThing(box: Box): Thing {
  const body = block(box, STEEL, mix(STEEL, WHITE, 0.3))
  return {
    ...body,
    sides(brush, opacity) {
      brush.sides(footprint(box, box.min.y), box.max.y, STEEL, opacity, (from, to) => {
        const at = (along: number, up: number): Vector => ({ ...between(from, to, along), y: box.min.y + up })
        for (const start of [0.04, 0.28, 0.52, 0.76]) {
          brush.polygon(
            [at(start, 0.2), at(start + 0.1, 0.2), at(start + 0.2, 0.8), at(start + 0.1, 0.8)],
            GOLD,
            opacity,
          )
        }
      })
    },
  }
}

/** Where the cracks run, as shares of the platform's width and depth. Each stage adds three. */
const CRACKS = [
  [0.5, 0.45, 0.3, 0.62],
  [0.5, 0.45, 0.72, 0.55],
  [0.5, 0.45, 0.46, 0.24],
  [0.3, 0.62, 0.24, 0.98],
  [0.72, 0.55, 0.99, 0.42],
  [0.46, 0.24, 0.62, 0.01],
  [0.3, 0.62, 0.01, 0.45],
  [0.72, 0.55, 0.78, 0.99],
  [0.46, 0.24, 0.06, 0.08],
] as const

/** A decaying platform. Cracks and shaking tell its stage as well as colour does. */
export function platformThing(
  box: Box,
  platform: DecayingPlatform<Stage>,
  time: number,
  returns: boolean,
): Thing {
  const { stage, solid } = platform
  if (!solid) {
    const nearlyBack = 1 - Math.min(1, platform.timeUntilRespawn)
    return {
      box,
      sides() {},
      top: (brush) => brush.outline(footprint(box, box.max.y), 0.07, WHITE, 0.3 + 0.6 * nearlyBack),
    }
  }
  const tremor = stage === "red" ? 0.06 * platform.stageProgress * Math.sin(time * 55) : 0
  const drawn = shifted(box, "x", tremor)
  const body = stage
    ? block(drawn, STAGE_COLOURS[stage])
    : block(drawn, WHITE, WHITE, mix(WHITE, STEEL, 0.25))
  const at = (across: number, along: number): Vector => ({
    x: drawn.min.x + (drawn.max.x - drawn.min.x) * across,
    y: drawn.max.y,
    z: drawn.min.z + (drawn.max.z - drawn.min.z) * along,
  })
  return {
    ...body,
    box,
    top(brush, opacity) {
      body.top(brush, opacity)
      if (returns) brush.outline(footprint(drawn, drawn.max.y, 0.3), 0.07, INK, 0.25 * opacity)
      for (const [x1, z1, x2, z2] of CRACKS.slice(0, stage ? 3 * (STAGES.indexOf(stage) + 1) : 0)) {
        brush.stripe(at(x1, z1), at(x2, z2), 0.06, INK, 0.55 * opacity)
      }
    },
  }
}

/** A flag at the back of the end platform, and a shaft of light that shows from afar. */
export function flagThing(end: Box, time: number): Thing {
  const foot = { ...middleOf(end), y: end.max.y, z: end.max.z - 0.3 }
  const pole = under([foot.x, foot.z, foot.y + 4], 0.14, 0.14, 4)
  const at = (right: number, up: number): Vector => ({ ...foot, x: foot.x + right, y: foot.y + up })
  return {
    box: under([foot.x, foot.z, foot.y + 30], 4.4, 0.14, 30),
    top() {},
    sides(brush) {
      for (const half of [1.6, 1, 0.5])
        brush.polygon([at(-half, 0), at(half, 0), at(half, 30), at(-half, 30)], GOLD, 0.14)
      brush.sides(footprint(pole, foot.y), pole.max.y, WHITE)
      brush.polygon([at(0.07, 4), at(2.2, 3.3 + 0.15 * Math.sin(time * 5)), at(0.07, 2.6)], STAGE_COLOURS.red)
    },
  }
}
