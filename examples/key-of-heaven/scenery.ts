import type { Point, TilePosition } from "@wickwork/space"
import { type Area, covers, type Glow, type Level } from "./content/level.ts"
import { cellAt, type LevelMap, type Prop, SIDES } from "./rules/map.ts"

/** The side of a tile, in pixels. */
export const TILE = 48
/** Floors, wall tops and faces repeat after this many tiles. */
export const PERIOD = 4
export const LAVA_PERIOD = 3
export const LOOKS = { decal: 6, heap: 5, grime: 3 } as const
/** In the order of `SIDES`. */
export const SIDE_NAMES = ["n", "e", "s", "w"] as const
/** The sheet that every level loads beside its own. */
export const COMMON = "common"

/** The common sheet's loops, whose frames are `<name>-<index>`. */
export const LOOPS = {
  lava: { frames: 6, fps: 5 },
  flame: { frames: 6, fps: 12 },
  shard: { frames: 6, fps: 8 },
  "exit-open": { frames: 4, fps: 8 },
} as const

/** A frame to draw with its anchor at `x`, `y`, in tiles. */
export interface Piece extends Point {
  /** The level's id, or `COMMON`. */
  readonly sheet: string
  readonly frame: string
  /** If it has one, ask `frameAt` for the frame. */
  readonly loop?: { readonly frames: number; readonly fps: number }
}

export interface Scenery {
  /** Drawn first, in this order, on black. */
  readonly ground: readonly Piece[]
  /** Drawn among the creatures, by `y`, and already sorted so. */
  readonly standing: readonly Piece[]
  readonly lights: readonly (Glow & Point)[]
}

export function frameAt({ frame, loop }: Pick<Piece, "frame" | "loop">, seconds: number): string {
  return loop ? `${frame}-${Math.floor(seconds * loop.fps) % loop.frames}` : frame
}

const FLOORS = ".,:;"
const WALLS = "#&"
const LAVA_GLOW: Glow = { colour: 0xff7030, radius: 4.5, flicker: 0.15 }
const FLAME_GLOW: Glow = { colour: 0xffa040, radius: 5, flicker: 0.4 }
const STAIR_GLOW: Glow = { colour: 0xffe8b0, radius: 4 }
const CHANCE = { decal: 0.075, grime: 0.04 }
const DIAGONALS = [
  [-1, -1],
  [1, -1],
  [-1, 1],
  [1, 1],
] as const

/** A fixed number from 0 to 1 for a tile. */
function luck(column: number, row: number, salt: number): number {
  let bits = Math.imul(column + salt * 131, 0x9e3779b1) ^ Math.imul(row + 7, 0x85ebca6b)
  bits = Math.imul(bits ^ (bits >>> 15), 0xc2b2ae35)
  return ((bits ^ (bits >>> 13)) >>> 0) / 2 ** 32
}

/**
 * For any tile, which of `kinds` is commonest in the smallest ring round it that has any. The tiles under
 * one of `props` share an answer, so that a kerb does not bend round a car.
 */
function nearestOf({ symbols, columns, rows }: LevelMap, kinds: string, props: readonly Area[] = []) {
  const find = (area: Area): number => {
    for (let reach = 0; reach < Math.max(columns, rows); reach++) {
      const near = symbols
        .slice(Math.max(0, area.row - reach), area.row + area.rows + reach)
        .flatMap((line) => line.slice(Math.max(0, area.column - reach), area.column + area.columns + reach))
      const counts = Array.from(kinds, (kind) => near.filter((symbol) => symbol === kind).length)
      if (counts.some(Boolean)) return counts.indexOf(Math.max(...counts))
    }
    return 0
  }
  const known = new Map<number, number>()
  return (column: number, row: number): number => {
    const key = row * columns + column
    if (!known.has(key))
      known.set(
        key,
        find(props.find((prop) => covers(prop, column, row)) ?? { column, row, columns: 1, rows: 1 }),
      )
    return known.get(key) as number
  }
}

const patch = (column: number, row: number, period = PERIOD) => (row % period) * period + (column % period)

class Dresser {
  readonly floors: Piece[] = []
  readonly marks: Piece[] = []
  readonly shadows: Piece[] = []
  readonly walls: Piece[] = []
  readonly hangings: Piece[] = []
  readonly standing: Piece[] = []
  readonly lights: (Glow & Point)[] = []
  readonly #level: Level
  readonly #map: LevelMap
  readonly #floorAt: (column: number, row: number) => number
  readonly #wallAt: (column: number, row: number) => number

  constructor(level: Level, map: LevelMap) {
    this.#level = level
    this.#map = map
    this.#floorAt = nearestOf(
      map,
      FLOORS,
      map.props.filter(({ kind }) => kind.build === "low" || kind.build === "tall"),
    )
    this.#wallAt = nearestOf(map, WALLS)
  }

  tile(column: number, row: number): void {
    const cell = cellAt(this.#map, column, row)
    if (this.#isMasonry(column, row)) this.#masonry(column, row)
    else if (this.#isWall(column, row)) this.#heap(column, row)
    else if (cell === "lava") this.#lava(column, row)
    else if (cell === "pit") this.#pit(column, row)
    else if (cell !== "void") this.#floor(column, row)
    if (cell === "flame") {
      const middle = { x: column + 0.5, y: row + 0.5 }
      this.standing.push({ sheet: COMMON, frame: "flame", loop: LOOPS.flame, ...middle })
      this.lights.push({ ...FLAME_GLOW, ...middle })
    }
  }

  prop({ kind: { name, build, looks = 1, light }, column, row, columns, rows }: Prop, index: number): void {
    const [x, y] = [column + columns / 2, row + rows / 2]
    const layer = build === "flat" ? this.marks : build === "wall" ? this.hangings : this.standing
    // Signs take turns, because two alike side by side are noticed.
    const look = build === "wall" ? index % looks : Math.floor(luck(column, row, 5) * looks)
    layer.push(this.#own(`${name}-${look}`, x, y))
    if (light) this.lights.push({ ...light, x, y: build === "wall" ? y + 0.5 : y })
  }

  stair({ column, row }: TilePosition): void {
    this.hangings.push(this.#own("stairs", column + 0.5, row + 0.5))
    this.lights.push({ ...STAIR_GLOW, x: column + 0.5, y: row })
  }

  #own(frame: string, x: number, y: number): Piece {
    return { sheet: this.#level.id, frame, x, y }
  }

  #isWall(column: number, row: number): boolean {
    const cell = this.#map.cells[row]?.[column]
    return cell === undefined || cell === "wall" || cell === "secret"
  }

  #isMasonry(column: number, row: number): boolean {
    if (!this.#map.cells[row]?.[column] || !this.#isWall(column, row)) return false
    return this.#level.walls[this.#wallAt(column, row)] !== "heaped"
  }

  #isGround(column: number, row: number): boolean {
    return !this.#isWall(column, row) && !["void", "pit", "lava"].includes(cellAt(this.#map, column, row))
  }

  #floor(column: number, row: number): void {
    const floor = this.#floorAt(column, row)
    this.floors.push(this.#own(`floor${floor}-${patch(column, row)}`, column, row))
    this.#fringes(column, row, floor)
    this.#shade(column, row)
    const [x, y] = [column + 0.3 + luck(column, row, 3) * 0.4, row + 0.3 + luck(column, row, 4) * 0.4]
    const pick = (count: number) => Math.floor(luck(column, row, 2) * count)
    const inland = DIAGONALS.every(([right, down]) => this.#isGround(column + right, row + down))
    if (inland && luck(column, row, 6) < CHANCE.grime)
      this.marks.push({ sheet: COMMON, frame: `grime-${pick(LOOKS.grime)}`, x, y })
    if (luck(column, row, 1) < CHANCE.decal) this.marks.push(this.#own(`decal-${pick(LOOKS.decal)}`, x, y))
  }

  /** A later floor spills a little over an earlier one. */
  #fringes(column: number, row: number, floor: number): void {
    SIDES.forEach(([right, down], side) => {
      if (!this.#isGround(column + right, row + down)) return
      const other = this.#floorAt(column + right, row + down)
      if (other > floor) this.floors.push(this.#own(`fringe${other}-${SIDE_NAMES[side]}`, column, row))
    })
  }

  #shade(column: number, row: number): void {
    SIDES.forEach(([right, down], side) => {
      if (down < 1 && this.#isMasonry(column + right, row + down))
        this.shadows.push({ sheet: COMMON, frame: `shade-${SIDE_NAMES[side]}`, x: column, y: row })
    })
  }

  #lava(column: number, row: number): void {
    const at = { sheet: COMMON, x: column, y: row }
    this.floors.push({ ...at, frame: `lava${patch(column, row, LAVA_PERIOD)}`, loop: LOOPS.lava })
    SIDES.forEach(([right, down], side) => {
      if (cellAt(this.#map, column + right, row + down) !== "lava")
        this.floors.push({ ...at, frame: `crust-${SIDE_NAMES[side]}` })
    })
    if (column % 2 === 0 && row % 3 === 0) this.lights.push({ ...LAVA_GLOW, x: column + 0.5, y: row + 0.5 })
  }

  #pit(column: number, row: number): void {
    this.floors.push(this.#own(`pit-${patch(column, row)}`, column, row))
    if (this.#isGround(column, row - 1)) this.floors.push(this.#own(`cliff-${column % PERIOD}`, column, row))
    this.#fringes(column, row, -1)
  }

  #isOpenWithin(reach: number, column: number, row: number): boolean {
    for (let down = -reach; down <= reach; down++) {
      for (let right = -reach; right <= reach; right++)
        if (!this.#isWall(column + right, row + down)) return true
    }
    return false
  }

  /** Heaps line the edge of the mass, with a darker rank behind them. */
  #heap(column: number, row: number): void {
    const kind = this.#wallAt(column, row)
    const isEdge = this.#isOpenWithin(1, column, row)
    const under = isEdge ? `floor${this.#floorAt(column, row)}` : `top${kind}`
    this.floors.push(this.#own(`${under}-${patch(column, row)}`, column, row))
    if (!this.#isOpenWithin(2, column, row)) return
    const name = cellAt(this.#map, column, row) === "secret" ? "thin" : isEdge ? "heap" : "deep"
    const look = Math.floor(luck(column, row, 7) * LOOKS.heap)
    this.standing.push(this.#own(`${name}${kind}-${look}`, column + 0.5, row + 0.5))
  }

  /** How many tiles up its wall's face a tile of masonry is, or undefined if it shows the wall's top. */
  #storey(column: number, row: number): number | undefined {
    const height = this.#level.walls[this.#wallAt(column, row)] as number
    for (let storey = 0; storey < height && row + storey + 1 < this.#map.rows; storey++) {
      if (!this.#isMasonry(column, row + storey + 1)) return storey
    }
    return undefined
  }

  /** Whether a wall's top shows at a half tile. It overhangs the tile behind the wall by half. */
  #showsTop(column: number, y: number): boolean {
    const row = Math.floor(y)
    if (!this.#map.cells[row]?.[column]) return true
    if (this.#isMasonry(column, row)) return this.#storey(column, row) === undefined
    return y > row && this.#isMasonry(column, row + 1)
  }

  #masonry(column: number, row: number): void {
    const storey = this.#storey(column, row)
    const kind = this.#wallAt(column, row)
    const common = (frame: string) => ({ sheet: COMMON, frame, x: column, y: row })
    if (storey === undefined) {
      this.walls.push(this.#own(`top${kind}-${patch(column, row)}`, column, row))
      this.walls.push(...this.#rims(kind, column, row), ...this.#rims(kind, column, row + 0.5))
    } else {
      this.walls.push(this.#own(`face${kind}-${storey * PERIOD + (column % PERIOD)}`, column, row))
      if (!this.#isWall(column - 1, row)) this.walls.push(common("quoin-w"))
      if (!this.#isWall(column + 1, row)) this.walls.push(common("quoin-e"))
    }
    if (cellAt(this.#map, column, row) === "secret") this.hangings.push(common("crack"))
    if (row > 0 && !this.#isMasonry(column, row - 1)) {
      const cap = this.#own(`cap${kind}`, column, row - 0.5)
      // Each is anchored half a tile down, so that it sorts in front of whoever stands behind the wall.
      for (const piece of [cap, ...this.#rims(kind, column, row - 0.5)])
        this.standing.push({ ...piece, y: row })
    }
  }

  #rims(kind: number, column: number, y: number): Piece[] {
    const showsTop = (right: number, down: number) => this.#showsTop(column + right, y + down / 2)
    const sides = SIDES.flatMap(([right, down], side) => (showsTop(right, down) ? [] : `${SIDE_NAMES[side]}`))
    const corners = DIAGONALS.flatMap(([right, down]) =>
      showsTop(right, 0) && showsTop(0, down) && !showsTop(right, down)
        ? `${down < 0 ? "n" : "s"}${right < 0 ? "w" : "e"}`
        : [],
    )
    return [...sides, ...corners].map((name) => this.#own(`rim${kind}-${name}`, column, y + 0.5))
  }
}

/**
 * Everything in a level that play never changes. Seals, gates, checkpoints, shards and the exit are left to
 * the view: their frames are listed in art/places/bake-places.ts.
 */
export function sceneryOf(level: Level, map: LevelMap): Scenery {
  const dresser = new Dresser(level, map)
  for (let row = 0; row < map.rows; row++) {
    for (let column = 0; column < map.columns; column++) dresser.tile(column, row)
  }
  for (const [index, prop] of map.props.entries()) dresser.prop(prop, index)
  for (const stair of map.stairs) dresser.stair(stair)
  const { floors, marks, shadows, walls, hangings, standing, lights } = dresser
  return {
    ground: [...floors, ...marks, ...shadows, ...walls, ...hangings],
    standing: standing.sort((a, b) => a.y - b.y),
    lights,
  }
}
