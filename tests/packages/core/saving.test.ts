import { Clock, load, plain, Random, type SaveForm, save, type Timer } from "@wickwork/core"
import { Meter } from "@wickwork/meters"
import { describe, expect, it } from "vitest"
import { z } from "zod"

const throughJson = (data: unknown) => JSON.parse(JSON.stringify(data))

describe("save", () => {
  it("names a pending timer that is left out, and how to mend it", () => {
    const clock = new Clock()
    const timer = clock.after(2, function explode() {})
    expect(() => save({ clock })).toThrow(/calls explode, due in 2 s on "clock".*clock\.timer\(callback\)/)
    timer.cancel()
    clock
      .child()
      .child()
      .timer(() => {}, "the fuse")
      .start(1)
    new Meter(clock, { max: 5, rate: -1 })
    expect(() => save({ clock })).toThrow(/the fuse, due in 1 s on a child clock.*nor are 1 more/)
  })

  it("names a mechanic that is left out, even on a paused clock", () => {
    const clock = new Clock()
    const paused = clock.child()
    paused.setScale("pause", 0)
    new Meter(paused, { max: 5, rate: -1 })
    expect(() => save({ clock, paused })).toThrow('a Meter, due in 5 s on "paused"')
  })

  it("demands each part's clock, and that clock's parent", () => {
    const clock = new Clock()
    const combat = clock.child()
    const timer = combat.timer(() => {})
    expect(() => save({ clock, timer })).toThrow('"timer" runs on a clock that is not among the parts')
    expect(() => save({ combat, timer })).toThrow('"combat" runs on a clock')
  })

  it.each<[string, object]>([
    ['"hero.data.hp": NaN', { hero: plain({ hp: Number.NaN }) }],
    ['"hero.data.bag": a Set', { hero: plain({ bag: new Set() }) }],
    ['"hero.data.0": undefined', { hero: plain([undefined]) }],
    ['"hero.data.act": a function', { hero: plain({ act() {} }) }],
    ['"all.0" is a Map, which is not a part', { all: [new Map()] }],
    ['"$mine" is reserved', { $mine: new Random() }],
    [
      '"x" is both a part and a field',
      { saveForm: () => ({ kind: "X", state: { x: 1 }, parts: { x: [] } }) },
    ],
  ])("refuses what it could not bring back: %s", (message, world) => {
    expect(() => save(world)).toThrow(message)
  })

  it("refuses data and groups that contain themselves", () => {
    const loop: Record<string, object> = {}
    loop.self = loop
    expect(() => save(loop)).toThrow("contains itself")
    expect(() => save(plain({ loop }))).toThrow("contains itself")
  })
})

describe("load", () => {
  it("re-arms deadlines in their saved order, and cancels what was not pending", () => {
    const clock = new Clock()
    const log: string[] = []
    const timerOf = (name: string) => clock.timer(() => log.push(`${name}@${clock.now}`))
    const world = { clock, a: timerOf("a"), b: timerOf("b"), idle: timerOf("idle") }
    world.b.start(2)
    world.a.start(2)
    clock.advance(0.5)
    const data = throughJson(save(world))
    clock.advance(1)
    for (const timer of [world.a, world.b, world.idle, timerOf("stray")]) timer.start(1)
    load(world, data)
    expect(clock.now).toBe(0.5)
    clock.advance(5)
    expect(log).toEqual(["b@2", "a@2"])
  })

  it("brings back a timer that waits for ever, and refuses one or a list with something extra", () => {
    const clock = new Clock()
    const [never, soon] = [clock.after(Infinity, () => {}), clock.after(1, () => {})]
    const world = { clock, timers: [never, soon] }
    const data = throughJson(save(world))
    never.cancel()
    load(world, data)
    expect(never.remaining).toBe(Infinity)
    const [first, second] = data.timers
    expect(() => load(world, { ...data, timers: [first, { ...second, more: 1 }] })).toThrow('"timers.1.more"')
    expect(() => load(world, { ...data, timers: [first, second, second] })).toThrow('"timers.2": it is in')
  })

  it("leaves an unsaved clock running", () => {
    const clock = new Clock()
    const cosmetic = clock.child({ saved: false })
    const sparkle = cosmetic.child().after(5, () => {})
    const data = save({ clock })
    clock.advance(2)
    load({ clock }, data)
    clock.advance(1)
    expect([clock.now, cosmetic.now, sparkle.remaining]).toEqual([1, 3, 2])
  })

  it('restores the timers, and not the scales, of a clock made with saved: "timers"', () => {
    const clock = new Clock()
    const own = clock.child({ saved: "timers" })
    const timer = own.after(5, () => {})
    expect(() => save({ clock })).toThrow("not among the parts")
    const data = save({ clock, timer })
    own.setScale("haste", 2)
    clock.advance(1)
    load({ clock, timer }, data)
    expect([timer.remaining, own.scale]).toEqual([5, 2])
  })

  it("works inside callbacks, and the rest of the step runs on the loaded world", () => {
    const clock = new Clock()
    const scene = clock.child()
    const ticks: number[] = []
    let checkpoint: unknown
    const world = {
      clock,
      scene,
      autosave: scene.after(1, () => {
        checkpoint = throughJson(save(world))
      }),
      tick: scene.every(1, () => ticks.push(scene.now)),
      death: scene.after(2.5, () => load(world, checkpoint)),
    }
    clock.advance(3.75)
    expect([ticks, clock.now]).toEqual([[1, 2, 1, 2], 2.25])
  })

  it("passes over functions, in groups and in lists", () => {
    const world = { act() {}, list: [new Random(1), () => {}, new Random(2)] }
    const data = throughJson(save(world))
    load(world, data)
    expect(data.list).toHaveLength(2)
  })

  it("takes a class of your own", () => {
    class Door {
      open = false
      readonly closer: Timer
      constructor(clock: Clock) {
        this.closer = clock.timer(() => Object.assign(this, { open: false }))
      }
      saveForm(): SaveForm<{ open: boolean }> {
        const restore = (saved: object) => Object.assign(this, saved)
        return { kind: "Door", state: { open: this.open }, parts: { closer: this.closer }, restore }
      }
    }
    const [first, second] = [new Clock(), new Clock()].map((clock) => ({ clock, door: new Door(clock) })) as [
      World,
      World,
    ]
    type World = { clock: Clock; door: Door }
    first.door.open = true
    first.door.closer.start(3)
    load(second, throughJson(save(first)))
    expect([second.door.open, second.door.closer.remaining]).toEqual([true, 3])
  })

  it.each<[string, (data: Record<string, object>) => unknown]>([
    ["got null", () => null],
    ['got "{}"', () => "{}"],
    ["did not come from save()", () => ({})],
    ["it has format 2", (data) => ({ ...data, $wickwork: 2 })],
    ['"power": it is missing', (data) => ({ ...data, power: undefined })],
    ['"extra": it is in the save, but not', (data) => ({ ...data, extra: data.power })],
    ['"power": it is a Meter here, but a Clock', (data) => ({ ...data, power: data.clock })],
    ['"group": it is a group here, but a Clock', (data) => ({ ...data, group: data.clock })],
    ['"power.rate": it must be a number', (data) => ({ ...data, power: { ...data.power, rate: "1" } })],
    ['"power": this Meter cannot take', (data) => ({ ...data, power: { ...data.power, value: 11 } })],
  ])("refuses, and changes nothing: %s", (message, damage) => {
    const clock = new Clock()
    const world = { clock, group: {}, power: new Meter(clock, { max: 10, rate: -1 }) }
    const data = damage(throughJson(save(world)))
    clock.advance(1)
    const before = save(world)
    expect(() => load(world, data)).toThrow(message)
    expect(save(world)).toEqual(before)
  })
})

describe("plain", () => {
  it("is replaced in place, and shares nothing with the snapshot", () => {
    const hero = plain<{ bag: string[]; curse?: true }>({ bag: ["key"] })
    const list = plain([1, 2])
    const data = save({ hero, list })
    for (let round = 0; round < 2; round++) {
      hero.bag.push("junk")
      hero.curse = true
      list.push(3)
      load({ hero, list }, data)
      expect([hero, list]).toEqual([{ bag: ["key"] }, [1, 2]])
    }
  })

  it("loads in full over a getter", () => {
    const hero = plain({
      get dead(): boolean {
        return this.hp === 0
      },
      hp: 5,
    })
    const data = save({ hero })
    hero.hp = 0
    load({ hero }, data)
    expect(hero).toEqual({ dead: false, hp: 5 })
  })

  it("takes the saved order of keys", () => {
    const bag = plain<Record<string, number>>({ a: 0, b: 0 })
    for (const saved of [{ a: 1, b: 2 }, { b: 3, a: 4 }, { b: 5, a: 6, c: 7 }, { b: 8 }]) {
      load(bag, save(plain({ ...saved })))
      expect(Object.entries(bag)).toEqual(Object.entries(saved))
    }
  })

  it("brings back infinities and awkward keys", () => {
    const awkward = {
      far: [Infinity, -Infinity],
      $infinity: 1,
      in: { $$infinity: 2 },
      ...JSON.parse('{"__proto__":{"x":1}}'),
    }
    const copy = plain({})
    load(copy, throughJson(save(plain({ ...awkward }))))
    expect(Object.entries(copy)).toEqual(Object.entries(awkward))
    expect(Object.getPrototypeOf(copy)).toBe(Object.prototype)
  })

  it("checks what is loaded against a schema", () => {
    const hero = plain({ hp: 5 }, z.object({ hp: z.number() }))
    expect(() => load({ hero }, save({ hero: plain({ hp: "five" }) }))).toThrow(/"hero".*hp: /)
    expect(hero.hp).toBe(5)
  })

  it("refuses an instance of a class", () => {
    expect(() => plain(new Date())).toThrow("got a Date")
  })
})
