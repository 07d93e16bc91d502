// Runs the built recipes page from under a path. The checks named *-recipe play the other Kaboom recipes in depth.
import { existsSync, readdirSync, readFileSync } from "node:fs"
import { join } from "node:path"
import type { Page } from "playwright-core"
import { afterAll, expect, test } from "vitest"
import { nameOf, RECIPES } from "../../../examples/recipes/page/catalogue.ts"
import { REPOSITORY, Scratch, tool } from "../../support/scratch.ts"
import { expectInPage, screenshot, serveBuilt, useSite, type VisitOptions } from "../../support/site.ts"
import { holdFrames, play } from "./frames.ts"

const root = join(REPOSITORY, "examples")
const built = new Scratch()
afterAll(() => built.dispose())
const visit = useSite(() =>
  serveBuilt({ root, resolve: { tsconfigPaths: true } }, [join(root, "recipes/index.html")], built.path),
)

/** Text that only an engine's own code holds. */
const ENGINES = { kaboom: "loadBean", phaser: "Phaser v", react: "__REACT_DEVTOOLS_GLOBAL_HOOK__" }
const ENGINE_OF: Record<string, string[]> = { phaser: ["phaser"], react: ["react"], canvas: [], simulate: [] }
const PHONE = { viewport: { width: 375, height: 700 }, hasTouch: true, isMobile: true }

async function open(name: string, options?: VisitOptions): Promise<Page> {
  const viewport = { width: 1600, height: 900 }
  const page = await visit(`recipes/?${name}`, { viewport, before: holdFrames, ...options })
  await started(page)
  return page
}

// Kaboom makes its functions global by default, and the tests see its games through them.
const started = (page: Page) =>
  expectInPage(page, 'document.querySelector("#game > *") && (window.debug?.numFrames() ?? 9) > 5').toBe(true)
const shown = (page: Page, widget: string) =>
  page.evaluate<string[]>(`get("${widget}").map((each) => each.inspect().${widget})`)
const texts = (page: Page) => page.evaluate<string[]>('get("text").map(({ text }) => text)')

async function press(page: Page, key: string, thenPlay: number): Promise<void> {
  await page.keyboard.press(key)
  await play(page, thenPlay)
}

/** The red in a row of pixels of a 2D canvas. */
const reds = (page: Page, x: number, y: number, width = 1) =>
  page.evaluate<number[]>(`
    [...document.querySelector("canvas").getContext("2d").getImageData(${x}, ${y}, ${width}, 1).data]
      .filter((_, index) => index % 4 === 0)`)

/** How much of a gauge, 200 pixels wide, is not its dark track, in percent. */
const gauge = async (page: Page) => (await reds(page, 16, 22, 200)).filter((red) => red > 200).length / 2

test("every recipe is listed, and its manual page exists", () => {
  const files = readdirSync(join(root, "recipes")).filter((file) => /\.tsx?$/.test(file))
  expect(RECIPES.map(({ file }) => file).sort()).toEqual(files.sort())
  expect(RECIPES.filter(({ manual }) => !existsSync(join(REPOSITORY, `docs/${manual}.md`)))).toEqual([])
})

test("every recipe runs beside its source on a phone, and downloads no engine but its own", async () => {
  const page = await open("", PHONE)
  for (const [index, recipe] of RECIPES.entries()) {
    if (index > 0) await page.goto(new URL(`?${nameOf(recipe)}`, page.url()).href)
    await started(page)
    await play(page, 0.5)
    const { fetched, ...seen } = await page.evaluate(() => ({
      title: document.querySelector("h1")?.textContent,
      source: document.querySelector("#source")?.textContent,
      firstKeyword: document.querySelector(".hljs-keyword")?.textContent,
      width: document.documentElement.scrollWidth,
      fetched: performance.getEntriesByType("resource").map(({ name }) => name.split("/some/path/")[1]),
    }))
    const code = fetched.map((file) => readFileSync(`${built.path}/${file}`)).join()
    const engines = Object.entries(ENGINES).flatMap(([engine, mark]) => (code.includes(mark) ? [engine] : []))
    expect({ ...seen, engines }).toEqual({
      title: recipe.title,
      source: readFileSync(join(root, "recipes", recipe.file), "utf8"),
      firstKeyword: "import",
      width: PHONE.viewport.width,
      engines: ENGINE_OF[nameOf(recipe)] ?? ["kaboom"],
    })
  }
})

test("an unknown name is refused, and the list leads on", async () => {
  const page = await visit("recipes/?<b>lamp")
  await expectInPage(page, "about.textContent").toMatch(/^There is no recipe called “<b>lamp”/)
  await page.getByRole("link", { name: "A React HUD" }).click()
  await page.waitForSelector(".duel")
})

test("battery: it drains, and recharges while it is off", async () => {
  const page = await open("battery")
  await play(page, 15)
  expect(await shown(page, "meterBar")).toEqual(["50/100"])
  await press(page, "Space", 3)
  expect(await page.evaluate('get("battery")[0].battery.value')).toBeGreaterThan(78)
})

test("night: a cold house loses, and one heater before the frost and two after it win", async () => {
  const page = await open("night")
  await play(page, 23)
  expect(await texts(page)).toEqual(["The pipes have frozen."])
  await play(page, 2.6)
  await started(page)
  await expectInPage(page, 'get("text")[0].text').toBe("")
  await play(page, 8)
  await page.click("canvas", { position: { x: 240, y: 270 } })
  await play(page, 17)
  await press(page, "Digit3", 1)
  expect(await shown(page, "powerUsage")).toEqual(["2 of 3"])
  await play(page, 15)
  expect(await texts(page)).toEqual(["Dawn, and still warm!"])
})

test("saving: a save outlasts a reload, and brings back candles that have burnt out", async () => {
  const page = await open("saving")
  const stored = () => page.evaluate('JSON.parse(localStorage["wickwork-candles"]).data.candles.recipes')
  await press(page, "KeyL", 2)
  expect(await texts(page)).toEqual(["Nothing is saved yet"])
  await page.click("canvas")
  await press(page, "KeyS", 0.1)
  const [[saved], candles] = [await texts(page), await stored()]
  expect(candles).toHaveLength(4)

  await page.reload()
  await started(page)
  await play(page, 35)
  await press(page, "KeyL", 0.1)
  expect(await texts(page)).toEqual([saved?.replace("Saved", "Back")])
  await press(page, "KeyS", 0.1)
  expect(await stored()).toEqual(candles)
})

test("canvas: the oil runs down, and a flare draws in fireflies that refill it", async () => {
  const page = await open("canvas")
  await page.hover("canvas", { position: { x: 5, y: 395 } })
  await play(page, 4)
  expect(await gauge(page)).toBe(68)
  await page.click("canvas")
  await play(page, 1)
  expect(await gauge(page)).toBeGreaterThan(75)
})

test("phaser: touch buttons fly the jet to a star, and it refuels on a ledge that then gives way", async () => {
  const page = await open("phaser", PHONE)
  async function touch(name: string, event: string, thenPlay: number): Promise<void> {
    await page.getByRole("button", { name }).dispatchEvent(event)
    // A key takes effect in the first frame that sees it.
    await play(page, 0.001)
    await play(page, thenPlay)
  }
  const [star, ledge] = [() => reds(page, 330, 120), () => reds(page, 300, 210)]
  await expect.poll(star, { timeout: 20_000 }).toEqual([0xf2])
  await play(page, 0.5)
  await touch("→", "pointerdown", 0)
  await touch("↑", "pointerdown", 0.8)
  expect(await gauge(page)).toBe(44)
  await touch("↑", "pointerleave", 0.75)
  await touch("→", "pointerleave", 1.5)
  await screenshot(page, "phaser-recipe")
  expect(await star()).not.toEqual([0xf2])
  expect([await gauge(page), await ledge()]).toEqual([100, [0xf5]])
  await play(page, 1.3)
  expect((await ledge())[0]).toBeLessThan(0x40)
})

test("react: the HUD follows costs, cooldowns and a burn, and the duel can be won", async () => {
  const page = await open("react")
  const spell = (name: string) => page.getByRole("button", { name })
  const bars = () => page.locator("label").allInnerTexts()
  await spell("Burn").click()
  await play(page, 2.2)
  await expect.poll(async () => (await bars()).join().match(/\d+/g)).toEqual(["224", "100", "58"])
  expect(await spell("Burn").textContent()).toBe("Burn 3.8 s")
  expect(await spell("Burn").isDisabled()).toBe(true)
  await screenshot(page, "react-recipe")

  while ((await page.locator("menu button").count()) > 1) {
    await page.evaluate(`{
      const [bolt, burn, mend] = document.querySelectorAll("menu button")
      const hurt = document.querySelector(".Life progress").value < 45
      const first = hurt && mend.textContent.search(/\\d/) < 0 ? mend : burn.textContent.search(/\\d/) < 0 ? burn : bolt
      first.click()
    }`)
    await play(page, 0.5)
  }
  expect(await page.textContent("menu")).toMatch(/^You win/)
})

test("simulate: Node prints a falling win rate for each level, and the page's worker prints the same", async () => {
  const page = await visit("recipes/?simulate")
  await page.waitForSelector(".terminal")
  await expect.poll(() => page.workers()).toHaveLength(1)
  const printed = built.run(
    tool("tsx"),
    "--tsconfig",
    join(REPOSITORY, "tsconfig.json"),
    join(root, "recipes/simulate.ts"),
  )
  const rows = [...printed.matchAll(/^ +(\d+) +([\d.]+)%/gm)]
  expect(rows.map(([, level]) => Number(level))).toEqual(Array.from({ length: 20 }, (_, index) => index + 1))
  const rates = rows.map(([, , rate]) => Number(rate))
  for (const [index, rate] of rates.slice(5).entries()) expect(rate).toBeLessThan(rates[index] ?? 0)
  expect(printed).toContain("10,000 nights played.")
  await expectInPage(page, "game.textContent").toBe(`$ npm run simulate\n${printed}`)
})
