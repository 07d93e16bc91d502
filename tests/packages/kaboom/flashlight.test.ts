import { Clock } from "@wickwork/core"
import { Battery } from "@wickwork/meters"
import { Space } from "@wickwork/space"
import { describe, expect, test, vi } from "vitest"
import { ENGINES, startEngine } from "../../support/engines.ts"

const at = (x: number, y: number) => ({ x, y })

describe.each(ENGINES)("lights on %s", (name) => {
  test("a beam lights what is in its cone and range, up to a closed door", async () => {
    const { k } = await startEngine(name)
    const space = new Space({ tileSize: 40, tiles: ["...#......"] })
    const { flashlight } = k.add([k.pos(20, 20), k.flashlight({ space, range: 200 })])
    const points = [at(100, 20), at(200, 20), at(230, 20), at(20, 60), at(0, 20)]
    const lit = () => points.map((point) => flashlight.isLit(point))
    expect(lit()).toEqual([true, false, false, false, false])
    space.setTileOpen(3, 0, true)
    expect(lit()).toEqual([true, true, false, false, false])
    flashlight.aimAt(at(20, 500))
    flashlight.aimAt(at(20, 20))
    expect(lit()).toEqual([false, false, false, true, false])
  })

  test("it shrinks with its object's battery, goes out, and returns with a spare", async () => {
    const { k, run } = await startEngine(name)
    k.add([k.darkness()])
    const boy = k.add([k.flashlight({ range: 100 }), k.lamp(), k.battery({ lasts: 1, spares: 1 })])
    run(0.5)
    expect([boy.flashlight.range, boy.flashlight.spread]).toEqual([100, 1.1])
    run(0.35)
    expect(boy.flashlight.range).toBeCloseTo(70)
    expect(boy.flashlight.spread).toBeCloseTo(0.935)
    expect(boy.inspect().flashlight).toContain("70 px, 54° at 0°, low")
    run(0.2)
    expect([boy.flashlight.isLit(at(1, 0)), boy.lamp.isLit(at(1, 0))]).toEqual([false, true])
    expect(boy.inspect().flashlight).toMatch(/out$/)
    boy.battery.swap()
    expect(boy.flashlight.range).toBe(100)
    boy.battery.switchedOn = false
    expect(boy.flashlight.range).toBe(0)
  })

  test("it takes a battery and a position that belong to the rules", async () => {
    const { k } = await startEngine(name)
    const clock = new Clock()
    const battery = new Battery(clock, { lasts: 10 })
    let x = 0
    const { flashlight } = k.add([k.flashlight({ battery, at: () => at(x, 0) })])
    expect(flashlight.isLit(at(1100, 0))).toBe(false)
    x = 1000
    expect(flashlight.isLit(at(1100, 0))).toBe(true)
    clock.advance(10)
    expect(flashlight.isLit(at(1100, 0))).toBe(false)
  })

  test("darkness knows at once of lamps that come and go within a frame, in any scene", async () => {
    const { k, frame } = await startEngine(name)
    const { darkness } = k.add([k.darkness(), k.stay()])
    k.scene("next", () => {})
    for (let scene = 0; scene < 2; scene++) {
      const lit = () => darkness.isLit(at(10, 0))
      const post = k.make([k.pos()])
      post.add([k.lamp()])
      const room = k.add([k.pos()])
      frame()
      const seen = [lit()]
      const changes = [
        () => room.add(post),
        () => post.destroy(),
        () => room.use(k.lamp()),
        () => room.unuse("lamp"),
      ]
      for (const change of changes) {
        change()
        seen.push(lit())
      }
      expect(seen).toEqual([false, true, false, true, false])
      k.go("next")
      frame()
    }
  })

  test("a lamp that changes the scene's lights as it is drawn makes no other miss the frame", async () => {
    const { k, frame } = await startEngine(name)
    const { darkness } = k.add([k.darkness()])
    const first = k.add([k.lamp({ at: at(0, 0) })])
    const meddle = vi.fn(() => at(0, 0))
    const last = vi.fn(() => at(0, 0))
    k.add([k.lamp({ at: meddle })])
    k.add([k.lamp({ at: last, range: 0 })])
    frame()
    meddle.mockImplementationOnce(() => {
      first.destroy()
      k.add([])
      darkness.isLit(at(900, 0))
      return at(0, 0)
    })
    last.mockClear()
    frame()
    expect(last).toHaveBeenCalledTimes(1)
  })

  test("a squashed lamp follows its parent, and counts only while it is shown", async () => {
    const { k, frame } = await startEngine(name)
    const { darkness } = k.add([k.darkness(), k.stay()])
    const post = k.make([k.pos(100, 100)])
    const flame = post.add([k.pos(0, -20)])
    flame.use(k.lamp({ range: 100, squash: 0.5 }))
    const lit = () => darkness.isLit(at(190, 80))
    expect(lit()).toBe(false)
    k.add(post)
    expect([lit(), darkness.isLit(at(100, 125)), darkness.isLit(at(100, 135))]).toEqual([true, true, false])
    post.hidden = true
    expect(lit()).toBe(false)
    post.hidden = false
    post.destroy()
    expect(lit()).toBe(false)
    k.add(post)
    expect(lit()).toBe(true)
    flame.unuse("lamp")
    expect(lit()).toBe(false)
    flame.use(k.lamp())
    k.scene("next", () => {})
    k.go("next")
    frame()
    expect(lit()).toBe(false)
  })

  test("flicker draws on no generator", async () => {
    const nextRandom = async (withLight: boolean): Promise<number> => {
      const { k, run } = await startEngine(name)
      if (withLight) k.add([k.darkness(), k.flashlight({ battery: { fraction: 0.05 }, waver: 0.5 })])
      k.randSeed(1)
      const random = vi.spyOn(Math, "random")
      run(0.5)
      expect(random).not.toHaveBeenCalled()
      random.mockRestore()
      return k.rand()
    }
    expect(await nextRandom(true)).toBe(await nextRandom(false))
  })

  test("bad input is named and changes nothing", async () => {
    const { k } = await startEngine(name)
    expect(() => k.flashlight({ spread: 60 })).toThrow(/spread .* got 60/)
    expect(() => k.flashlight({ battery: { lasts: 9 } as never })).toThrow(/battery .*lasts/)
    expect(() => k.lamp({ space: [] as never })).toThrow(/space must be a Space/)
    expect(() => k.darkness({ ambient: 40 })).toThrow(/ambient .* got 40/)
    const { lamp } = k.lamp({ range: 50 })
    expect(() => lamp.set({ range: 80, color: "red" })).toThrow(/color .*"red"/)
    expect(() => lamp.aimAt(at(Number.NaN, 0))).toThrow(/NaN/)
    expect([lamp.range, lamp.aim]).toEqual([50, 0])
  })
})
