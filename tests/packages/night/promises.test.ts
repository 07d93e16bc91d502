import { Clock, plain, Random } from "@wickwork/core"
import { Night, Stalkers } from "@wickwork/night"
import fc from "fast-check"
import { describe, it } from "vitest"
import { assertExact, assertSaveable, type Subject } from "../../support/promises.ts"

type Action = ["door" | "aggression" | "scale", amount: number]

const subject: Subject<Action, { seed: number; duration: number }> = {
  actions: fc.oneof(
    fc.tuple(fc.constant("door"), fc.nat(1)),
    fc.tuple(fc.constant("aggression"), fc.nat(20)),
    fc.tuple(fc.constant("scale"), fc.constantFrom(0, 0.7, 1, 3)),
  ),
  setups: fc.record({ seed: fc.nat(), duration: fc.constantFrom(1e-5, 8, 17.3, 40) }),
  build(record, { seed, duration }) {
    const clock = new Clock()
    const scene = clock.child()
    const door = plain({ shut: true })
    const night = new Night(scene, {
      from: "22:30",
      to: 6,
      duration,
      at: { dusk: "22:30", bell: 0, crow: 6 },
    })
    const stalkers = new Stalkers(scene, {
      night,
      random: new Random(seed),
      map: { stage: ["hall", "vent"], hall: ["door"], vent: ["door"], door: [] },
      stalkers: {
        fox: {
          start: "stage",
          attacksFrom: ["door", "vent"],
          aggression: 12,
          perHour: 1,
          period: 0.5,
          windUp: 1,
        },
        owl: {
          start: "door",
          places: ["hall", "door"],
          attacksFrom: ["door"],
          aggression: 5,
          period: 1 / 3,
          windUp: 0.5,
        },
      },
      isDefended: () => door.shut,
    })
    for (const name of ["hour", "dawn", "dusk", "bell", "crow"] as const) {
      night.on(name, (...args) => record(name, ...args, night.label))
    }
    for (const name of ["leave", "arrive", "blocked", "strike"] as const) {
      stalkers.on(name, (...args) => record(name, ...args))
    }
    return {
      clock,
      parts: { stalkers, night, door, scene, clock },
      apply([name, amount]) {
        if (name === "door") door.shut = amount === 1
        else if (name === "scale") scene.setScale("speed", amount)
        else stalkers.setAggression("owl", amount)
      },
      observe: () => [
        [night.label, night.hoursPassed, night.progress, night.remaining, night.over],
        stalkers.names.map((name) => [
          stalkers.placeOf(name),
          stalkers.aggressionOf(name),
          stalkers.timeUntilAttack(name),
          stalkers.windUpOf(name),
        ]),
      ],
    }
  },
}

describe("a night with stalkers", () => {
  it("is exact", () => assertExact(subject))
  it("is saveable", () => assertSaveable(subject))
})
