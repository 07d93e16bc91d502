import { Clock } from "@wickwork/core"
import { Battery, Meter, PowerGrid } from "@wickwork/meters"
import { Night } from "@wickwork/night"
import { describe, expect, test, vi } from "vitest"
import { type Context, ENGINES, startEngine } from "../../support/engines.ts"

/** Loses 1 a second, from 100. */
const fuel = (k: Context) => k.meter("fuel", { max: 100, rate: -1 })

describe.each(ENGINES)("components on %s", (name) => {
  test("one object has several meters, a battery, power and a night", async () => {
    const { k, run } = await startEngine(name)
    const hero = k.add([
      k.health(3),
      k.meter("life", { max: 10 }),
      k.meter("mana", { max: 50, value: 0, rate: 2 }),
      k.battery({ lasts: 50, spares: 2 }),
      k.power({ consumers: { door: 3, light: 1 } }),
      k.night({ from: 22, to: 6, duration: 8 }),
    ])
    hero.life.add(-4)
    hero.power.switchOn("door")
    run(1)
    expect([hero.life.value, hero.mana.value, hero.battery.value, hero.power.value]).toEqual([6, 2, 98, 97])

    // Kaboom's debug view puts the id before each line, and KAPLAY's does not.
    const lines = Object.entries(hero.inspect()).map(([id, line]) =>
      name === "kaboom" ? `${id}: ${line}` : line,
    )
    expect(lines.slice(1)).toEqual([
      "meter:life: 6 / 10, 0 a second",
      "meter:mana: 2 / 50, 2 a second",
      "battery: 98%, on, 2 spare",
      "power: 97 / 100, -3 a second, 1 of 2 on",
      "night: 23:00, 7 s to dawn",
    ])
  })

  test("a given mechanic is only held: pausing and destroying the object leave it alone", async () => {
    const { k, run } = await startEngine(name)
    const clock = new Clock()
    const mana = new Meter(clock, { max: 100, rate: -1 })
    const battery = new Battery(clock, { lasts: 100 })
    const power = new PowerGrid(clock, { consumers: { door: 1 } })
    const night = new Night(clock, { from: 0, to: 6, duration: 6 })
    const view = k.add([k.meter("mana", mana), k.battery(battery), k.power(power), k.night(night)])
    expect(view.mana === mana && view.battery === battery && view.power === power).toBe(true)
    expect(view.night).toBe(night)
    run(1)
    view.paused = true
    view.destroy()
    clock.advance(2)
    expect([mana.value, battery.value, night.hour]).toEqual([98, 98, 2])
  })

  test("bad arguments are refused at the call", async () => {
    const { k } = await startEngine(name)
    expect(() => k.meter("update", { max: 1 })).toThrow('"update"')
    expect(() => k.meter({ max: 1 } as never, undefined as never)).toThrow("needs a free name")
    expect(() => k.battery(90 as never)).toThrow("got 90")
    expect(() => k.battery({ lasts: -1 })).toThrow("-1")
    expect(() => k.meterBar(k.add([fuel(k)]) as never)).toThrow("takes a mechanic")
  })

  test("obj.paused stops that object's mechanics at once, and no others", async () => {
    const { k, run } = await startEngine(name)
    const [car, other] = [k.add([fuel(k)]), k.add([fuel(k)])]
    k.sceneClock().after(0.505, () => {
      car.paused = true
    })
    run(2)
    expect([car.paused, car.fuel.value, other.fuel.value]).toEqual([true, 99.495, 98])
    car.paused = false
    run(1)
    expect(car.fuel.value).toBe(98.495)
  })

  test("it waits until no ancestor is paused", async () => {
    const { k, run } = await startEngine(name)
    const world = k.add([])
    world.paused = true
    const convoy = world.add([])
    const car = convoy.add([fuel(k)])
    run(1)
    convoy.paused = true
    world.paused = false
    run(1)
    convoy.paused = false
    run(1)
    expect(car.fuel.value).toBe(99)
  })

  test("a made object starts when it is added", async () => {
    const { k, run } = await startEngine(name)
    const car = k.make([fuel(k)])
    run(1)
    k.add(car)
    run(2)
    expect(car.fuel.value).toBe(98)
  })

  test("a child starts when the last of its made ancestors is added", async () => {
    const { k, run } = await startEngine(name)
    const [world, convoy] = [k.make([]), k.make([])]
    const car = convoy.add([fuel(k)])
    run(1)
    world.add(convoy)
    run(1)
    k.add(world)
    run(1)
    expect(car.fuel.value).toBe(99)
  })

  test("use starts it, using the same name replaces it, and unuse stops it", async () => {
    const { k, run } = await startEngine(name)
    const car = k.add([])
    const [first, second] = [fuel(k), fuel(k)]
    car.use(first)
    run(1)
    car.use(second)
    run(2)
    car.unuse("meter:fuel")
    run(4)
    expect([first.fuel.value, second.fuel.value, "fuel" in car]).toEqual([99, 98, false])
  })

  test("one that is unused outside the scene does not start with its parent", async () => {
    const { k, run } = await startEngine(name)
    const convoy = k.make([])
    const tank = fuel(k)
    convoy.add([tank]).unuse("meter:fuel")
    k.add(convoy)
    run(1)
    expect(tank.fuel.value).toBe(100)
  })

  test("destroying stops it and its children, and adding it again resumes them", async () => {
    const { k, run } = await startEngine(name)
    const car = k.add([fuel(k)])
    const trailer = car.add([k.battery({ lasts: 2 })])
    const empty = vi.fn()
    trailer.battery.on("empty", empty)
    run(1)
    car.destroy()
    run(3)
    expect([car.fuel.value, trailer.battery.value, empty.mock.calls.length]).toEqual([99, 50, 0])
    k.add(car)
    run(1)
    expect([car.fuel.value, trailer.battery.value, empty.mock.calls.length]).toEqual([98, 0, 1])
  })

  test("a moved object follows its new parent's pause, not its old one's", async () => {
    const { k, run } = await startEngine(name)
    const [from, to] = [k.add([]), k.add([])]
    const car = from.add([fuel(k)])
    car.destroy()
    to.add(car)
    from.paused = true
    run(1)
    to.paused = true
    run(2)
    expect(car.fuel.value).toBe(99)
  })

  test("a mechanic's event may destroy its own object", async () => {
    const { k, run } = await startEngine(name)
    const torch = k.add([k.battery({ lasts: 0.505 }), fuel(k)])
    torch.battery.on("empty", () => torch.destroy())
    run(1)
    expect([torch.exists(), torch.fuel.value]).toEqual([false, 99.495])
  })

  test("stay() carries mechanics and their events into the next scenes", async () => {
    const { k, run, frame } = await startEngine(name)
    const kept = k.add([fuel(k), k.stay(["second"])])
    const child = kept.add([k.battery({ lasts: 1 })])
    const lost = k.add([fuel(k)])
    const empty = vi.fn()
    child.battery.on("empty", empty)
    k.scene("second", () => {})
    k.scene("third", () => k.sceneClock())
    k.go("second")
    frame(0.25)
    run(1)
    k.sceneClock().setScale("menu", 0)
    run(1)
    expect([kept.fuel.value, lost.fuel.value, empty.mock.calls.length]).toEqual([98.75, 99.75, 1])
    k.go("third")
    run(1)
    expect(kept.fuel.value).toBe(98.75)
  })

  test("an object made in one scene runs in the one that it is added to", async () => {
    const { k, run, frame } = await startEngine(name)
    const car = k.make([fuel(k)])
    k.scene("road", () => k.add(car))
    k.go("road")
    frame()
    run(1)
    expect(car.fuel.value).toBe(99)
  })

  test("widgets can be inspected, and area() gives them their size", async () => {
    const { k, run } = await startEngine(name)
    const { power, night } = k.add([
      k.power({ consumers: { door: 1, light: 1 }, value: 7 }),
      k.night({ from: 22, to: 6, duration: 480 }),
    ])
    const widgets = [k.meterBar(power), k.batteryIcon(power), k.powerUsage(power), k.nightClock(night)]
    expect(widgets.map((widget) => widget.inspect().replace(`${widget.id}: `, ""))).toEqual([
      "7/100",
      "7%",
      "0 of 2",
      "22:00",
    ])
    const bar = k.add([k.pos(100, 100), k.anchor("center"), k.area(), k.meterBar(power, { width: 40 })])
    run(0.1)
    expect([81, 119, 121].map((x) => bar.hasPoint(k.vec2(x, 100)))).toEqual([true, true, false])
  })
})
