import { describe, expect, test, vi } from "vitest"
import { type Context, ENGINES, type EngineName, startEngine } from "../../support/engines.ts"

async function start(name: EngineName) {
  const engine = await startEngine(name)
  const tap = (code: string): void => {
    engine.window.send("keydown", { code })
    engine.window.send("keyup", { code })
  }
  return { ...engine, tap, controls: engine.k.controls({ jump: ["Space", "PadSouth"] }) }
}

const PAUSES: Record<string, (k: Context, paused: boolean) => void> = {
  "a scale on the scene's clock": (k, paused) => k.sceneClock().setScale("menu", Number(!paused)),
  "a scale on the game clock": (k, paused) => k.gameClock().setScale("menu", Number(!paused)),
  "debug.paused": (k, paused) => Object.assign(k.debug, { paused }),
  "debug.timeScale": (k, paused) => Object.assign(k.debug, { timeScale: Number(!paused) }),
  "a paused root": (k, paused) => Object.assign(k.add([]).parent ?? {}, { paused }),
}

describe.each(ENGINES)("controls on %s", (name) => {
  test.each([24, 144])("each tap reaches exactly one tick at %i fps", async (fps) => {
    const { k, controls, tap, run } = await start(name)
    let presses = 0
    k.onTick(() => {
      presses += Number(controls.take().pressed.jump)
    })
    for (let count = 0; count < 10; count++) {
      tap("Space")
      run(0.09, fps)
    }
    expect(presses).toBe(10)
  })

  test.each(Object.entries(PAUSES))("presses during %s do not go off afterwards", async (_, pause) => {
    const { k, controls, tap, frame } = await start(name)
    pause(k, true)
    frame()
    tap("Space")
    pause(k, false)
    frame()
    expect(controls.take().pressed.jump).toBe(false)

    pause(k, true)
    frame()
    pause(k, false)
    tap("Space")
    frame()
    expect(controls.take().pressed.jump).toBe(true)
  })

  test("a pause menu that ticks on the game clock misses no press", async () => {
    const { k, controls, tap, run } = await start(name)
    k.sceneClock().setScale("menu", 0)
    let presses = 0
    const menu = () => {
      presses += Number(controls.take().pressed.jump)
    }
    k.onTick(menu, { clock: k.gameClock() })
    for (let count = 0; count < 10; count++) {
      tap("Space")
      run(0.05, 144)
    }
    expect(presses).toBe(10)
  })

  test("the gamepad button that ends a pause is held, but is not a press", async () => {
    const { k, controls, frame } = await start(name)
    k.sceneClock().setScale("menu", 0)
    frame()
    vi.spyOn(navigator, "getGamepads").mockReturnValue([{ buttons: [{ pressed: true }], axes: [] } as never])
    k.sceneClock().clearScale("menu")
    expect(controls.take()).toMatchObject({ down: { jump: true }, pressed: { jump: false } })
  })

  test("a snapshot that is kept stays as it was", async () => {
    const { k, controls, window } = await start(name)
    const point = (type: string, clientX: number, buttons: number) => () =>
      window.send(type, { target: k.canvas, pointerId: 1, clientX, clientY: 5, buttons })
    const key = (type: string) => () => window.send(type, { code: "Space" })
    const steps = [key("keydown"), point("pointerdown", 10, 1), point("pointerup", 20, 0), key("keyup")]
    const kept = steps.flatMap((step) => {
      step()
      return [controls.take(), controls.take()]
    })
    const rows = kept.map(({ down, pressed, released, pointer, taps, holds }) =>
      [down.jump, pressed.jump, released.jump, pointer.x, taps.length, holds.length].map(Number),
    )
    expect(rows).toEqual([
      [1, 1, 0, 0, 0, 0],
      [1, 0, 0, 0, 0, 0],
      [1, 0, 0, 10, 1, 1],
      [1, 0, 0, 10, 0, 1],
      [1, 0, 0, 20, 0, 0],
      [1, 0, 0, 20, 0, 0],
      [0, 0, 1, 20, 0, 0],
      [0, 0, 0, 20, 0, 0],
    ])
  })

  test("what a game writes on a snapshot does not reach the next", async () => {
    const { controls } = await start(name)
    const first = controls.take()
    const atRest = structuredClone(first)
    Object.assign(first, { tick: 1 })
    Object.assign(first.down, { jump: true })
    Object.assign(first.pointer, { x: 9 })
    Object.assign(first.taps, [first.pointer])
    expect(controls.take()).toEqual(atRest)
  })

  test("gamepads are asked for once a frame, and each controls has its own pad and misses no press", async () => {
    const { k, controls, frame } = await start(name)
    const second = k.controls({ jump: ["PadSouth"] }, { gamepad: 1 })
    const pad = (pressed: boolean) => ({ buttons: [{ pressed }], axes: [] }) as never
    const asked = vi.fn(() => [pad(true), pad(false)])
    // The engine keeps its own navigator, so only the plugin asks this one.
    Object.assign(globalThis, { navigator: { getGamepads: asked } })
    const presses = () => [controls, second].map((each) => each.take().pressed.jump)
    const seen: boolean[][] = []
    const watch = k.onUpdate(() => void seen.push(presses()))
    frame()
    asked.mockReturnValue([pad(true), pad(true)])
    frame()
    expect(seen).toEqual([
      [true, false],
      [false, true],
    ])
    expect(asked).toHaveBeenCalledTimes(2)

    watch.cancel()
    k.debug.paused = true
    for (const isDown of [false, true, false]) {
      asked.mockReturnValue([pad(isDown)])
      frame()
    }
    expect(presses()).toEqual([true, false])
  })

  test("cancelled controls are at rest", async () => {
    const { controls, tap } = await start(name)
    tap("Space")
    const pad = { buttons: [{ pressed: true }], axes: [1, 0] }
    vi.spyOn(navigator, "getGamepads").mockReturnValue([pad as never])
    controls.cancel()
    expect(controls.take()).toMatchObject({ down: { jump: false }, leftStick: { x: 0, y: 0 } })
  })

  test("a code that nothing sends is refused by name", async () => {
    const { k } = await start(name)
    for (const code of ["w", "W", "space", "Left", "Shift", "Esc", "Keyw", "PadA", "Mouse1"]) {
      expect(() => k.controls({ jump: [code] }), code).toThrow(`jump is bound to "${code}"`)
    }
    const known = "KeyW Digit1 Numpad0 NumpadAdd F12 ShiftLeft BracketRight Escape Backquote IntlBackslash"
    expect(() => k.controls({ jump: known.split(" ") })).not.toThrow()
    expect(() => k.controls({ jump: "Space" as never })).toThrow("a list")
    expect(() => k.controls({}, { deadZone: 1 })).toThrow("deadZone")
  })
})
