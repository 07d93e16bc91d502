import { readFileSync } from "node:fs"
import type { TilePosition } from "@wickwork/space"
import { describe, expect, test } from "vitest"
import { type Area, atmosphereAt, covers, type Level } from "../../../examples/key-of-heaven/content/level.ts"
import { HEAVEN } from "../../../examples/key-of-heaven/content/levels/heaven/index.ts"
import { OFFICE_TOWER } from "../../../examples/key-of-heaven/content/levels/office-tower.ts"
import { LEVELS } from "../../../examples/key-of-heaven/content/levels.ts"
import { mapOf } from "../../../examples/key-of-heaven/rules/ground.ts"
import {
  blocksSight,
  blocksWalking,
  type Cell,
  cellAt,
  isNearHazard,
  type LevelMap,
  parseMap,
  SIDES,
} from "../../../examples/key-of-heaven/rules/map.ts"
import { frameAt, sceneryOf } from "../../../examples/key-of-heaven/scenery.ts"
import { MapError } from "../../../examples/shared/ascii-map.ts"

const PROPS: Level["props"] = {
  t: { name: "table", size: [2, 1], build: "low" },
  p: { name: "pillar", build: "tall" },
}
const ATLAS = new URL("../../../examples/key-of-heaven/assets/places/atlas.json", import.meta.url)
const { sheets } = JSON.parse(readFileSync(ATLAS, "utf8"))
const parse = (map: string) => parseMap({ map, props: PROPS })
const keyOf = ({ column, row }: TilePosition) => `${column},${row}`
/** The least columns and rows of a boss's room, by the last level to which they apply. */
const ARENAS = [
  { until: 8, columns: 16, rows: 12 },
  { until: 21, columns: 20, rows: 15 },
  { until: 27, columns: 24, rows: 18 },
]

const isIn = (area: Area, { column, row }: TilePosition) => covers(area, column, row)

/** Says which of some tiles cannot be come to from the start by passages so many tiles wide over the given cells. */
function outOfReach(map: LevelMap, passable: readonly Cell[], width = 2) {
  const offsets = Array.from({ length: width ** 2 }, (_, at) => [at % width, Math.floor(at / width)] as const)
  const indexOf = (column: number, row: number) => row * map.columns + column
  const tried = new Set<number>()
  const covered = new Set<number>()
  const corners: TilePosition[] = []
  const visit = (column: number, row: number) => {
    if (column < 0 || tried.has(indexOf(column, row))) return
    tried.add(indexOf(column, row))
    if (offsets.every(([right, down]) => passable.includes(cellAt(map, column + right, row + down))))
      corners.push({ column, row })
  }
  const arrive = ({ column, row }: TilePosition) => {
    for (const [right, down] of offsets) visit(column - right, row - down)
  }
  const isCovered = ({ column, row }: TilePosition) => covered.has(indexOf(column, row))
  arrive(map.start)
  for (const { column, row } of corners) {
    for (const [right, down] of offsets) covered.add(indexOf(column + right, row + down))
    for (const [right, down] of SIDES) visit(column + right, row + down)
    for (const stair of map.stairs) if (isCovered(stair)) arrive(stair.to)
  }
  return (tiles: readonly TilePosition[]) => tiles.filter((tile) => !isCovered(tile)).map(keyOf)
}

describe("the parser", () => {
  test("forgives line ends, blank lines and ragged rows", () => {
    expect(parse("\uFEFF\r\n#@.  \r\n#Z.>\r\n\r\n")).toEqual(parse("#@.\n#Z.>"))
    const map = parse("#@.\n#Z.>")
    expect(map.cells[0]).toEqual(["wall", "floor", "floor", "void"])
    expect(map.enemies).toEqual([{ kind: "zombie", column: 1, row: 1, x: 1.5, y: 1.5 }])
    expect(map.boss).toBeUndefined()
  })

  test("cuts a run of letters into props, which block as their table says", () => {
    const map = parse("@ttttp>")
    expect(map.props.map(({ column, columns }) => [column, columns])).toEqual([
      [1, 2],
      [3, 2],
      [5, 1],
    ])
    expect(map.cells[0]?.map(blocksWalking)).toEqual([false, true, true, true, true, true, false])
    expect(map.cells[0]?.map(blocksSight)).toEqual([false, false, false, false, false, true, false])
  })

  test("leads each end of a stair to the tile below the other", () => {
    const { stairs } = parse("1#1\n@#>")
    expect(stairs.map((stair) => [keyOf(stair), keyOf(stair.to)])).toEqual([
      ["0,0", "2,1"],
      ["2,0", "0,1"],
    ])
  })

  test.each([
    ["\n@>\n.x", 'Line 3, column 2: unknown symbol "x"'],
    ["@>@", 'Line 1, column 3: a second start "@"'],
    ["@.", 'Line 1, column 3: the map ends with no exit ">"'],
    ["@>BB", 'Line 1, column 4: a second boss "B"'],
    ["@>ttt", 'Line 1, column 5: table "t" must fill 2 by 1'],
    ["@>1", 'Line 1, column 3: stairs "1" have no other end'],
    ["@>111", 'Line 1, column 5: stairs "1" have a third end'],
    ["@>11\n...#", "Line 1, column 4: stairs need floor below them"],
    ["@>S", "Line 1, column 3: a seal needs room round it for its ambush"],
  ])("refuses %j", (text, message) => {
    expect(() => parse(text)).toThrow(MapError)
    expect(() => parse(text)).toThrow(message)
  })

  test("refuses a prop that would take another symbol's place", () => {
    expect(() => parseMap({ map: "@>", props: { Z: { name: "urn", build: "low" } } })).toThrow('got "Z"')
  })
})

describe.each(LEVELS)("$id", (level) => {
  const map = mapOf(level)
  const number = LEVELS.indexOf(level) + 1
  const offTheFloor = outOfReach(map, ["floor"])
  const bosses = map.boss ? [map.boss] : []
  const outside = [map.start, ...map.seals, ...map.checkpoints, ...map.stairs, ...map.enemies]

  test("has its seals, ambushes, shards, checkpoints and boss", () => {
    expect([2, 3, 4]).toContain(map.seals.length)
    expect(level.ambushes).toHaveLength(map.seals.length)
    expect([2, 3]).toContain(map.shards.length)
    expect(map.checkpoints.length).toBeGreaterThan(1)
    expect(map.boss !== undefined).toBe(level.boss !== undefined)
  })

  test("can be cleared by wide passages, with no hazard or secret wall on the way", () => {
    expect(offTheFloor(outside)).toEqual([])
    expect(outOfReach(map, ["floor", "gate"])([map.exit, ...bosses])).toEqual([])
  })

  test("hides each shard behind a secret wall, and no hazard", () => {
    expect(offTheFloor(map.shards)).toEqual(map.shards.map(keyOf))
    expect(outOfReach(map, ["floor", "secret"])(map.shards)).toEqual([])
  })

  test("has a roomy arena, whose only way in is its gate", () => {
    const inside = [map.exit, ...bosses]
    expect(outOfReach(map, ["floor", "secret", "lava", "pit", "flame"])(inside)).toEqual(inside.map(keyOf))
    expect(inside.every((spot) => isIn(map.arena, spot))).toBe(true)
    expect([...outside, ...map.shards, ...map.gates].filter((spot) => isIn(map.arena, spot))).toEqual([])
    const least = ARENAS.find(({ until }) => !level.boss || number <= until)
    expect(map.arena.columns).toBeGreaterThanOrEqual(least?.columns ?? Infinity)
    expect(map.arena.rows).toBeGreaterThanOrEqual(least?.rows ?? Infinity)
  })

  test("is drawn with frames that have been baked, and shows every prop", () => {
    const { ground, standing } = sceneryOf(level, map)
    const pieces = [...ground, ...standing]
    const isBaked = (piece: (typeof pieces)[number]) =>
      [0, 1.1].every((time) => sheets[piece.sheet].frames[frameAt(piece, time)])
    expect(pieces.filter((piece) => !isBaked(piece))).toEqual([])
    const shown = new Set(pieces.map(({ frame }) => frame.replace(/-\d+$/, "")))
    expect(Object.values(level.props).filter(({ name }) => !shown.has(name))).toEqual([])
  })

  test("puts nobody on or beside a hazard, and no enemy by the start", () => {
    const arrivals = [
      ...map.stairs.map((stair) => stair.to),
      ...map.seals.flatMap((seal) => seal.ambushSpots),
    ]
    expect([...outside, ...bosses, ...arrivals].filter((spot) => isNearHazard(map, spot))).toEqual([])
    expect(map.enemies.filter(({ x, y }) => Math.hypot(x - map.start.x, y - map.start.y) < 7)).toEqual([])
  })
})

test.each(HEAVEN)("$id has a way three tiles wide over its drops, and a checkpoint by its gate", (level) => {
  const map = mapOf(level)
  expect(outOfReach(map, ["floor", "gate"], 3)([...map.seals, ...map.checkpoints, map.exit])).toEqual([])
  const gaps = map.checkpoints.flatMap(({ x, y }) =>
    map.gates.map((gate) => Math.hypot(gate.x - x, gate.y - y)),
  )
  expect(Math.min(...gaps)).toBeLessThan(7)
})

test("there are 27 levels, and no two share an id, a name, a stop or their props", () => {
  const traits: ((level: Level) => string)[] = [
    ({ id }) => id,
    ({ name }) => name,
    ({ stop }) => `${stop.x},${stop.y}`,
    ({ props }) =>
      `${Object.values(props)
        .map(({ name }) => name)
        .sort()}`,
  ]
  expect(traits.map((trait) => new Set(LEVELS.map(trait)).size)).toEqual([27, 27, 27, 27])
})

test("each of Earth's levels has more enemies than the last", () => {
  const counts = LEVELS.slice(0, 8).map((level) => mapOf(level).enemies.length)
  expect(counts).toEqual([...new Set(counts)].sort((a, b) => a - b))
})

test("the storm is on the tower's roof, and not in its lobby", () => {
  const { start, exit } = parseMap(OFFICE_TOWER)
  expect(atmosphereAt(OFFICE_TOWER, exit.x, exit.y).weather).toBe("storm")
  expect(atmosphereAt(OFFICE_TOWER, start.x, start.y).weather).toBe("none")
})
