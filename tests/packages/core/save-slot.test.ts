import {
  Clock,
  load,
  SaveSlot,
  SaveSlotError,
  type SaveSlotProblem,
  type StandardSchema,
  save,
} from "@wickwork/core"
import * as v from "valibot"
import { describe, expect, it, vi } from "vitest"
import { z } from "zod"

class MemoryStorage extends Map<string, string> {
  getItem = (key: string) => this.get(key) ?? null
  setItem = (key: string, value: string) => void this.set(key, value)
  removeItem = (key: string) => void this.delete(key)
}

const holding = (text: string) => new MemoryStorage([["game", text]])

function expectRefusal(call: () => unknown, problem: SaveSlotProblem, message = ""): void {
  expect(call).toThrow(SaveSlotError)
  expect(call).toThrow(expect.objectContaining({ problem, message: expect.stringContaining(message) }))
}

function fail(): never {
  throw new Error("no room")
}

describe.each<[string, StandardSchema<{ coins: number }>]>([
  ["zod", z.object({ coins: z.number() })],
  ["valibot", v.object({ coins: v.number() })],
])("a slot checked by %s", (_, schema) => {
  it("reads what was written, until it is cleared", () => {
    const storage = new MemoryStorage()
    const slot = new SaveSlot(storage, "game", { schema })
    expect(slot.read()).toBeUndefined()
    slot.write({ coins: 40 })
    expect(new SaveSlot(() => storage, "game", { schema }).read()).toEqual({ coins: 40 })
    slot.clear()
    expect(storage.size).toBe(0)
  })

  it("keeps 40 when NaN, or anything else wrong, is written", () => {
    const slot = new SaveSlot(new MemoryStorage(), "game", { schema })
    slot.write({ coins: 40 })
    expectRefusal(() => slot.write({ coins: Number.NaN }), "invalid", '"data.coins": NaN')
    expectRefusal(() => slot.write({ coins: "many" as never }), "invalid", "coins: ")
    expect(slot.read()).toEqual({ coins: 40 })
  })

  it.each<[string, SaveSlotProblem]>([
    ['{"version":1,"da', "damaged"],
    ["", "damaged"],
    ["null", "damaged"],
    ['{"version":1}', "damaged"],
    ['{"version":1,"data":{"coins":null}}', "damaged"],
    ['{"version":0,"data":{"coins":1}}', "damaged"],
    ['{"version":2,"data":{"coins":1}}', "newer"],
  ])("reports and keeps %j", (text, problem) => {
    const storage = holding(text)
    const slot = new SaveSlot(storage, "game", { schema })
    const write = () => slot.write({ coins: 1 })
    for (const call of [
      write,
      () => slot.read(),
      write,
      () => slot.clear(),
      () => slot.update(() => ({ coins: 1 })),
    ]) {
      expectRefusal(call, problem, '"game"')
    }
    expect([...storage.values()]).toEqual([text])
  })
})

describe("a slot", () => {
  it("migrates step by step, and writes nothing on a read", () => {
    const text = '{"version":1,"data":{"gold":4}}'
    const storage = holding(text)
    const migrations = { 1: (old: { gold: number }) => old.gold * 10, 2: (coins: number) => ({ coins }) }
    const slot = new SaveSlot(storage, "game", { version: 3, migrations })
    expect([slot.read(), storage.get("game")]).toEqual([{ coins: 40 }, text])
    slot.write({ coins: 41 })
    expect(storage.get("game")).toBe('{"version":3,"data":{"coins":41}}')
  })

  it("reports a migration that is missing or throws", () => {
    const read = (migrations = {}) =>
      new SaveSlot(holding('{"version":1,"data":1}'), "game", { version: 2, migrations }).read()
    expectRefusal(read, "damaged", "no migration from version 1")
    expectRefusal(() => read({ 1: fail }), "damaged", "no room")
  })

  it("holds a snapshot with an infinite timer", () => {
    const clock = new Clock()
    const world = { clock, timer: clock.after(Infinity, () => {}) }
    const slot = new SaveSlot(new MemoryStorage(), "game")
    slot.write(save(world))
    world.timer.cancel()
    load(world, slot.read())
    expect(world.timer.remaining).toBe(Infinity)
  })

  it("shows its schema the data as it will be read, and never the caller's own", () => {
    const seen: unknown[] = []
    const schema = z.custom((data) => seen.push(data))
    const slot = new SaveSlot(new MemoryStorage(), "game", { schema })
    for (const data of [
      { bag: [{ level: 1 }] },
      { bag: [{ best: Infinity }] },
      { bag: [{ $infinity: 1 }] },
    ]) {
      slot.write({ ...data, unset: undefined })
      expect([seen.at(-1), slot.read()]).toStrictEqual([data, data])
      slot.write(data)
      expect(seen.at(-1)).not.toBe(data)
    }
  })

  it("takes data that nests too deep for damaged", () => {
    const slot = new SaveSlot(holding(`{"version":1,"data":${"[".repeat(300)}${"]".repeat(300)}}`), "game")
    expectRefusal(() => slot.read(), "damaged", "nests more than 200 deep")
  })

  it("keeps the previous save when a write fails, and can write again", () => {
    const storage = new MemoryStorage()
    const slot = new SaveSlot(storage, "game")
    slot.write(1)
    const full = vi.spyOn(storage, "setItem").mockImplementation(fail)
    expectRefusal(() => slot.write(2), "unavailable", "no room")
    expectRefusal(() => slot.setAside(), "unavailable")
    expect(storage.get("game")).toBe('{"version":1,"data":1}')
    full.mockRestore()
    slot.write(3)
    expect(slot.read()).toBe(3)
  })

  it("reports blocked storage on use, and does not overwrite what it then finds", () => {
    let open: () => MemoryStorage = fail
    const slot = new SaveSlot(() => open(), "game")
    for (const call of [() => slot.read(), () => slot.write(1), () => slot.clear()])
      expectRefusal(call, "unavailable")
    open = () => holding('{"version":1,"data":9}')
    expectRefusal(() => slot.write(1), "conflict")
  })

  it("does not erase another tab's progress", () => {
    const storage = new MemoryStorage()
    const [first, second] = [new SaveSlot<number>(storage, "game"), new SaveSlot<number>(storage, "game")]
    first.write(10)
    expectRefusal(() => second.write(1), "conflict")
    expectRefusal(() => second.clear(), "conflict")
    expect(second.update((coins = 0) => coins + 1)).toBe(11)
    expectRefusal(() => first.write(12), "conflict")
    expect(first.read()).toBe(11)
    first.write(12)
  })

  it("sets damaged saves aside, each under its own key", () => {
    const storage = holding("first")
    const slot = new SaveSlot(storage, "game")
    expect([slot.setAside(), slot.setAside()]).toEqual(["game.kept-1", undefined])
    storage.set("game", "second")
    expect(slot.setAside()).toBe("game.kept-2")
    slot.write(1)
    expect([storage.get("game.kept-1"), storage.get("game.kept-2"), slot.read()]).toEqual([
      "first",
      "second",
      1,
    ])
  })

  it("refuses a bad version and an asynchronous schema", () => {
    expect(() => new SaveSlot(new MemoryStorage(), "game", { version: 1.5 })).toThrow("got 1.5")
    const schema = z.number().refine(async () => true)
    expectRefusal(
      () => new SaveSlot(new MemoryStorage(), "game", { schema }).write(1),
      "invalid",
      "asynchronous",
    )
  })
})
