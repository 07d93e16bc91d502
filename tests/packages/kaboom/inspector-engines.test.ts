import { save } from "@wickwork/core"
import { inspect } from "@wickwork/kaboom/inspector"
import { Meter } from "@wickwork/meters"
import { describe, expect, test, vi } from "vitest"
import { ENGINES, startEngine } from "../../support/engines.ts"

describe.each(ENGINES)("the inspector on %s", (name) => {
  test("finds components, by their object's tag", async () => {
    const { k } = await startEngine(name)
    const hero = k.add([
      k.pos(),
      k.fixed(),
      "hero",
      k.stats({ speed: 5 }),
      k.abilities({ dash: { cooldown: 1 } }),
    ])
    const torch = hero.add([k.battery({ lasts: 10 })])
    const spare = k.add([k.battery({ lasts: 10 })])
    const names = () => inspector.read().map((row) => row.name)
    const inspector = inspect(k)
    expect(names().sort()).toEqual([
      "game",
      `hero#${hero.id}.abilities.dash`,
      `hero#${hero.id}.child#${torch.id}.battery`,
      `hero#${hero.id}.stats`,
      `object#${spare.id}.battery`,
      "scene",
    ])
    hero.destroy()
    spare.destroy()
    expect(names()).toEqual(["scene", "game"])
  })

  test("lists the game clock's timers, which a restore leaves alone", async () => {
    const { k } = await startEngine(name)
    k.gameClock().after(3, function autosave() {})
    const inspector = inspect(k)
    inspector.takeSnapshot()
    inspector.step(1)
    inspector.restore()
    expect(inspector.read("timers")).toMatchObject([{ name: "game (autosave)", summary: "2.00 s" }])
  })

  test("pauses, steps and speeds up the clocks and the engine together", async () => {
    const { k, run, frame } = await startEngine(name)
    const clock = k.sceneClock()
    const walker = k.add([k.pos(), k.move(0, 100)])
    const inspector = inspect(k)
    const expectTime = (seconds: number) => {
      expect(clock.now).toBeCloseTo(seconds, 5)
      expect(walker.pos.x).toBeCloseTo(100 * seconds, 3)
    }
    inspector.speed = 2
    run(0.5)
    expectTime(1)
    inspector.paused = true
    run(0.1, 144)
    expectTime(1)
    inspector.step(0.5)
    expectTime(1.5)
    expect(save({ clock }).clock).toMatchObject({ scales: [] })
    inspector.close()
    frame(0.1)
    expectTime(1.6)
  })

  test("a step is one tick, even after a stall", async () => {
    const { k, frame } = await startEngine(name)
    const tick = vi.fn()
    k.onTick(tick)
    const inspector = inspect(k)
    inspector.paused = true
    frame(3)
    for (let steps = 1; steps <= 30; steps++) {
      inspector.step()
      expect(k.sceneClock().now).toBeCloseTo(steps / 60, 4)
    }
    inspector.step(0.001)
    expect(tick).toHaveBeenCalledTimes(30)
  })

  test("a body falls as it is stepped, and keeps its place through a restore", async () => {
    const { k, frame } = await startEngine(name)
    k.setGravity(100)
    const ball = k.add([k.pos(), k.rect(1, 1), k.area(), k.body()])
    const inspector = inspect(k)
    frame()
    inspector.step(1)
    inspector.takeSnapshot()
    inspector.restore()
    expect(ball.pos.y).toBeGreaterThan(45)
    expect(ball.pos.y).toBeLessThan(56)
  })

  test("restores a scene with its own timers, and updates a paused view", async () => {
    const { k, run } = await startEngine(name)
    const { battery } = k.add([k.battery({ lasts: 10 })])
    const [bang, later] = [vi.fn(), vi.fn()]
    let shown = 0
    k.onUpdate(() => {
      shown = battery.value
    })
    k.onTick(() => {})
    k.sceneClock().child().after(1, bang)
    const inspector = inspect(k)
    inspector.takeSnapshot()
    inspector.step(2)
    k.sceneClock().after(1, later)
    inspector.restore()
    expect(shown).toBe(100)
    inspector.close()
    run(2)
    expect([bang.mock.calls.length, later.mock.calls.length, battery.value]).toEqual([2, 0, 80])
  })

  test("will not restore a scene that has changed, and says how", async () => {
    const { k, run, frame } = await startEngine(name)
    const torch = k.add(["torch", k.battery({ lasts: 10 })])
    const inspector = inspect(k)
    inspector.takeSnapshot()
    run(1)
    const bat = k.add(["bat", k.meter("life", { max: 1 })])
    expect(() => inspector.restore()).toThrow(`"bat#${bat.id}" has been added`)
    bat.destroy()
    const hunger = new Meter(k.sceneClock(), { max: 5, rate: -1 })
    expect(() => inspector.restore()).toThrow("a Meter")
    hunger.dispose()
    torch.destroy()
    expect(() => inspector.restore()).toThrow(`"torch#${torch.id}" has gone`)
    expect(torch.battery.value).toBe(90)
    k.scene("next", () => {})
    k.go("next")
    frame()
    expect(() => inspector.restore()).toThrow("the scene has changed")
  })

  test("takes in parts that are on no object", async () => {
    const { k, run } = await startEngine(name)
    const combat = k.sceneClock().child()
    const hunger = new Meter(combat, { max: 5, rate: -1 })
    const inspector = inspect(k, { parts: { combat, hunger } })
    inspector.takeSnapshot()
    run(1)
    expect(inspector.read("hunger")).toMatchObject([{ name: "parts.hunger", summary: "4 / 5" }])
    inspector.restore()
    expect(hunger.value).toBe(5)
  })

  test("while closed, has one listener and never looks at the game", async () => {
    const { k, run, window } = await startEngine(name)
    const saveForm = vi.fn(() => ({ kind: "Spy" }))
    k.add([{ spy: { saveForm } }])
    const listeners = window.listenerCount
    const inspector = inspect(k)
    run(1)
    expect([saveForm.mock.calls.length, window.listenerCount]).toEqual([0, listeners + 1])
    inspector.read()
    inspector.dispose()
    expect([saveForm.mock.calls.length, window.listenerCount]).toEqual([1, listeners])
  })

  test("asks for the plugin", async () => {
    const { k } = await startEngine(name, { plugins: [] })
    expect(() => inspect(k)).toThrow("needs the plugin")
  })
})
