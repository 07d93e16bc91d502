import { describe, expect, test } from "vitest"
import { ENGINES, startEngine } from "../../support/engines.ts"

describe.each(ENGINES)("use() under a parent that is outside the scene, on %s", (name) => {
  test("a meter starts when the last ancestor joins the scene, and stops when it leaves", async () => {
    const { k, run } = await startEngine(name)
    const [top, parent] = [k.make([]), k.make([])]
    const child = parent.add([])
    const component = k.meter("fuel", { max: 100, rate: -1 })
    child.use(component)
    top.add(parent)
    run(1)
    expect(component.fuel.value).toBe(100)
    k.add(top)
    run(1)
    expect(component.fuel.value).toBeCloseTo(99)
    top.destroy()
    run(1)
    expect(component.fuel.value).toBeCloseTo(99)
  })

  test("a meter that is taken off first never starts", async () => {
    const { k, run } = await startEngine(name)
    const parent = k.make([])
    const child = parent.add([])
    const component = k.meter("fuel", { max: 100, rate: -1 })
    child.use(component)
    child.unuse("meter:fuel")
    k.add(parent)
    run(1)
    expect(component.fuel.value).toBe(100)
  })

  test("a platform crumbles", async () => {
    const { k, run } = await startEngine(name)
    const parent = k.make([])
    const ledge = parent.add([k.rect(40, 10), k.pos(), k.area(), k.body({ isStatic: true })])
    const component = k.crumble({ duration: 0.5, decay: "creation" })
    ledge.use(component)
    k.add(parent)
    run(1)
    expect(component.platform.solid).toBe(false)
  })
})
