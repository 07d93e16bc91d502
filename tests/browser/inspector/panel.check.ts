import { describe, expect, test } from "vitest"
import { ENGINES } from "../../support/engines.ts"
import { usePluginPage } from "../plugin/plugin-page.ts"
import { control, open, panel, row } from "./helpers.ts"

const start = usePluginPage()
const MARKUP = "<img src=x>"

describe.each(ENGINES)("the panel on %s", (engine) => {
  test("lists thousands, shows names as text, and reports errors", async () => {
    const { page, inPage } = await start(engine)
    await inPage.evaluate(({ k, inspect }, markup) => {
      k.add([markup, k.battery({ lasts: 10 })]).battery.setDrain(markup, 10)
      for (let bat = 0; bat < 2000; bat++) k.add(["bat", k.meter("life", { max: 5 })])
      inspect(k)
    }, MARKUP)
    await open(page)
    expect(await row(page, "life").count()).toBe(3)
    await control(page, "Show more (1997)").click()
    expect(await row(page, "life").count()).toBe(28)

    await panel(page).getByRole("searchbox").fill("img")
    await control(page, "Snapshot").click()
    await inPage.evaluate(({ k }) => k.destroyAll("bat"))
    await control(page, "Restore").click()
    expect(await panel(page).getByRole("status").innerText()).toMatch(/Cannot restore: "bat#\d+" has gone/)

    await control(page, "Snapshot").click()
    await control(page, "+1 s").click()
    await inPage.evaluate(({ frame }) => {
      for (let frames = 0; frames < 70; frames++) frame()
    })
    await row(page, "80 / 100").waitFor()
    expect(await row(page, MARKUP).textContent()).toContain(`80 / 100${MARKUP} -10/s`)
    expect(await panel(page).locator("img").count()).toBe(0)
    expect(await panel(page).locator("polyline").getAttribute("points")).toMatch(/^90.0,0.0 .*100.0,28.0$/)
    await control(page, "Restore").click()
    expect(await row(page, MARKUP).textContent()).toContain("100 / 100")
  })

  test("shares the keyboard, and leaves no key stuck", async () => {
    const { page, inPage } = await start(engine)
    const { keyboard } = page
    await page.evaluate(`
      fixture.controls = fixture.k.controls({ walk: ["KeyD"], jump: ["Space"] })
      window.inspector = fixture.inspect(fixture.k)
      fixture.k.canvas.focus()`)
    /** What the engine and the plugin each take to be held. */
    const held = (key: string, action: string) =>
      inPage.evaluate(
        ({ k, frame, controls }, [key, action]) => {
          frame()
          return [k.isKeyDown(key as never), controls.take().down[action]]
        },
        [key, action] as const,
      )

    await open(page)
    await control(page, "2×").click()
    await keyboard.down("Space")
    expect(await held("space", "jump")).toEqual([true, true])
    await keyboard.up("Space")

    await keyboard.down("d")
    expect(await held("d", "walk")).toEqual([true, true])
    await panel(page).getByRole("searchbox").click()
    await keyboard.up("d")
    expect(await held("d", "walk")).toEqual([false, false])
    await keyboard.down("d")
    expect(await held("d", "walk")).toEqual([false, false])
    await keyboard.up("d")
    await keyboard.press("Escape")
    expect(await page.evaluate("document.activeElement === fixture.k.canvas")).toBe(true)

    for (const key of ["Shift+Backquote", "Tab", "Enter"]) await keyboard.press(key)
    expect(await page.evaluate("[inspector.paused, inspector.speed]")).toEqual([true, 2])
    await keyboard.press("Backquote")
    expect(await page.evaluate("[inspector.isOpen, inspector.paused, inspector.speed]")).toEqual([
      false,
      false,
      1,
    ])
    expect(await page.evaluate("document.activeElement === fixture.k.canvas")).toBe(true)
    expect(await held("shift", "walk")).toEqual([false, false])
  })
})
