import { Clock, load, save } from "@wickwork/core"
import { PlatformField, type PlatformFieldOptions } from "@wickwork/platforms"
import { expect, it } from "vitest"

function make(options: PlatformFieldOptions<string>) {
  const clock = new Clock()
  const field = new PlatformField<string>(clock, options)
  const log: string[] = []
  for (const event of ["placed", "stage", "gone", "due", "waiting", "restored", "removed"] as const) {
    field.on(event, (...[{ data }]) => log.push(`${clock.now} ${event} ${data}`))
  }
  return { clock, field, log, names: () => [...field].map(({ data }) => data) }
}

it("spends a budget, waits for a cooldown, and charges nothing for a refusal", () => {
  const { clock, field, names } = make({ duration: 1, budget: 2, cooldown: 0.5 })
  expect([field.place("a"), field.place("b"), field.blockedBy]).toEqual([true, false, "cooldown"])
  clock.advance(0.25)
  expect([field.place("b"), field.remaining, field.budget]).toEqual([false, 0.25, 1])
  clock.advance(0.25)
  expect([field.place("c"), field.blockedBy]).toEqual([true, "budget"])
  clock.advance(1)
  expect(field.place("d")).toBe(false)
  field.budget++
  expect([field.place("e"), names()]).toEqual([true, ["a", "c", "e"]])
  field.reset()
  expect(field).toMatchObject({ size: 0, budget: 2, blockedBy: undefined })
})

it("replaces the oldest at the capacity, which then decays no further", () => {
  const { clock, field, log, names } = make({ duration: 1, capacity: 2, decay: "creation" })
  for (const name of ["a", "b", "c"]) field.place(name)
  expect(names()).toEqual(["b", "c"])
  clock.advance(1)
  expect(log.slice(4).join()).toBe(
    "0 removed a,0 placed c,0 stage c,1 gone b,1 removed b,1 gone c,1 removed c",
  )
  expect(field.size).toBe(0)
})

it("still replaces the oldest after removals and a load", () => {
  const { clock, field, names } = make({ duration: 1, capacity: 3 })
  for (const name of "abcde") field.place(name)
  const data = save({ clock, field })
  for (const platform of field) if (platform.data !== "d") field.remove(platform)
  for (const name of "fghi") field.place(name)
  expect(names()).toEqual(["g", "h", "i"])
  load({ clock, field }, data)
  field.place("j")
  expect(names()).toEqual(["d", "e", "j"])
})

it("tells the field before a platform's own listeners, even if it throws, and no more once it is removed", () => {
  const { clock, field, log } = make({ duration: 1, respawn: 1, decay: "creation" })
  field.place("a")
  for (const platform of field) platform.on("gone", () => log.push("its own gone"))
  field.on("gone", () => {
    throw new Error("from a listener")
  })
  field.on("restored", (platform) => field.remove(platform))
  expect(() => clock.advance(5)).toThrow("from a listener")
  expect(log.slice(2).join()).toBe("1 gone a,its own gone,2 due a,2 restored a,2 removed a")
})

it("keeps a platform that will return, and lets a listener hold it back", () => {
  const { clock, field, log } = make({ duration: 1, respawn: 1 })
  field.on("due", (platform) => platform.block())
  field.place("a")
  for (const platform of field) platform.touch()
  clock.advance(3)
  for (const platform of field) platform.unblock()
  expect(log.join()).toBe("0 placed a,0 stage a,1 gone a,2 due a,2 waiting a,3 restored a")
})

it("lets a listener place and remove", () => {
  const { clock, field, names } = make({ duration: 1, capacity: 1, budget: 3, decay: "creation" })
  field.on("gone", (platform) => {
    expect(field.remove(platform)).toBe(false)
    field.place(`${platform.data}+`)
  })
  field.place("a")
  clock.advance(2.5)
  expect(names()).toEqual(["a++"])
})

it("saves data as it is at the time", () => {
  const { clock, field, names } = make({ duration: 1 })
  field.place("a")
  for (const platform of field) platform.data = "moved"
  const data = save({ clock, field })
  field.reset()
  load({ clock, field }, data)
  expect(names()).toEqual(["moved"])
})

it("is not affected by a later change to its options", () => {
  const stages = ["a"]
  const { field } = make({ duration: 1, stages })
  stages.pop()
  expect(field.place("a")).toBe(true)
})

it("leaves nothing running once disposed", () => {
  const { clock, field } = make({ duration: 1, cooldown: 1, decay: "creation" })
  field.place("a")
  field.dispose()
  expect([field.size, field.place("b"), field.blockedBy]).toEqual([0, false, "disposed"])
  expect(() => save({ clock })).not.toThrow()
})

it("refuses bad limits, and bad decay before anything is placed", () => {
  for (const bad of [
    { budget: -1 },
    { budget: 1.5 },
    { capacity: 0 },
    { cooldown: Number.NaN },
    { duration: 0 },
  ]) {
    expect(() => make({ duration: 1, ...bad })).toThrow(Object.keys(bad)[0])
  }
  const { field } = make({ duration: 1, budget: 2 })
  expect(() => Object.assign(field, { budget: 0.5 })).toThrow("got 0.5")
  expect(field.budget).toBe(2)
})
