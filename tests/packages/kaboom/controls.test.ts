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
