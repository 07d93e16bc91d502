import { readFileSync } from "node:fs"
import type { TilePosition } from "@wickwork/space"
import { describe, expect, test } from "vitest"
import { type Area, atmosphereAt, covers, type Level } from "../../../examples/key-of-heaven/content/level.ts"
import { OFFICE_TOWER } from "../../../examples/key-of-heaven/content/levels/office-tower.ts"
import { LEVELS } from "../../../examples/key-of-heaven/content/levels.ts"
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

const isIn = (area: Area, { column, row }: TilePosition) => covers(area, column, row)

/** Says which of some tiles cannot be come to from the start by passages two tiles wide over the given cells. */
function outOfReach(map: LevelMap, ...passable: Cell[]) {
  const square = ({ column, row }: TilePosition, by: number) =>
    [0, by].flatMap((down) => [0, by].map((right) => ({ column: column + right, row: row + down })))
  const corners = new Map<string, TilePosition>()
  const covered = new Set<string>()
  const visit = (corner: TilePosition) => {
    if (corners.has(keyOf(corner))) return
    if (square(corner, 1).every(({ column, row }) => passable.includes(cellAt(map, column, row))))
      corners.set(keyOf(corner), corner)
  }
  square(map.start, -1).forEach(visit)
  for (const corner of corners.values()) {
    for (const tile of square(corner, 1)) covered.add(keyOf(tile))
    for (const [right, down] of SIDES) visit({ column: corner.column + right, row: corner.row + down })
    for (const stair of map.stairs) if (covered.has(keyOf(stair))) square(stair.to, -1).forEach(visit)
  }
  return (tiles: readonly TilePosition[]) => tiles.map(keyOf).filter((key) => !covered.has(key))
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
  const map = parseMap(level)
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
    expect(outOfReach(map, "floor")(outside)).toEqual([])
    expect(outOfReach(map, "floor", "gate")([map.exit, ...bosses])).toEqual([])
  })

  test("hides each shard behind a secret wall, and no hazard", () => {
    expect(outOfReach(map, "floor")(map.shards)).toEqual(map.shards.map(keyOf))
    expect(outOfReach(map, "floor", "secret")(map.shards)).toEqual([])
  })

  test("has an arena of 16 by 12 or more, whose only way in is its gate", () => {
    const inside = [map.exit, ...bosses]
    expect(outOfReach(map, "floor", "secret", "lava", "pit", "flame")(inside)).toEqual(inside.map(keyOf))
    expect(inside.every((spot) => isIn(map.arena, spot))).toBe(true)
    expect([...outside, ...map.shards, ...map.gates].filter((spot) => isIn(map.arena, spot))).toEqual([])
    expect(map.arena.columns).toBeGreaterThanOrEqual(16)
    expect(map.arena.rows).toBeGreaterThanOrEqual(12)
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

test("each of Earth's levels has more enemies than the last", () => {
  const counts = LEVELS.slice(0, 8).map((level) => parseMap(level).enemies.length)
  expect(counts).toEqual([...new Set(counts)].sort((a, b) => a - b))
})

test("the storm is on the tower's roof, and not in its lobby", () => {
  const { start, exit } = parseMap(OFFICE_TOWER)
  expect(atmosphereAt(OFFICE_TOWER, exit.x, exit.y).weather).toBe("storm")
  expect(atmosphereAt(OFFICE_TOWER, start.x, start.y).weather).toBe("none")
})
