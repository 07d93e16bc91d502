import { expect, test } from "vitest"
import { ENEMIES, type EnemyKind } from "../../../examples/dungeon-run/content/enemies.ts"
import { openTiles } from "../../../examples/dungeon-run/rules/room.ts"
import { distance, touches } from "../../../examples/shared/combat/geometry.ts"
import { at, hitsOn, only, Yard } from "./helpers.ts"

const MOVES = Object.entries(ENEMIES).flatMap(([kind, { moves }]) =>
  Object.entries(moves).map(([name, move]) => ({ kind: kind as EnemyKind, name, move })),
)
const HARMFUL = MOVES.filter(({ name }) => name !== "raise")

/** Makes an enemy begin one move, from a distance that suits it, and no other after it. */
function provoke({ kind, name, move }: (typeof MOVES)[number]) {
  const yard = new Yard("sword")
  for (let tries = 0; tries < 200; tries++) {
    const enemy = yard.reenter().enemy(kind, at(Math.min(move.range[0] + 1.2, move.range[1])))
    enemy.statuses.remove("arriving")
    if (move.phase === 2) enemy.statuses.apply("enraged")
    for (let tick = 0; tick < 10 && !enemy.windUp; tick++) yard.run.tick()
    if (!enemy.windUp || enemy.mind.move !== name) continue
    enemy.statuses.apply("recovering")
    return { yard, enemy, warnings: [...yard.run.arena.zones].map(({ shape }) => ({ ...shape })) }
  }
  throw new Error(`The ${kind} never began ${name}`)
}

test.each(HARMFUL)("the $kind's $name is shown for half a second or more before it hurts", (row) => {
  const { yard, enemy, warnings } = provoke(row)
  const { hero } = yard
  // A ring of orbs has no line dead ahead, so the hero steps on to one.
  const line = warnings.find((shape) => shape.kind === "lane")
  if (line && !warnings.some((shape) => touches(shape, hero))) {
    Object.assign(hero, { x: line.x + Math.cos(line.angle) * 1.5, y: line.y + Math.sin(line.angle) * 1.5 })
  }
  expect([enemy.pose, warnings.some((shape) => touches(shape, hero))]).toEqual(["wind-up", true])
  expect(hitsOn(yard.play(0.5), hero)).toEqual([])
  expect(hitsOn(yard.play(2), hero).length).toBeGreaterThan(0)
})

test.each(HARMFUL)("the $kind's $name spares the nearest ground that it did not mark", (row) => {
  const { yard, warnings } = provoke(row)
  const { hero, run } = yard
  // The line of an orb is drawn for its first stretch only.
  const marked = warnings.map((shape) =>
    shape.kind === "lane" && shape.width < 0.4 ? { ...shape, length: 20 } : shape,
  )
  const [safe] = openTiles(run.room.map)
    .filter((tile) => !marked.some((shape) => touches(shape, { ...tile, radius: hero.radius })))
    .sort((a, b) => distance(a, hero) - distance(b, hero))
  Object.assign(hero, safe)
  expect(hitsOn(yard.play(3), hero)).toEqual([])
})

test.each(["oni", "lich"] as const)(
  "the %s has three attacks or more, and new ones in a second phase",
  (kind) => {
    const yard = new Yard("sword")
    yard.hero.fighter.protect(1000)
    const boss = yard.enemy(kind, at(4))
    const movesIn = (seconds: number) => {
      const events = Array.from({ length: seconds / 5 }).flatMap((_, round) => {
        Object.assign(yard.hero, round % 2 ? at(0) : at(8, 3))
        return yard.play(5)
      })
      return new Set(only(events, "wind-up").flatMap(({ who, move }) => (who.id === boss.id ? [move] : [])))
    }
    const first = movesIn(60)
    boss.health.value = boss.health.max * 0.45
    const added = [...movesIn(60)].filter((move) => boss.row.moves[move]?.phase === 2)
    expect(first.size).toBeGreaterThanOrEqual(3)
    expect([boss.phase, added.length, added.some((move) => first.has(move))]).toEqual([2, 2, false])
  },
)

test("a stun or a death takes back a warning", () => {
  for (const stop of ["stun", "death"]) {
    const { yard, enemy } = provoke(MOVES.find(({ name }) => name === "hex") as (typeof MOVES)[number])
    if (stop === "stun") enemy.statuses.apply("staggered")
    else enemy.health.value = 0
    yard.dummy(at(8))
    expect(hitsOn(yard.play(3), yard.hero)).toEqual([])
  }
})

test("a slime splits in two, clear of a hero who stands in it", () => {
  const yard = new Yard("sword")
  yard.dummy(at(0, 0.5), "slime").health.value = 0
  yard.tap({})
  const young = yard.run.arena.enemies.map((each) => [each.kind, distance(each, yard.hero) > 0.6])
  expect(young).toEqual([
    ["slimelet", true],
    ["slimelet", true],
  ])
})

test("a boar that charges into a wall is dazed", () => {
  const yard = new Yard("sword")
  const boar = yard.enemy("boar", at(4))
  const statuses = only(yard.play(3.2), "status").map(({ status }) => status)
  expect([statuses, boar.pose]).toEqual([["arriving", "dazed"], "hurt"])
})

test("a wisp is spent by its blast", () => {
  const yard = new Yard("sword")
  yard.enemy("wisp", at(4))
  expect([hitsOn(yard.play(4), yard.hero), yard.run.arena.enemies]).toEqual([[18], []])
})

test("a skeleton finds its way round a wall", () => {
  const yard = new Yard("sword").reenter(...[-2, -1, 0, 1, 2].map((y) => at(2, y)))
  yard.enemy("skeleton", at(4))
  expect(hitsOn(yard.play(7), yard.hero).length).toBeGreaterThan(0)
})
