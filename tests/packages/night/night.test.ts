import { Clock, load, save } from "@wickwork/core"
import { Night, type NightOptions } from "@wickwork/night"
import { expect, it } from "vitest"

function setUp(options: Partial<NightOptions<string>> = {}) {
  const clock = new Clock()
  const night = new Night<string>(clock, { from: 22, to: 6, duration: 480, ...options })
  const log: string[] = []
  for (const name of ["hour", "dawn", ...Object.keys(options.at ?? {})]) {
    night.on(name, (...args) => log.push(`${[name, ...args].join(" ")}@${clock.now}`))
  }
  return { clock, night, log }
}

it("strikes each hour, and then dawn, in one long step", () => {
  const { clock, night, log } = setUp()
  clock.advance(1000)
  expect(log).toEqual([
    ...[23, 0, 1, 2, 3, 4, 5, 6].map((hour, index) => `hour ${hour}@${60 * index + 60}`),
    "dawn@480",
  ])
  expect([night.label, night.over, night.progress, night.remaining]).toEqual(["06:00", true, 1, 0])
})

it.each([
  [0, "22:00", "10:00 PM", 0],
  [119.999999, "23:59", "11:59 PM", 1],
  [120, "00:00", "12:00 AM", 2],
  [305, "03:05", "3:05 AM", 5],
  [479.999999, "05:59", "5:59 AM", 7],
])("after %d s reads %s", (seconds, ...expected) => {
  const { clock, night } = setUp()
  clock.advance(seconds)
  expect([night.label, night.label12, night.hoursPassed]).toEqual(expected)
  expect([night.over, night.progress]).toEqual([false, expect.closeTo(seconds / 480, 9)])
})

it("spans part hours, noon and whole days", () => {
  const { clock, night, log } = setUp({ from: 11.5, to: "12:15", duration: 45 })
  clock.advance(30)
  expect([night.hour, night.minute, night.label12, night.hoursPassed]).toEqual([12, 0, "12:00 PM", 1])
  clock.advance(30)
  expect(log).toEqual(["hour 12@30", "dawn@45"])
  const day = setUp({ from: 0, to: 24, duration: 24 })
  day.clock.advance(24)
  expect(day.log).toHaveLength(25)
})

it.each([535, 1 / 3, 0.001])("agrees with its own events over %d s", (duration) => {
  const { clock, night } = setUp({ from: 23, duration })
  const labels: string[] = []
  night.on("hour", () => labels.push(night.label))
  clock.advance(600)
  expect(labels).toEqual([0, 1, 2, 3, 4, 5, 6].map((hour) => `0${hour}:00`))
})

it("sends moments at their times, after the hour and before dawn", () => {
  const { clock, log } = setUp({ from: 4, duration: 120, at: { crow: 6, thunder: "04:30", dusk: 4 } })
  clock.advance(120)
  expect(log).toEqual(["dusk@0", "thunder@30", "hour 5@60", "hour 6@120", "crow@120", "dawn@120"])
})

it("loses no event when all of them share a microsecond", () => {
  const { clock, log } = setUp({ duration: 1e-6 })
  clock.advance(1)
  expect([log.length, log.at(-1)]).toEqual([9, "dawn@0.000001"])
})

it("still has dawn to come in a save made as the last hour strikes", () => {
  const [played, fresh] = [setUp(), setUp()]
  let autosave: unknown
  played.night.on("hour", () => {
    autosave = save({ clock: played.clock, night: played.night })
  })
  played.clock.advance(480)
  load({ clock: fresh.clock, night: fresh.night }, autosave)
  fresh.clock.advance(1)
  expect(fresh.log).toEqual(["dawn@480"])
})

it("goes back to earlier labels and hours on a load", () => {
  const clock = new Clock()
  const night = new Night(clock, { from: 22, to: 2, duration: 4 })
  const hours: number[] = []
  night.on("hour", (hour) => hours.push(hour))
  clock.advance(1.5)
  const data = save({ clock, night })
  clock.advance(2)
  expect([night.label, night.label12]).toEqual(["01:30", "1:30 AM"])
  load({ clock, night }, data)
  expect([night.label, night.label12]).toEqual(["23:30", "11:30 PM"])
  clock.advance(9)
  expect(hours).toEqual([23, 0, 1, 0, 1, 2])
})

it("starts when it is made, and stops when disposed of", () => {
  const clock = new Clock()
  clock.advance(77)
  const night = new Night(clock, { from: 0, to: 6, duration: 360 })
  clock.advance(90)
  night.dispose()
  expect(() => save({ clock })).not.toThrow()
  clock.advance(1000)
  expect([night.label, night.over]).toEqual(["01:30", false])
})

it.each<[RegExp, Partial<NightOptions<string>>]>([
  [/^from.*25/, { from: 25 }],
  [/^to.*"6:75"/, { to: "6:75" }],
  [/^duration.*got 0/, { duration: 0 }],
  [/^duration.*got 1e\+308/, { duration: 1e308 }],
  [/^lunch is at 12:00, outside/, { at: { lunch: "12:00" } }],
  [/"dawn" is already/, { at: { dawn: 3 } }],
])("refuses %s", (message, options) => {
  expect(() => setUp(options)).toThrow(message)
})
