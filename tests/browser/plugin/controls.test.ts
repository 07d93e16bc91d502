import { beforeAll, beforeEach, describe, expect, test } from "vitest"
import { ENGINES } from "../../support/engines.ts"
import { type Game, usePluginPage } from "./plugin-page.ts"

const start = usePluginPage()

/** Starts a new scene with controls. */
function listen({ inPage }: Game): Promise<void> {
  return inPage.evaluate((fixture) => {
    const { k, frame } = fixture
    k.scene("play", () => {
      fixture.controls = k.controls({
        up: ["KeyW", "StickUp"],
        jump: ["Space", "PadSouth"],
        fire: ["MouseLeft"],
        aim: ["MouseRight"],
      })
    })
    k.go("play")
    frame()
  })
}

/** Runs a frame and takes a snapshot, with the actions as lists of names. */
async function take({ inPage }: Game) {
  const input = await inPage.evaluate(({ frame, controls }) => {
    frame()
    return controls.take()
  })
  const names = (actions: Record<string, boolean>) => Object.keys(actions).filter((name) => actions[name])
  return { ...input, down: names(input.down), pressed: names(input.pressed), released: names(input.released) }
}

const near = (x: number, y: number) => ({ x: expect.closeTo(x, 0), y: expect.closeTo(y, 0) })

describe.each(ENGINES)("controls on %s", (engine) => {
  let game: Game
  beforeAll(async () => {
    game = await start(engine)
  })
  beforeEach(async () => {
    await game.inPage.evaluate(({ k }) => k.canvas.focus())
    await listen(game)
  })

  test("a key is pressed, held through its repeats, and released", async () => {
    await game.page.keyboard.down("KeyW")
    expect(await take(game)).toMatchObject({ down: ["up"], pressed: ["up"], released: [] })
    await game.page.keyboard.down("KeyW")
    expect(await take(game)).toMatchObject({ down: ["up"], pressed: [], released: [] })
    await game.page.keyboard.up("KeyW")
    expect(await take(game)).toMatchObject({ down: [], pressed: [], released: ["up"] })
  })

  test("keys go by position, as on AZERTY", async () => {
    const devtools = await game.page.context().newCDPSession(game.page)
    const tap = async (code: string, key: string) => {
      for (const type of ["keyDown", "keyUp"] as const)
        await devtools.send("Input.dispatchKeyEvent", { type, code, key })
    }
    await tap("KeyZ", "w")
    expect((await take(game)).pressed).toEqual([])
    await tap("KeyW", "z")
    expect((await take(game)).pressed).toEqual(["up"])
  })

  test("a browser's shortcut is not play, unless the game binds that modifier", async () => {
    await game.page.keyboard.press("Control+Space")
    expect(await take(game)).toMatchObject({ down: [], pressed: [] })
    await game.page.keyboard.press("Space")
    expect((await take(game)).pressed).toEqual(["jump"])

    await game.inPage.evaluate((fixture) => {
      fixture.controls = fixture.k.controls({ up: ["ControlLeft"], jump: ["Space"], fire: [], aim: [] })
    })
    await game.page.keyboard.press("Control+Space")
    expect((await take(game)).pressed).toEqual(["up", "jump"])
  })

  test("a tap and a click inside one frame are seen once", async () => {
    await game.page.keyboard.press("Space")
    await game.page.mouse.click(30, 40)
    const both = ["jump", "fire"]
    expect(await take(game)).toMatchObject({ down: both, pressed: both, taps: [near(30, 40)], holds: [] })
    expect(await take(game)).toMatchObject({ down: [], pressed: [], released: both, taps: [] })
  })

  test("a key held through a change of scene is still down, and is not a new press", async () => {
    await game.page.keyboard.down("KeyW")
    await game.page.keyboard.down("Space")
    await listen(game)
    expect(await take(game)).toMatchObject({ down: ["up", "jump"], pressed: [] })
    await game.page.keyboard.up("KeyW")
    await game.page.keyboard.up("Space")
    await listen(game)
    expect((await take(game)).down).toEqual([])
  })

  test("a held key is let go when the window loses focus", async () => {
    await game.page.keyboard.down("KeyW")
    await take(game)
    const elsewhere = await game.page.evaluateHandle(() => {
      const iframe = document.body.appendChild(document.createElement("iframe"))
      iframe.contentWindow?.focus()
      return iframe
    })
    await game.page.keyboard.up("KeyW")
    expect(await take(game)).toMatchObject({ down: [], released: ["up"] })
    await listen(game)
    expect((await take(game)).down).toEqual([])
    await elsewhere.evaluate((iframe) => iframe.remove())
  })

  test("a drag is followed, and ends when it is released outside the canvas", async () => {
    const { mouse } = game.page
    await mouse.move(50, 50)
    await mouse.down()
    await mouse.down({ button: "right" })
    await mouse.move(350, 250)
    const holds = [{ ...near(350, 250), from: near(50, 50) }]
    expect(await take(game)).toMatchObject({ down: ["fire", "aim"], taps: [near(50, 50)], holds })
    await mouse.up({ button: "right" })
    await mouse.up()
    expect(await take(game)).toMatchObject({ down: [], released: ["fire", "aim"], holds: [] })
    await mouse.click(350, 250)
    expect(await take(game)).toMatchObject({ pressed: [], taps: [] })
  })

  test("two fingers are two holds, and a cancelled touch lets go", async () => {
    const devtools = await game.page.context().newCDPSession(game.page)
    const touchPoints = [
      { id: 1, x: 20, y: 30 },
      { id: 2, x: 120, y: 90 },
    ]
    await devtools.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints })
    const places = [near(20, 30), near(120, 90)]
    expect(await take(game)).toMatchObject({ down: ["fire"], taps: places, holds: places })
    await devtools.send("Input.dispatchTouchEvent", { type: "touchCancel", touchPoints: [] })
    expect(await take(game)).toMatchObject({ down: [], holds: [], pointer: near(120, 90) })
  })

  test.each(["page", "web component"])("typing in a field of the %s is not play", async (where) => {
    const field = await game.page.evaluateHandle((isShadowed) => {
      const host = document.body.appendChild(document.createElement("div"))
      const input = document.createElement("input")
      host.style.cssText = "position: fixed; right: 0; bottom: 0"
      ;(isShadowed ? host.attachShadow({ mode: "open" }) : host).append(input)
      input.focus()
      return input
    }, where !== "page")
    await game.page.keyboard.type("w w")
    expect([await field.inputValue(), (await take(game)).pressed]).toEqual(["w w", []])

    // A slider keeps the focus after use, and has no need of letters.
    await field.evaluate((input) => input.setAttribute("type", "range"))
    await game.page.keyboard.press("KeyW")
    expect((await take(game)).pressed).toEqual(["up"])
    await field.evaluate((input) => input.remove())
  })

  test("presses during a pause do not go off afterwards, and a key still held is down", async () => {
    await game.inPage.evaluate(({ k }) => void Object.assign(k.debug, { paused: true }))
    await game.page.mouse.click(30, 40)
    await game.page.keyboard.down("KeyW")
    await game.inPage.evaluate(({ k }) => void Object.assign(k.debug, { paused: false }))
    expect(await take(game)).toMatchObject({ down: ["up"], pressed: [], taps: [] })
    await game.page.keyboard.up("KeyW")
  })

  test("a gamepad has a round dead zone, and lets go when it is unplugged", async () => {
    const plugIn = (axes?: number[], pressed = false) =>
      game.page.evaluate(
        (pad) => {
          navigator.getGamepads = () => [null, pad as Gamepad | null]
        },
        axes ? { index: 1, id: "stand-in", axes, buttons: [{ pressed }] } : null,
      )
    const rest = { x: 0, y: 0 }
    await plugIn([0.1, -0.15, -0.19, 0])
    expect(await take(game)).toMatchObject({ down: [], leftStick: rest, rightStick: rest })
    await plugIn([0, -0.8, 1, 1], true)
    expect(await take(game)).toMatchObject({
      pressed: ["up", "jump"],
      leftStick: { x: 0, y: expect.closeTo(-0.75) },
      rightStick: { x: expect.closeTo(Math.SQRT1_2), y: expect.closeTo(Math.SQRT1_2) },
    })
    await plugIn()
    await game.page.evaluate(() => {
      window.dispatchEvent(Object.assign(new Event("gamepaddisconnected"), { gamepad: { index: 1 } }))
    })
    expect(await take(game)).toMatchObject({ down: [], released: ["up", "jump"], leftStick: rest })
  })

  test("clicks work with the cursor locked", async () => {
    await game.page.mouse.click(30, 40)
    await game.inPage.evaluate(({ k }) => k.canvas.requestPointerLock())
    await take(game)
    await game.page.mouse.down()
    expect((await take(game)).pressed).toEqual(["fire"])
    await game.page.mouse.up()
    await game.page.evaluate(() => document.exitPointerLock())
  })
})

// A square game in a 400 by 300 window, and what the window's 80, 60 and 140, 180 are in it.
describe.each([
  { fit: { letterbox: true }, clicked: near(10, 20), touched: near(30, 60) },
  { fit: { stretch: true }, clicked: near(20, 20), touched: near(35, 60) },
  { fit: { scale: 2, pixelDensity: 2 }, clicked: near(40, 30), touched: near(70, 90) },
])("with $fit", ({ fit, clicked, touched }) => {
  test.each(ENGINES)("mouse and touch are in the game's coordinates on %s", async (engine) => {
    const game = await start(engine, { width: 100, height: 100, ...fit })
    await listen(game)
    await game.page.touchscreen.tap(140, 180)
    expect(await take(game)).toMatchObject({ pointer: touched, taps: [touched] })
    await game.page.mouse.click(80, 60)
    expect(await take(game)).toMatchObject({ pointer: clicked, taps: [clicked] })

    // Over a cover the engine still has the pointer where a stretched game would have it now.
    await game.page.evaluate(() => {
      document.body.appendChild(document.createElement("div")).style.cssText =
        "position: fixed; inset: 0 340px 0 0"
    })
    await game.page.mouse.move(40, 60)
    await take(game)
    await game.page.mouse.click(80, 60)
    expect(await take(game)).toMatchObject({ taps: [clicked] })
  })
})
