import { Ability, Effects } from "@wickwork/abilities"
import { Clock, Collection, plain, save } from "@wickwork/core"
import { inspect } from "@wickwork/kaboom/inspector"
import { Battery, Meter } from "@wickwork/meters"
import { Stats } from "@wickwork/stats"
import { describe, expect, test, vi } from "vitest"

function world() {
  const clock = new Clock()
  const combat = clock.child()
  const stats = new Stats({ speed: { base: 100, max: 150 }, luck: 1 })
  const mana = new Meter(combat, { max: 50, rate: 1 })
  const effects = new Effects(
    combat,
    { stats },
    { haste: { duration: 3, modifiers: { speed: { percent: 60 } } } },
  )
  const bolt = new Ability(combat, { cooldown: 4, charges: 2 })
  const bats = new Collection({ bat: () => ({ life: new Meter(clock, { max: 5 }) }) })
  const fuse = clock.timer(() => {})
  return { clock, combat, hero: { stats, mana, effects, bolt }, bats, fuse, score: plain({ coins: 0 }) }
}

describe("the list", () => {
  test("has each kind of mechanic, with what lies behind it", () => {
    const parts = world()
    const { clock, combat, hero, bats, fuse } = parts
    combat.setScale("slow", 0.5)
    hero.mana.setDrain("shield", 6)
    hero.effects.apply("haste")
    hero.bolt.use()
    bats.spawn("bat")
    fuse.start(8)
    clock.advance(2)
    const lines = (...pairs: [string, string][]) => pairs.map(([name, value]) => ({ name, value }))
    expect(inspect(parts).read()).toEqual([
      { group: "clocks", name: "clock", summary: "2.00 s", details: [] },
      { group: "clocks", name: "combat", summary: "1.00 s, x0.5", details: lines(["slow", "x0.5"]) },
      { group: "timers", name: "fuse", summary: "6.00 s", fraction: 0.25, details: [] },
      {
        group: "stats",
        name: "hero.stats",
        summary: "1 of 2 modified",
        details: [
          {
            name: "speed",
            value: "150",
            sources: expect.stringMatching(/^base 100, .*haste.* \+60 \(\+60%\), limit -10$/),
          },
          { name: "luck", value: "1" },
        ],
      },
      {
        group: "meters",
        name: "hero.mana",
        summary: "45 / 50",
        fraction: 0.9,
        details: lines(["rate", "+1/s"], ["shield", "-6/s"], ["empty in", "9.00 s"]),
      },
      { group: "effects", name: "hero.effects", summary: "1 active", details: lines(["haste", "2.00 s"]) },
      { group: "cooldowns", name: "hero.bolt", summary: "ready 1/2 (3 s)", fraction: 0.25, details: [] },
      { group: "meters", name: "bats.bat#0.life", summary: "5 / 5", fraction: 1, details: [] },
    ])
  })

  test("has a battery's drain, and timers that are not among the parts", () => {
    const clock = new Clock()
    clock.every(2, function spawnWave() {})
    const rows = inspect({ clock, torch: new Battery(clock, { lasts: 50 }) }).read()
    expect(rows.map(({ name }) => name)).toEqual(["clock", "torch", "clock (spawnWave)"])
    expect(rows[1]?.details[0]).toEqual({ name: "use", value: "-2/s" })
    expect(rows[2]?.summary).toBe("2.00 s, every 2 s")
  })

  test("is filtered by every word, among thousands", () => {
    const parts = world()
    for (let bat = 0; bat < 3000; bat++) parts.bats.spawn("bat")
    const inspector = inspect(parts)
    expect(inspector.read("life")).toHaveLength(3000)
    expect(inspector.read(" METERS  hero").map(({ name }) => name)).toEqual(["hero.mana"])
  })

  test("ends in a world that contains itself, and changes nothing", () => {
    const parts = world()
    const before = save(parts)
    const loop = { parts, again: {} }
    loop.again = loop
    expect(inspect(loop).read("mana")).toHaveLength(1)
    expect(save(parts)).toEqual(before)
  })
})

describe("time, with no engine", () => {
  test("pauses, steps and changes speed, until the inspector closes", () => {
    const parts = world()
    const inspector = inspect(parts)
    const afterASecond = () => {
      parts.clock.advance(1)
      return parts.combat.now
    }
    inspector.speed = 4
    expect(afterASecond()).toBe(4)
    inspector.step(0.5)
    expect([inspector.paused, afterASecond()]).toEqual([true, 4.5])
    inspector.paused = false
    expect(afterASecond()).toBe(8.5)
    inspector.close()
    expect(afterASecond()).toBe(9.5)
    expect(parts.clock.advance).toBe(Clock.prototype.advance)
  })

  test("shows in no save", () => {
    const parts = world()
    const before = save(parts)
    Object.assign(inspect(parts), { paused: true, speed: 0.25 })
    expect(save(parts)).toEqual(before)
  })

  test("can be a loop of the game's own", () => {
    const time = { paused: false, speed: 0.5, step: vi.fn() }
    const inspector = inspect(world(), { time })
    inspector.speed = 2
    inspector.step(0.05)
    expect([time.paused, time.speed, time.step.mock.calls.length]).toEqual([true, 2, 3])
    inspector.close()
    expect(time).toMatchObject({ paused: false, speed: 0.5 })
  })

  test("moves on to the next world", () => {
    const [first, second] = [world(), world()]
    const inspector = inspect(first)
    inspector.paused = true
    inspector.takeSnapshot()
    inspector.watch(second)
    for (const { clock } of [first, second]) clock.advance(1)
    expect([first.clock.now, second.clock.now]).toEqual([1, 0])
    expect(() => inspector.restore()).toThrow("no snapshot")
  })
})

describe("a snapshot", () => {
  test("is restored as often as is wanted", () => {
    const parts = world()
    const onRestore = vi.fn()
    const inspector = inspect(parts, { onRestore })
    parts.hero.effects.apply("haste")
    const before = inspector.takeSnapshot()
    for (const seconds of [1, 5]) {
      parts.bats.spawn("bat")
      parts.score.coins++
      parts.clock.advance(seconds)
      inspector.restore()
      expect(save(parts)).toEqual(before)
    }
    expect(onRestore).toHaveBeenCalledTimes(2)
  })

  test("that is refused says why, and keeps the last one", () => {
    const parts = world()
    let blockedBy: string | undefined
    const inspector = inspect(parts, { snapshotBlockedBy: () => blockedBy })
    const kept = inspector.takeSnapshot()
    parts.clock.after(1, function explode() {})
    expect(() => inspector.takeSnapshot()).toThrow("explode")
    blockedBy = "The game is over"
    expect(() => inspector.takeSnapshot()).toThrow("The game is over")
    expect(inspector.snapshot).toBe(kept)
  })
})

test("a read-only world is let go, and refuses every change", () => {
  const parts = world()
  const inspector = inspect(parts)
  inspector.takeSnapshot()
  inspector.paused = true
  inspector.watch(parts, { readOnly: "The server rules" })
  const changes = [
    () => Object.assign(inspector, { paused: true }),
    () => Object.assign(inspector, { speed: 2 }),
    () => inspector.step(),
    () => inspector.takeSnapshot(),
    () => inspector.restore(),
  ]
  for (const change of changes) expect(change).toThrow("The server rules")
  parts.clock.advance(1)
  expect(parts.clock.now).toBe(1)
})

test("bad input is named, and changes nothing", () => {
  const inspector = inspect(world())
  for (const speed of [0, -1, Number.NaN, 1000])
    expect(() => Object.assign(inspector, { speed })).toThrow("speed")
  expect(() => inspector.step(-1)).toThrow("seconds")
  expect(() => inspector.watch(undefined as never)).toThrow("got undefined")
  expect(() => inspector.watch({}, { time: {} as never })).toThrow("time must")
  expect([inspector.paused, inspector.speed, inspector.read("mana").length]).toEqual([false, 1, 1])
  expect(() => inspect({ stats: new Stats({ luck: 1 }) }).step()).toThrow("no clock")
  expect(() => inspector.open()).toThrow("needs a page")
})
