import type { Page } from "playwright-core"
import { expect, test } from "vitest"
import type { Box } from "../../../examples/cube-bridge/content/pieces.ts"
import { SIZES } from "../../../examples/cube-bridge/content/tuning.ts"
import { pixels, screenshot, useSite } from "../../support/site.ts"
import { onScreen, pressEnterToStart } from "./helpers.ts"

const visit = useSite()

/** Of some points all over the cube's front and top, clear of its eyes and mouth, the share that is purple. */
async function shareOfCubeSeen(page: Page): Promise<number> {
  const { min, max } = await page.evaluate<Box>("bridge.run.cube.box")
  const size = max.x - min.x
  const points = [0.08, 0.5, 0.92].flatMap((across) => {
    const x = min.x + across * size
    return [
      { x, y: min.y + 0.09 * size, z: min.z },
      { x, y: min.y + 0.92 * size, z: min.z },
      { x, y: max.y, z: min.z + 0.8 * size },
    ]
  })
  const area = { x: 530, y: 310, width: 220, height: 260 }
  const picture = await pixels(page, area)
  let seen = 0
  for (const point of points) {
    const { x, y } = await onScreen(page, point)
    const index = 4 * ((Math.floor(y) - area.y) * area.width + Math.floor(x) - area.x)
    const [red = 0, green = 0, blue = 0] = picture.slice(index, index + 3)
    if (blue > red + 20 && red > green + 20) seen++
  }
  return seen / points.length
}

test("at its smallest and its largest, the cube is never drawn behind what it stands on", async () => {
  const page = await visit("/cube-bridge/")
  await pressEnterToStart(page)
  // The test ticks the rules itself, so that a slow machine cannot let a platform crumble.
  await page.evaluate("window.tick = bridge.tick.bind(bridge); bridge.tick = () => []")

  for (const size of [SIZES.min, SIZES.max]) {
    await page.evaluate(`tick({ running: false, size: ${size} })`)
    await page.evaluate("tick({ running: true, build: [{ x: 0, z: 3.5 }, { x: 0.8, z: 5.4 }] })")
    // At a far edge, the platform's middle is nearer than the cube's, which a sort by distance would get wrong.
    for (const z of [2.2, 4.6]) {
      await page.evaluate(`while (bridge.run.cube.at.z < ${z}) tick({ z: 1 })`)
      await page.evaluate("view.beforeTick(); view.camera.approach(bridge.run.cube.at, 1)")
      expect(await page.evaluate("[bridge.run.cube.grounded, bridge.run.cube.size]")).toEqual([true, size])
      expect(await shareOfCubeSeen(page), `size ${size} at ${z}`).toBe(1)
    }
    await screenshot(page, `cube-bridge-size-${size}`)
  }
})
