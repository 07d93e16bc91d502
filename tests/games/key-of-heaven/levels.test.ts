import { load } from "@wickwork/core"
import type { Point } from "@wickwork/space"
import { describe, expect, test } from "vitest"
import { carefulBot, playMission } from "../../../examples/key-of-heaven/bot/index.ts"
import { LEVELS } from "../../../examples/key-of-heaven/content/levels.ts"
import { KEYS } from "../../../examples/key-of-heaven/content/story/keys.ts"
import { OPENING, SCENES } from "../../../examples/key-of-heaven/content/story.ts"
import type { MissionEvent } from "../../../examples/key-of-heaven/rules/events.ts"
import { keysOf } from "../../../examples/key-of-heaven/rules/gear.ts"
import { Mission } from "../../../examples/key-of-heaven/rules/mission.ts"
import {
  afterMission,
  isFinished,
  isOpen,
  newCampaign,
  practiceGear,
  practiceMission,
  scenesAfter,
  startMission,
} from "../../../examples/key-of-heaven/rules/progress.ts"
import { Guide } from "../../../examples/key-of-heaven/view/hud/guide.ts"
import { spot } from "../../../examples/shared/combat/geometry.ts"
import { EAST, only, WEST, Yard } from "./helpers.ts"

const NUMBERS = LEVELS.map((_, index) => index + 1)
const LANE = "#@...+....S.......=.........B.>#"
const small = () =>
  new Yard({
    map: ["#".repeat(LANE.length), LANE, "#".repeat(LANE.length)].join("\n"),
    ambushes: [{ zombie: 2, goon: 1 }],
    boss: "sloth-disciple",
  })

function walkUntil(yard: Yard, type: string) {
  const events: MissionEvent[] = []
  while (events.at(-1)?.type !== type && yard.seconds < 60) {
    const tick = yard.tick({ move: EAST })
    events.push(...tick.slice(0, tick.findIndex((event) => event.type === type) + 1 || undefined))
  }
  expect(events.at(-1)?.type).toBe(type)
  return events
}

const slayAll = (yard: Yard) => yard.arena.enemies.flatMap((enemy) => yard.slay(enemy))

describe("a level", () => {
  test("goes from a seal and its ambush, through the gate and the boss, to the exit", () => {
    const yard = small()
    yard.hero.fighter.protect(100)
    walkUntil(yard, "ambush")
    expect(yard.arena.enemies.map(({ kind }) => kind)).toEqual(["zombie", "zombie", "goon"])
    yard.play(3, { move: EAST })
    expect([yard.goal, yard.hero.x < 18]).toEqual(["seals", true])

    expect(only(slayAll(yard), "gate")).toEqual([{ type: "gate", open: true }])
    expect(only(walkUntil(yard, "boss"), "gate")).toEqual([{ type: "gate", open: false }])
    yard.play(1, { move: WEST })
    expect(yard.hero.x).toBeGreaterThan(19)
    yard.play(3, { move: EAST })
    expect(yard.goal).toBe("boss")

    expect(only(slayAll(yard), "exit-open")).toHaveLength(1)
    yard.tick()
    const { seconds } = yard
    expect([yard.phase, yard.play(1, { move: WEST }), yard.seconds]).toEqual(["won", [], seconds])
  })

  test("with no boss has its exit open once its seals are broken", () => {
    const yard = new Yard({ map: "#############\n#@S......=.>#\n#############", ambushes: [{ zombie: 1 }] })
    walkUntil(yard, "ambush")
    slayAll(yard)
    walkUntil(yard, "won")
  })

  test("raises a large ambush in mixed rounds, which a save keeps and a death forgets", () => {
    const besieged = () =>
      new Yard({ map: "#############\n#@S......=.>#\n#############", ambushes: [{ zombie: 16, goon: 4 }] })
    const goonsAmong = ({ arena: { enemies } }: Yard) => [
      enemies.filter(({ kind }) => kind === "goon").length,
      enemies.length,
    ]
    const [yard, resumed] = [besieged(), besieged()]
    walkUntil(yard, "ambush")
    expect(goonsAmong(yard)).toEqual([2, 10])
    load(resumed, JSON.parse(JSON.stringify(yard.toSaved().snapshot)))
    slayAll(resumed)
    expect([goonsAmong(resumed), resumed.seals.left]).toEqual([[2, 10], 1])
    slayAll(resumed)
    expect(resumed.seals.left).toBe(0)

    yard.hero.health.value = 0
    yard.tap({ retry: true }, 1)
    expect([yard.phase, yard.arena.enemies]).toEqual(["play", []])
  })

  test("cannot be held up by a flyer that is over a pit, behind a wall", () => {
    const yard = new Yard({
      map: ["#########", "#@.#____#", "#..#____#", "#.......#", "#>#######"].join("\n"),
    })
    const bat = yard.add("demon-bat", 3)
    yard.play(3)
    expect(bat.mind.move).toBe("swoop")
  })

  test("has stairs that lead both ways, though not while the key stays down", () => {
    const yard = new Yard({ map: "#######\n#1#1###\n#@#.#>#\n#######" })
    const walk = (y: number) => only(yard.play(2, { move: { x: 0, y } }), "stairs").map(({ to }) => to.x)
    expect([-1, 1, -1].map(walk)).toEqual([[3.5], [], [1.5]])
  })

  test("that has grown a wall where a save left him is refused", () => {
    const mission = practiceMission(1)
    Object.assign(mission.hero, { x: 0.5, y: 0.5 })
    expect(() => Mission.resume(mission.toSaved())).toThrow("The saved hero's tile is now")
  })

  test("that does not exist is refused", () => {
    expect(() => startMission({ ...newCampaign(1), level: 99 }, 99)).toThrow("There is no level 99")
  })
})

describe("a lift", () => {
  const NORTH = { x: 0, y: -1 }
  const TOWER = [
    "####################################",
    "#.....1.####################.....1.#",
    "#.....@.####################.......#",
    "#.......####################.......#",
    "#S......####################>......#",
    "####################################",
  ].join("\n")
  const tower = () => new Yard({ map: TOWER, ambushes: [{ zombie: 1 }] })
  const rides = (yard: Yard, ...legs: [seconds: number, move?: Point][]) =>
    legs.map(([seconds, move]) => only(yard.play(seconds, { move }), "stairs").length)

  test("takes him back at a fresh press, though the held key has left him standing on it", () => {
    expect(rides(tower(), [3, NORTH], [0.1], [3, NORTH])).toEqual([1, 0, 1])
  })

  test("lets him cross it on his way out of the corner, and takes him once he has been clear of it", () => {
    const legs = rides(tower(), [0.15, NORTH], [2, { x: 1, y: -1 }], [1, WEST], [1, EAST])
    expect(legs).toEqual([1, 0, 0, 1])
  })

  test("does not take him when a blow throws him onto it", () => {
    const yard = tower()
    yard.arena.strike(yard.hero, { damage: 1, knockback: 2 }, undefined, { x: 6.5, y: 4 })
    expect([rides(yard, [1]), Math.floor(yard.hero.y), rides(yard, [0.1, NORTH])]).toEqual([[0], 1, [1]])
  })

  test("is shown as the way back to an ambush that he has left on another floor", () => {
    const yard = tower()
    const guide = new Guide(yard)
    Object.assign(yard.hero, { x: 1.5, y: 4.5 })
    yard.tick()
    Object.assign(yard.hero, spot(yard.map.start))
    expect(guide.route).toEqual([])
    rides(yard, [0.15, NORTH], [0.3, WEST])
    expect(guide.route.at(-1)).toMatchObject({ column: 33, row: 1 })
  })
})

describe("death", () => {
  const die = ({ hero, arena }: Yard) =>
    arena.strike(hero, { damage: 999, unavoidable: true, tags: ["test"] }, undefined, hero)

  test("a checkpoint heals him, and he comes back at it to a seal that is whole again", () => {
    const yard = small()
    const { hero } = yard
    hero.health.value = 10
    walkUntil(yard, "checkpoint")
    expect(hero.health.fraction).toBe(1)
    walkUntil(yard, "ambush")
    hero.health.value = 1
    expect(only(yard.play(10), "died")).toHaveLength(1)
    expect([yard.phase, hero.pose, yard.deaths]).toEqual(["dead", "death", 1])

    yard.tick({ retry: true })
    expect([spot(hero), hero.health.fraction, yard.arena.enemies]).toEqual([{ x: 5.5, y: 1.5 }, 1, []])
    walkUntil(yard, "ambush")
  })

  test("to a boss keeps the seals broken and the kills' worth, and gives the boss its health back", () => {
    const yard = small()
    walkUntil(yard, "ambush")
    slayAll(yard)
    walkUntil(yard, "boss")
    yard.boss?.health.add(-500)
    die(yard)
    yard.tick({ retry: true })
    expect([yard.gateOpen, yard.boss, yard.hero.gear.worth]).toEqual([true, undefined, 7])
    walkUntil(yard, "boss")
    expect(yard.boss?.health.fraction).toBe(1)
  })
})

describe("the campaign", () => {
  test("a won level opens the next, and passes on the gear", () => {
    const fresh = newCampaign(3)
    const mission = startMission(fresh)
    expect(() => afterMission(fresh, mission)).toThrow("has not been won")
    expect(() => startMission(fresh, 2)).toThrow("Level 2 is not open")

    const progress = JSON.parse(JSON.stringify(afterMission(fresh, playMission(mission, carefulBot(3)))))
    expect(fresh).toEqual(newCampaign(3))
    expect(progress.records).toEqual({
      "drug-house": { seconds: mission.seconds, deaths: mission.deaths, kills: mission.kills },
    })
    const next = startMission(progress)
    expect([next.level.id, next.hero.health.max, isFinished(progress)]).toEqual([
      "meat-plant",
      mission.hero.health.max,
      false,
    ])
    expect(next.hero.arsenal.arms.protection.owned).toBe(true)
    expect(afterMission({ ...progress, level: 5 }, mission).level).toBe(5)
  })

  test("has an opening, a scene after each level, and a picture at each turn of the story", () => {
    expect(OPENING.lines).not.toEqual([])
    expect(Object.keys(SCENES)).toEqual(LEVELS.map(({ id }) => id))
    const picturesAfter = (id: string) => SCENES[id]?.flatMap(({ picture }) => picture ?? [])
    expect(["undercroft", "pride-castle", "holy-of-holies"].map(picturesAfter)).toEqual([
      ["moloch", "hell"],
      ["key", "heaven"],
      ["dawn"],
    ])
    expect(scenesAfter(practiceMission(1))).toBe(SCENES["drug-house"])
  })

  test("yields a key in each wing, and the Holy of Holies needs all four", () => {
    const keys = [23, 24, 25, 26, 27].map((level) => keysOf(practiceGear(level)))
    expect(keys.map(({ length }) => length)).toEqual([0, 1, 2, 3, 4])
    expect(keys[4]?.map(({ wing }) => wing)).toEqual(LEVELS.slice(22, 26).map(({ id }) => id))

    const progress = { ...newCampaign(1), level: 27, gear: practiceGear(27) }
    expect(isOpen(progress, 27)).toBe(true)
    for (const { keeper } of KEYS) {
      const defeated = progress.gear.defeated.filter((kind) => kind !== keeper)
      const short = { ...progress, gear: { ...progress.gear, defeated } }
      expect(() => startMission(short)).toThrow("Level 27 is not open")
      expect(isOpen(short, 26)).toBe(true)
    }
  })

  test("once finished, can play any level again", () => {
    const progress = { ...newCampaign(1), level: 28, gear: practiceGear(28) }
    expect([isFinished(progress), startMission(progress).level.id]).toEqual([true, "holy-of-holies"])
    expect(NUMBERS.filter((level) => isOpen(progress, level))).toEqual(NUMBERS)
  })
})
