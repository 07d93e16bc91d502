import { readFileSync } from "node:fs"
import { expect, test } from "vitest"
import { COURSE_NAMES, COURSES } from "../../../examples/cube-bridge/content/courses.ts"
import {
  currentCourse,
  hasStar,
  isUnlocked,
  nextAfter,
  type Progress,
  withRun,
} from "../../../examples/cube-bridge/rules/progress.ts"
import { inputAt } from "../../../examples/cube-bridge/rules/replay.ts"
import { Run } from "../../../examples/cube-bridge/rules/run.ts"
import { PROGRESS } from "../../../examples/cube-bridge/view/saves.ts"
import { Store } from "../../../examples/shared/storage/store.ts"
import { hold, PAVED, started, until } from "./helpers.ts"

const KEY = "wickwork.cube-bridge.progress"
const FIXTURE = readFileSync(new URL("fixtures/progress-1.json", import.meta.url), "utf8")
const runOf = (time: number) => ({ time, replay: [] })

function open(stored: Map<string, string>) {
  const notices: string[] = []
  const storage = {
    getItem: (key: string) => stored.get(key) ?? null,
    setItem: (key: string, text: string) => void stored.set(key, text),
    removeItem: (key: string) => void stored.delete(key),
  }
  return {
    store: new Store(
      () => storage,
      PROGRESS,
      (notice) => notices.push(notice),
    ),
    notices,
  }
}

test("each win unlocks the next course", () => {
  const progress: Progress = { gap: runOf(20), thrift: runOf(20) }
  expect(COURSE_NAMES.filter((name) => isUnlocked(progress, name))).toEqual(["gap", "thrift", "stairway"])
  expect(currentCourse(progress)).toBe("stairway")
  expect([nextAfter("gap"), nextAfter("summit")]).toEqual(["thrift", undefined])
})

test("a star takes the course's par, and a slower run replaces nothing", () => {
  const slow = withRun({}, "gap", runOf(9.01))
  const fast = withRun(slow, "gap", runOf(9))
  expect([{}, slow, fast].map((progress) => hasStar(progress, "gap"))).toEqual([false, false, true])
  expect(withRun(fast, "gap", runOf(12))).toEqual(fast)
})

test("a best run is stored whole, with one entry for each change of input", () => {
  const bridge = started(PAVED)
  bridge.tick({ jump: true, build: ["ahead", { x: 9, z: 9 }] })
  hold(bridge, 1, { size: 0.5, step: "long" })
  until(bridge, "won", { z: 1 })
  expect(bridge.best?.replay.map(([tick]) => tick)).toEqual([0, 1, 2, 102])

  const stored = new Map<string, string>()
  open(stored).store.replace({ gap: bridge.best })
  expect(open(stored).store.data).toEqual({ gap: bridge.best })
})

// If this fails, a change to the rules or to a course has broken the ghosts that players have stored.
test.each(["gap", "keyholes"] as const)(
  "stored progress opens, and its ghost of %s finishes on time",
  (name) => {
    const { store, notices } = open(new Map([[KEY, FIXTURE]]))
    const { time, replay } = store.data[name] ?? runOf(0)
    expect(notices).toEqual([])

    const ghost = new Run(COURSES[name])
    const finishes = Array.from({ length: Math.round(time * 100) }, (_, tick) => {
      const input = inputAt(replay, tick)
      return input && ghost.tick(input).some(({ type }) => type === "finished")
    })
    expect([finishes.at(-1), finishes.filter(Boolean).length]).toEqual([true, 1])
  },
)

test("damaged progress is kept aside and reported", () => {
  const damaged = FIXTURE.replace('"short"', '"warp"')
  const stored = new Map([[KEY, damaged]])
  const { store, notices } = open(stored)
  expect(store.data).toEqual({})
  expect(notices).toEqual([expect.stringContaining("best times could not be read")])
  expect([...stored.values()]).toContain(damaged)
})
