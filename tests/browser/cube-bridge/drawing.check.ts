import type { Page } from "playwright-core"
import { expect, test } from "vitest"
import type { Box } from "../../../examples/cube-bridge/content/pieces.ts"
import { SIZES } from "../../../examples/cube-bridge/content/tuning.ts"
import { screenshot, useSite, whileDrawing } from "../../support/site.ts"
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
  const spots = await onScreen(page, points)
  // Only these pixels leave the page: sending whole pictures is slow.
  const colours = await whileDrawing(page, () =>
    page.evaluate((spots) => {
      const copy = new OffscreenCanvas(1280, 720).getContext("2d", { willReadFrequently: true })
      copy?.drawImage(document.querySelector("canvas") as HTMLCanvasElement, 0, 0, 1280, 720)
      return spots.map(({ x, y }) => [...(copy?.getImageData(x, y, 1, 1).data ?? [])])
    }, spots),
  )
  const seen = colours.filter(([red = 0, green = 0, blue = 0]) => blue > red + 20 && red > green + 20).length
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
