import "../../../../../examples/cube-bridge/view/main.ts"
import { winningInputs } from "../../../../../examples/cube-bridge/bot.ts"
import {
  COURSE_NAMES,
  COURSES,
  type CourseName,
} from "../../../../../examples/cube-bridge/content/courses.ts"
import { TICK_RATE } from "../../../../../examples/cube-bridge/content/tuning.ts"
import { overlaps } from "../../../../../examples/cube-bridge/rules/boxes.ts"
import { Bridge, type BridgeInput } from "../../../../../examples/cube-bridge/rules/bridge.ts"
import type { CubeBridge } from "../../../../../examples/cube-bridge/view/cube-bridge.ts"
import { ARROWS, type Scene, type Subject } from "../subject.ts"

const page = window as unknown as { app: CubeBridge; bridge?: Bridge }
const routes: Partial<Record<CourseName, BridgeInput[]>> = {}

export const subject: Subject = {
  tickRate: TICK_RATE,
  places: COURSE_NAMES,
  busiest: "summit",
  // Enter stops the clock as well as starting it, so it is rare among these.
  keys: [
    ...Array.from({ length: 4 }, () => [...ARROWS, "ArrowUp", "KeyQ", "KeyE"]).flat(),
    ...["Enter", "KeyZ", "KeyX", "KeyV", "KeyS", "KeyC"],
  ],
  stage(course: CourseName, isEndless): Scene<BridgeInput> {
    routes[course] ??= winningInputs(course)
    const inputs = routes[course]
    // A first win gives it a ghost to race.
    const first = new Bridge(COURSES[course])
    for (const input of inputs) first.tick(input)
    const bridge = new Bridge(COURSES[course], { best: first.best })
    let tick = 0
    return {
      world: bridge,
      think: () => inputs[isEndless ? tick++ % inputs.length : tick++] ?? {},
      isOver: () => bridge.won && !isEndless,
      show: () => page.app.play(course, bridge),
    }
  },
  inWall() {
    const run = page.bridge?.run
    const isStuck = run?.solids.some((solid) => overlaps(run.cube.box, solid))
    return isStuck ? `the cube at ${JSON.stringify(run?.cube.box)}, ${run?.time} s` : undefined
  },
}
