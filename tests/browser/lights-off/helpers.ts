import { readFileSync } from "node:fs"
import type { Page } from "playwright-core"
import { LEVELS } from "../../../examples/lights-off/content/levels.ts"
import { NO_PROGRESS, type Progress } from "../../../examples/lights-off/rules/progress.ts"
import { pixels } from "../../support/site.ts"

const KEY = "wickwork.lights-off.progress"

/** Storage in which two levels have been won, and there are 47 coins to spend. */
export const TWO_WINS = { [KEY]: readFileSync(new URL("fixtures/progress-1.json", import.meta.url), "utf8") }

const best = Object.fromEntries(LEVELS.map(({ id }) => [id, { score: 1000, seconds: 60 }]))
export const ALL_WON = {
  [KEY]: JSON.stringify({ version: 1, data: { ...NO_PROGRESS, best } satisfies Progress }),
}

export const BOY = "session.escape.players[0]"
export const GIRL = "session.escape.players[1]"

export const item = (page: Page, name: string) => page.getByRole("button", { name })

/** Does something that starts a level, and waits until it has. */
export async function starting(page: Page, action: () => Promise<void>): Promise<void> {
  await page.evaluate("window.lastSession = window.session")
  await action()
  await page.waitForFunction("window.session !== lastSession")
}

export async function openLevel(page: Page, menu: "Levels" | "Two players", name: string): Promise<void> {
  await item(page, menu).click()
  await starting(page, () => item(page, name).click())
}

interface Stepped {
  /** Runs frames of a sixtieth of a second at once, until the condition holds. */
  stepUntil(condition: () => boolean): void
  letTimeRun(): void
}

/** From now on frames run only when asked for, so that a busy machine cannot spoil the timing of a jump. */
export function stopTime(page: Page): Promise<void> {
  return page.evaluate(
    () =>
      new Promise<void>((stopped) => {
        const real = window.requestAnimationFrame.bind(window)
        let waiting: FrameRequestCallback[] = []
        let time = 0
        window.requestAnimationFrame = (callback) => {
          time ||= performance.now()
          stopped()
          return waiting.push(callback)
        }
        const step = () => {
          const due = waiting
          waiting = []
          time += 1000 / 60
          for (const callback of due) callback(time)
        }
        Object.assign(window, {
          stepUntil(condition) {
            for (let frames = 0; frames < 600; frames++) {
              step()
              if (condition()) return
            }
            throw new Error(`Ten seconds went by, and still not ${condition}`)
          },
          letTimeRun() {
            step()
            real(() => (window as unknown as Stepped).letTimeRun())
          },
        } satisfies Stepped)
      }),
  )
}

/** With time stopped, holds keys and plays until an expression is true. */
export async function hold(page: Page, keys: readonly string[], until: string): Promise<void> {
  for (const key of keys) await page.keyboard.down(key)
  await page.evaluate(`stepUntil(() => ${until})`)
  for (const key of keys) await page.keyboard.up(key)
}

/** Puts a player's feet on the floor of a tile. */
export async function standAt(page: Page, player: string, column: number, row: number): Promise<void> {
  await page.evaluate(`${player}.body.teleport({ x: ${(column + 0.5) * 48}, y: ${(row + 1) * 48 - 30} })`)
}

/** Waits until the game has played for this much longer. */
export async function after(page: Page, seconds: number): Promise<void> {
  const now = await page.evaluate<number>("session.escape.seconds")
  await page.waitForFunction(`session.escape.seconds > ${now + seconds}`)
}

export function onScreen(page: Page, x: number, y: number): Promise<{ x: number; y: number }> {
  return page.evaluate(`view.camera.toScreen({ x: ${x}, y: ${y} })`)
}

/** How bright the picture is round a point in the world, from 0 to 255. */
export async function brightnessAt(page: Page, x: number, y: number): Promise<number> {
  const at = await onScreen(page, x, y)
  if (at.x < 0 || at.x > 1280 || at.y < 0 || at.y > 720) throw new Error(`${x}, ${y} is off the screen`)
  const colours = (await pixels(page, { x: at.x - 8, y: at.y - 8, width: 16, height: 16 })).filter(
    (_, index) => index % 4 < 3,
  )
  return colours.reduce((sum, value) => sum + value) / colours.length
}
