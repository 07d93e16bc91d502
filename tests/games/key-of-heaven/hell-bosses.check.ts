import type { Point } from "@wickwork/space"
import { describe, expect, test } from "vitest"
import { carefulBot } from "../../../examples/key-of-heaven/bot/index.ts"
import { BESTIARY } from "../../../examples/key-of-heaven/content/bestiary.ts"
import { HELL_BOSSES } from "../../../examples/key-of-heaven/content/bosses/hell/index.ts"
import { HELL_SIGNS } from "../../../examples/key-of-heaven/content/bosses/hell/signs.ts"
import { SHOT_LOOKS } from "../../../examples/key-of-heaven/content/looks.ts"
import { ahead, angleTo, distance, stepOf } from "../../../examples/shared/combat/geometry.ts"
import type { Zone } from "../../../examples/shared/combat/zone.ts"
import { EAST, NORTH, only, SOUTH, WEST } from "./helpers.ts"
import { both, type Dodge, dashAt, face, type Lesson, REACTION, toward, walk, zonesOf } from "./lessons.ts"

const FORMS = Object.keys(HELL_BOSSES).filter((kind) => HELL_BOSSES[kind]?.boss)

const goTo = (hero: Point, to: Point) => (distance(hero, to) > 0.15 ? { move: toward(hero, to) } : {})

/** Answers the nearest zone with a look, for as long as there is one. */
const answering =
  (look: string, answer: (zone: Zone, ...moment: Parameters<Dodge>) => ReturnType<Dodge>): Dodge =>
  (seconds, yard, boss) => {
    const gapTo = ({ shape }: Zone) => distance(yard.hero, shape)
    const [zone] = zonesOf(yard, look).sort((a, b) => gapTo(a) - gapTo(b))
    return zone && seconds >= REACTION ? answer(zone, seconds, yard, boss) : {}
  }
const touching = (look: string) => answering(look, ({ shape }, _, { hero }) => goTo(hero, shape))
const shooting = (look: string) =>
  answering(look, ({ shape }, _, { hero }) => ({ shoot: toward(hero, shape) }))
const markOf = ({ plan, shape }: Zone) => plan.trigger?.at ?? shape
const from =
  (start: number, dodge: Dodge): Dodge =>
  (seconds, ...rest) =>
    seconds >= start ? dodge(seconds, ...rest) : {}
const lapOf = (centre: Point, hero: Point, radius: number) =>
  goTo(hero, ahead(centre, angleTo(centre, hero) + 0.7, radius))

const outturn = answering("gaze", (_, __, { hero }, boss) => lapOf(boss, hero, 2))

/** Keeps abreast of the gap in the ring, and goes out through it. */
const revolvingDoor: Dodge = (seconds, yard) => {
  const dancers = zonesOf(yard, "ground-flames")
  const [middle] = zonesOf(yard, "pentagram")
  const opposite = dancers[(dancers.length - 1) / 2]
  if (!middle || !opposite || seconds < 1.5 || distance(yard.hero, middle.shape) > 5) return {}
  const out = Math.min(5.5, distance(yard.hero, middle.shape) + 1)
  return goTo(yard.hero, ahead(middle.shape, angleTo(opposite.shapeIn(0.15), middle.shape), out))
}

/** Goes on to the haven whenever no coil would meet it in the next stretch. */
const crossing = answering("coils", ({ shape: haven }, seconds, yard) => {
  const { hero } = yard
  const way = angleTo(hero, haven)
  const isClear = [0.05, 0.1, 0.2, 0.3, 0.4].every((soon) =>
    zonesOf(yard, "coil").every((coil) => distance(coil.shapeIn(soon), ahead(hero, way, soon * 5.4)) > 1.1),
  )
  const isInALane = zonesOf(yard, "coil").some(
    ({ shape }) => Math.abs(Math.cos(angleTo(hero, shape) - way) * distance(hero, shape)) < 1.05,
  )
  return (isClear || isInALane) && seconds > 0.9 ? goTo(hero, haven) : {}
})

/** Steps just out of the first bomb, on the side furthest from the rest. */
const besideTheFire: Dodge = (seconds, yard) => {
  const [first, ...rest] = zonesOf(yard, "ground-flames").map(({ shape }) => shape)
  if (!first || seconds < REACTION) return {}
  const roomAt = (place: Point) => Math.min(...rest.map((other) => distance(other, place)))
  const places = Array.from({ length: 12 }, (_, hour) => ahead(first, (hour * Math.PI) / 6, 2.5))
  return goTo(
    yard.hero,
    places.reduce((best, place) => (roomAt(place) > roomAt(best) ? place : best)),
  )
}

// Standing still is hit by each of these, and the dodge is not.
const LESSONS: Lesson[] = [
  ["belphegor", "millstone", 6, "hugging him", walk(EAST, REACTION, 1.1)],
  ["belphegor", "cobweb", 6, "cutting free", answering("web", () => ({ strike: NORTH }))],
  ["belphegor-roused", "hair-trigger", 6, "walking out", walk(WEST, REACTION, 1.1)],
  [
    "belphegor-roused",
    "slipstream",
    6,
    "stepping aside, and into his track",
    both(walk(SOUTH, REACTION, 0.55), walk(NORTH, 1.1, 1.4)),
  ],
  ["beelzebub", "bloat", 3, "making for a wall", walk(WEST, REACTION, 1.6)],
  ["beelzebub", "gorge", 2, "making him choke", answering("gullet", () => ({ strike: EAST }))],
  [
    "lord-of-flies",
    "infest",
    6,
    "turning about",
    answering("infestation", (_, seconds) => ({ move: Math.floor(seconds * 3) % 2 ? EAST : WEST })),
  ],
  ["lord-of-flies", "swarm-wall", 8, "shooting a hole", from(REACTION, () => ({ shoot: EAST }))],
  ["mammon", "tithe", 6, "picking up the coins", touching("tithe-coin")],
  ["mammon", "usury", 6, "spending faith on two dashes", dashAt(WEST, REACTION, 1.2)],
  ["golden-calf", "gore", 8, "a late sidestep", walk(SOUTH, 1.05, 1.4)],
  [
    "golden-calf",
    "mould",
    6,
    "diagonal steps",
    both(
      walk({ x: 1, y: 1 }, REACTION, 0.75),
      walk({ x: -1, y: -1 }, 1.35, 1.85),
      walk({ x: 1, y: 1 }, 2.35, 2.85),
    ),
  ],
  ["baphomet", "gaze", 6, "closing in and circling", outturn],
  ["baphomet", "sabbath", 6, "going out with the gap", revolvingDoor],
  [
    "black-goat",
    "leash",
    6,
    "a lap of the stake",
    answering("stake", ({ shape }, _, { hero }) => lapOf(shape, hero, 2)),
  ],
  [
    "black-goat",
    "hedges",
    6,
    "keeping their pace",
    answering("thorns", ({ plan: { motion }, warning }) =>
      motion?.kind === "drifts" && !warning ? { move: stepOf(motion.angle, motion.speed / 5.6) } : {},
    ),
  ],
  [
    "leviathan-mirror",
    "reflection",
    6,
    "walking away from the mark",
    answering("reflection", (zone) => ({ move: toward(markOf(zone), zone.shape) })),
  ],
  ["leviathan-mirror", "looking-glass", 6, "facing the pane", shooting("pane")],
  [
    "leviathan",
    "burrow",
    6,
    "leading it over the mark",
    answering("mound", (zone, _, { hero }) =>
      goTo(hero, ahead(markOf(zone), angleTo(zone.shape, markOf(zone)), 2)),
    ),
  ],
  ["leviathan", "coils", 6, "crossing between them", crossing],
  [
    "apollyon",
    "fire-bombs",
    6,
    "leaving, and stepping into the ashes",
    both(besideTheFire, from(5.95, touching("firestorm"))),
  ],
  ["apollyon", "furnace-heart", 6, "shooting it down", shooting("furnace-heart")],
  [
    "apollyon-destroyer",
    "nest",
    8,
    "touching an egg, stepping back and leaving",
    both(walk(WEST, REACTION, 0.7), walk(EAST, 0.7, 1.1), walk(WEST, 1.6, 2.6)),
  ],
  ["apollyon-destroyer", "locust-queen", 6, "chasing her down", touching("locust-queen")],
  [
    "possessed-sister",
    "black-ice",
    6,
    "letting go early",
    answering("frost", ({ shape }, seconds, { hero }) => (seconds < 1.1 ? goTo(hero, shape) : {})),
  ],
  [
    "possessed-sister",
    "nursery-rhyme",
    6,
    "keeping the order",
    (seconds, yard) => {
      const [next] = zonesOf(yard, "frost")
      return next && seconds > 2.1 ? goTo(yard.hero, next.shape) : {}
    },
  ],
  ["satan", "pentagrams", 6, "going out between two", walk({ x: -0.81, y: 0.59 }, REACTION, 2)],
  [
    "satan",
    "wing-beat",
    5,
    "standing upwind of the haven",
    answering("wing-beat", ({ shape }, seconds, { hero }, boss) =>
      seconds < 1.8 ? goTo(hero, ahead(boss, angleTo(boss, shape), 4)) : {},
    ),
  ],
  [
    "satan",
    "forfeit",
    6,
    "changing guns",
    answering("contract", (_, __, { hero }) => {
      hero.growth.defeat("sloth-disciple")
      return { select: "protection" }
    }),
  ],
  [
    "satan-unbound",
    "burden",
    6,
    "rolling the stone",
    answering("boulder", (zone, _, { hero }) => goTo(hero, markOf(zone))),
  ],
  [
    "satan-unbound",
    "scales",
    6,
    "stepping back over the ridge",
    answering("ridge", ({ shape }, _, { hero }) =>
      Math.abs(hero.y - shape.y) > 0.8 ? { move: hero.y > shape.y ? NORTH : SOUTH } : {},
    ),
  ],
]

test.each(LESSONS)("%s's %s, from %d tiles, is dodged by %s", (kind, name, gap, _, dodge) => {
  expect(face(kind, name, gap).hits).toBeGreaterThan(0)
  expect(face(kind, name, gap, dodge).hits).toBe(0)
})

test.each<Lesson>([
  ["belphegor", "cobweb", 6, "running and dashing", (seconds) => ({ move: WEST, dash: seconds < 1 })],
  [
    "belphegor-roused",
    "hair-trigger",
    6,
    "a dash",
    (seconds) => ({ move: WEST, dash: seconds > REACTION && seconds < 0.3 }),
  ],
  ["belphegor-roused", "slipstream", 6, "a sidestep alone", walk(SOUTH, REACTION, 0.7)],
  ["mammon", "usury", 6, "one dash and a pistol", both(dashAt(WEST, REACTION), () => ({ shoot: EAST }))],
  ["golden-calf", "gore", 12, "an early sidestep", walk(SOUTH, REACTION, 0.7)],
  ["golden-calf", "mould", 6, "a straight step", walk(SOUTH, REACTION, 0.6)],
  ["baphomet", "gaze", 7, "circling from afar", walk(SOUTH, REACTION, 2)],
  ["apollyon", "fire-bombs", 6, "staying away", walk(WEST, REACTION, 2)],
  ["apollyon-destroyer", "nest", 8, "running through", walk(WEST, REACTION, 2)],
  [
    "satan",
    "wing-beat",
    5,
    "waiting in the haven",
    answering("wing-beat", ({ shape }, _, { hero }) => goTo(hero, shape)),
  ],
])("%s's %s, from %d tiles, punishes %s", (kind, name, gap, _, dodge) => {
  expect(face(kind, name, gap, dodge).hits).toBeGreaterThan(0)
})

test("Mammon's usury lets off one who has no faith to spend", () => {
  const destitute: Dodge = (_, { hero }) => {
    hero.faith.value = 0
    return {}
  }
  expect(face("mammon", "usury", 6, destitute).hits).toBe(0)
})

test.each([1, 2, 3])("with seed %d, the bot gets out of Apollyon's nest unhurt", (seed) => {
  const bot = carefulBot(seed, { reaction: [0.2, 0.32], lapses: 0 })
  expect(face("apollyon-destroyer", "nest", 8, (_, yard) => bot(yard)).hits).toBe(0)
})

test("a snare that is answered dazes its boss", () => {
  const { events } = face("mammon", "tithe", 6, touching("tithe-coin"))
  expect(only(events, "undone")).toHaveLength(3)
  expect(only(events, "status").map(({ status }) => status)).toContain("dazed")
})

describe.each(FORMS)("%s", (kind) => {
  test("has two attacks of its own, and the dodge for either fails against the other", () => {
    const [first, second] = LESSONS.filter(([owner]) => owner === kind).slice(-2) as [Lesson, Lesson]
    const usersOf = (name: string) =>
      Object.values(BESTIARY).filter(({ boss, moves }) => boss && name in moves)
    // The Black Goat keeps Baphomet's gaze.
    expect([first, second].map(([, name]) => usersOf(name).length)).toEqual([kind === "baphomet" ? 2 : 1, 1])
    expect(face(kind, first[1], first[2], second[4]).hits).toBeGreaterThan(0)
    expect(face(kind, second[1], second[2], first[4]).hits).toBeGreaterThan(0)
  })

  test("shows every move for 0.4 seconds before it can hurt, and has words for every task", () => {
    for (const [name, { range }] of Object.entries(HELL_BOSSES[kind]?.moves ?? {})) {
      const tasks = new Set<string>()
      const { firstHit, events } = face(kind, name, Math.max(range[0], 2), (_, { arena }) => {
        for (const { plan } of arena.zones) if (plan.trigger) tasks.add(plan.look)
        return {}
      })
      expect(firstHit, name).toBeGreaterThanOrEqual(0.4)
      const works = events.filter(({ type }) => ["zone", "shot", "spawn", "teleport"].includes(type))
      expect(works.length, name).toBeGreaterThan(1)
      expect(SHOT_LOOKS, name).toEqual(expect.arrayContaining(only(events, "shot").map(({ look }) => look)))
      expect(Object.keys(HELL_SIGNS), name).toEqual(expect.arrayContaining([...tasks]))
    }
  })
})
