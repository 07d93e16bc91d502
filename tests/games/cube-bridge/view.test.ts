import { Clock } from "@wickwork/core"
import { expect, test } from "vitest"
import { START } from "../../../examples/cube-bridge/content/courses.ts"
import { slab, type Vector } from "../../../examples/cube-bridge/content/pieces.ts"
import { type Brush, footprint } from "../../../examples/cube-bridge/view/brush.ts"
import { Camera } from "../../../examples/cube-bridge/view/camera.ts"
import { ghostThings } from "../../../examples/cube-bridge/view/ghost.ts"
import { WHITE } from "../../../examples/cube-bridge/view/palette.ts"
import { Particles } from "../../../examples/cube-bridge/view/particles.ts"
import { hold, PAVED, started, until } from "./helpers.ts"

const ORIGIN = { x: 0, y: 0, z: 0 }

/** The polygons that something paints, as seen from the start. */
function polygonsOf(draw: (brush: Brush) => void): (readonly Vector[])[] {
  const polygons: (readonly Vector[])[] = []
  const polygon: Brush["polygon"] = (corners) => void polygons.push(corners)
  draw({ camera: new Camera(ORIGIN), polygon } as Brush)
  return polygons
}

test.each([
  ["on it", ORIGIN, 1],
  ["in front of it", { x: 0, y: -3, z: -3 }, 1],
  ["beside it", { x: 5, y: -2, z: 3 }, 1],
  ["far beyond it", { x: 0, y: -4, z: 14 }, 1],
  ["behind it", { x: 0, y: -4, z: 5 }, 0],
  ["inside it", { x: 1, y: -1, z: 1 }, 0],
])("an island hides only the particles that it should: %s", (_, at, drawn) => {
  const particles = new Particles(new Clock())
  particles.burst(at, { count: 1, colours: [WHITE], size: 0.1, spread: 0, outward: 0, upward: 0, seconds: 1 })
  expect(polygonsOf((brush) => particles.draw(brush, [START]))).toHaveLength(drawn)
})

test("the ghost's platforms are shown, and are no ground for the player", () => {
  const bridge = started(PAVED)
  bridge.tick({ build: [{ x: 30, z: 9 }] })
  until(bridge, "won", { z: 1 })
  hold(bridge, 0.1, { running: true })

  const things = bridge.ghost ? ghostThings(bridge.ghost, ORIGIN) : []
  const polygons = polygonsOf((brush) => {
    for (const thing of things) thing.top(brush, 1)
  })
  expect(polygons).toContainEqual(footprint(slab([30, 9]), 0))
  expect(bridge.run.solids).not.toContainEqual(slab([30, 9]))
})
