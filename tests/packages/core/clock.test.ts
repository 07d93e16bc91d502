import { Clock } from "@wickwork/core"
import { describe, expect, it, vi } from "vitest"

function setUp() {
  const clock = new Clock()
  const log: string[] = []
  const note = (name: string) => () => log.push(`${name}@${clock.now}`)
  return { clock, log, note }
}

describe("time", () => {
  it.each([30, 60, 144])("makes 480 s of frames at %i fps exactly 480 s", (fps) => {
    const clock = new Clock()
    for (let frame = 0; frame < 480 * fps; frame++) clock.advance(1 / fps)
    expect([clock.now, clock.micros]).toEqual([480, 480e6])
  })

  it("adds up steps of less than a microsecond", () => {
    const clock = new Clock()
    for (let step = 0; step < 100; step++) clock.advance(1e-7)
    expect(clock.micros).toBe(10)
  })

  it("fires all that is due in a long step, in order, with now at each deadline", () => {
    const { clock, log, note } = setUp()
    clock.after(5, note("end"))
    clock.every(2, note("tick"))
    clock.after(3, note("mid"))
    clock.after(5.000001, note("late"))
    clock.advance(5)
    expect(log).toEqual(["tick@2", "mid@3", "tick@4", "end@5"])
  })

  it("fires ties in the order in which they were set, across clocks", () => {
    const { clock, log, note } = setUp()
    const [fast, plain] = [clock.child(), clock.child()]
    fast.setScale("haste", 2)
    const first = clock.after(1, note("restarted"))
    plain.after(1, note("a"))
    fast.after(2, note("b"))
    clock.after(1, note("c"))
    plain.child().after(1, note("d"))
    fast.after(2, note("e"))
    first.restart()
    clock.advance(1)
    expect(log).toEqual(["a@1", "b@1", "c@1", "d@1", "e@1", "restarted@1"])
  })

  it("runs a repeat of 1/60 s 60 times in a second, and 28,800 times in eight minutes", () => {
    const clock = new Clock()
    let runs = 0
    clock.every(1 / 60, () => runs++)
    clock.advance(1)
    expect(runs).toBe(60)
    clock.advance(479)
    expect(runs).toBe(28_800)
  })
})

describe("a timer", () => {
  it("tells what remains, and can be cancelled and restarted", () => {
    const { clock, log, note } = setUp()
    const timer = clock.after(2, note("open"))
    clock.advance(0.5)
    expect([timer.active, timer.remaining]).toEqual([true, 1.5])
    timer.cancel()
    timer.dispose()
    expect([timer.active, timer.remaining]).toEqual([false, 0])
    clock.advance(2.5)
    timer.restart()
    clock.advance(10)
    expect(log).toEqual(["open@5"])
  })

  it("waits until it is started, and each start replaces the last", () => {
    const { clock, log, note } = setUp()
    const timer = clock.timer(note("ring"))
    expect(() => timer.restart()).toThrow("before start()")
    clock.advance(1)
    timer.start(9).repeat(2)
    clock.advance(5)
    timer.restart()
    clock.advance(4)
    timer.start(1)
    clock.advance(10)
    expect(log).toEqual(["ring@3", "ring@5", "ring@8", "ring@10", "ring@11"])
  })

  it("fires a delay of 0 in the next step, and an infinite one never", () => {
    const { clock, log, note } = setUp()
    clock.after(0, note("soon"))
    const never = clock.after(Infinity, note("never"))
    expect(log).toEqual([])
    clock.advance(1e9)
    expect([log, never.remaining]).toEqual([["soon@0"], Infinity])
  })
})

describe("a callback", () => {
  it("may cancel its own repeat in the middle of a step", () => {
    const clock = new Clock()
    let runs = 0
    const timer = clock.every(0.001, () => ++runs === 500 && timer.cancel())
    clock.advance(0.6)
    expect(runs).toBe(500)
  })

  it("may restart itself, cancel a tie and create timers", () => {
    const { clock, log, note } = setUp()
    const self = clock.after(1, () => {
      tie.cancel()
      clock.after(0, note("made"))
      self.restart()
    })
    const tie = clock.after(1, note("cancelled"))
    clock.advance(2.5)
    expect(log).toEqual(["made@1", "made@2"])
  })

  it("may throw: the step finishes, the caller hears, and the clock goes on", () => {
    const { clock, log, note } = setUp()
    const error = new Error("oops")
    clock.child().every(1, () => {
      throw error
    })
    clock.after(1.25, note("after"))
    expect(() => clock.advance(1.5)).toThrow(error)
    expect([log, clock.now]).toEqual([["after@1.25"], 1.5])
    expect(() => clock.advance(2)).toThrow(expect.objectContaining({ errors: [error, error] }))
  })

  it("may not advance the clock", () => {
    const clock = new Clock()
    clock.child().after(1, () => clock.advance(5))
    expect(() => clock.advance(2)).toThrow("inside advance()")
    expect(clock.now).toBe(2)
  })

  it("is stopped if it restarts for ever with no delay", { timeout: 60_000 }, () => {
    const { clock, log, note } = setUp()
    const timer = clock.child().after(1, () => timer.start(0))
    clock.after(1.5, note("survivor"))
    expect(() => clock.advance(2)).toThrow("keeps restarting")
    expect([timer.active, log]).toEqual([false, ["survivor@1.5"]])
  })
})

describe("a child clock", () => {
  it("keeps 7 s of a 10 s cooldown through a minute's pause", () => {
    const clock = new Clock()
    const combat = clock.child()
    const cooldown = combat.after(10, () => {})
    clock.advance(3)
    combat.setScale("pause", 0)
    clock.advance(60)
    expect([cooldown.remaining, combat.now]).toEqual([7, 3])
  })

  it("holds even a timer with no delay while paused, as a root clock does", () => {
    const { clock, log, note } = setUp()
    for (const paused of [clock.child(), clock]) {
      paused.setScale("pause", 0)
      paused.after(0, note("due"))
      clock.advance(1)
      expect(log).toEqual([])
      paused.clearScale("pause")
      clock.advance(0)
      expect(log.splice(0)).toEqual(["due@1"])
    }
  })

  it("starts at 0, multiplies its scales, and replaces one of the same name", () => {
    const clock = new Clock()
    clock.advance(5)
    const child = clock.child()
    const grandchild = child.child()
    child.setScale("haste", 9)
    child.setScale("haste", 4)
    child.setScale("slow", 0.5)
    child.clearScale("unset")
    grandchild.setScale("haste", 3)
    clock.advance(1)
    expect([child.scale, child.now, grandchild.now]).toEqual([2, 2, 6])
  })

  it("has a scale that does not depend on what was set before", () => {
    const [a, b] = [new Clock(), new Clock()]
    const scales = Object.entries({ x: 0.1, y: 0.7, z: 0.3 })
    for (const [name, scale] of scales) a.setScale(name, scale)
    for (const [name, scale] of [["gone", 1 / 3] as const, ...scales.reverse()]) b.setScale(name, scale)
    b.clearScale("gone")
    expect(b.scale).toBe(a.scale)
  })

  it("loses no time when the same scale and parent are set in every frame", () => {
    const clock = new Clock()
    const child = clock.child()
    for (let frame = 0; frame < 600; frame++) {
      child.setScale("slow", 0.37)
      child.moveTo(clock)
      clock.advance(1 / 60)
    }
    expect(child.now).toBe(3.7)
  })

  it("thaws by a timer on its parent, within one step", () => {
    const { clock, log, note } = setUp()
    const victim = clock.child()
    victim.every(1, note("act"))
    victim.after(1.5, () => {
      victim.setScale("frozen", 0)
      clock.after(2, () => victim.clearScale("frozen"))
    })
    clock.advance(5)
    expect(log).toEqual(["act@1", "act@4", "act@5"])
  })

  it("takes its time and timers to a new parent, or to none", () => {
    const [first, second] = [new Clock(), new Clock()]
    const child = first.child()
    const ring = vi.fn(() => child.now)
    child.after(3, ring)
    first.advance(1)
    second.advance(50)
    child.moveTo(second)
    first.advance(100)
    second.advance(1)
    expect(() => child.advance(1)).toThrow("child clock")
    child.moveTo(undefined)
    child.advance(2)
    expect(ring.mock.results).toEqual([{ type: "return", value: 3 }])
  })

  it("cannot become its own ancestor", () => {
    const clock = new Clock()
    expect(() => clock.moveTo(clock)).toThrow("moveTo()")
    expect(() => clock.moveTo(clock.child().child())).toThrow("moveTo()")
  })
})

describe("dispose", () => {
  it("cancels all that runs on a clock, even from a callback, and leaves its parent alone", () => {
    const { clock, log, note } = setUp()
    const scene = clock.child()
    const paused = scene.child()
    paused.setScale("pause", 0)
    scene.after(1, () => scene.dispose())
    const timers = [scene, scene.child(), paused].map((each) => each.every(1, note("gone")))
    clock.after(2, note("parent"))
    clock.advance(5)
    expect(timers.filter((timer) => timer.active)).toEqual([])
    expect([log, scene.now]).toEqual([["parent@2"], 1])
  })

  it("stops a child that has thousands of timers", () => {
    const clock = new Clock()
    const child = clock.child()
    const timers = Array.from({ length: 10_000 }, (_, seconds) => child.after(seconds, () => {}))
    clock.dispose()
    expect(timers.some((timer) => timer.active)).toBe(false)
  })

  it("leaves no way to start a timer, even on a child that was idle", () => {
    const clock = new Clock()
    const idle = clock.child().child()
    clock.dispose()
    const timers = [clock, idle, clock.child()].map((each) => each.after(1, () => {}))
    expect(timers.map((timer) => timer.active)).toEqual([false, false, false])
  })
})

describe("a refusal names the value and changes nothing", () => {
  const clock = new Clock()
  const timer = clock.after(2, () => {})
  it.each<[string, () => unknown]>([
    ["got NaN", () => clock.advance(Number.NaN)],
    ["got -1", () => clock.advance(-1)],
    ["got Infinity", () => clock.advance(Infinity)],
    ['got "1"', () => clock.advance("1" as never)],
    ["got -2", () => timer.start(-2)],
    ["got undefined", () => timer.start(undefined as never)],
    ["got 0", () => clock.every(0, () => {})],
    ["got 1e-7", () => timer.repeat(1e-7)],
    ["got -0.5", () => clock.setScale("back", -0.5)],
    ["callback must be a function, got null", () => clock.after(1, null as never)],
  ])("%s", (message, call) => {
    expect(call).toThrow(message)
    expect([clock.now, clock.scale, timer.remaining]).toEqual([0, 1, 2])
  })
})
