import { describe, expect, test } from "vitest"
import { ENGINES, startEngine } from "../../support/engines.ts"

describe.each(ENGINES)("sound on %s", (name) => {
  test("one that is still loading starts when it arrives, unless it was cancelled", async () => {
    const { k, audio, loaded } = await startEngine(name)
    k.loadSound("hum", new ArrayBuffer(8))
    k.sound("hum")
    k.sound("hum").cancel()
    expect(audio.playing.size).toBe(0)
    await loaded()
    expect(audio.playing.size).toBe(1)
  })

  test("it plays straight after awaiting loadSound", async () => {
    const { k, audio, loaded } = await startEngine(name)
    await k.loadSound("hum", new ArrayBuffer(8))
    k.sound("hum")
    await loaded()
    expect(audio.playing.size).toBe(1)
  })

  test("while audio is locked, effects are dropped and loops wait", async () => {
    const { k, audio, window, loaded } = await startEngine(name)
    k.loadSound("hum", new ArrayBuffer(8))
    await loaded()
    audio.state = "suspended"
    expect([k.sound("hum").playing, k.sound("hum", { loop: true }).playing]).toEqual([false, true])
    window.send("pointerdown")
    expect([audio.state, k.sound("hum").playing]).toEqual(["running", true])
  })

  test("one on a child object comes from where that object is drawn", async () => {
    const { k, audio, loaded } = await startEngine(name)
    k.loadSound("hum", new ArrayBuffer(8))
    await loaded()
    const turret = k.add([k.pos(100, 0), k.rotate(90), k.scale(1, 2)])
    k.listenFrom(k.vec2(0, 0), { near: 1 })
    k.sound("hum", { at: turret.add([k.pos(10, 5)]) })
    expect([...audio.connected].at(-1)).toMatchObject({
      positionX: { value: expect.closeTo(90) },
      positionZ: { value: expect.closeTo(10) },
    })
  })

  test("it follows its volume, the engine's, its place and the listener, after a rest", async () => {
    const { k, audio, loaded, frame } = await startEngine(name)
    k.loadSound("hum", new ArrayBuffer(8))
    await loaded()
    const plain = k.sound("hum", { loop: true })
    const gain = [...audio.connected].at(-1)
    const at = k.vec2(1, 1)
    k.listenFrom(k.vec2(0, 0), { near: 1 })
    k.sound("hum", { at, loop: true })
    const panner = [...audio.connected].at(-1)
    const changes: [change: () => unknown, volume: number, x: number, z: number][] = [
      [() => {}, 1, 1, 1],
      [() => (plain.volume = 0.5), 0.5, 1, 1],
      [() => (name === "kaboom" ? k.volume(0.5) : Reflect.get(k, "setVolume")(0.5)), 0.25, 1, 1],
      [() => (at.x = 2), 0.25, 2, 1],
      [() => (at.y = 3), 0.25, 2, 3],
      [() => k.listenFrom(k.vec2(0, 1), { near: 2 }), 0.25, 1, 1],
    ]
    for (const [change, volume, x, z] of changes) {
      frame()
      change()
      frame()
      expect(gain).toMatchObject({ gain: { value: volume } })
      expect(panner).toMatchObject({ positionX: { value: x }, positionZ: { value: z } })
    }
  })

  test("a click does not undo the silence of debug.paused", async () => {
    const { k, audio, window } = await startEngine(name)
    k.debug.paused = true
    window.send("pointerdown")
    expect(audio.state).toBe("suspended")
  })

  test("bad values are refused at the call, and nothing plays", async () => {
    const { k, audio, loaded } = await startEngine(name)
    k.loadSound("hum", new ArrayBuffer(8))
    await loaded()
    expect(() => k.sound("hmm")).toThrow('"hmm"')
    expect(() => k.sound("hum", { volume: -1 })).toThrow("volume")
    expect(() => k.sound("hum", { speed: 0 })).toThrow("speed")
    expect(() => k.sound("hum", { delay: Number.NaN })).toThrow("delay")
    expect(() => k.sound("hum", { at: k.add([]) as never })).toThrow("x")
    expect(() => k.sound("hum", { loop: { start: 2, end: 1 } })).toThrow("loop.end")
    expect(() => k.listenFrom(k.vec2(0, 0), { near: 0 })).toThrow("near")
    expect(audio.playing.size).toBe(0)

    const sound = k.sound("hum", { volume: 0.5 })
    expect(() => {
      sound.volume = Number.NaN
    }).toThrow("volume")
    expect(sound.volume).toBe(0.5)
  })
})
