import { Clock } from "@wickwork/core"
import { PowerGrid, type PowerGridOptions } from "@wickwork/meters"
import { expect, it } from "vitest"

function setUp(options: Partial<PowerGridOptions<"door" | "lamp">> = {}) {
  const clock = new Clock()
  const grid = new PowerGrid(clock, { consumers: { door: 4, lamp: 1 }, ...options })
  const log: string[] = []
  for (const name of ["empty", "switch", "blackout"] as const) {
    grid.on(name, (...args) => log.push(`${[name, ...args].join(" ")}@${clock.now}`))
  }
  return { clock, grid, log }
}

it("counts and sums the consumers that are on, and reports only real switches", () => {
  const { grid, log } = setUp({ rate: -5 })
  grid.switchOff("lamp")
  expect([grid.switchOn("door"), grid.switchOn("door"), grid.toggle("lamp")]).toEqual([true, true, true])
  expect([grid.usage, grid.draw, grid.timeUntilEmpty]).toEqual([2, 5, 10])
  grid.toggle("door")
  expect([grid.isOn("door"), grid.usage, grid.consumers]).toEqual([false, 1, ["door", "lamp"]])
  expect(log).toEqual(["switch door true@0", "switch lamp true@0", "switch door false@0"])
})

it("follows a held button, until a blackout refuses it", () => {
  const { clock, grid, log } = setUp()
  for (const held of [false, true, true, false, false, true]) expect(grid.toggle("lamp", held)).toBe(true)
  expect(log).toEqual(["switch lamp true@0", "switch lamp false@0", "switch lamp true@0"])
  clock.advance(grid.timeUntilEmpty + 1)
  expect([grid.toggle("lamp", true), grid.toggle("lamp", false), grid.usage]).toEqual([false, true, 0])
})

it("blacks out when it runs out, until there is power again", () => {
  const { clock, grid, log } = setUp()
  grid.switchOn("door")
  grid.switchOn("lamp")
  clock.advance(60)
  expect(log.slice(2)).toEqual(["empty@20", "switch door false@20", "switch lamp false@20", "blackout@20"])
  expect([grid.blackedOut, grid.switchOn("door"), grid.toggle("door"), grid.usage]).toEqual([
    true,
    false,
    false,
    0,
  ])
  grid.add(10)
  expect([grid.blackedOut, grid.usage, grid.switchOn("door")]).toEqual([false, 0, true])
})

it("does not black out if a listener has already put power back", () => {
  const { grid } = setUp({ thresholds: { reserve: 10 } })
  grid.on("below", () => grid.add(50))
  grid.switchOn("door")
  grid.add(-100)
  expect([grid.value, grid.isOn("door")]).toEqual([50, true])
})

it("leaves the switches alone with blackout: false", () => {
  const { clock, grid, log } = setUp({ max: 8, blackout: false })
  grid.switchOn("door")
  clock.advance(60)
  expect([grid.blackedOut, grid.switchOn("lamp"), grid.usage]).toEqual([false, true, 2])
  expect(log).toEqual(["switch door true@0", "empty@2", "switch lamp true@60"])
})

it("refuses an unknown consumer and a negative draw, by name", () => {
  expect(() => setUp().grid.toggle("fan" as never)).toThrow('Unknown consumer "fan". Known: door, lamp')
  expect(() => setUp({ consumers: { door: 1, lamp: -1 } })).toThrow(/lamp.*got -1/)
})

it("usage and draw follow drains that are set by a consumer's name, and leave out the rest", () => {
  const power = new PowerGrid(new Clock(), { consumers: { door: 2, light: 1 } })
  power.setDrain("leak", 8)
  expect([power.usage, power.draw]).toEqual([0, 0])
  power.switchOn("door")
  expect([power.usage, power.draw]).toEqual([1, 2])
  power.setDrain("door", 4)
  expect([power.usage, power.draw]).toEqual([1, 4])
})
