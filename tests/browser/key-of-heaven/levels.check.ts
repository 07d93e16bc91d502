import { expect, test } from "vitest"
import { BESTIARY, formsOf } from "../../../examples/key-of-heaven/content/bestiary.ts"
import { LEVELS } from "../../../examples/key-of-heaven/content/levels.ts"
import { expectInPage, screenshot, useSite } from "../../support/site.ts"
import { freezeWhen, GAME, handToBot, inLevel, menu, skipUntil } from "./helpers.ts"

const visit = useSite()

/** The move in which each boss has its picture taken, and how many seconds after it begins. */
const SIGNATURES: Readonly<Record<string, readonly [move: string, seconds: number]>> = {
  "sloth-disciple": ["overdose", 1.3],
  "gluttony-disciple": ["belly-flop", 1.4],
  "greed-disciple": ["roulette", 2],
  "lust-disciple": ["spotlights", 1.3],
  "envy-disciple": ["evil-eye", 1],
  "wrath-disciple": ["crusade", 1.5],
  "high-priest": ["pentagram", 1.3],
  dracula: ["pyramid", 1.55],
  antichrist: ["all-seeing-eye", 3],
}

/** Has the bot play a copy of the level, to find the time at which most kinds of prop, floor and foes are in view. */
const BEST_VIEW = `import("${GAME}bot/index.ts").then(({ carefulBot }) => {
  const [copy, bot] = [mission.constructor.resume(mission.toSaved()), carefulBot(1)]
  const { hero, map } = copy
  let best = { score: 0 }
  for (let tick = 0; copy.goal === "seals"; tick++) {
    copy.tick(bot(copy))
    if (tick % 20 > 0 || hero.dashing || hero.health.fraction < 0.4) continue
    const isNear = (column, row) => Math.abs(column - hero.x) < 11 && Math.abs(row - hero.y) < 6
    const props = new Set(map.props.filter(({ column, row }) => isNear(column, row)).map(({ kind }) => kind))
    const floor = map.cells.flatMap((line, row) => line.filter((cell, column) => cell === "floor" && isNear(column, row)))
    const score = props.size + floor.length / 30 + Math.min(5, copy.enemiesInView.length)
    if (score > best.score) best = { score, seconds: copy.seconds }
  }
  return best.seconds
})`

/** Stops time before a level's first tick, so that the bot plays the same game on every run. */
function startFrozen(): void {
  performance.setResourceTimingBufferSize(5000)
  Object.defineProperty(window, "scene", {
    configurable: true,
    set(value) {
      value.k.sceneClock().setScale("test", 0)
      Object.defineProperty(window, "scene", { value })
    },
  })
}

for (const [index, level] of LEVELS.entries()) {
  test(`the bot plays ${level.name} and its boss on screen, with only that level's assets`, async () => {
    const page = await visit(`${GAME}?level=${index + 1}`, { before: startFrozen })
    await inLevel(page, index + 1)
    await page.addStyleTag({ content: ".herald { display: none }" })
    const seconds = await page.evaluate<number>(BEST_VIEW)
    await handToBot(page)
    await skipUntil(page, `mission.seconds > ${seconds - 1}`)
    await freezeWhen(page, "true", 1)
    await screenshot(page, `key-of-heaven-${level.id}`)

    for (const form of formsOf(level.boss)) {
      const [move, after] = SIGNATURES[form] ?? []
      await skipUntil(
        page,
        `mission.boss?.kind === "${form}" && mission.boss.windUp && mission.boss.mind.move === "${move}"`,
      )
      await freezeWhen(page, "true", after)
      await expectInPage(page, "document.querySelector('.boss').textContent").toBe(BESTIARY[form]?.name)
      await screenshot(page, `key-of-heaven-${form}`)
    }

    await skipUntil(page, "mission.phase === 'won'", true)
    await freezeWhen(page, "true", 1.2)
    await menu(page, "Level won").waitFor()
    const fetched = await page.evaluate(() =>
      performance
        .getEntriesByType("resource")
        .flatMap(({ name }) => /([\w-]+)\.(?:webp|mp3)$/.exec(name)?.[1] ?? []),
    )
    const assetsOf = ({ id, boss }: typeof level) => [
      id,
      `level-${LEVELS.findIndex((each) => each.id === id) + 1}`,
      ...formsOf(boss),
    ]
    const ofLevels = LEVELS.flatMap(assetsOf).filter((name) => fetched.includes(name))
    expect(ofLevels).toEqual(assetsOf(level))
  }, 120_000)
}
