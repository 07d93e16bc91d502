import { expect, test } from "vitest"
import { STANDARD_CUBE } from "../../../examples/cube-bridge/rules/bridge.ts"
import { expectInPage, screenshot, useSite } from "../../support/site.ts"
import { holdUntil, item, onScreen, pressEnterToStart, SOME_WINS, someTicks } from "./helpers.ts"

const visit = useSite()
const AT = "bridge.run.cube.at"
const MADE = "bridge.run.made.size"

test("the first course is won with clicks, keys and every form control, and the best time is kept", async () => {
  const page = await visit("/cube-bridge/")
  await page.getByText("A platform under the cursor").waitFor()
  await screenshot(page, "cube-bridge-title")
  await item(page, "Start").click()
  await page.getByText("Best: none yet").waitFor()

  // Nothing works until the box is checked.
  await page.mouse.click(640, 300)
  await page.keyboard.press("ArrowUp", { delay: 50 })
  expect(await page.evaluate(`[${MADE}, ${AT}.z, bridge.run.time]`)).toEqual([0, 0, 0])

  // After each control, an arrow key moves the cube and leaves the control alone, and there is no platform.
  const arrowsStillMove = async (key: string, axis: "x" | "z", way: number) => {
    const state = `({ ...bridge.settings, running: bridge.running, made: ${MADE} })`
    const before = await page.evaluate<object>(state)
    const from = await page.evaluate<number>(`${AT}.${axis}`)
    await holdUntil(page, key, `${AT}.${axis} !== ${from}`)
    await someTicks(page)
    expect(Math.sign((await page.evaluate<number>(`${AT}.${axis}`)) - from)).toBe(way)
    expect(await page.evaluate(state)).toEqual({ ...before, running: true, made: 0 })
  }
  await page.getByLabel("Stopped: check to start").click()
  await page.getByLabel("Running: uncheck to reset").waitFor()
  await arrowsStillMove("ArrowLeft", "x", -1)

  await item(page, "Spin cube").click()
  await page.waitForFunction("bridge.spin > 0")
  await arrowsStillMove("ArrowRight", "x", 1)

  const hue = await page.evaluate("bridge.settings.hue")
  await item(page, "Random colour").click()
  await expectInPage(page, "bridge.settings.hue").not.toBe(hue)
  await arrowsStillMove("ArrowDown", "z", -1)

  await page.getByLabel("Size").click({ position: { x: 170, y: 8 } })
  await expectInPage(page, "bridge.run.cube.size").toBeGreaterThan(1.4)
  await arrowsStillMove("ArrowLeft", "x", -1)

  // The open list is the browser's own, and is worked with its keys.
  await page.getByLabel("Step").click()
  await page.keyboard.press("End")
  await page.keyboard.press("Enter")
  await expectInPage(page, "bridge.settings.step").toBe("long")
  await arrowsStillMove("ArrowUp", "z", 1)

  // A right click builds ahead of the cube wherever the cursor is, and a left click under the cursor.
  const { x, z } = await page.evaluate<{ x: number; z: number }>(AT)
  await page.mouse.click(1100, 500, { button: "right" })
  await expectInPage(page, "[...bridge.run.made].map(({ data }) => data.min.x + 1.2)").toEqual([
    expect.closeTo(x),
  ])
  await page.waitForFunction(`Math.abs(view.camera.eye.z + 8.5 - ${z}) < 0.02`)
  const path = Array.from({ length: 13 }, (_, index) => ({ x, y: 0, z: 3.85 + 2.65 * index }))
  for (const spot of await onScreen(page, path)) await page.mouse.click(spot.x, spot.y)
  await expectInPage(page, MADE).toBe(14)

  await page.keyboard.press("KeyQ")
  await page.waitForFunction(`${AT}.y > 0`)
  await holdUntil(page, "ArrowUp", "bridge.won")
  expect(await page.evaluate(`[${AT}, bridge.deaths, ${MADE}]`)).toEqual([{ x: 0, y: 0, z: 0 }, 0, 0])
  await item(page, "On to Thrift").waitFor()
  await screenshot(page, "cube-bridge-won")

  const best = `Best: ${await page.evaluate("bridge.best.time.toFixed(2)")} s`
  await page.reload()
  await item(page, "Courses").click()
  expect(await item(page, "Thrift").isEnabled()).toBe(true)
  expect(await item(page, "Stairway").isEnabled()).toBe(false)
  await item(page, "The Gap").click()
  const corner = await page.getByText(best).boundingBox()
  expect(corner).toMatchObject({ x: expect.closeTo(30, -2), y: expect.closeTo(660, -2) })
})

test("Escape or a loss of focus pauses; a fall is counted; time runs out, and the run starts over", async () => {
  const page = await visit("/cube-bridge/", { stored: SOME_WINS })
  await pressEnterToStart(page)
  await page.getByText("Platforms left: 5").waitFor()
  await page.keyboard.press("Enter")
  await page.keyboard.down("ArrowLeft")
  await page.getByText("Deaths: 1").waitFor()

  await page.evaluate("window.dispatchEvent(new Event('blur'))")
  await item(page, "Resume").waitFor()
  const [time, at] = await page.evaluate<[number, object]>(`[bridge.run.time, ${AT}]`)
  await page.mouse.click(1100, 400, { delay: 100 })
  expect(await page.evaluate("bridge.run.time")).toBe(time)

  // Enter resumes without resetting the clock, no key is stuck, and the click in the pause made nothing.
  await page.keyboard.press("Enter")
  await page.waitForFunction(`bridge.run.time > ${time} + 0.1`)
  expect(await page.evaluate(`[${AT}.x, ${MADE}]`)).toEqual([(at as { x: number }).x, 0])
  await page.keyboard.press("Escape")
  await item(page, "Resume").click()

  // A jump pressed just too late must not dismiss the banner unread.
  await page.evaluate("while (bridge.run.time < 59.9) bridge.tick({})")
  await page.evaluate(`new Promise(function look(done) {
    if (!bridge.run.timeIsUp) return requestAnimationFrame(() => look(done))
    for (const type of ["keydown", "keyup"])
      document.activeElement.dispatchEvent(new KeyboardEvent(type, { code: "Space", key: " ", bubbles: true }))
    done()
  })`)
  await page.getByText("Time is up").waitFor()
  await page.keyboard.press("Enter")
  await page.getByLabel("Stopped: check to start").waitFor()
  expect(await page.evaluate("bridge.run.time")).toBe(0)

  // Between runs, someone who tabs to the slider can work it with the arrows.
  await page.getByLabel("Stopped: check to start").press("Tab")
  await page.keyboard.press("ArrowRight")
  await expectInPage(page, "bridge.run.cube.size").toBe(1.1)
})

test("it fits a phone, where one thumb steers and the other builds", async () => {
  const page = await visit("/cube-bridge/", {
    viewport: { width: 844, height: 360 },
    hasTouch: true,
    isMobile: true,
  })
  await item(page, "Start").tap()
  await page.getByLabel("Stopped: check to start").tap()
  await page.waitForFunction("bridge.running")

  const screen = await page.context().newCDPSession(page)
  const finger = (x: number, y: number, id: number) => ({ x: 102 + x / 2, y: y / 2, id })
  const onStick = finger(150, 420, 1)
  await screen.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [onStick] })
  await screen.send("Input.dispatchTouchEvent", {
    type: "touchStart",
    touchPoints: [onStick, finger(640, 330, 2)],
  })
  await page.waitForFunction(`${AT}.z > 0`)
  await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] })
  await expectInPage(page, MADE).toBe(1)
})

test("a gamepad alone starts, steers, jumps, builds, changes the cube and pauses", async () => {
  const page = await visit("/cube-bridge/", {
    before: () => {
      const buttons = Array.from({ length: 17 }, () => ({ pressed: false }))
      const pad = { index: 0, id: "stand-in", mapping: "standard", axes: [0, 0, 0, 0], buttons }
      navigator.getGamepads = () => [pad as unknown as Gamepad]
      Object.assign(window, { pad })
    },
  })
  const PAD = { south: 0, west: 2, north: 3, r1: 5, l2: 6, start: 9, l3: 10, r3: 11 }
  const press = (button: keyof typeof PAD) =>
    page.evaluate(`(async () => {
      for (const pressed of [true, false]) {
        pad.buttons[${PAD[button]}].pressed = pressed
        await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))
      }
    })()`)

  await item(page, "Start").waitFor()
  await press("south")
  await page.waitForFunction("window.bridge")
  for (const button of ["north", "west", "r1", "l2", "r3"] as const) await press(button)
  await expectInPage(page, `({ ...bridge.settings, running: bridge.running, made: ${MADE} })`).toMatchObject({
    running: true,
    made: 1,
    size: 1.5,
    step: "medium",
    hue: expect.toSatisfy((hue) => hue !== STANDARD_CUBE.hue),
  })
  await Promise.all([page.waitForFunction("bridge.spin > 0"), press("l3")])
  await Promise.all([page.waitForFunction(`${AT}.y > 0`), press("south")])
  await page.evaluate("pad.axes = [0.6, -0.6, 0, 0]")
  await page.waitForFunction(`${AT}.x > 0 && ${AT}.z > 0`)
  await page.evaluate("pad.axes = [0, 0, 0, 0]")

  await press("start")
  await item(page, "Resume").waitFor()
  await press("south")
  await someTicks(page)
})
