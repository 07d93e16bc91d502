import { save } from "@wickwork/core"
import { describe, expect, test, vi } from "vitest"
import { type Context, ENGINES, startEngine } from "../../support/engines.ts"

/** Uses everything that has to be cleaned up. `alive` is called for as long as any of it runs. */
function furnish(k: Context, alive: () => void): void {
  const torch = k.add([k.pos(0, 0), k.battery({ lasts: 0.5 })])
  torch.battery.on("empty", alive)
  torch.add([k.night({ from: 22, to: 6, duration: 1 })]).night.on("hour", alive)
  k.add([k.meterBar(torch.battery)])
  k.sceneClock().every(0.01, alive)
  k.sceneClock().child().after(0.5, alive)
  k.onTick(alive)
  k.controls({ jump: ["Space", "PadSouth"] })
  const followed = {
    get pos() {
      alive()
      return torch.pos
    },
  }
  k.listenFrom(followed)
  k.sound("hum", { at: followed, loop: true })
  k.sound("hum", { delay: 5 })
}

async function start(name: (typeof ENGINES)[number]) {
  const engine = await startEngine(name)
  engine.k.loadSound("hum", new ArrayBuffer(8))
  await engine.loaded()
  return engine
}

describe.each(ENGINES)("cleaning up on %s", (name) => {
  test("after 200 scene changes no timer, listener or sound is left behind", async () => {
    const { k, frame, run, window, audio } = await start(name)
    const polls = vi.spyOn(navigator, "getGamepads")
    const census = () => {
      polls.mockClear()
      frame()
      return [window.listenerCount, audio.playing.size, audio.connected.size, polls.mock.calls.length]
    }
    const alive = vi.fn()
    k.scene("busy", () => furnish(k, alive))
    k.scene("empty", () => {})
    const before = census()

    for (let count = 0; count < 200; count++) {
      k.go("busy")
      frame()
    }
    expect(census().map((count, index) => count > (before[index] as number))).not.toContain(false)
    expect(audio.playing.size).toBe(2)
    k.go("empty")
    frame()

    alive.mockClear()
    expect(census()).toEqual(before)
    k.sound("hum", { at: k.vec2(0, 0) })
    run(2)
    expect(alive).not.toHaveBeenCalled()
    // It would name anything still pending.
    expect(() => save({ clock: k.gameClock() })).not.toThrow()
  })

  test("quit() ends everything, the game clock included", async () => {
    const { k, frame, window, audio } = await start(name)
    furnish(k, () => {})
    const timers = [k.gameClock().after(9, () => {}), k.sceneClock().after(9, () => {})]
    k.quit()
    frame()
    expect(timers.map(({ active }) => active)).toEqual([false, false])
    expect([window.listenerCount, audio.playing.size]).toEqual([0, 0])
  })

  test("a sound that plays to its end lets go of the speakers", async () => {
    const { k, audio } = await start(name)
    const before = audio.connected.size
    const sound = k.sound("hum")
    for (const source of audio.playing) source.onended()
    expect([sound.playing, audio.connected.size]).toEqual([false, before])
  })
})
