import { expect, test } from "vitest"
import { winningInputs } from "../../../examples/cube-bridge/bot.ts"
import { COURSE_NAMES, COURSES, START } from "../../../examples/cube-bridge/content/courses.ts"
import { type Box, island, slab, under, type Vector } from "../../../examples/cube-bridge/content/pieces.ts"
import { AXES, overlaps } from "../../../examples/cube-bridge/rules/boxes.ts"
import { Bridge } from "../../../examples/cube-bridge/rules/bridge.ts"
import { Camera } from "../../../examples/cube-bridge/view/camera.ts"
import { cubeThing } from "../../../examples/cube-bridge/view/cube-thing.ts"
import { drawOrder, hides } from "../../../examples/cube-bridge/view/draw-order.ts"

const cubeAt = (at: Vector, size: number) => cubeThing({ at, size, colour: [0, 0, 0] })

/** How far along a ray from the eye it first meets a box, and through which part. */
function hit(box: Box, eye: Vector, through: Vector) {
  const spans = AXES.map((axis) => {
    const ends = [box.min, box.max].map((end) => (end[axis] - eye[axis]) / (through[axis] - eye[axis]))
    return { enter: Math.min(...ends), leave: Math.max(...ends) }
  })
  const distance = Math.max(...spans.map(({ enter }) => enter))
  if (distance <= 0 || spans.some(({ leave }) => leave <= distance)) return undefined
  return { distance, part: spans[1]?.enter === distance ? "top" : "sides" }
}

test.each(COURSE_NAMES)("all along %s, what is drawn last at a pixel is what a ray meets first", (name) => {
  const bridge = new Bridge(COURSES[name])
  let compared = 0
  winningInputs(name).forEach((input, tick) => {
    bridge.tick(input)
    if (tick % 70 > 0) return
    const { cube, solids } = bridge.run
    const camera = new Camera({ ...cube.at, y: cube.level })
    const layers = drawOrder([cubeAt(cube.at, cube.size), ...solids.map((box) => ({ box }))], camera.eye)
    for (let pixel = 0; pixel < 300; pixel++) {
      const spot = { x: 301 + ((pixel * 257) % 680), y: 11 + pixel * 2 }
      const through = { ...camera.pick(spot, cube.level), y: cube.level }
      const painted = layers.flatMap(({ thing: { box }, part }) => {
        const met = hit(box, camera.eye, through)
        return met?.part === part ? [{ box, distance: met.distance }] : []
      })
      const [nearest, last] = [painted.toSorted((a, b) => a.distance - b.distance)[0], painted.at(-1)]
      // Boxes that run into each other have no right order.
      if (!nearest || !last || painted.length < 2 || (nearest !== last && overlaps(nearest.box, last.box)))
        continue
      compared++
      expect(last.distance, `at ${spot.x}, ${spot.y} in tick ${tick}`).toBeCloseTo(nearest.distance, 6)
    }
  })
  expect(compared).toBeGreaterThan(10)
})

test.each([0.5, 1, 2])(
  "a cube of size %f is drawn after a heap of floors, wherever on them it stands",
  (size) => {
    const floors = [START, slab([0, 3]), slab([1, 3.5]), slab([-2, 2]), slab([0.5, -2.5])].map((box) => ({
      box,
    }))
    for (let x = -3; x <= 3; x += 0.5) {
      for (let z = -3; z <= 5; z += 0.5) {
        const cube = cubeAt({ x, y: 0, z }, size)
        // The camera lags behind a cube that moves.
        const layers = drawOrder([cube, ...floors], new Camera({ x: x / 2, y: 0, z: z - 1 }).eye)
        const afterCube = layers.slice(layers.findIndex(({ thing }) => thing === cube))
        const underfoot = under([x, z, 0.1], size, size, 0.2)
        expect(afterCube.filter(({ thing }) => thing !== cube && overlaps(thing.box, underfoot))).toEqual([])
      }
    }
  },
)

test("level platforms that overlap merge: sides first, and the one listed first on top", () => {
  const made = { name: "made", box: slab([0, 3]) }
  const layers = drawOrder([made, { name: "start", box: START }], new Camera({ x: 0, y: 0, z: 0 }).eye)
  expect(layers.slice(2).map(({ thing, part }) => `${thing.name} ${part}`)).toEqual(["start top", "made top"])
})

test("only what is in the line of sight hides the cube", () => {
  const { box } = cubeAt({ x: 0, y: 0, z: 0 }, 1)
  const { eye } = new Camera({ x: 0, y: 0, z: 0 })
  const pillars = [island([0, -2, 3], 2), island([3, -2, 3], 2), island([0, 2, 3], 2), island([0, -6, 1], 2)]
  expect(pillars.map((pillar) => hides(pillar, box, eye))).toEqual([true, false, false, false])
})
