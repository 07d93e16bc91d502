import { describe, expect, test, vi } from "vitest"
import { ENGINES, startEngine } from "../../support/engines.ts"

describe.each(ENGINES)("onTick on %s", (name) => {
  test("a jump is the same, bit for bit, at 20, 60 and 144 fps", async () => {
    const jump = async (fps: number) => {
      const { k, run } = await startEngine(name)
      const heights = [0]
      let speed = 640
      k.onTick((dt) => {
        speed -= 1600 * dt
        heights.push((heights.at(-1) as number) + speed * dt)
      })
      run(1, fps)
      return heights
    }
    const expected = await jump(60)
    expect(expected).toHaveLength(61)
    expect([await jump(20), await jump(144)]).toEqual([expected, expected])
  })

  test("at 300 ticks a second, no 1,200 px/s bullet skips an 8 px wall at 20 fps", async () => {
    const { k, run } = await startEngine(name)
    const bullets = Array.from({ length: 20 }, (_, x) => ({ x, hit: false }))
    const fly = (dt: number) => {
      for (const bullet of bullets) {
        bullet.x += 1200 * dt
        bullet.hit ||= bullet.x + 4 > 300 && bullet.x < 308
      }
    }
    k.onTick(fly, { rate: 300 })
    run(0.5, 20)
    expect(bullets.filter(({ hit }) => hit)).toHaveLength(20)
  })

  test("blend moves evenly between ticks, one tick behind, and holds still in a pause", async () => {
    const { k, frame } = await startEngine(name)
    let [before, x] = [0, 0]
    const move = (dt: number) => {
      before = x
      x += 100 * dt
    }
    const ticker = k.onTick(move, { rate: 10 })
    frame(0.1)
    expect(ticker.alpha).toBe(0)
    for (let count = 1; count <= 50; count++) {
      frame(0.007)
      expect(ticker.blend(before, x)).toBeCloseTo(count * 0.7, 6)
    }
    k.sceneClock().setScale("menu", 0)
    frame(0.03)
    expect(ticker.blend(before, x)).toBeCloseTo(35, 6)
  })

  test("ticks come in order with the mechanics, and read them at the tick's time", async () => {
    const { k, frame } = await startEngine(name)
    const torch = k.add([k.battery({ lasts: 0.125 })])
    const seen: unknown[] = []
    torch.battery.on("empty", () => seen.push("empty"))
    k.onTick(() => seen.push(torch.battery.value), { rate: 20 })
    frame(0.2)
    expect(seen).toEqual([60, 20, "empty", 0, 0])
  })

  test("it can cancel itself in the middle of a frame, and then blends to where it stopped", async () => {
    const { k, frame } = await startEngine(name)
    const tick = vi.fn(() => ticker.cancel())
    const ticker = k.onTick(tick)
    frame(0.2)
    expect([tick.mock.calls.length, ticker.blend(3, 5)]).toEqual([1, 5])
  })

  test("on the game clock it outlasts the scene, and on the scene's it does not", async () => {
    const { k, frame, run } = await startEngine(name)
    const [ofScene, ofGame] = [vi.fn(), vi.fn()]
    k.onTick(ofScene, { rate: 10 })
    k.onTick(ofGame, { rate: 10, clock: k.gameClock() })
    k.scene("next", () => {})
    k.go("next")
    frame(0.2)
    run(1)
    expect([ofScene.mock.calls.length, ofGame.mock.calls.length]).toEqual([2, 12])
  })

  test("a bad rate or action is refused", async () => {
    const { k } = await startEngine(name)
    for (const rate of [0, -60, Number.NaN]) expect(() => k.onTick(() => {}, { rate })).toThrow(String(rate))
    expect(() => k.onTick(60 as never)).toThrow("takes a function")
  })
})
