import { describe, expect, test } from "vitest"
import { ENGINES, startEngine } from "../../support/engines.ts"

describe.each(ENGINES)("%s in Node", (name) => {
  test("is the version that the plugin is written for", async () => {
    const { k } = await startEngine(name)
    expect(k.VERSION).toBe({ kaboom: "3000.1.17", kaplay: "3001.0.19" }[name])
  })

  test("throws what goes wrong in a frame", async () => {
    const { k, frame } = await startEngine(name)
    k.sceneClock().after(0, () => {
      throw new Error("Boom")
    })
    expect(frame).toThrow("Boom")
  })

  test("drops a body onto a floor", async () => {
    const { k, run } = await startEngine(name)
    k.setGravity(1000)
    const box = k.add([k.pos(0, 0), k.rect(10, 10), k.area(), k.body()])
    k.add([k.pos(0, 100), k.rect(100, 20), k.area(), k.body({ isStatic: true })])
    run(1)
    expect(box.pos.y).toBeCloseTo(90, 0)
    expect(box.isGrounded()).toBe(true)
  })

  test("runs beside another copy of itself", async () => {
    const [first, second] = [await startEngine(name), await startEngine(name)]
    first.run(1)
    second.run(0.5)
    expect([first.k.sceneClock().now, second.k.sceneClock().now]).toEqual([1, 0.5])
  })
})
