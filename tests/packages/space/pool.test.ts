import { Pool, type PoolItem, type PoolTarget, Space } from "@wickwork/space"
import { describe, expect, it } from "vitest"

const TICK = 1 / 60
const corridor = () => new Space({ tileSize: 10, tiles: ["#........#"] })
const row = (...xs: number[]) => xs.map((x) => ({ x, y: 5, radius: 1, id: `at ${x}` }))

function all<Field extends string>(pool: Pool<PoolTarget, Field>, name: keyof PoolItem<Field>): unknown[] {
  const values: unknown[] = []
  pool.forEach((item) => {
    values.push(item[name])
  })
  return values
}

describe("targets", () => {
  it("a bullet that steps from 32 to 40 hits a target that spans 35 to 37, at 35", () => {
    const hits: number[] = []
    const pool = new Pool({ targets: row(36), onHit: (bullet) => hits.push(bullet.x) })
    pool.spawn({ x: 32, y: 5, velocityX: 8 })
    pool.step(1)
    expect([hits, pool.size]).toEqual([[35], 0])
  })

  it("a target that dashes across a resting item is hit", () => {
    const pool = new Pool({ targets: [{ x: 500, y: 0, previousX: -500, radius: 1 }] })
    pool.spawn({})
    pool.step(TICK)
    expect(pool.size).toBe(0)
  })

  it("the earlier of two bullets kills, and the other flies on past the dead", () => {
    const enemy = { x: 50, y: 0, radius: 1, health: 5 }
    const pool = new Pool({
      targets: new Set([enemy]),
      fields: { damage: 5 },
      canHit: (_, target) => target.health > 0,
      onHit: (bullet, target) => (target.health -= bullet.damage),
    })
    pool.spawn({ x: 0, speed: 100 })
    pool.spawn({ x: 40, speed: 100, damage: 7 })
    pool.step(1)
    expect([enemy.health, all(pool, "x")]).toEqual([-2, [100]])
  })

  it("a slow piercing bullet hits each target once, though the list changes", () => {
    let targets = row(30, 10, 20, 40)
    const hits: unknown[] = []
    const pool = new Pool({ targets: () => targets, onHit: (_, target) => hits.push(target.id) })
    pool.spawn({ y: 5, speed: 30, radius: 3, pierce: 2 })
    for (let tick = 0; tick < 120; tick++) {
      pool.step(TICK)
      targets = targets.map((target) => ({ ...target })).reverse()
    }
    expect([hits, pool.size]).toEqual([["at 10", "at 20", "at 30"], 0])
  })

  it("a parried bullet changes team, and flies back within the tick", () => {
    const hits: unknown[] = []
    const pool = new Pool({
      targets: row(0, 21).map((target, index) => ({ ...target, team: index + 1 })),
      onHit(bullet, target) {
        hits.push(target.id)
        if (target.team === 2) Object.assign(bullet, { team: 2, velocityX: -100, pierce: 1 })
      },
    })
    pool.spawn({ y: 5, speed: 100, team: 1 })
    pool.step(1)
    expect([hits, pool.size]).toEqual([["at 21", "at 0"], 0])
  })
})

describe("walls", () => {
  it("shield a target, and a door lets bullets by once open", () => {
    const space = new Space({ walls: [{ from: { x: 20, y: 0 }, to: { x: 20, y: 9 }, name: "door" }] })
    const met: unknown[] = []
    const pool = new Pool({
      space,
      targets: row(22),
      onHit: (_, target) => met.push(target.id),
      onWall: (_, hit) => met.push(hit.wall),
    })
    for (const open of [false, true]) {
      space.setWallOpen("door", open)
      pool.spawn({ y: 5, speed: 1e6 })
      pool.step(TICK)
    }
    expect(met).toEqual(["door", "at 22"])
  })

  it("bounce an item several times in a tick, until it has no bounces left", () => {
    const places: number[] = []
    const pool = new Pool({ space: corridor(), onWall: (item) => places.push(item.x) })
    pool.spawn({ x: 50, y: 5, radius: 2, speed: 200, bounces: 3 })
    pool.step(1)
    expect(all(pool, "x")).toEqual([expect.closeTo(78, 9)])
    pool.step(1)
    expect([places.map(Math.round), pool.size]).toEqual([[88, 12, 88, 12], 0])
  })

  it("stop what is fired from inside them, and hold a wedged item until it expires", () => {
    const pool = new Pool({ space: corridor() })
    pool.spawn({ x: 95, y: 5, speed: 100, bounces: Infinity })
    pool.spawn({ x: 50, y: 5, radius: 40, speed: 100, bounces: Infinity, lifetime: 0.5 })
    pool.step(0.25)
    expect(all(pool, "x")).toEqual([50])
    pool.step(0.25)
    pool.step(0.25)
    expect(pool.size).toBe(0)
  })
})

describe("items", () => {
  it.each([30, 60, 144])("live for just their lifetime at %i ticks a second", (rate) => {
    const ends: number[] = []
    const pool = new Pool({ onExpire: (item) => ends.push(item.x, item.rotation) })
    pool.spawn({ speed: 100, spin: 2, lifetime: 1 })
    let ticks = 0
    for (; pool.size > 0; ticks++) pool.step(1 / rate)
    expect([ticks, ends]).toEqual([rate, [expect.closeTo(100, 9), expect.closeTo(2, 9)]])
  })

  it("fall and slow down", () => {
    const pools = [new Pool({ gravity: 10 }), new Pool({ drag: 1 })]
    const [falling, slowing] = pools.map((pool) => pool.spawn({ speed: 100 }))
    for (let tick = 0; tick < 60; tick++) for (const pool of pools) pool.step(TICK)
    expect([falling?.velocityY, slowing?.velocityX]).toEqual([expect.closeTo(10), expect.closeTo(36.79)])
  })

  it.each([
    ["replaceOldest", [997, 998, 999]],
    ["refuse", [0, 1, 2]],
  ] as const)("a full pool can %s", (whenFull, kept) => {
    const pool = new Pool({ capacity: 3, whenFull })
    const spawned = Array.from({ length: 1000 }, (_, x) => pool.spawn({ x }))
    expect([all(pool, "x"), spawned[999] === undefined]).toEqual([kept, whenFull === "refuse"])
  })

  it("a callback may remove an item that was about to hit, and spawn past the pool's memory", () => {
    let hits = 0
    const pool: Pool = new Pool({
      targets: row(50),
      onHit(bullet) {
        hits++
        pool.clear()
        for (let shard = 0; shard < 500; shard++) pool.spawn({ x: bullet.x, speed: 10 })
      },
    })
    for (const x of [0, 10]) pool.spawn({ x, y: 5, speed: 100 })
    pool.step(1)
    expect([hits, all(pool, "x")]).toEqual([1, Array(500).fill(49)])
  })

  it("a callback that throws reaches the caller, and its hit is not dealt again", () => {
    const pool: Pool = new Pool({ targets: row(50), onHit: () => pool.step(1) })
    pool.spawn({ y: 5, speed: 100 })
    pool.spawn({ y: 50, speed: 100 })
    expect(() => pool.step(1)).toThrow("own callback")
    pool.step(1)
    expect(all(pool, "x")).toEqual([200])
  })
})

it("bad input throws, names the value and changes nothing", () => {
  const targets = [{ x: 9, y: 9, radius: 1 }]
  const pool = new Pool({ targets, capacity: 1, fields: { damage: 1 } })
  const item = pool.spawn({ x: 1, speed: 5, pierce: 1 }) as PoolItem<"damage">
  const before = pool.saveForm().state
  const refusals: [() => unknown, string][] = [
    [() => pool.spawn({ x: Number.NaN }), "x must be"],
    [() => pool.spawn({ pierce: 1.5 }), "pierce must be a whole number, got 1.5"],
    [() => pool.spawn({ speed: Infinity }), "speed"],
    // @ts-expect-error: fields are inferred
    [() => pool.spawn({ damge: 1 }), 'Unknown field "damge"'],
    [() => (item.opacity = 2), "opacity"],
    [() => pool.step(-1), "seconds"],
    [() => pool.step(1), "Target 0 has no id"],
    [() => new Pool().remove(item), "item of this pool"],
    [() => new Pool({ fields: { x: 1 } }), '"x"'],
    [() => new Pool({ capacity: 0 }), "capacity"],
    [() => new Pool({ targets: targets.values() }), "targets must be a list"],
  ]
  for (const [call, message] of refusals) expect(call).toThrow(message)
  expect(pool.saveForm().state).toEqual(before)
})

it.each(["x", "y", "velocityX", "velocityY", "radius", "lifetime", "rotation", "spin", "damage"] as const)(
  "spawn takes a number for %s, passes over undefined, and refuses anything else",
  (name) => {
    const pool = new Pool({ fields: { damage: 3 } })
    const usual = pool.spawn({})?.[name]
    expect(pool.spawn({ [name]: 2.5 })?.[name]).toBe(2.5)
    expect(pool.spawn({ [name]: -0 })?.[name]).toBe(0)
    expect(pool.spawn({ [name]: undefined })?.[name]).toBe(usual)
    for (const bad of ["2", null, Number.NaN])
      expect(() => pool.spawn({ [name]: bad })).toThrow(`${name} must be`)
    expect(pool.size).toBe(4)
  },
)

describe("two pools", () => {
  it("with the same fields keep their own items and defaults", () => {
    const [arrows, bolts] = [new Pool({ fields: { damage: 1 } }), new Pool({ fields: { damage: 2 } })]
    const arrow = arrows.spawn({ x: 3 }) as PoolItem<"damage">
    bolts.spawn({ x: 4 })
    arrow.damage += 10
    expect([all(arrows, "damage"), all(bolts, "damage")]).toEqual([[11], [2]])
    expect(() => bolts.remove(arrow)).toThrow("item of this pool")
    bolts.clear()
    expect([arrow.alive, arrow.x]).toEqual([true, 3])
  })

  it("with their fields in another order read each by its name", () => {
    const first = new Pool({ fields: { heat: 1, weight: 2 } }).spawn({})
    const second = new Pool({ fields: { weight: 3, heat: 4 } }).spawn({})
    expect([first?.heat, first?.weight, second?.heat, second?.weight]).toEqual([1, 2, 4, 3])
  })
})
