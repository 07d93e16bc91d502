import { Random } from "@wickwork/core"
import { island, under, type Vector } from "../content/pieces.ts"
import { footprint } from "./brush.ts"
import { type Light, mix, WHITE } from "./palette.ts"
import { block, type Thing } from "./things.ts"

/** Wooded pillars on both sides, out of the cube's way, which give the eye something to judge distance by. */
export function sceneryThings(seed: string, light: Light): Thing[] {
  const random = new Random(seed)
  return Array.from({ length: 22 }, (_, index) => {
    const side = index % 2 ? 1 : -1
    const x = side * random.range(19, 23 + index * 1.4)
    const top = { x, y: random.range(-3.5, 0.5), z: index * 5 + 10 }
    const width = random.range(3, 5.5)
    const foot = { ...top, x: x + random.range(-0.15, 0.15) * width }
    return [pillarThing(top, width, light), treeThing(foot, width * random.range(0.6, 0.9), light)]
  }).flat()
}

function pillarThing({ x, y, z }: Vector, width: number, { stone, leaf }: Light): Thing {
  const box = island([x, z, y], width)
  const grass = mix(leaf, WHITE, 0.25)
  const body = block(box, stone, grass)
  return {
    box,
    top: body.top,
    sides(brush, opacity) {
      body.sides(brush, opacity)
      brush.sides(footprint(box, y - 0.45), y, grass, opacity)
    },
  }
}

/** A fir of three tiers, each lit on the left and shaded on the right. */
function treeThing(foot: Vector, height: number, { leaf, shade }: Light): Thing {
  const at = (right: number, up: number): Vector => ({
    ...foot,
    x: foot.x + right * height,
    y: foot.y + up * height,
  })
  return {
    box: under([foot.x, foot.z, foot.y + 1.2 * height], 0.7 * height, 0.2, 1.2 * height),
    top() {},
    sides(brush) {
      brush.polygon([at(-0.05, 0), at(0.05, 0), at(0.05, 0.2), at(-0.05, 0.2)], shade)
      for (const tier of [0, 1, 2]) {
        const reach = 0.35 - 0.07 * tier
        const base = 0.2 + 0.26 * tier
        brush.polygon([at(-reach, base), at(0, base - 0.05), at(0, base + 0.48)], leaf)
        brush.polygon([at(reach, base), at(0, base - 0.05), at(0, base + 0.48)], mix(leaf, shade, 0.4))
      }
    },
  }
}
