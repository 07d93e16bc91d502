import { describe, expect, test } from "vitest"
import { BESTIARY, formsOf } from "../../../examples/key-of-heaven/content/bestiary.ts"
import type { Monster } from "../../../examples/key-of-heaven/content/enemies.ts"
import { LEVELS } from "../../../examples/key-of-heaven/content/levels.ts"
import { SHOT_LOOKS } from "../../../examples/key-of-heaven/content/looks.ts"
import { WEAPON_IDS } from "../../../examples/key-of-heaven/content/weapons/index.ts"
import { angleTo, distance, stepOf } from "../../../examples/shared/combat/geometry.ts"
import { atBoss, EAST, NORTH, only, SOUTH, WEST, Yard } from "./helpers.ts"
import { both, circling, type Dodge, face, type Lesson, walk } from "./lessons.ts"

const FORMS = LEVELS.flatMap(({ boss }) => formsOf(boss))
const EARTH_FORMS = LEVELS.slice(0, 8).flatMap(({ boss }) => formsOf(boss))

/** Dashes in through each wave as it arrives, and walks back out behind it. */
const dashThroughWaves: Dodge = (_, { hero, arena }) => {
  const waves = [...arena.zones].flatMap(({ shape, warning }) =>
    shape.kind === "ring" && !warning ? [shape] : [],
  )
  const wave = waves.find((wave) => Math.abs(distance(wave, hero) - wave.radius - 0.8) < 0.3)
  return wave ? { move: stepOf(angleTo(hero, wave), 1), dash: true } : {}
}

// Standing still is hit by each of these, and the dodge, which waits a quarter of a second to begin, is not.
const LESSONS: Lesson[] = [
  ["sloth-disciple", "needles", 6, "standing between the lines", walk(SOUTH, 0.25, 0.42)],
  ["sloth-disciple", "overdose", 6, "running clear of the puddles", walk(WEST, 0.25, 2)],
  [
    "gluttony-disciple",
    "belly-flop",
    6,
    "leaving, and dashing through the wave",
    both(walk(WEST, 0.25, 1.2), dashThroughWaves),
  ],
  ["gluttony-disciple", "devour", 3, "running against the wind", walk(WEST, 0.25, 2)],
  ["gluttony-disciple", "stampede", 6, "stepping aside", walk(SOUTH, 0.25, 0.6)],
  [
    "greed-disciple",
    "deal",
    6,
    "finding the gap",
    (seconds, { hero, arena }) => {
      const rows = [...arena.projectiles, ...Array.from(arena.zones, ({ shape }) => shape)]
        .map(({ y }) => y)
        .sort((a, b) => a - b)
      const after = rows.findIndex((y, index) => y - (rows[index - 1] ?? y) > 1)
      const gap = ((rows[after] ?? hero.y) + (rows[after - 1] ?? hero.y)) / 2
      return seconds > 0.25 && Math.abs(gap - hero.y) > 0.1
        ? { move: { x: 0, y: Math.sign(gap - hero.y) } }
        : {}
    },
  ],
  [
    "greed-disciple",
    "red-or-black",
    6,
    "waiting on black, and stepping back",
    both(walk(SOUTH, 0.25, 0.6), walk(NORTH, 1.2, 1.55)),
  ],
  ["lust-disciple", "spotlights", 4, "circling with the lights", circling(1, 0.9, 0.43)],
  ["lust-disciple", "embrace", 5, "standing still, and then leaving", walk(WEST, 0.9, 1.6)],
  [
    "lust-disciple",
    "obsession",
    4,
    "outrunning it",
    both(walk(WEST, 0.25, 3.2), walk(SOUTH, 3.2, 5.5), walk(EAST, 5.5, 8)),
  ],
  ["envy-disciple", "evil-eye", 6, "slipping out between two skulls", walk(WEST, 0.25, 1.4)],
  ["envy-disciple", "bone-rows", 7, "stepping off the row", walk(SOUTH, 0.25, 0.6)],
  ["wrath-disciple", "crusade", 6, "stepping aside", walk(SOUTH, 0.25, 0.6)],
  [
    "wrath-disciple",
    "crucifix",
    6,
    "a slant, and then back in line",
    both(walk({ x: 1, y: 1 }, 0.25, 0.7), walk(WEST, 0.9, 1.22)),
  ],
  ["wrath-disciple", "scourge", 2.5, "backing off, and staying out", walk(WEST, 0.25, 0.6)],
  [
    "high-priest",
    "judgement",
    6,
    "running to the clear spot",
    (seconds, { hero, arena }) => {
      const [zone] = arena.zones
      return zone && seconds > 0.25 ? { move: stepOf(angleTo(hero, zone.shape), 1) } : {}
    },
  ],
  ["high-priest", "procession", 6, "stepping into a row that has struck", walk(EAST, 1.42, 1.75)],
  [
    "dracula",
    "pyramid",
    8,
    "dashing out through a wall",
    (seconds) => (seconds > 0.8 && seconds < 1.2 ? { move: SOUTH, dash: true } : {}),
  ],
  ["dracula", "swarm", 3, "getting round to his side", circling(1, 0.25, 1)],
  [
    "antichrist",
    "all-seeing-eye",
    4,
    "circling with the rays, and turning back with them",
    both(circling(-1, 1, 0.37), circling(1, 5.2, 0.37)),
  ],
  ["antichrist", "mark", 4, "going round to his blind side", circling(1, 0.25, 1)],
  ["antichrist", "six-six-six", 10, "dashing through three waves", dashThroughWaves],
  [
    "antichrist",
    "black-gaze",
    6,
    "a sidestep, and a step back",
    both(walk(SOUTH, 0.25, 0.55), walk(NORTH, 0.7, 1)),
  ],
]

test.each(LESSONS)("%s's %s, from %d tiles, is dodged by %s", (kind, name, gap, _, dodge) => {
  expect(face(kind, name, gap).hits).toBeGreaterThan(0)
  expect(face(kind, name, gap, dodge).hits).toBe(0)
})

test.each([1, -1])(
  "the all-seeing eye, unlike the Siren's lights, hits one who keeps circling by %d",
  (way) => {
    expect(face("antichrist", "all-seeing-eye", 4, circling(way, 1, 0.37)).hits).toBeGreaterThan(0)
  },
)

test("the Antichrist's mark is not outrun, as the Siren's obsession is, nor dodged on his seeing side", () => {
  for (const dodge of [walk(WEST, 0.25, 3.2), circling(-1, 0.25, 1)])
    expect(face("antichrist", "mark", 4, dodge).hits).toBeGreaterThan(0)
})

describe.each(EARTH_FORMS)("%s", (kind) => {
  const { moves } = BESTIARY[kind] as Monster

  test("has two attacks of its own, and the dodge for either fails against the other", () => {
    const lessons = LESSONS.filter(([owner]) => owner === kind)
    const defeats = ([, name, gap]: Lesson, [, , , , dodge]: Lesson) => face(kind, name, gap, dodge).hits > 0
    const pair = lessons
      .flatMap((first, index) => lessons.slice(index + 1).map((second) => [first, second] as const))
      .find(([first, second]) => defeats(first, second) && defeats(second, first))
    if (!pair) throw new Error("One dodge serves for every two of its lessons")
    const [first, second] = pair
    const others = FORMS.filter((other) => other !== kind).flatMap((other) =>
      Object.keys(BESTIARY[other]?.moves ?? {}),
    )
    expect([first[1], second[1]].filter((name) => others.includes(name))).toEqual([])
  })

  test("shows every move for at least 0.4 seconds before it can hurt, and each does something", () => {
    for (const [name, { range }] of Object.entries(moves)) {
      const { firstHit, events } = face(kind, name, Math.max(range[0], 2))
      expect(firstHit, name).toBeGreaterThanOrEqual(0.4)
      const works = events.filter(({ type }) => ["zone", "shot", "spawn", "teleport"].includes(type))
      expect(works.length, name).toBeGreaterThan(1)
      expect(SHOT_LOOKS, name).toEqual(expect.arrayContaining(only(events, "shot").map(({ look }) => look)))
    }
  })
})

test.each(FORMS)("%s regenerates slowly", (kind) => {
  const yard = new Yard()
  const boss = yard.add(kind, 5)
  boss.statuses.apply("arriving", { duration: 100 })
  boss.health.value = 100
  yard.play(1)
  expect(boss.health.value).toBeCloseTo(100 + boss.health.max * 0.002)
})

test.each([
  [[], ["holy", "living-word", "lamp"]],
  [
    ["sloth-disciple", "lust-disciple"],
    ["holy", "living-word", "lamp", "protection", "freeze"],
  ],
  [FORMS, WEAPON_IDS],
])("after %j, Envy's disciple copies his dash and just the weapons that he has", (defeated, weapons) => {
  const yard = new Yard({ gear: { defeated } })
  const boss = yard.add("envy-disciple", 4)
  yard.hero.fighter.protect(1000)
  const used = new Set<string>()
  for (let second = 0; second < 120; second++) {
    Object.assign(yard.hero, yard.map.start)
    Object.assign(boss, { x: yard.hero.x + 2 + (second % 3), y: yard.hero.y })
    for (const { who, move } of only(yard.play(1), "wind-up")) if (who.id === boss.id) used.add(move)
  }
  expect(used).toEqual(new Set([...weapons, "dash", "evil-eye", "bone-rows"]))
})

test.each([
  [1, "protection", true],
  [2, "living-word", false],
  [3, "holy", false],
  [4, "freeze", true],
  [5, "scapegoat", true],
  [6, "death-penalty", true],
  [7, undefined, false],
  [8, "prayer", true],
])("the boss of level %d gives %s", (level, weapon, isNew) => {
  const mission = atBoss(level)
  mission.boss?.health.add(-1e6)
  expect(only(mission.tick(), "reward")).toMatchObject(weapon ? [{ weapon, isNew }] : [])
})

test("Dracula rises again as the Antichrist, and does not have to be killed twice", () => {
  const mission = atBoss(8)
  mission.boss?.health.add(-1e6)
  const events = Array.from({ length: 150 }).flatMap(() => mission.tick())
  expect([only(events, "boss").map(({ kind }) => kind), mission.goal]).toEqual([["antichrist"], "boss"])
  mission.hero.health.add(-1e6)
  mission.tick({ retry: true })
  Object.assign(mission.hero, { x: mission.map.exit.x, y: mission.map.exit.y })
  expect([only(mission.tick(), "boss").map(({ kind }) => kind), mission.phase]).toEqual([
    ["antichrist"],
    "play",
  ])
})
