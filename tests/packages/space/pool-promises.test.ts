import { Clock, load, Random, save } from "@wickwork/core"
import { Pool, Space, sweepAgainst } from "@wickwork/space"
import fc from "fast-check"
import { expect, it } from "vitest"
import { assertExact, assertSaveable, type Subject, seeded } from "../../support/promises.ts"
import formatOne from "./fixtures/pool-format-1.json" with { type: "json" }
import { makePoolWorld } from "./fixtures/pool-world.ts"

const TICK = 1 / 60

function randomWorld(seed: number) {
  const random = new Random(seed)
  const within = (low: number, high: number) => low + (high - low) * random.next()
  const spot = () => ({ x: within(0, 200), y: within(0, 200) })
  const space = new Space({
    tileSize: 20,
    tiles: { columns: 10, rows: 10, at: () => (random.next() < 0.1 ? "solid" : "empty") },
    walls: Array.from({ length: random.pick([0, 4]) }, () => ({ from: spot(), to: spot() })),
  })
  const targets = Array.from({ length: random.pick([1, 5, 60]) }, (_, id) => {
    const { x, y } = spot()
    return { id, x, y, previousX: x, previousY: y, radius: random.pick([0.5, 4, 20]), team: id % 3 }
  })
  const shots = Array.from({ length: 40 }, (_, name) => {
    const speed = random.pick([0, 100, 2000, 20_000])
    return {
      name,
      ...spot(),
      velocityX: within(-speed, speed),
      velocityY: within(-speed, speed),
      radius: within(0.01, 4),
      lifetime: within(0, 8 * TICK),
      team: random.pick([0, 1, 2]),
      pierce: random.pick([0, 2, Infinity]),
      bounces: random.pick([0, 3]),
    }
  }).filter((shot) => !space.overlaps(shot))
  const moveTargets = () => {
    for (const target of targets) {
      const reach = random.pick([0, 2, 100])
      Object.assign(target, { previousX: target.x, previousY: target.y })
      target.x += within(-reach, reach)
      target.y += within(-reach, reach)
    }
  }
  return { space, targets, shots, moveTargets }
}

type World = ReturnType<typeof randomWorld>
type Shot = World["shots"][number] & { struck: number[]; gone?: boolean }

/** One shot through one tick, tried against every target. */
function bruteForce(shot: Shot, { space, targets }: World): { time: number; event: string }[] {
  const events = []
  for (let time = 0; !shot.gone; ) {
    const span = Math.min(TICK - time, shot.lifetime)
    const step = { x: shot.velocityX * span, y: shot.velocityY * span }
    const wall = space.sweep(shot, step)
    let fraction = wall?.fraction ?? 1
    let first: number | undefined
    for (const { id, x, y, previousX, previousY, radius, team } of targets) {
      if ((team !== 0 && team === shot.team) || shot.struck.includes(id)) continue
      const [speedX, speedY] = [(x - previousX) / TICK, (y - previousY) / TICK]
      const then = { x: previousX + speedX * time, y: previousY + speedY * time, radius }
      const hit = sweepAgainst(shot, { x: step.x - speedX * span, y: step.y - speedY * span }, then)
      if (hit && hit.fraction < fraction) [fraction, first] = [hit.fraction, id]
    }
    shot.x += step.x * fraction
    shot.y += step.y * fraction
    shot.lifetime -= span * fraction
    time += span * fraction
    if (first === undefined && !wall && shot.lifetime > 0) break
    events.push({ time, event: `${shot.name} ${first ?? (wall ? "wall" : "expired")}` })
    if (first !== undefined) {
      shot.struck.push(first)
      shot.gone = shot.pierce-- === 0
    } else if (wall && shot.bounces-- > 0) {
      const inwards = shot.velocityX * wall.normal.x + shot.velocityY * wall.normal.y
      shot.velocityX -= 2 * inwards * wall.normal.x
      shot.velocityY -= 2 * inwards * wall.normal.y
    } else shot.gone = true
  }
  return events
}

it("hits, their order and the survivors are those of brute force", () => {
  let compared = 0
  const property = fc.property(fc.nat(), (seed) => {
    const world = randomWorld(seed)
    const events: string[] = []
    const pool = new Pool({
      ...world,
      fields: { name: 0 },
      onHit: ({ name }, { id }) => events.push(`${name} ${id}`),
      onWall: ({ name }) => events.push(`${name} wall`),
      onExpire: ({ name }) => events.push(`${name} expired`),
    })
    for (const shot of world.shots) pool.spawn(shot)
    const shots = world.shots.map((shot): Shot => ({ ...shot, struck: [] }))
    for (let tick = 0; tick < 5; tick++) {
      world.moveTargets()
      pool.step(TICK)
      const expected = shots.flatMap((shot) => bruteForce(shot, world)).sort((a, b) => a.time - b.time)
      expect(events.splice(0)).toEqual(expected.map(({ event }) => event))
      compared += expected.length
    }
    const left: number[] = []
    pool.forEach(({ name, x, y }) => void left.push(name, x, y))
    const survivors = shots.filter(({ gone }) => !gone).flatMap(({ name, x, y }) => [name, x, y])
    expect(left).toEqual(survivors.map((value) => expect.closeTo(value, 4)))
  })
  fc.assert(property, seeded(60))
  expect(compared).toBeGreaterThan(2000)
})

it("nothing that bounces leaves a closed room, at any speed", () => {
  const corners = [
    [0, 0],
    [90, 10],
    [40, 35],
    [70, 90],
    [5, 60],
  ].map(([x = 0, y = 0]) => ({ x, y }))
  const walls = corners.map((from, index) => ({ from, to: corners[(index + 1) % 5] ?? from }))
  const tiles = ["#####", "#...#", "#..##", "#.#.#", "#####"]
  const random = new Random(1)
  for (const space of [new Space({ walls }), new Space({ tiles, tileSize: 16 })]) {
    const pool = new Pool({ space })
    for (let index = 0; index < 96; index++) {
      const [speed, radius] = [random.pick([300, 1e4, 1e7]), random.pick([0, 1, 4])]
      pool.spawn({ x: 24, y: 24, aim: (index * Math.PI) / 48, speed, radius, bounces: Infinity })
    }
    for (let tick = 0; tick < 20; tick++) pool.step(TICK)
    expect(pool.size).toBe(96)
    pool.forEach(({ x, y }) => void expect([x > 0 && x < 90, y > 0 && y < 90]).toEqual([true, true]))
  }
})

const actions = fc.record({
  shots: fc.nat(4),
  aim: fc.integer({ min: -4, max: 4 }).map((eighths) => (eighths * Math.PI) / 4),
  pierce: fc.constantFrom(0, 1, Infinity),
  bounces: fc.constantFrom(0, 2, Infinity),
  lifetime: fc.constantFrom(0.25, 1, Infinity),
  team: fc.nat(2),
  removesOne: fc.boolean(),
})
type Action = typeof actions extends fc.Arbitrary<infer Value> ? Value : never

const game: Subject<Action> = {
  actions,
  longestWait: 0.5,
  runs: 20,
  build(record) {
    const clock = new Clock()
    const world = makePoolWorld(record)
    const { bullets } = world
    const tick = clock.every(TICK, () => bullets.step(TICK))
    return {
      clock,
      parts: { clock, tick, ...world },
      apply({ shots, removesOne, ...shot }) {
        const { size } = bullets
        bullets.forEach((bullet) => void (removesOne && bullets.size === size && bullets.remove(bullet)))
        for (let damage = 0; damage < shots; damage++) {
          bullets.spawn({ ...shot, x: 30, y: 30, speed: 90 + 200 * damage, radius: 2, spin: 1, damage })
        }
      },
      observe() {
        const drawn = new Float32Array(7 * bullets.size)
        bullets.pack(drawn, { alpha: 0.5, faceForward: true })
        return [...drawn]
      },
    }
  },
}

it("a pool on fixed ticks is exact", () => assertExact(game))
it("and saveable", () => assertSaveable(game))

it("a snapshot of format 1 loads with a bullet half way through an enemy, which it does not hit again", () => {
  const events: unknown[] = []
  const world = makePoolWorld((what, where) => events.push([what, where]))
  load(world, formatOne)
  expect(save(world)).toEqual(formatOne)
  for (let tick = 0; tick < 120; tick++) world.bullets.step(TICK)
  expect(events).toEqual([
    ["hit", 1],
    ["wall", { column: 5, row: 2 }],
    ["hit", 2],
    ["wall", { column: 7, row: 1 }],
  ])
})

it("a field that was added since a save gets its default", () => {
  const bullets = new Pool({ fields: { kind: 3, damage: 0 } })
  load({ ...makePoolWorld(), bullets }, formatOne)
  const seen: number[] = []
  bullets.forEach(({ kind, damage }) => void seen.push(kind, damage))
  expect(seen).toEqual([3, 7, 3, 1])
})

const [first = [], second = []] = formatOne.bullets.items
it.each([
  { items: [first, second.slice(1)] },
  { items: [first, [null, ...second.slice(1)]] },
  { items: [first, ["1", ...second.slice(1)]] },
  { items: Array(7).fill(first), pierced: Array(7).fill([]) },
  { pierced: [[{}], []] },
  { columns: formatOne.bullets.columns.map((name) => name.toUpperCase()) },
])("a damaged pool is refused whole (%#)", (damage) => {
  const world = makePoolWorld()
  world.bullets.spawn({})
  expect(() => load(world, { ...formatOne, bullets: { ...formatOne.bullets, ...damage } })).toThrow("bullets")
  expect(world.bullets.size).toBe(1)
})
