import { Clock, type Json, load, save } from "@wickwork/core"
import { describe, expect, it } from "vitest"
import formatOne from "./fixtures/format-1.json" with { type: "json" }
import { makeWorld } from "./fixtures/world.ts"

describe("a snapshot of format 1", () => {
  it("loads, and continues as the world that it was saved from did", () => {
    const { world, log } = makeWorld()
    load(world, formatOne)
    expect([world.clock.now, world.night.label, world.combat.scale]).toEqual([4.333333, "03:05", 0.75])
    expect([world.health.value, world.health.max, world.maxHealth.value]).toEqual([45, 120, 120])
    expect([world.battery.spares, world.power.usage]).toEqual([1, 1])
    expect(world.hero).toEqual({ bag: ["key", "map"], best: Infinity })
    world.clock.advance(15)
    expect(log).toEqual([
      "5.5 blocked fox door",
      "5.5 arrive fox hall",
      "6 arrive fox door",
      "6.666667 tick",
      "7.3 battery band dim bright",
      "8 switch door false",
      "8 blackout",
      "8 hour 4",
      "8.88889 health above low",
      "9.333334 Vlad bites",
      "9.5 strike fox door",
      "10 battery empty",
      "10 thunder",
      "12 hour 5",
      "13 strike fox door",
      "13.333333 tick",
      "16 hour 6",
      "16 dawn",
      "17.777778 health full",
    ])
    expect([world.random.int(0, 999), ...[...world.bats].map((bat) => bat.at.x)]).toEqual([75, 77])
  })
})

it("saves a timer that was never started as its kind alone, and loads that over one that is running", () => {
  const clock = new Clock()
  const fuse = clock.timer(() => {})
  const data = save({ clock, fuse })
  expect(data.fuse).toEqual({ $kind: "Timer" })
  fuse.start(1)
  load({ clock, fuse }, data)
  expect(fuse.active).toBe(false)
  expect(() => fuse.restart()).toThrow("before start()")
  expect(() => load({ clock, fuse }, { ...data, fuse: { $kind: "Timer", run: 0 } })).toThrow('"fuse.left"')
})

function pathsIn(json: unknown, path: string[] = []): string[][] {
  if (typeof json !== "object" || json === null) return []
  return Object.entries(json).flatMap(([key, item]) => [[...path, key], ...pathsIn(item, [...path, key])])
}

function withField(path: string[], value: Json | undefined): unknown {
  const data = structuredClone(formatOne)
  const holder = path.slice(0, -1).reduce<object>((outer, key) => Reflect.get(outer, key), data)
  Reflect.set(holder, path.at(-1) as string, value)
  return JSON.parse(JSON.stringify(data))
}

describe("a snapshot with any one field damaged", () => {
  const infinities = [{ $infinity: 1 }, { $infinity: -1 }]
  const damages: (Json | undefined)[] = [
    undefined,
    null,
    "junk",
    true,
    [],
    {},
    0,
    -1,
    0.5,
    1e15,
    ...infinities,
  ]

  it.each(damages.map((damage) => [damage]))(
    "to %j is refused by name, or gives a usable world",
    { timeout: 60_000 },
    (damage) => {
      const faults: string[] = []
      for (const path of pathsIn(formatOne)) {
        const fault = faultOf(path, withField(path, damage))
        if (fault) faults.push(`${path.join(".")}: ${fault}`)
      }
      expect(faults).toEqual([])
    },
  )
})

function faultOf(path: string[], data: unknown): string | undefined {
  const { world, log } = makeWorld()
  world.bats.spawn("bat", "Old")
  world.clock.advance(1)
  const before = JSON.stringify(save(world))
  try {
    load(world, data)
  } catch (error) {
    const name = path[0] === "$wickwork" ? "the world" : `"${path[0]}`
    if (!String(error).includes(`Cannot load ${name}`)) return String(error)
    return JSON.stringify(save(world)) === before ? undefined : "the world changed"
  }

  const loadedAt = world.clock.now
  for (const step of [0, 1, 14]) {
    world.clock.advance(step)
    const meters = [world.health, world.battery, world.power]
    if (!meters.every(({ value, max }) => value >= 0 && value <= max)) return "a meter is out of range"
    if (!/^\d\d:\d\d$/.test(world.night.label)) return `the night reads ${world.night.label}`
  }
  if (log.length > 100) return "a flood of events"
  if (Math.abs(world.clock.now - loadedAt - 15) > 1e-5) return "time jumped"
  load(makeWorld().world, save(world))
  return undefined
}
