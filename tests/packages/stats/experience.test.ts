import { load, save } from "@wickwork/core"
import { Experience, Stats } from "@wickwork/stats"
import { expect, it } from "vitest"

it("gains several levels at once, in order, with stats already raised", () => {
  const stats = new Stats({ strength: 10 })
  const experience = new Experience({
    curve: (level) => 100 * level,
    unlocks: { punch: 1, kick: 2, fireball: 3, meteor: 4 },
    stats,
    perLevel: { strength: 2 },
  })
  const heard: unknown[] = []
  experience.on("level", (level) => heard.push([level, stats.get("strength")]))
  experience.on("unlock", (unlock) => heard.push(unlock))
  expect([experience.has("punch"), experience.gain(99), experience.gain(276)]).toEqual([true, 0, 2])
  expect(heard).toEqual([[2, 14], "kick", [3, 14], "fireball"])
  expect(experience).toMatchObject({ level: 3, points: 75, needed: 300, progress: 0.25, maxLevel: 100 })
  expect([experience.has("fireball"), experience.has("meteor")]).toEqual([true, false])
  expect(stats.explain("strength").sources).toEqual([{ source: "level", add: 4, share: 4 }])
})

it("ends where a list ends", () => {
  const experience = new Experience({ curve: [10, 20] })
  expect([experience.gain(1e300), experience.gain(5)]).toEqual([2, 0])
  expect(experience).toMatchObject({ level: 3, points: 0, needed: 0, progress: 1 })
})

it("stops at a cap until it is raised", () => {
  const experience = new Experience({ curve: () => 10 })
  experience.cap = 2
  experience.gain(100)
  experience.cap = 5
  experience.gain(15)
  expect([experience.level, experience.points]).toEqual([3, 5])
})

it("makes a level of ten gains of 0.1", () => {
  const experience = new Experience({ curve: [1] })
  for (let gain = 0; gain < 10; gain++) experience.gain(0.1)
  expect(experience.level).toBe(2)
})

it("keeps levels in order when a listener gains more", () => {
  const experience = new Experience({ curve: () => 10 })
  const levels: number[] = []
  experience.on("level", (level) => level === 2 && experience.gain(10))
  experience.on("level", (level) => levels.push(level))
  experience.gain(20)
  expect(levels).toEqual([2, 3, 4])
})

it("refuses bad input by name, and changes nothing", () => {
  expect(() => new Experience({ curve: [10, 0] })).toThrow("The curve at level 2")
  expect(() => new Experience({ curve: [10], maxLevel: 3 })).toThrow("The curve at level 2")
  expect(() => new Experience({ curve: () => 1, maxLevel: 10_001 })).toThrow("got 10001")
  expect(() => new Experience({ curve: [10], unlocks: { dash: 3 } })).toThrow("dash")
  expect(() => new Experience({ curve: [10], perLevel: { wit: 1 } })).toThrow("needs stats")

  const experience = new Experience({ curve: [10, 10] })
  experience.gain(15)
  const before = save(experience)
  expect(() => experience.gain(-1)).toThrow("got -1")
  expect(() => experience.gain(Number.NaN)).toThrow("got NaN")
  expect(() => (experience.cap = 1)).toThrow("cap")
  expect(() => (experience.cap = 2.5)).toThrow("whole number")
  expect(() => load(experience, { ...before, level: 4 })).toThrow("level")
  expect(() => load(experience, { ...before, points: -1 })).toThrow("points")
  expect(save(experience)).toEqual(before)
})
