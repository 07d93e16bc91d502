import { Clock } from "@wickwork/core"
import { Meter } from "@wickwork/meters"
import { Weapon } from "@wickwork/weapons"
import fc from "fast-check"
import { describe, expect, it } from "vitest"
import { assertExact, assertSaveable, type Subject } from "../../support/promises.ts"

/** A gun that is held, and whose energy takes 4 s of its own clock to cover a shot. */
function makeWorld(onShot: (time: number) => void) {
  const clock = new Clock()
  const [gunClock, energyClock] = [clock.child(), clock.child()]
  const energy = new Meter(energyClock, { max: 100, value: 0, rate: 2 })
  const gun = new Weapon(gunClock, { energy, parts: { barrel: { rate: 4, cost: 8 } } })
  gun.on("attack", () => onShot(clock.now))
  gun.held = true
  return { clock, gunClock, energyClock, energy, gun }
}

function setUp() {
  const shots: number[] = []
  return { shots, ...makeWorld((time) => shots.push(time)) }
}

describe("a held weapon whose energy is on another clock", () => {
  it.each([
    [4, [1.75, 2.75, 3.75, 4.75, 5.75, 6.75, 7.75]],
    [0.5, [7]],
    [0, []],
  ])("resumes on time when that changes to a scale of %d", (scale, expected) => {
    const { clock, energyClock, shots } = setUp()
    clock.advance(1)
    energyClock.setScale("speed", scale)
    clock.advance(7)
    expect(shots).toEqual(expected)
  })

  it("takes a potion while the energy's clock is paused", () => {
    const { clock, energyClock, energy, gun, shots } = setUp()
    energyClock.setScale("pause", 0)
    clock.advance(1)
    energy.add(1)
    expect(gun.blockedBy).toBe("cost")
    energy.add(15)
    clock.advance(9)
    expect(shots).toEqual([1, 1.25])
  })

  it("holds its fire while its own clock is paused", () => {
    const { clock, gunClock, gun, shots } = setUp()
    gunClock.setScale("pause", 0)
    clock.advance(5)
    gunClock.clearScale("pause")
    clock.advance(1)
    gunClock.setScale("pause", 0)
    clock.advance(5)
    gun.held = false
    expect([shots, gun.blockedBy]).toEqual([[5], undefined])
  })

  const moves = {
    gunSpeed: ({ gunClock }, size) => gunClock.setScale("speed", size / 2),
    energySpeed: ({ energyClock }, size) => energyClock.setScale("speed", size * 3.7),
    potion: ({ energy }, size) => energy.add(size * 5 - 4),
    trigger: ({ gun }, size) => (gun.held = size > 0),
    barrel: ({ gun }, size) => gun.setPart("barrel", { rate: size, cost: 8 - size }),
  } satisfies Record<string, (world: ReturnType<typeof makeWorld>, size: number) => unknown>
  type Move = keyof typeof moves

  const subject: Subject<[Move, number], null> = {
    setups: fc.constant(null),
    actions: fc.tuple(fc.constantFrom(...(Object.keys(moves) as Move[])), fc.nat(3)),
    longestWait: 1,
    build(record) {
      const world = makeWorld((time) => record(`shot ${time}`))
      return {
        clock: world.clock,
        parts: world,
        apply: ([move, size]) => moves[move](world, size),
        observe: () => [world.gun.blockedBy, world.gun.remaining, world.energy.value],
      }
    },
  }
  it("is exact", () => assertExact(subject))
  it("can be saved at any moment", () => assertSaveable(subject))
})
