// Takes a screenshot of each level and of each boss form in mid-attack, and lays them out in two sheets.
import { writeFileSync } from "node:fs"
import { join } from "node:path"
import type { Page } from "playwright-core"
import { createServer } from "vite"
import { BESTIARY, formsOf } from "../../../examples/key-of-heaven/content/bestiary.ts"
import { LEVELS } from "../../../examples/key-of-heaven/content/levels.ts"
import { launchChromium } from "../../support/chromium.ts"
import type { Layout, Shot } from "./contact-sheet.ts"
import { type Cue, directorOf, holdTime, served } from "./staging.ts"

const ROOT = join(import.meta.dirname, "../../..")
const SCREEN = { width: 1280, height: 720 }
const CLOSE_UP = { width: 680, height: 510 }

/** The move in which each form has its picture taken, and how many seconds after it begins. */
const SIGNATURES: Readonly<Record<string, readonly [move: string, seconds: number]>> = {
  "sloth-disciple": ["overdose", 1.3],
  "gluttony-disciple": ["belly-flop", 0.6],
  "greed-disciple": ["roulette", 1.6],
  "lust-disciple": ["spotlights", 1.3],
  "envy-disciple": ["evil-eye", 1],
  "wrath-disciple": ["crusade", 0.6],
  "high-priest": ["pentagram", 1.3],
  dracula: ["pyramid", 1.55],
  antichrist: ["all-seeing-eye", 1.5],
  belphegor: ["millstone", 1.02],
  "belphegor-roused": ["hair-trigger", 0.5],
  beelzebub: ["retch", 0.95],
  "lord-of-flies": ["swarm-wall", 1.6],
  mammon: ["tithe", 0.6],
  "golden-calf": ["slag", 1.1],
  baphomet: ["gaze", 1.3],
  "black-goat": ["hedges", 1.1],
  "leviathan-mirror": ["looking-glass", 0.6],
  leviathan: ["glass-spit", 0.8],
  apollyon: ["fire-bombs", 1.3],
  "apollyon-destroyer": ["nest", 0.6],
  "possessed-sister": ["tantrum", 0.95],
  satan: ["pentagrams", 1.3],
  "satan-unbound": ["scales", 1.2],
  gabriel: ["fanfare", 0.95],
  uriel: ["turning-sword", 1.3],
  raphael: ["pestilence", 1.5],
  "greatest-beast": ["come-and-see", 1.1],
  azrael: ["quills", 0.8],
  death: ["toll", 0.8],
  michael: ["javelins", 0.75],
  abaddon: ["coil", 1.3],
  lucifer: ["radiance", 0.85],
  "lucifer-fallen": ["black-feathers", 0.85],
  "lucifer-merged": ["legion", 1.4],
  "lucifer-ruin": ["death-throes", 1.7],
}

async function shoot(page: Page, label: string, clip = { x: 0, y: 0, ...SCREEN }): Promise<Shot> {
  const style = `.herald, .news, .vignette${clip.width < SCREEN.width ? ", .corner, .boss" : ""} { display: none }`
  const file = await page.screenshot({ type: "jpeg", quality: 95, clip, style, timeout: 120_000 })
  return { label, picture: `data:image/jpeg;base64,${file.toString("base64")}` }
}

async function shootBoss(page: Page, cue: Cue, form: string): Promise<Shot> {
  const signature = SIGNATURES[form]
  if (!signature) throw new RangeError(`${form} has no move to be pictured in`)
  await cue("beginMove", signature[0])
  await cue("advance", signature[1])
  const { x, y } = await cue("focus")
  const start = (middle: number, side: "width" | "height"): number =>
    Math.max(0, Math.min(SCREEN[side] - CLOSE_UP[side], middle - CLOSE_UP[side] / 2))
  return shoot(page, BESTIARY[form]?.name ?? form, {
    x: start(x, "width"),
    y: start(y, "height"),
    ...CLOSE_UP,
  })
}

async function writeSheet(page: Page, name: string, shots: Shot[], layout: Layout): Promise<void> {
  const args = JSON.stringify([shots, layout])
  const file = await page.evaluate<string>(
    `import("${served("contact-sheet.ts")}").then(({ contactSheet }) => contactSheet(...${args}))`,
  )
  writeFileSync(join(ROOT, `docs/pictures/key-of-heaven-${name}.webp`), file, "base64")
}

const server = await createServer({
  configFile: join(ROOT, "examples/vite.config.ts"),
  logLevel: "error",
  server: { host: "127.0.0.1", port: 0, watch: null },
})
await server.listen()
const browser = await launchChromium()
try {
  const page = await browser.newPage({ viewport: SCREEN })
  await page.addInitScript(holdTime)
  await page.goto(`${server.resolvedUrls?.local[0]}key-of-heaven/?level=1`)
  const [levels, bosses]: [Shot[], Shot[]] = [[], []]
  for (const [index, level] of LEVELS.entries()) {
    const label = `${index + 1}. ${level.name}`
    console.log(label)
    if (index > 0) await page.keyboard.press("Enter")
    const cue = await directorOf(page)
    await cue("goToBestView")
    await cue("advance", 0.8)
    levels.push(await shoot(page, label))

    await cue("breakSeals")
    for (const form of formsOf(level.boss)) {
      bosses.push(await shootBoss(page, cue, form))
      await cue("slayBoss")
      // The castle takes time to turn black.
      if (level.id === "pride-castle") await cue("advance", 1)
    }
    await cue("leave")
    await cue("releaseTime")
  }
  await writeSheet(page, "levels", levels, { columns: 3, width: 464, height: 261 })
  await writeSheet(page, "bosses", bosses, { columns: 4, width: 344, height: 258 })
} finally {
  await browser.close()
  await server.close()
}
