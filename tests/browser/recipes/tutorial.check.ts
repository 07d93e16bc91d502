// Assembles the game from the tutorial's own code blocks, and plays it with the mouse and the keys.
import { readFileSync, symlinkSync } from "node:fs"
import { join } from "node:path"
import type { Page } from "playwright-core"
import { afterAll, expect, test } from "vitest"
import { REPOSITORY, Scratch } from "../../support/scratch.ts"
import { expectInPage, screenshot, serveBuilt, useSite } from "../../support/site.ts"
import { holdFrames, play } from "./frames.ts"

const tutorial = readFileSync(join(REPOSITORY, "docs/tutorial.md"), "utf8")
const blocks = (language: string) =>
  [...tutorial.matchAll(new RegExp(`^\`\`\`${language}\\n(.*?)^\`\`\``, "gms"))].map(([, code = ""]) => code)
const steps = blocks("ts")
/** A `Random` with no seed takes one from here. */
const SEED = "Math.random = () => 0.25"

const folder = new Scratch()
afterAll(() => folder.dispose())
const visit = useSite(() => {
  symlinkSync(join(REPOSITORY, "examples/node_modules"), join(folder.path, "node_modules"))
  const pages = steps.map((_, index) => {
    folder.write(`${index + 1}/main.ts`, [SEED, ...steps.slice(0, index + 1)].join("\n"))
    return folder.write(`${index + 1}/index.html`, blocks("html").join(""))
  })
  const alias = [{ find: /^@wickwork\/(\w+)$/, replacement: join(REPOSITORY, "packages/$1/src/index.ts") }]
  return serveBuilt({ root: folder.path, resolve: { alias } }, pages, join(folder.path, "dist"))
})

// Kaboom makes its functions global by default, and the tests see the game through them.
const started = (page: Page) => expectInPage(page, "window.time?.() > 0 && debug.numFrames() > 5").toBe(true)
const textOf = (page: Page, tag: string) => page.evaluate<string | undefined>(`get("${tag}")[0]?.text`)
const hud = (page: Page) =>
  page.evaluate<string[]>(
    '["nightClock", "meterBar", "powerUsage"].map((widget) => get(widget)[0].inspect()[widget])',
  )

async function open(step = steps.length): Promise<Page> {
  const page = await visit(`${step}/`, { viewport: { width: 960, height: 540 }, before: holdFrames })
  await started(page)
  return page
}

async function reload(page: Page): Promise<void> {
  await page.reload()
  await started(page)
}

test("the game runs after every step", async () => {
  expect(steps).toHaveLength(tutorial.match(/^## \d+\./gm)?.length ?? 0)
  const page = await open(1)
  for (let step = 1; step < steps.length; step++) {
    if (step > 1) await page.goto(new URL(`../${step}/`, page.url()).href)
    await started(page)
    await play(page, 3)
    expect(await page.evaluate('get("text", { recursive: true }).map(({ text }) => text)')).toContain(
      "office",
    )
  }
})

test("a player who looks before shutting a door sees the dawn, and then a second night", async () => {
  const page = await open()
  const doors = [
    { key: "KeyA", x: 190, shut: false },
    { key: "KeyD", x: 770, shut: false },
  ]
  let sightings = 0
  while (!(await textOf(page, "verdict"))) {
    for (const door of doors) {
      await page.mouse.move(door.x, 390)
      await page.mouse.down()
      await play(page, 0.2)
      const seen = await page.evaluate<boolean>(
        'get("stalker").some(({ hidden, pos }) => !hidden && pos.y > 300)',
      )
      if (seen !== door.shut) await page.keyboard.press(door.key)
      door.shut = seen
      if (seen && ++sightings === 2) await screenshot(page, "tutorial")
      await page.mouse.up()
    }
    await play(page, 2.6)
  }
  expect(await textOf(page, "verdict")).toBe("Dawn. You made it.")
  expect(sightings).toBeGreaterThan(2)
  await screenshot(page, "tutorial-won")

  await Promise.all([page.waitForEvent("load"), page.keyboard.press("Enter")])
  await started(page)
  expect(await textOf(page, "number")).toBe("Night 2")
  expect(await hud(page)).toEqual(["00:00", "100/100", "0 of 3"])
})

test("a player who hides behind both doors runs out of power and loses, reload or no reload", async () => {
  async function hide(interrupt: (page: Page) => Promise<void>) {
    const page = await open()
    for (const key of ["KeyA", "KeyD"]) await page.keyboard.press(key)
    // The doors shut in the next frame, so make it one of no length.
    await play(page, 1e-6)
    await play(page, 21.1)
    await interrupt(page)
    expect(await hud(page)).toEqual(["01:24", "35/100", "2 of 3"])
    await play(page, 12.1)
    expect(await hud(page)).toEqual(["02:12", "0/100", "0 of 3"])
    while (!(await textOf(page, "verdict"))) await play(page, 3)
    return page
  }
  const [straight, reloaded] = [await hide(async () => {}), await hide(reload)]
  const verdict = await textOf(straight, "verdict")
  expect(verdict).toMatch(/^It got in at \d:\d\d AM\.$/)
  expect(await textOf(reloaded, "verdict")).toBe(verdict)
  await screenshot(straight, "tutorial-lost")
  await reload(reloaded)
  expect(await hud(reloaded)).toEqual(["00:00", "100/100", "0 of 3"])
})

test("a damaged save starts a new night", async () => {
  const page = await visit(`${steps.length}/`, { stored: { "last-light": "{" }, before: holdFrames })
  await started(page)
  await play(page, 2)
  expect(await page.evaluate('localStorage["last-light.kept-1"]')).toBe("{")
  expect(await page.evaluate('JSON.parse(localStorage["last-light"]).data.night.$kind')).toBe("Night")
})
