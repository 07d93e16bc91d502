import { fileURLToPath } from "node:url"
import type { Page } from "playwright-core"
import type * as Director from "./director.ts"

type Cues = typeof Director
export type Cue = <Name extends keyof Cues>(
  name: Name,
  ...args: Parameters<Cues[Name]>
) => Promise<ReturnType<Cues[Name]>>

/** The address at which the development server has a module of this folder. */
export const served = (file: string): string => `/@fs/${fileURLToPath(new URL(file, import.meta.url))}`

/** To run before the page's own scripts. From a level's start, a frame passes only when `drawFrame` is called. */
export function holdTime(): void {
  const request = requestAnimationFrame
  const waiting: FrameRequestCallback[] = []
  let now = 0
  window.requestAnimationFrame = (callback) => {
    if ("scene" in window) return waiting.push(callback)
    return request((time) => {
      // Stepped time runs ahead of real time, and must not go back once it is released.
      now = Math.max(time, now + 1)
      callback(now)
    })
  }
  Reflect.set(window, "drawFrame", (seconds: number) => {
    now += seconds * 1000
    for (const callback of waiting.splice(0)) callback(now)
  })
  performance.setResourceTimingBufferSize(5000)
}

/** Waits for a level to open, and gives a way to call the director's functions in its page. */
export async function directorOf(page: Page): Promise<Cue> {
  await page.waitForFunction("Boolean(window.scene)", undefined, { polling: 25, timeout: 120_000 })
  // Each level has its own copy of the module.
  await page.evaluate(
    `import("${served("director.ts")}?level=" + mission.setup.level).then((module) => { window.director = module })`,
  )
  return (name, ...args) => page.evaluate(`director.${name}(...${JSON.stringify(args)})`)
}
