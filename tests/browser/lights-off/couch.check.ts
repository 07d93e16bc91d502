import { expect, test } from "vitest"
import { screenshot, useSite } from "../../support/site.ts"
import { ALL_WON, BOY, GIRL, hold, openLevel, stopTime } from "./helpers.ts"

const visit = useSite()

/** Two gamepads at rest, which the test moves through `pads`. */
function plugInGamepads() {
  const pads = [0, 1].map((index) => ({ index, id: "pad", axes: [0, 0, 0, 0], buttons: [] }))
  Object.assign(window, { pads })
  Object.assign(navigator, { getGamepads: () => pads })
}

test("two players have their own keys and gamepads, stay on screen however far apart, and win together", async () => {
  const page = await visit("/lights-off/", { stored: ALL_WON, before: plugInGamepads })
  await openLevel(page, "Two players", "Under the Roof")
  await stopTime(page)
  const xs = () => page.evaluate<[number, number]>(`[${BOY}.body.x, ${GIRL}.body.x]`)
  const [start] = await xs()
  await hold(page, ["ArrowRight"], `${GIRL}.body.x > ${start + 60}`)
  expect((await xs())[0]).toBe(start)
  await hold(page, ["KeyA"], `${BOY}.body.x < ${start - 40}`)
  expect((await xs())[1]).toBeGreaterThan(start + 60)
  await page.evaluate(`{
    const { x, y } = session.escape.doors.find((door) => !door.golden).box
    ${GIRL}.body.teleport({ x: x - 48, y })
  }`)
  await hold(page, ["KeyE"], `${GIRL}.body.grounded`)
  expect(await page.locator(".prompt:visible").textContent()).toBe("EnterOpen")
  await hold(page, ["Enter"], `!session.escape.doorInReach(${GIRL})`)

  await page.evaluate("pads[0].axes = [0, 0, 0, -1]; pads[1].axes = [1, 0, 0, 1]")
  await hold(page, [], `${BOY}.body.x > ${start}`)
  expect(await page.evaluate(`[${BOY}.beam.aim, ${GIRL}.beam.aim]`)).toEqual([Math.PI / 2, -Math.PI / 2])
  await page.evaluate("for (const pad of pads) pad.axes = [0, 0, 0, 0]")

  // They jump to opposite corners of the largest level, and both are in view in every frame that follows.
  const inView = await page.evaluate<boolean[]>(`{
    ${GIRL}.body.teleport(session.escape.exit)
    ${BOY}.body.teleport({ x: 3.5 * 48, y: ${BOY}.body.y })
    const frames = []
    const shown = ({ x, y }) => x > 30 && x < 1250 && y > 60 && y < 690
    stepUntil(() => frames.push(view.children.every((child) => shown(view.camera.toScreen(child)))) === 30)
    frames
  }`)
  expect(inView).toEqual(Array(30).fill(true))
  expect(await page.evaluate("view.camera.zoom")).toBeLessThan(0.3)

  await page.evaluate(`${BOY}.battery.value = 0.01`)
  await hold(page, [], `${BOY}.dark`)
  expect(await page.locator(".tag:visible").allTextContents()).toEqual(["Boy: no light", "Girl: at the exit"])
  await page.evaluate("letTimeRun()")
  await screenshot(page, "lights-off-far-apart")
  expect(await page.evaluate("session.escape.outcome")).toBe("playing")
  await page.evaluate(`${BOY}.body.teleport(session.escape.exit)`)
  await page.getByText("You found the way out").waitFor()
})
