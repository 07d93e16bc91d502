import { load, MICROS, plain, save } from "@wickwork/core"
import fc from "fast-check"
import { describe, expect, test } from "vitest"
import { ENGINES, type EngineName, startEngine, startEngineAtOnce } from "../../support/engines.ts"
import { assertExact, assertSaveable, type Subject } from "../../support/promises.ts"

const ACTIONS = ["spend", "torch", "swap", "door", "pause", "remove", "slow"] as const

/** A scene of every component, under a parent that can be paused and taken out. */
function scene(name: EngineName): Subject<(typeof ACTIONS)[number]> {
  return {
    actions: fc.constantFrom(...ACTIONS),
    longestWait: 0.75,
    mostActions: 8,
    runs: 12,
    build(record) {
      const { k, run } = startEngineAtOnce(name)
      const clock = k.sceneClock()
      const room = k.add([])
      const { mana, battery, power } = room.add([
        k.meter("mana", { max: 10, rate: 7, regenDelay: 0.25 }),
        k.battery({ lasts: 0.7, rechargesIn: 1.1, spares: 1 }),
        k.power({ max: 3, consumers: { door: 2.3 } }),
      ])
      const { night } = k.add([k.night({ from: 22, to: 6, duration: 3 })])
      const own = plain({ ticks: 0, paused: false, removed: false })
      const ticker = k.onTick(() => record("tick", ++own.ticks, battery.value), { rate: 7 })
      mana.on("full", () => record("full"))
      battery.on("empty", () => record("empty"))
      power.on("blackout", () => record("blackout"))
      night.on("hour", (hour) => record("hour", hour))

      // The engine's own state is the game's to restore.
      const arrange = (): void => {
        room.paused = own.paused
        if (own.removed) room.destroy()
        else if (!room.exists()) k.add(room)
      }
      const actions = {
        spend: () => mana.spend(4),
        torch: () => (battery.switchedOn = !battery.switchedOn),
        swap: () => battery.swap(),
        door: () => power.toggle("door"),
        pause: () => (own.paused = !own.paused),
        remove: () => (own.removed = !own.removed),
        slow: () => clock.setScale("slow", clock.scale === 1 ? 0.3 : 1),
      }
      let asked = 0
      return {
        clock: {
          get now() {
            return clock.now
          },
          advance(seconds) {
            // The fraction of a microsecond between frames belongs to the engine, so none is left over.
            const before = Math.round(asked * MICROS)
            asked += seconds
            run((Math.round(asked * MICROS) - before) / MICROS, 4)
          },
        },
        parts: { clock, mana, battery, power, night, ticker, own },
        apply(action) {
          const result = actions[action]()
          arrange()
          return result
        },
        observe() {
          arrange()
          return [mana.value, battery.value, power.value, night.label, ticker.alpha]
        },
      }
    },
  }
}

describe.each(ENGINES)("saving on %s", (name) => {
  test("components are exact", () => assertExact(scene(name)))
  test("components are saveable", () => assertSaveable(scene(name)))

  test("a save from one visit to a scene loads into the next", async () => {
    const { k, run, frame } = await startEngine(name)
    const build = () => ({ clock: k.sceneClock(), battery: k.add([k.battery({ lasts: 4 })]).battery })
    let parts = build()
    run(1)
    const data = save(parts)
    k.scene("again", () => {
      parts = build()
      load(parts, data)
    })
    k.go("again")
    frame()
    run(1)
    expect([parts.clock.now, parts.battery.value]).toEqual([2, 50])
  })

  test("what is left out is named, until its object is destroyed", async () => {
    const { k } = await startEngine(name)
    const parts = { clock: k.sceneClock() }
    const shift = k.add([k.night({ from: 22, to: 6, duration: 480 })])
    expect(() => save(parts)).toThrow("a Night")
    shift.paused = true
    expect(() => save(parts)).toThrow("a Night")
    shift.destroy()
    const ticker = k.onTick(() => {})
    expect(() => save(parts)).toThrow("k.onTick")
    ticker.cancel()
    expect(() => save(parts)).not.toThrow()
  })

  test("a component is not saved without the scene's clock", async () => {
    const { k } = await startEngine(name)
    const { battery } = k.add([k.battery({ lasts: 4 })])
    expect(() => save({ battery })).toThrow("clock that is not among the parts")
  })

  test("loading a scene leaves the game clock's timers running", async () => {
    const { k } = await startEngine(name)
    const music = k.gameClock().after(5, () => {})
    const parts = { clock: k.sceneClock() }
    load(parts, save(parts))
    expect(music.remaining).toBe(5)
  })
})
