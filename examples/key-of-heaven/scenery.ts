import type { Point, TilePosition } from "@wickwork/space"
import type { Glow, Level } from "./content/level.ts"
import { cellAt, type LevelMap, type Prop, SIDES } from "./rules/map.ts"
import { nearestOf, type Shore, shoresOf } from "./surroundings.ts"

/** The side of a tile, in pixels. */
export const TILE = 48
/** Floors, wall tops and faces repeat after this many tiles. */
export const PERIOD = 4
export const LAVA_PERIOD = 3
export const LOOKS = { decal: 6, heap: 5, grime: 3, drift: 2, shore: 2, slag: 2 } as const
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

/** The loop of a bubble in open country's lava, on the level's own sheet. */
export const BUBBLE = { frames: 12, fps: 8 } as const

/** A frame to draw with its anchor at `x`, `y`, in tiles. */
export interface Piece extends Point {
  /** The level's id, or `COMMON`. */
  readonly sheet: string
  readonly frame: string
  /** If it has one, ask `frameAt` for the frame. It is `lead` frames ahead of the clock. */
  readonly loop?: { readonly frames: number; readonly fps: number; readonly lead?: number }
}

export interface Scenery {
  /** Drawn first, in this order, on black. */
  readonly ground: readonly Piece[]
  /** Drawn among the creatures, by `y`, and already sorted so. */
  readonly standing: readonly Piece[]
  readonly lights: readonly (Glow & Point)[]
}

export function frameAt({ frame, loop }: Pick<Piece, "frame" | "loop">, seconds: number): string {
  return loop ? `${frame}-${Math.floor(seconds * loop.fps + (loop.lead ?? 0)) % loop.frames}` : frame
}

const FLOORS = ".,:;"
const WALLS = "#&"
const LAVA_GLOW: Glow = { colour: 0xff7030, radius: 4.5, flicker: 0.15 }
const FLAME_GLOW: Glow = { colour: 0xffa040, radius: 5, flicker: 0.4 }
const STAIR_GLOW: Glow = { colour: 0xffe8b0, radius: 4 }
const CHANCE = { decal: 0.075, grime: 0.04, bubble: 0.16, slag: 0.2, farHeap: 0.6 }
/** How far a heap in open country may stand from the middle of its tile. */
const STRAY = 0.18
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

const patch = (column: number, row: number, period = PERIOD) => (row % period) * period + (column % period)

class Dresser {
  readonly floors: Piece[] = []
  /** For each floor, the soft patches of it that hide its square edges. */
  readonly drifts: Piece[][] = Array.from(FLOORS, () => [])
  readonly deeps: Piece[] = []
  readonly slag: Piece[] = []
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

  shore({ deep, land, column, row }: Shore): void {
    const look = Math.floor(luck(column, row, 8) * LOOKS.shore)
    this.deeps.push(this.#own(`${deep}-shore${land}-${look}`, column, row))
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
    const { natural } = this.#level
    this.#lay(column, row)
    if (!natural) this.#fringes(column, row, this.#floorAt(column, row))
    this.#shade(column, row)
    const [x, y] = [column + 0.3 + luck(column, row, 3) * 0.4, row + 0.3 + luck(column, row, 4) * 0.4]
    const pick = (count: number) => Math.floor(luck(column, row, 2) * count)
    const inland = DIAGONALS.every(([right, down]) => this.#isGround(column + right, row + down))
    if (inland && !natural && luck(column, row, 6) < CHANCE.grime)
      this.marks.push({ sheet: COMMON, frame: `grime-${pick(LOOKS.grime)}`, x, y })
    if ((inland || !natural) && luck(column, row, 1) < CHANCE.decal)
      this.marks.push(this.#own(`decal-${pick(LOOKS.decal)}`, x, y))
  }

  /** In open country, an earlier floor drifts over a later one. */
  #lay(column: number, row: number): void {
    const floor = this.#floorAt(column, row)
    const round = (this.#level.natural ? [...SIDES, ...DIAGONALS] : [])
      .filter(([right, down]) => this.#isGround(column + right, row + down))
      .map(([right, down]) => this.#floorAt(column + right, row + down))
    const beneath = Math.max(floor, ...round)
    this.floors.push(this.#own(`floor${beneath}-${patch(column, row)}`, column, row))
    if (beneath === floor) return
    const look = Math.floor(luck(column, row, 9) * LOOKS.drift)
    this.drifts[floor]?.push(this.#own(`drift${floor}-${look}`, column + 0.5, row + 0.5))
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
    this.deeps.push({ ...at, frame: `lava${patch(column, row, LAVA_PERIOD)}`, loop: LOOPS.lava })
    if (this.#level.natural) this.#bubbles(column, row)
    else this.#crusts(column, row)
  }

  /** A sea of lava has few lamps for its size. */
  #bubbles(column: number, row: number): void {
    const [x, y] = [column + 0.5, row + 0.5]
    if (column % 4 === 0 && row % 4 === 0) this.lights.push({ ...LAVA_GLOW, x, y })
    const isOffshore = DIAGONALS.every(([right, down]) => !this.#isGround(column + right, row + down))
    if (isOffshore && luck(column, row, 6) < CHANCE.slag)
      this.slag.push(this.#own(`slag-${Math.floor(luck(column, row, 7) * LOOKS.slag)}`, x, y))
    if (luck(column, row, 1) > CHANCE.bubble || this.#isGround(column, row - 1)) return
    const loop = { ...BUBBLE, lead: luck(column, row, 2) * BUBBLE.frames }
    this.marks.push({ ...this.#own("bubble", x, y), loop })
  }

  #crusts(column: number, row: number): void {
    const at = { sheet: COMMON, x: column, y: row }
    SIDES.forEach(([right, down], side) => {
      if (cellAt(this.#map, column + right, row + down) !== "lava")
        this.deeps.push({ ...at, frame: `crust-${SIDE_NAMES[side]}` })
    })
    if (column % 2 === 0 && row % 3 === 0) this.lights.push({ ...LAVA_GLOW, x: column + 0.5, y: row + 0.5 })
  }

  #pit(column: number, row: number): void {
    const { natural } = this.#level
    const layer = natural ? this.deeps : this.floors
    layer.push(this.#own(`pit-${patch(column, row)}`, column, row))
    if (natural) return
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
    const { natural } = this.#level
    if (isEdge) this.#lay(column, row)
    else this.floors.push(this.#own(`top${kind}-${patch(column, row)}`, column, row))
    if (!this.#isOpenWithin(2, column, row) && !(natural && luck(column, row, 1) < CHANCE.farHeap)) return
    const name = cellAt(this.#map, column, row) === "secret" ? "thin" : isEdge ? "heap" : "deep"
    const look = Math.floor(luck(column, row, 7) * LOOKS.heap)
    const middle = (salt: number) => 0.5 + (natural ? (luck(column, row, salt) * 2 - 1) * STRAY : 0)
    this.standing.push(this.#own(`${name}${kind}-${look}`, column + middle(3), row + middle(4)))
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
  if (level.natural) for (const shore of shoresOf(map)) dresser.shore(shore)
  const { floors, drifts, deeps, slag, marks, shadows, walls, hangings, standing, lights } = dresser
  return {
    ground: [
      ...floors,
      ...drifts.reverse().flat(),
      ...deeps,
      ...slag,
      ...marks,
      ...shadows,
      ...walls,
      ...hangings,
    ],
    standing: standing.sort((a, b) => a.y - b.y),
    lights,
  }
}
