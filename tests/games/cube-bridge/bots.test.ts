import { describe, expect, test } from "vitest"
import { recklessInput, winningInputs } from "../../../examples/cube-bridge/bot.ts"
import { COURSE_NAMES, COURSES } from "../../../examples/cube-bridge/content/courses.ts"
import { Bridge } from "../../../examples/cube-bridge/rules/bridge.ts"
import { courseWith, hold, PAVED, play, typesOf, until } from "./helpers.ts"

describe.each(COURSE_NAMES)("%s", (name) => {
  const course = COURSES[name]
  const inputs = winningInputs(name)

  test("the bot wins with no death, in time for the star", () => {
    const bridge = new Bridge(course)
    expect(typesOf(play(bridge, inputs))).toContain("won")
    expect(bridge.deaths).toBe(0)
    expect(bridge.best?.time).toBeLessThanOrEqual(course.par)
  })

  test("the reckless bot falls until its time is up", () => {
    const bridge = new Bridge(course)
    expect(typesOf(hold(bridge, 61, recklessInput()))).toContain("timeUp")
    expect(bridge.best).toBeUndefined()
    expect(bridge.deaths).toBeGreaterThan(10)
  })

  test("the ghost retraces the best run from its inputs, whatever the player does", () => {
    const first = new Bridge(course)
    // An abandoned run must leave no trace on the one that counts.
    hold(first, 2.37, { running: true, z: 1, size: 2, build: ["ahead"] })
    first.tick({ running: false })
    const path = inputs.map((input) => {
      first.tick(input)
      expect(first.ghost).toBeUndefined()
      return first.run.cube.box
    })

    const reloaded = new Bridge(course, { best: JSON.parse(JSON.stringify(first.best)) })
    for (const bridge of [first, reloaded]) {
      const ghostPath = inputs.map(() => {
        bridge.tick({ running: true, x: -1, size: 2, step: "long" })
        return bridge.ghost?.cube.box
      })
      expect(ghostPath).toEqual([...path.slice(0, -1), undefined])
      expect(bridge.run.made.size).toBe(0)
    }
  })
})

test("the ghost of a run that builds in its very first tick has its platform in the same place", () => {
  const bridge = new Bridge(courseWith(PAVED))
  bridge.tick({ size: 2 })
  bridge.tick({ running: true, build: ["ahead"] })
  const { solids } = bridge.run
  until(bridge, "won", { z: 1 })

  const reloaded = new Bridge(courseWith(PAVED), { best: bridge.best })
  reloaded.tick({ running: true })
  expect(reloaded.ghost?.solids).toEqual(solids)
})
