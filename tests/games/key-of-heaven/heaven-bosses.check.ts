import type { Point } from "@wickwork/space"
import { describe, expect, test } from "vitest"
import { carefulBot } from "../../../examples/key-of-heaven/bot/index.ts"
import { BESTIARY, formsOf } from "../../../examples/key-of-heaven/content/bestiary.ts"
import type { Monster } from "../../../examples/key-of-heaven/content/enemies.ts"
import { SHOT_LOOKS } from "../../../examples/key-of-heaven/content/looks.ts"
import { ahead, angleTo, distance, stepOf, turnBetween } from "../../../examples/shared/combat/geometry.ts"
import { EAST, hitsOn, NORTH, only, SOUTH, WEST, Yard } from "./helpers.ts"
import { both, type Dodge, dashAt, face, type Lesson, REACTION, toward, walk, zonesOf } from "./lessons.ts"

const FORMS = ["gabriel", "raphael", "azrael", "michael", "lucifer"].flatMap(formsOf)

const goTo =
  (placeOf: (...moment: Parameters<Dodge>) => Point | undefined | false, near = 0.2): Dodge =>
  (seconds, yard, boss) => {
    const place = seconds >= REACTION && placeOf(seconds, yard, boss)
    return place && distance(yard.hero, place) > near ? { move: toward(yard.hero, place) } : {}
  }
/** Walks each way in turn, starting every `period` seconds and going on for `each`. */
const legs = (from: number, period: number, each: number, ...ways: Point[]): Dodge =>
  both(...ways.map((way, index) => walk(way, from + index * period, from + index * period + each)))

const skipRope: Dodge = (_, yard, boss) => {
  const bearing = angleTo(boss, yard.hero)
  const isComing = zonesOf(yard, "turning-sword").some(
    ({ shape, warning }) => !warning && "angle" in shape && turnBetween(shape.angle + 0.4, bearing) < 0.1,
  )
  return isComing ? { move: stepOf(bearing - Math.PI / 2, 1), dash: true } : {}
}
/** North into the mouth of the passage, and then along its middle, which widens as it goes round. */
const runTheSpiral = goTo((seconds, { hero, map: { start } }) => {
  const bearing = seconds < 0.85 ? -Math.PI / 2 : angleTo(start, hero) + 0.3
  return distance(start, hero) < 5.3 && ahead(start, bearing, 4.4 + bearing * 0.56)
})

// Each dodge waits at least a quarter of a second to begin.
const LESSONS: Lesson[] = [
  ["gabriel", "last-trump", 3, "leaning into the wind", walk(EAST, 0.9, 1.9)],
  ["gabriel", "jericho", 12, "making for the middle", goTo((_, { arena }) => arena.centre, 2.4)],
  ["uriel", "noon", 6, "turning his back", walk(WEST, 1, 1.05)],
  ["uriel", "turning-sword", 5, "dashing against it each time round", skipRope],
  ["raphael", "quarantine", 6, "walking beside him", goTo((_, __, boss) => boss, 2)],
  ["raphael", "fever", 7, "touching him, and leaving", both(walk(EAST, 1, 2), walk(WEST, 2.45, 3))],
  ["greatest-beast", "six-wings", 3, "giving ground three times", legs(0.5, 0.75, 0.4, WEST, WEST, WEST)],
  ["greatest-beast", "come-and-see", 6, "going by steps", legs(0.3, 0.8, 0.35, SOUTH, WEST, SOUTH, WEST)],
  ["azrael", "it-is-written", 6, "changing course", legs(0.3, 0.8, 0.8, SOUTH, WEST, NORTH)],
  [
    "azrael",
    "dictation",
    6,
    "killing the scribe",
    (seconds, { hero, arena }) => {
      const scribe = arena.enemies.find(({ kind }) => kind === "scribe")
      return scribe && seconds > 2 ? { shoot: toward(hero, scribe) } : {}
    },
  ],
  ["death", "toll", 6, "dashing on the beat", dashAt(SOUTH, 1.05, 2.7)],
  ["death", "at-your-back", 6, "running on to where he was", walk(EAST, 0.75, 1.4)],
  [
    "michael",
    "aegis",
    6,
    "holding his fire",
    (seconds) => (seconds > 0.8 && seconds < 2.6 ? { shoot: undefined } : {}),
  ],
  [
    "michael",
    "lists",
    8,
    "dashing through the charge",
    (_, { hero }, boss) =>
      boss.travel && boss.x > hero.x && boss.x - hero.x < 3 ? { move: EAST, dash: true } : {},
  ],
  [
    "abaddon",
    "wormwood",
    7,
    "getting behind the star",
    goTo((_, yard, boss) => {
      const [star] = zonesOf(yard, "meteor")
      return star && { x: star.shape.x * 1.7 - boss.x * 0.7, y: star.shape.y * 1.7 - boss.y * 0.7 }
    }),
  ],
  ["abaddon", "coil", 9, "running the spiral", runTheSpiral],
  [
    "lucifer",
    "false-dawn",
    6,
    "waiting for the last light",
    goTo((seconds, yard) => seconds > 1.6 + REACTION && zonesOf(yard, "haven")[0]?.shape),
  ],
  [
    "lucifer",
    "constellation",
    6,
    "turning off his own track",
    both(walk(WEST, REACTION, 2.35), walk(SOUTH, 2.35, 2.8)),
  ],
  ["lucifer-fallen", "the-fall", 6, "running far", walk(WEST, REACTION, 2)],
  [
    "lucifer-fallen",
    "duel",
    6,
    "parrying",
    (seconds) => (seconds > 1.3 && seconds < 1.6 ? { strike: EAST } : {}),
  ],
  ["lucifer-merged", "third-eye", 6, "running and stopping by turns", legs(0.3, 1.8, 0.9, SOUTH, NORTH)],
  ["lucifer-merged", "capstone", 6, "dashing once it stops", dashAt(SOUTH, 1.5 + REACTION + 0.1)],
  ["lucifer-ruin", "crumbling", 6, "keeping to fresh ground", legs(REACTION, 1.6, 1.6, SOUTH, WEST, NORTH)],
  [
    "lucifer-ruin",
    "death-throes",
    5,
    "walking against each breath",
    legs(1.65, 1.1, 0.6, WEST, EAST, WEST, EAST),
  ],
]

/** He stands and shoots at the boss, except where the dodge has him do something else. */
function hits([kind, name, gap]: Lesson, dodge: Dodge): number {
  return face(kind, name, gap, (seconds, yard, boss) => {
    const input = dodge(seconds, yard, boss)
    const isFree = Object.keys(input).length === 0 && (name === "aegis" || seconds < REACTION)
    return isFree ? { shoot: toward(yard.hero, boss) } : input
  }).hits
}

test.each(LESSONS)("%s's %s, from %d tiles, is dodged by %s", (...lesson) => {
  expect(hits(lesson, () => ({}))).toBeGreaterThan(0)
  expect(hits(lesson, lesson[4])).toBe(0)
})

test.each(LESSONS)("%s's %s shares its dodge with no other attack in Heaven", (...lesson) => {
  const alike = LESSONS.filter((other) => hits(lesson, other[4]) === 0 && hits(other, lesson[4]) === 0)
  expect(alike.map(([, name]) => name)).toEqual([lesson[1]])
})

test.each<Lesson>([
  ["uriel", "noon", 6, "dashing early, and looking back", both(dashAt(WEST, 0.3), walk(EAST, 1, 1.1))],
  ["raphael", "fever", 7, "staying beside him", walk(EAST, 1, 2)],
  ["azrael", "it-is-written", 6, "running straight", walk(WEST, REACTION, 3)],
  ["death", "at-your-back", 6, "backing away", walk(WEST, 0.75, 1.4)],
  ["michael", "lists", 8, "stepping aside", walk(SOUTH, 1.35, 1.7)],
  ["lucifer", "constellation", 6, "running straight", walk(WEST, REACTION, 3.2)],
  ["lucifer-fallen", "duel", 6, "swinging the wrong way", () => ({ strike: WEST })],
  ["lucifer-merged", "third-eye", 6, "never stopping", legs(0.3, 1.8, 1.8, SOUTH, NORTH)],
  ["lucifer-merged", "capstone", 6, "running from the start", walk(WEST, 0, 3)],
  ["lucifer-ruin", "crumbling", 6, "doubling back", legs(REACTION, 0.8, 0.8, SOUTH, NORTH, SOUTH)],
])("%s's %s, from %d tiles, is not dodged by %s", (...lesson) => {
  expect(hits(lesson, lesson[4])).toBeGreaterThan(0)
})

test("a parry leaves Lucifer dazed", () => {
  const dazes = (dodge?: Dodge) =>
    only(face("lucifer-fallen", "duel", 6, dodge).events, "status").some(({ status }) => status === "dazed")
  expect([dazes(() => ({ strike: EAST })), dazes()]).toEqual([true, false])
})

describe.each(FORMS)("%s", (kind) => {
  const { moves } = BESTIARY[kind] as Monster
  const openers = Object.entries(moves).filter(([, { when }]) => !when)

  test("has two lessons, in moves that no other form has", () => {
    const theirs = Object.entries(BESTIARY).flatMap(([other, row]) =>
      other === kind ? [] : Object.keys(row.moves),
    )
    expect(LESSONS.filter(([owner, name]) => owner === kind && !theirs.includes(name))).toHaveLength(2)
  })

  test("shows every move for half a second before it can hurt, with shots that have a picture", () => {
    for (const [name, { range }] of openers) {
      const { firstHit, events } = face(kind, name, Math.max(range[0], 2))
      expect(firstHit, name).toBeGreaterThanOrEqual(0.5)
      expect(SHOT_LOOKS, name).toEqual(expect.arrayContaining(only(events, "shot").map(({ look }) => look)))
    }
  })

  test("has no move that hits a watchful bot, from the nearest or the furthest that it is used", () => {
    const unfair = openers.flatMap(([name, { range }]) =>
      [Math.max(range[0], 2), Math.min(range[1], 9)].flatMap((gap) => {
        const yard = new Yard()
        const boss = yard.add(kind, gap, 0, 100)
        const bot = carefulBot(1, { reaction: [0.2, 0.2], lapses: 0 })
        boss.perform(name)
        boss.statuses.apply("arriving", { duration: 100 })
        const events = Array.from({ length: 420 }).flatMap(() => yard.tick(bot(yard)))
        return hitsOn(events, yard.hero).length > 0 ? [`${name} from ${gap}`] : []
      }),
    )
    expect(unfair).toEqual([])
  })
})
