import { expect, test } from "vitest"
import { parseMap } from "../../../examples/lights-off/rules/map.ts"
import { MAP_LIMIT, MapError } from "../../../examples/shared/ascii-map.ts"

const ROWS = ["..D.G...", "S.D.GobX", "#~#H-k..", "........", "##......"]
const TEXT = ROWS.join("\n")

test("a map gives its start, exit, doors, floors and pickups", () => {
  expect(parseMap(TEXT)).toMatchObject({
    columns: 8,
    rows: 5,
    start: { column: 0, row: 1 },
    exit: { column: 7, row: 1 },
    doors: [
      { column: 2, row: 1, golden: false },
      { column: 4, row: 1, golden: true },
    ],
    crumbles: [{ column: 1, row: 2 }],
    pickups: [{ kind: "coin" }, { kind: "battery" }, { kind: "key", column: 5, row: 2 }],
  })
})

test.each([
  ["Windows line ends", `${ROWS.join("\r\n")}\r\n`],
  ["trailing spaces", ROWS.map((row, index) => row + " ".repeat(index * 100)).join("\r\n")],
  ["ragged rows", TEXT.replace(/\.+$/gm, "")],
  ["spaces for dots", TEXT.replaceAll(".", " ")],
  ["a byte order mark", `\uFEFF${TEXT}`],
  ["blank lines round it", `\n  \r\n${TEXT}\n\n   \n`],
])("with %s it loads the same", (_, text) => {
  expect(parseMap(text)).toEqual(parseMap(TEXT))
})

test.each([
  ["...\nS?X", 'Line 2, column 2: unknown symbol "?"'],
  ["\uFEFF\r\n\r\n...\r\nS.X\t", 'Line 4, column 4: unknown symbol "\\t"'],
  ["...\nS🔦X", 'Line 2, column 2: unknown symbol "🔦"'],
  ["...\n..X\n", 'Line 2, column 4: the map ends with no start "S"'],
  ["\n...\nS.", 'Line 3, column 3: the map ends with no exit "X"'],
  ["", 'Line 1, column 1: the map ends with no start "S"'],
  ["...\nSXS", 'Line 2, column 3: a second start "S"'],
  ["#..\nS.X", "Line 2, column 1: the start needs a free tile above it"],
  ["...\nSDX", "Line 2, column 2: a door must be two tiles tall"],
  [".G.\n.G.\nSGX", "Line 2, column 2: a door must be two tiles tall"],
])("%j is refused", (text, message) => {
  expect(() => parseMap(text)).toThrow(MapError)
  expect(() => parseMap(text)).toThrow(message)
})

test("a map may be as big as the limit, and no bigger", () => {
  const { columns, rows, characters } = MAP_LIMIT
  const largest = `${".".repeat(columns)}${"\n".repeat(rows - 1)}SX`
  expect(parseMap(largest)).toMatchObject({ columns, rows })
  expect(() => parseMap(`.${largest}`)).toThrow("Line 1, column 257: a map may have 256 columns")
  expect(() => parseMap(`.\n${largest}`)).toThrow("Line 129, column 1: a map may have 128 rows")
  expect(() => parseMap(TEXT.padEnd(characters + 1))).toThrow("100000 characters, got 100001")
})
