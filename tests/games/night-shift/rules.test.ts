import { existsSync } from "node:fs"
import { describe, expect, test } from "vitest"
import { PLACE_NAMES, PLACES } from "../../../examples/night-shift/content/building.ts"
import { MONSTER_NAMES, MONSTERS } from "../../../examples/night-shift/content/monsters.ts"
import { CLASSIC, DRAWS, planOf, WEEK } from "../../../examples/night-shift/content/nights.ts"
import { afterWin, isUnlocked, NO_PROGRESS } from "../../../examples/night-shift/rules/progress.ts"
import { bearingOf, onCamera } from "../../../examples/night-shift/rules/senses.ts"
import { Shift } from "../../../examples/night-shift/rules/shift.ts"
import { captionsOf } from "../../../examples/night-shift/view/caption-text.ts"
import { ASLEEP, play, playInSafety, playUntil, shiftWith } from "./helpers.ts"

const ALL_AWAKE = { alderman: 20, blink: 20, clapper: 20, dowager: 20 }
const hasAsset = (path: string) =>
  existsSync(new URL(`../../../examples/night-shift/assets/${path}`, import.meta.url))
const arrivals = (monster: string, seed: number) =>
  playInSafety(ALL_AWAKE, seed).flatMap((event) =>
    event.type === "arrive" && event.monster === monster ? [event.place] : [],
  )
const attacks = MONSTER_NAMES.flatMap((monster) =>
  MONSTERS[monster].attacksFrom.map((place) => ({
    monster,
    place,
    defence: PLACES[place].defence as string,
  })),
)

/** A night in which the monster has just reached the place, and no defence is on. */
function justArrived({ monster, place }: (typeof attacks)[number]) {
  for (let seed = 0; ; seed++) {
    const shift = shiftWith({ [monster]: 20 }, { seed })
    playUntil(shift, () => shift.monsters.timeUntilAttack(monster) < Infinity)
    if (shift.monsters.placeOf(monster) === place) return shift
  }
}

describe("monsters", () => {
  test("1. at least three roam every night, each choosing its next place at random", () => {
    for (const { levels } of [CLASSIC, ...WEEK]) {
      expect(Object.values(levels).filter(Boolean).length).toBeGreaterThanOrEqual(3)
    }
    for (const monster of MONSTER_NAMES) {
      expect(arrivals(monster, 1)).toEqual(arrivals(monster, 1))
      expect(arrivals(monster, 1)).not.toEqual(arrivals(monster, 2))
    }
  })

  test.each(MONSTER_NAMES)("2. %s visits all of its own places, and no other", (monster) => {
    const visited = new Set([1, 2, 3].flatMap((seed) => arrivals(monster, seed)))
    expect(visited).toEqual(new Set(MONSTERS[monster].places))
  })

  test("3. each move is heard leaving and arriving, and no two places sound alike", () => {
    const shift = shiftWith({ clapper: 20 })
    const events = playUntil(shift, () => shift.monsters.placeOf("clapper") !== "theatre")
    expect(events).toEqual([
      { type: "leave", monster: "clapper", place: "theatre" },
      { type: "arrive", monster: "clapper", place: shift.monsters.placeOf("clapper") },
    ])
    expect(new Set(PLACE_NAMES.map((place) => JSON.stringify(bearingOf(place)))).size).toBe(
      PLACE_NAMES.length,
    )
    for (const monster of MONSTER_NAMES) {
      for (const sound of ["arrive", "leave", "scream"])
        expect(hasAsset(`sounds/${monster}-${sound}.mp3`)).toBe(true)
    }
  })

  test.each(MONSTER_NAMES)(
    "4. %s attacks only from its attack places, again and again while it stays",
    (monster) => {
      const own = playInSafety({ [monster]: 20 }, 4).filter((event) => "monster" in event)
      const blows = own.filter(({ type }) => type === "blocked")
      expect(new Set(blows.map(({ place }) => place))).toEqual(new Set(MONSTERS[monster].attacksFrom))
      expect(own.some(({ type }, index) => type === "blocked" && own[index + 1]?.type === "blocked")).toBe(
        true,
      )
    },
  )

  test.each(attacks)(
    "5, 8, 9. $monster from $place is stopped by $defence, even at the last moment",
    (attack) => {
      const shift = justArrived(attack)
      playUntil(shift, () => shift.monsters.timeUntilAttack(attack.monster) < 1 / 30)
      const events = shift.tick({ [attack.defence]: true })
      expect(events).toContainEqual({ type: "blocked", monster: attack.monster, place: attack.place })
      expect(shift.outcome).toBe("playing")
    },
  )

  test.each(attacks)("5, 8, 9. $monster from $place wins past every other defence", (attack) => {
    const shift = justArrived(attack)
    const others = { leftDoor: true, rightDoor: true, light: true, [attack.defence]: false }
    shift.tick(others)
    const events = play(shift, MONSTERS[attack.monster].windUp, { light: others.light })
    expect(events.at(-1)).toEqual({ type: "strike", monster: attack.monster, place: attack.place })
    expect(shift.outcome).toBe("lost")
  })

  test("5. a defence that was on, but is off when the attack lands, stops nothing", () => {
    const shift = justArrived({ monster: "blink", place: "entrance", defence: "light" })
    playUntil(shift, () => shift.monsters.timeUntilAttack("blink") < 0.1, { light: true })
    play(shift, 0.2)
    expect(shift.outcome).toBe("lost")
    const { label } = shift.night
    expect(play(shift, 60, { leftDoor: true })).toEqual([])
    expect(shift.night.label).toBe(label)
  })
})

describe("cameras", () => {
  test("6. each place has a picture, and one of each monster that can be there", () => {
    for (const place of PLACE_NAMES) expect(hasAsset(`pictures/room-${place}.webp`)).toBe(true)
    for (const monster of MONSTER_NAMES) {
      for (const place of MONSTERS[monster].places)
        expect(hasAsset(`pictures/room-${place}-${monster}.webp`)).toBe(true)
    }
    for (const { monster, place } of attacks) {
      expect(hasAsset(`pictures/room-${place}-${monster}-attack.webp`)).toBe(true)
      expect(hasAsset(`pictures/office-${monster}-${place}.webp`)).toBe(true)
    }
  })

  test("6. the picture changes in the tick in which a monster moves", () => {
    const shift = shiftWith({ alderman: 20 })
    do expect(onCamera(shift).map(({ monster }) => monster)).toEqual(["alderman"])
    while (shift.tick({}).length === 0)
    expect(onCamera(shift)).toEqual([])
  })

  test("7. any camera can be chosen", () => {
    const shift = shiftWith()
    expect(shift.tick({ camera: "chapel" })).toEqual([{ type: "camera", place: "chapel" }])
    expect(onCamera(shift)).toEqual([{ monster: "dowager", windUp: 0 }])
  })
})

describe("defences, power and time", () => {
  test("8. each pad toggles its own door", () => {
    const shift = shiftWith()
    const doors = () => [shift.power.isOn("leftDoor"), shift.power.isOn("rightDoor")]
    shift.tick({ leftDoor: true })
    play(shift, 1)
    expect(doors()).toEqual([true, false])
    shift.tick({ leftDoor: true, rightDoor: true })
    expect(doors()).toEqual([false, true])
  })

  test("10. the light is on exactly while it is held", () => {
    const shift = shiftWith()
    expect(play(shift, 2, { light: true })).toEqual([{ type: "switch", defence: "light", on: true }])
    expect(shift.tick({})).toEqual([{ type: "switch", defence: "light", on: false }])
  })

  test("11. each shut door and the light drain power, and nothing else does", () => {
    const shift = shiftWith()
    play(shift, 10, { camera: "foyer" })
    expect([shift.power.value, shift.power.usage]).toEqual([100, 0])
    shift.tick({ leftDoor: true, rightDoor: true, light: true })
    play(shift, 10 - 1 / 30, { light: true })
    expect(shift.power.usage).toBe(3)
    expect(shift.power.value).toBeCloseTo(100 - 10 * (DRAWS.leftDoor + DRAWS.rightDoor + DRAWS.light), 9)
  })

  test("12. the night runs from 22:00 to 06:00 in eight minutes, and reaching it wins", () => {
    const shift = shiftWith()
    expect(shift.night.label).toBe("22:00")
    play(shift, 480 - 1 / 30)
    expect([shift.night.label, shift.outcome]).toEqual(["05:59", "playing"])
    expect(shift.tick({})).toEqual([{ type: "hour", hour: 6 }, { type: "dawn" }])
    expect([shift.night.label, shift.outcome]).toEqual(["06:00", "won"])
  })
})

describe("modes", () => {
  const drained = (shift: Shift) => {
    shift.tick({ leftDoor: true, rightDoor: true, light: true })
    return playUntil(shift, () => shift.power.value === 0, { light: true })
  }

  test("13. in Classic, 0% changes nothing", () => {
    const shift = new Shift(planOf({ kind: "classic" }), 1)
    expect(drained(shift)).not.toContainEqual({ type: "blackout" })
    shift.tick({ leftDoor: true, light: true })
    shift.tick({ leftDoor: true, light: true, camera: "foyer" })
    expect([shift.power.usage, shift.camera]).toEqual([3, "foyer"])
    playUntil(shift, () => shift.outcome === "won", { light: true })
  })

  test.each([1, 2, 3, 4, 5])("14. on night %i, at 0% the doors open and the light dies", (night) => {
    const shift = new Shift(planOf({ kind: "week", night }), 1)
    expect(drained(shift)).toContainEqual({ type: "blackout" })
    expect(shift.power.usage).toBe(0)
    shift.tick({})
    expect(shift.tick({ leftDoor: true, light: true })).toEqual([
      { type: "refused", defence: "leftDoor" },
      { type: "refused", defence: "light" },
    ])
  })

  test("14. the week has five nights of rising aggression, unlocked in turn", () => {
    const totals = WEEK.map(({ levels }) => Object.values(levels).reduce((sum, level) => sum + level))
    expect(totals).toHaveLength(5)
    expect(totals).toEqual([...new Set(totals)].sort((a, b) => a - b))

    const unlocked = (progress: typeof NO_PROGRESS) =>
      [1, 2, 3, 4, 5].filter((night) => isUnlocked(progress, night))
    const twoWon = afterWin(afterWin(NO_PROGRESS, { kind: "week", night: 1 }), { kind: "week", night: 2 })
    expect(unlocked(afterWin(NO_PROGRESS, { kind: "classic" }))).toEqual([1])
    expect(unlocked(twoWon)).toEqual([1, 2, 3])
    expect(unlocked(afterWin(twoWon, { kind: "week", night: 1 }))).toEqual([1, 2, 3])
  })

  test("15. a custom night holds each monster at its own level", () => {
    const levels = { ...ASLEEP, blink: 20, dowager: 7 }
    const shift = shiftWith(levels, { blackout: false })
    shift.tick({ leftDoor: true, rightDoor: true, light: true })
    const moved = play(shift, 400, { light: true }).flatMap((event) =>
      event.type === "arrive" ? [event.monster] : [],
    )
    expect(new Set(moved)).toEqual(new Set(["blink", "dowager"]))
    expect(
      Object.fromEntries(MONSTER_NAMES.map((name) => [name, shift.monsters.aggressionOf(name)])),
    ).toEqual(levels)
  })
})

test("captions give each sound's direction", () => {
  expect(
    captionsOf([
      { type: "leave", monster: "alderman", place: "parlour" },
      { type: "arrive", monster: "alderman", place: "westDoor" },
      { type: "blocked", monster: "blink", place: "entrance" },
      { type: "leave", monster: "clapper", place: "theatre" },
      { type: "arrive", monster: "clapper", place: "gallery" },
    ]),
  ).toEqual([
    { text: "Heavy steps: near left to CLOSE LEFT", urgent: true },
    { text: "A shriek at the light: close ahead", urgent: false },
    { text: "Rattling bells: far right to far ahead", urgent: false },
  ])
})
