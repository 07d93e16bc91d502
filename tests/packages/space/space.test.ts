import { load, save } from "@wickwork/core"
import { Space, sweepAgainst } from "@wickwork/space"
import { describe, expect, it } from "vitest"
import { at, wall } from "./brute-force.ts"

function tilesOf(space: Space): string[][] {
  return Array.from({ length: space.rows }, (_, row) =>
    Array.from({ length: space.columns }, (_, column) => space.tile(column, row)),
  )
}

describe("a map", () => {
  it("loads the same with Windows line ends, trailing spaces or ragged rows, or from a function", () => {
    const expected = [
      ["solid", "oneWay", "ladder"],
      ["solid", "empty", "empty"],
    ] as const
    const source = {
      columns: 3,
      rows: 2,
      at: (column: number, row: number) => expected[row]?.[column] ?? "empty",
    }
    for (const tiles of [["#-H", "#.."], ["#-H\r", "# .\r"], ["#-H  \t", "#"], source]) {
      expect(tilesOf(new Space({ tiles }))).toEqual(expected)
    }
  })

  it("takes more symbols from a legend, and refuses others with their line and column", () => {
    const legend = { "🧱": "solid", "#": "empty" } as const
    expect(tilesOf(new Space({ tiles: ["🧱#"], legend }))).toEqual([["solid", "empty"]])
    expect(() => new Space({ tiles: ["##", "🧱.?"], legend })).toThrow('"?" at line 2, column 3')
  })

  it("is empty outside, and gives an edge to the tile after it", () => {
    const space = new Space({ tileSize: 0.1, tiles: ["...#"] })
    const tiles = [at(0.3, 0), at(3 * 0.1, 0), at(0.4, 0), at(0.35, -1)].map((point) => space.tileAt(point))
    expect(tiles).toEqual(["empty", "solid", "empty", "empty"])
  })
})

it("closes an open tile as it was built, and says whether a body is in the way", () => {
  const space = new Space({ tiles: ["H#"] })
  space.setTileOpen(0, 0, true)
  expect([space.tile(0, 0), space.isTileOpen(0, 0), space.isTileOpen(1, 0)]).toEqual(["empty", true, false])
  expect([-0.5, -0.4].map((x) => space.overlapsTile({ x, y: 0.5, radius: 0.5 }, 0, 0))).toEqual([false, true])
  space.setTileOpen(0, 0, false)
  expect(space.tile(0, 0)).toBe("ladder")
})

it("opens walls that share a name together, whatever the name", () => {
  const space = new Space({ walls: [1, 2].map((x) => ({ ...wall(x, -1, x, 1), name: "__proto__" })) })
  expect(space.canSee(at(0, 0), at(3, 0))).toBe(false)
  space.setWallOpen("__proto__", true)
  expect(space.canSee(at(0, 0), at(3, 0))).toBe(true)
})

it("refuses a bad world", () => {
  const source = { columns: 1, rows: 1, at: () => "solid" as const }
  expect(() => new Space({ tileSize: 0 })).toThrow(/tileSize.*got 0/)
  expect(() => new Space({ tiles: "##\n##" as never })).toThrow("tiles must be a list")
  expect(() => new Space({ tiles: [[1, 0]] as never })).toThrow("list of strings, got [[1,0]]")
  expect(() => new Space({ tiles: { ...source, columns: 1e5, rows: 1e5 } })).toThrow(/rows.*100000/)
  expect(() => new Space({ tiles: { ...source, at: () => "lava" as never } })).toThrow('Unknown tile "lava"')
  expect(() => new Space({ walls: [wall(0, 0, 1, 1), wall(0, 0, 1, Number.NaN)] })).toThrow(
    /walls\[1\]\.to\.y/,
  )
  expect(() => new Space({ walls: [{ ...wall(0, 0, 1, 1), name: 7 as never }] })).toThrow(/name.*got 7/)
})

it("refuses a bad call, and changes nothing", () => {
  const space = new Space<string>({ tiles: ["#"], walls: [{ ...wall(0, 0, 1, 1), name: "door" }] })
  const [body, before] = [{ x: 5, y: 5, radius: 1 }, save(space)]
  expect(() => space.move(body, at(1, Number.NaN))).toThrow(/step\.y.*NaN/)
  expect(() => space.move(body, at(1e200, 0))).toThrow(/step\.x.*1e\+200/)
  expect(() => space.sweep({ ...body, radius: 0 }, at(1, 1))).toThrow(/radius.*got 0/)
  expect(() => space.overlaps(at(0, 0) as never)).toThrow(/width.*undefined/)
  expect(() => space.raycast(body, undefined as never)).toThrow(/to\.x.*undefined/)
  expect(() => space.tile(0.5, 0)).toThrow("0.5")
  expect(() => space.setTileOpen(1, 0, true)).toThrow(/column.*got 1/)
  expect(() => space.setTileOpen(0, 0, 1 as never)).toThrow(/open.*got 1/)
  expect(() => space.setWallOpen("dor", true)).toThrow('Unknown wall "dor". Known: door')
  expect(() => sweepAgainst(body, at(1, 0), { ...body, radius: -1 })).toThrow(/radius.*-1/)
  expect([body, save(space)]).toEqual([{ x: 5, y: 5, radius: 1 }, before])
})

it("refuses the save of another level", () => {
  const other = new Space({ tiles: ["##"], walls: [{ ...wall(0, 0, 1, 1), name: "gate" }] })
  other.setWallOpen("gate", true)
  other.setTileOpen(0, 0, true)
  const walls = [{ ...wall(0, 0, 1, 1), name: "gate" }]
  for (const level of [new Space({ tiles: ["###"], walls }), new Space({ tiles: ["##"] })]) {
    expect(() => load({ level }, save({ level: other }))).toThrow("level")
    expect(level.tile(0, 0)).toBe("solid")
  }
})
