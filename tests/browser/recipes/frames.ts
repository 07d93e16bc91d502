import type { Page } from "playwright-core"

interface Held {
  runFrames(milliseconds: number): void
}

/** Run before a page's own scripts, this makes its frames take next to no time until `play` is called. */
export function holdFrames(): void {
  const waiting: FrameRequestCallback[] = []
  let now = 0
  function frame(length: number): void {
    now += length
    for (const callback of waiting.splice(0)) callback(now)
  }
  window.requestAnimationFrame = (callback) => waiting.push(callback)
  // Kaboom skips a frame of no length.
  setInterval(() => frame(0.001), 30)
  const held: Held = {
    runFrames(milliseconds) {
      for (let left = milliseconds; left > 0; left -= 100) frame(Math.min(left, 100))
    },
  }
  Object.assign(window, held)
}

/** Plays this much of the game at ten frames a second, as fast as the machine can. */
export function play(page: Page, seconds: number): Promise<void> {
  return page.evaluate((milliseconds) => (window as unknown as Held).runFrames(milliseconds), seconds * 1000)
}
