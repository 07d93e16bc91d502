import { Clock, load, save } from "@wickwork/core"
import { DecayingPlatform, type PlatformOptions } from "@wickwork/platforms"
import { describe, expect, it } from "vitest"

function make(options: PlatformOptions<string>) {
  const clock = new Clock()
  const platform = new DecayingPlatform(clock, options)
  const log: string[] = []
  platform.on("stage", (stage) => log.push(`${clock.now} ${stage}`))
  for (const event of ["gone", "waiting", "restored"] as const) {
    platform.on(event, () => log.push(`${clock.now} ${event}`))
  }
  return { clock, platform, log }
}

it("keeps its own rules when made just after one that is nearly alike", () => {
  const usual = { duration: 2, stages: ["a", "b"], respawn: 1 }
  const logAfterUsual = (options: PlatformOptions<string>) => {
    make(usual)
    const { clock, platform, log } = make(options)
    platform.touch()
    clock.advance(10)
    return log.join(", ")
  }
  expect(logAfterUsual(usual)).toBe("0 a, 1 b, 2 gone, 3 restored")
  expect(logAfterUsual({ ...usual, respawn: 2 })).toBe("0 a, 1 b, 2 gone, 4 restored")
  expect(logAfterUsual({ ...usual, decay: "standing" })).toBe("")
  expect(logAfterUsual({ ...usual, stages: ["a", "c"] })).toBe("0 a, 1 c, 2 gone, 3 restored")
  expect(logAfterUsual({ respawn: 1, stages: { a: 0.5, b: 1.5 } })).toBe("0 a, 0.5 b, 2 gone, 3 restored")
  expect(logAfterUsual({ respawn: 1, stages: { a: 1, b: 1, c: 1 } })).toBe(
    "0 a, 1 b, 2 c, 3 gone, 4 restored",
  )
})

describe("stages", () => {
  it("share the duration equally from the first touch, and a second touch changes nothing", () => {
    const { clock, platform, log } = make({ duration: 6, stages: ["green", "yellow", "red"], respawn: 2 })
    clock.advance(10)
    expect(platform).toMatchObject({ stage: undefined, solid: true, progress: 0, remaining: 6 })
    expect(platform.touch()).toBe(true)
    clock.advance(3)
    expect(platform.touch()).toBe(false)
    expect(platform).toMatchObject({ stage: "yellow", progress: 0.5, stageProgress: 0.5, decaying: true })
    clock.advance(3.5)
    expect(platform).toMatchObject({ solid: false, progress: 1, timeUntilRespawn: 1.5, decaying: false })
    expect(platform.touch()).toBe(false)
    clock.advance(100)
    expect(log).toEqual(["10 green", "12 yellow", "14 red", "16 gone", "18 restored"])
  })

  it("may have lengths of their own, and by default it never returns", () => {
    const { clock, platform, log } = make({ stages: { cracked: 2, falling: 0.5 } })
    platform.touch()
    clock.advance(100)
    expect(log).toEqual(["0 cracked", "2 falling", "2.5 gone"])
    expect(platform).toMatchObject({
      stages: ["cracked", "falling"],
      duration: 2.5,
      timeUntilRespawn: Infinity,
    })
  })

  it("end on time when the duration does not divide", () => {
    const { clock, platform, log } = make({ duration: 1, stages: ["a", "b", "c"] })
    platform.touch()
    clock.advance(1)
    expect(log).toEqual(["0 a", "0.333333 b", "0.666667 c", "1 gone"])
  })
})

describe("decay", () => {
  it("from creation starts at once, and again at each return", () => {
    const { clock, platform, log } = make({ duration: 1, respawn: 2, decay: "creation" })
    expect(platform.stage).toBe("decaying")
    clock.advance(4)
    expect(log).toEqual(["1 gone", "3 restored", "3 decaying", "4 gone"])
  })

  it("under a load runs until the last one is off", () => {
    const { clock, platform, log } = make({ duration: 4, decay: "standing", respawn: 1 })
    expect(platform.touch()).toBe(false)
    platform.stepOn("cat")
    platform.stepOn("dog")
    platform.stepOn("dog")
    clock.advance(1)
    platform.stepOff("cat")
    clock.advance(1)
    platform.stepOff("dog")
    clock.advance(10)
    expect(platform).toMatchObject({ remaining: 2, decaying: false })
    platform.stepOn()
    clock.advance(100)
    expect(log).toEqual(["0 decaying", "14 gone", "15 restored"])
  })

  it("by touch goes on after a step off", () => {
    const { clock, platform } = make({ duration: 1 })
    platform.stepOn()
    platform.stepOff()
    clock.advance(1)
    expect(platform.solid).toBe(false)
  })
})

describe("returning", () => {
  const brief = { duration: 1, respawn: 1 }

  it("is at 3 s when it is due at 2 s and its space is taken until 3 s", () => {
    const { clock, platform, log } = make(brief)
    platform.touch()
    platform.block("cat")
    platform.block("dog")
    clock.advance(2.5)
    platform.unblock("cat")
    expect(platform).toMatchObject({ waiting: true, timeUntilRespawn: 0 })
    clock.advance(0.5)
    platform.unblock("dog")
    expect(log).toEqual(["0 decaying", "1 gone", "2 waiting", "3 restored"])
    expect(platform).toMatchObject({ solid: true, waiting: false, progress: 0 })
  })

  it.each([
    ["block", ["2 waiting"]],
    ["reset", ["2 restored"]],
    ["dispose", []],
  ] as const)("heeds a %s made as it comes due", (action, events) => {
    const { clock, platform, log } = make(brief)
    platform.on("due", () => platform[action]())
    platform.touch()
    clock.advance(5)
    expect([log.slice(2), platform.solid]).toEqual([events, action === "reset"])
  })

  it("is not stopped by a listener that throws", () => {
    const { clock, platform } = make(brief)
    platform.on("due", () => {
      throw new Error("oops")
    })
    platform.touch()
    expect(() => clock.advance(2)).toThrow("oops")
    expect(platform.solid).toBe(true)
  })
})

it("tells a watcher of changes that send no event, until it is cancelled", () => {
  const { clock, platform } = make({ duration: 2, stages: ["a", "b"] })
  const seen: unknown[] = []
  const watcher = platform.watch(() => seen.push(platform.stage))
  platform.touch()
  const data = save({ clock, platform })
  platform.reset()
  load({ clock, platform }, data)
  watcher.cancel()
  clock.advance(5)
  expect(seen).toEqual(["a", undefined, "a"])
})

it("stays as it was once disposed", () => {
  const { clock, platform } = make({ duration: 2, decay: "standing" })
  platform.stepOn()
  clock.advance(1)
  platform.dispose()
  platform.stepOn("cat")
  platform.reset()
  clock.advance(5)
  expect(platform.progress).toBe(0.5)
})

it.each([
  [{}, "duration"],
  [{ duration: 0 }, "got 0"],
  [{ duration: Number.NaN }, "got NaN"],
  [{ duration: Infinity }, "got Infinity"],
  [{ duration: 1, stages: [] }, "at least one"],
  [{ duration: 1, stages: null }, "got null"],
  [{ duration: 1, stages: "red" }, 'got "red"'],
  [{ duration: 1, stages: [7] }, "got 7"],
  [{ stages: {} }, "at least one"],
  [{ stages: { red: -1 } }, "red"],
  [{ stages: { 2: 1, 1: 1 } }, "use a word"],
  [{ duration: 1, stages: { red: 1 } }, "not both"],
  [{ duration: 1, respawn: -1 }, "respawn"],
  [{ duration: 1, decay: "tuoch" }, '"tuoch"'],
])("refuses the options %o", (options, message) => {
  expect(() => make(options as never)).toThrow(message)
})

it.each([{ index: 9 }, { index: 0.5 }, { left: 5e6 }, { waiting: true }, { blockers: [1] }])(
  "refuses a save with %o",
  (damage) => {
    const { clock, platform } = make({ duration: 2 })
    platform.touch()
    const data = save({ clock, platform })
    Object.assign(data.platform as object, damage)
    expect(() => load({ clock, platform }, data)).toThrow('Cannot load "platform"')
  },
)

it.each(["stepOn", "block"] as const)("%s refuses a name that a save could not bring back", (method) => {
  const { clock, platform } = make({ duration: 2 })
  const before = save({ clock, platform })
  expect(() => platform[method](7 as never)).toThrow("got 7")
  expect(save({ clock, platform })).toEqual(before)
})

it("keeps to its own options when the platform made before it differs in only one", () => {
  const first = { stages: { a: 1, b: 1 }, respawn: 1 }
  const storyOf = (options: PlatformOptions<string>) => {
    const clock = new Clock()
    new DecayingPlatform(clock, first)
    const platform = new DecayingPlatform(clock, options)
    const story: unknown[] = [platform.touch()]
    for (const event of ["stage", "gone", "restored"] as const) {
      platform.on(event, () => story.push(clock.now, platform.stage ?? event))
    }
    clock.advance(9)
    return story.join(" ")
  }
  expect(storyOf(first)).toBe("true 1 b 2 gone 3 restored")
  expect(storyOf({ ...first, respawn: 2 })).toBe("true 1 b 2 gone 4 restored")
  expect(storyOf({ ...first, decay: "standing" })).toBe("false")
  expect(storyOf({ ...first, stages: { a: 1, c: 1 } })).toBe("true 1 c 2 gone 3 restored")
  expect(storyOf({ ...first, stages: { a: 0.5, b: 1.5 } })).toBe("true 0.5 b 2 gone 3 restored")
  expect(storyOf({ ...first, stages: { a: 1, b: 1, c: 1 } })).toBe("true 1 b 2 c 3 gone 4 restored")
})
