import { describe, expect, test, vi } from "vitest"
import { ENGINES, startEngine } from "../../support/engines.ts"

describe.each(ENGINES)("clocks on %s", (name) => {
  test.each([24, 60, 144])("every(0.1) runs 100 times in 10 s at %i fps", async (fps) => {
    const { k, run } = await startEngine(name)
    const times: number[] = []
    k.sceneClock().every(0.1, () => times.push(k.sceneClock().now))
    run(10, fps)
    expect(times).toEqual(Array.from({ length: 100 }, (_, index) => (index + 1) / 10))
  })

  test("a repeat shorter than a frame gets every run", async () => {
    const { k, frame } = await startEngine(name)
    const tick = vi.fn()
    k.sceneClock().every(0.01, tick)
    frame(0.2)
    expect(tick).toHaveBeenCalledTimes(20)
  })

  test("a 10 s timer has 7 s left after 3 s of play and 60 s of debug.paused", async () => {
    const { k, run } = await startEngine(name)
    const timer = k.sceneClock().after(10, () => {})
    run(3)
    k.debug.paused = true
    run(60, 4)
    expect([timer.remaining, k.gameClock().now]).toEqual([7, 3])
    k.debug.paused = false
    run(1)
    expect(timer.remaining).toBe(6)
  })

  test("debug.stepFrame moves a paused game on by one frame", async () => {
    const { k, frame } = await startEngine(name)
    k.debug.paused = true
    frame(0.1)
    k.debug.stepFrame()
    expect(k.sceneClock().now).toBe(0.1)
  })

  test("a paused root stops both clocks", async () => {
    const { k, run } = await startEngine(name)
    const root = k.add([]).parent as { paused: boolean }
    root.paused = true
    run(1)
    root.paused = false
    run(0.5)
    expect([k.sceneClock().now, k.gameClock().now]).toEqual([0.5, 0.5])
  })

  test.each([0, 0.5, 2, 40])("debug.timeScale of %d scales both clocks", async (scale) => {
    const { k, run } = await startEngine(name)
    k.debug.timeScale = scale
    run(1)
    expect([k.sceneClock().now, k.gameClock().now]).toEqual([scale, scale])
  })

  test("named scales multiply, and the game clock runs while the scene's is paused", async () => {
    const { k, run } = await startEngine(name)
    k.gameClock().setScale("slow", 0.5)
    k.sceneClock().setScale("haste", 4)
    run(1)
    k.sceneClock().setScale("menu", 0)
    run(1)
    expect([k.sceneClock().now, k.gameClock().now]).toEqual([2, 1])
  })

  test.each([undefined, 0.1])("after a 5 s frame, battery and ticks agree (cap %s)", async (cap) => {
    const { k, frame } = await startEngine(name)
    if (cap) k.setMaxFrameTime(cap)
    const torch = k.add([k.battery({ lasts: 100 })])
    const tick = vi.fn()
    k.onTick(tick)
    frame(5)
    expect(torch.battery.value).toBe(100 - (cap ?? 0.25))
    expect(tick).toHaveBeenCalledTimes((cap ?? 0.25) * 60)
  })

  test("a cap that is not a time is refused", async () => {
    const { k } = await startEngine(name)
    for (const cap of [0, -1, Number.NaN]) expect(() => k.setMaxFrameTime(cap)).toThrow(String(cap))
  })

  test("no time is lost beside objects that destroy themselves", async () => {
    const { k, run } = await startEngine(name)
    for (let count = 0; count < 20; count++) {
      const spark = k.add([])
      spark.onUpdate(() => spark.destroy())
    }
    const torch = k.add([k.battery({ lasts: 100 })])
    run(1)
    expect([k.sceneClock().now, torch.battery.value]).toEqual([1, 99])
  })

  test("the plugin adds no object, and destroyAll does not stop it", async () => {
    const { k, run } = await startEngine(name)
    expect(k.get("*")).toEqual([])
    const torch = k.add([k.battery({ lasts: 100 })])
    k.destroyAll("*")
    run(1)
    expect([k.sceneClock().now, torch.battery.value]).toEqual([1, 100])
  })

  test("an object's update sees this frame's time", async () => {
    const { k, frame } = await startEngine(name)
    const seen: number[] = []
    k.onUpdate(() => seen.push(k.sceneClock().now))
    frame(0.1)
    expect(seen).toEqual([0.1])
  })

  test("go() brings a fresh scene clock, and the game clock runs on", async () => {
    const { k, run, frame } = await startEngine(name)
    const [ofScene, ofGame] = [vi.fn(), vi.fn()]
    const ended = k.sceneClock()
    ended.after(1, ofScene)
    ended.setScale("slow", 0.5)
    k.gameClock().after(1, ofGame)
    const ofNext = vi.fn()
    k.scene("next", () => k.sceneClock().after(2, ofNext))
    k.go("next")
    frame(0.2)
    run(2)
    expect([ended.now, k.sceneClock().now, k.gameClock().now]).toEqual([0.1, 2, 2.2])
    expect([ofScene, ofGame, ofNext].map(({ mock }) => mock.calls.length)).toEqual([0, 1, 1])
  })

  test("a timer may change the scene", async () => {
    const { k, run } = await startEngine(name)
    let visits = 0
    k.scene("again", () => {
      visits++
      k.sceneClock().after(0.5, () => k.go("again"))
    })
    k.go("again")
    run(2.25)
    expect(visits).toBe(5)
  })

  test("the engine's random numbers are left alone, and so is its storage", async () => {
    const roll = async (withPlugin: boolean) => {
      const { k, run } = await startEngine(name, withPlugin ? {} : { plugins: [] })
      k.randSeed(1)
      if (withPlugin) k.add([k.meterBar(k.add([k.battery({ lasts: 1 })]).battery)])
      run(0.5)
      return [k.rand(), { ...window.localStorage }]
    }
    expect(await roll(true)).toEqual(await roll(false))
  })
})
