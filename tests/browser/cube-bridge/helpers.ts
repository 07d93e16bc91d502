import { readFileSync } from "node:fs"
import type { Page } from "playwright-core"
import type { Vector } from "../../../examples/cube-bridge/content/pieces.ts"
import type { ScreenPoint } from "../../../examples/cube-bridge/view/camera.ts"

/** Storage in which The Gap and Keyholes have been won. */
export const SOME_WINS = {
  "wickwork.cube-bridge.progress": readFileSync(
    new URL("../../games/cube-bridge/fixtures/progress-1.json", import.meta.url),
    "utf8",
  ),
}

export const item = (page: Page, name: string) => page.getByRole("button", { name })

export async function pressEnterToStart(page: Page): Promise<void> {
  await item(page, "Start").waitFor()
  await page.keyboard.press("Enter")
  await page.waitForFunction("window.bridge")
}

export function onScreen(page: Page, points: readonly Vector[]): Promise<ScreenPoint[]> {
  return page.evaluate(`${JSON.stringify(points)}.map((point) => view.camera.project(point))`)
}

export async function holdUntil(page: Page, key: string, condition: string): Promise<void> {
  await page.keyboard.down(key)
  await page.waitForFunction(condition)
  await page.keyboard.up(key)
}

/** Waits until the running game has had time to act on whatever came before. */
export async function someTicks(page: Page): Promise<void> {
  await page.waitForFunction(`bridge.run.time > ${await page.evaluate("bridge.run.time")} + 0.05`)
}
