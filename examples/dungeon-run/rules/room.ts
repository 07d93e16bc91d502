import type { Random } from "@wickwork/core"
import { FlowField, type Point } from "@wickwork/space"
import type { Power } from "../../shared/combat/enemy.ts"
import { distance } from "../../shared/combat/geometry.ts"
import { ENEMIES, type EnemyKind } from "../content/enemies.ts"
import {
  FLOOR,
  GROWTH,
  OBSTACLES,
  type ObstacleKind,
  ROOMS,
  type RoomRow,
  type Theme,
} from "../content/rooms.ts"
import { TIMES, type TimeOfDay } from "../content/tuning.ts"

/** It fills the tile whose middle is at `x`, `y`. */
export interface Obstacle extends Point {
  kind: ObstacleKind
}

/** A generated room, as plain data. */
export interface Room {
  /** From 1. */
  number: number
  theme: Theme
  /** Rows of "#" and ".", with the walls and the obstacles. */
  map: string[]
  obstacles: Obstacle[]
  /** The foot of the gate. The left back wall is at x = 1, and the right one at y = 1. */
  gate: Point & { wall: "left" | "right" }
  entrance: Point
  waves: EnemyKind[][]
  boss?: EnemyKind
  power: Power
}

const SIDE = FLOOR + 2
const MIDDLE = SIDE / 2
/** No obstacle stands this near to the entrance, the gate or the middle. */
const CLEARING = 2
/** The tiles of an obstacle, from its first. */
const CLUMPS = [
  [[0, 0]],
  [[0, 0]],
  [
    [0, 0],
    [1, 0],
  ],
  [
    [0, 0],
    [0, 1],
  ],
] as const

export function generateRoom(random: Random, number: number, time: TimeOfDay): Room {
  const row = ROOMS[number - 1]
  if (!row) throw new RangeError(`There is no room ${number}`)
  const { theme, boss } = row
  const along = random.int(4, FLOOR - 3) + 0.5
  const isLeft = random.chance(0.5)
  const gate = isLeft
    ? ({ wall: "left", x: 1, y: along } as const)
    : ({ wall: "right", x: along, y: 1 } as const)
  const entrance = isLeft ? { x: FLOOR - 0.5, y: MIDDLE } : { x: MIDDLE, y: FLOOR - 0.5 }

  const corners = [1.5, FLOOR + 0.5].flatMap((x) => [1.5, FLOOR + 0.5].map((y) => ({ x, y })))
  let obstacles = corners.map((corner): Obstacle => ({ kind: "brazier", ...corner }))
  // A boss is too wide for the gaps between obstacles.
  for (let clumps = boss ? 0 : random.int(3, 5); clumps > 0; clumps--) {
    const added = mirroredClump(random, theme)
    const keptClear = [gate, entrance, { x: MIDDLE, y: MIDDLE }, ...obstacles]
    const isInTheWay = added.some((tile) => keptClear.some((place) => distance(tile, place) < CLEARING))
    if (!isInTheWay && isConnected(mapOf([...obstacles, ...added]))) obstacles = [...obstacles, ...added]
  }

  const { health, damage, crowd } = TIMES[time]
  const power = {
    health: health * (1 + GROWTH.health * (number - 1)),
    damage: damage * (1 + GROWTH.damage * (number - 1)),
  }
  const waves = boss
    ? [[boss]]
    : row.waves.map((threat, index) => drawWave(random, row, threat * crowd, index === 0))
  return {
    number,
    theme,
    map: mapOf(obstacles),
    obstacles,
    gate,
    entrance,
    waves,
    power,
    ...(boss && { boss }),
  }
}

/** The middle of every open tile. */
export function openTiles(map: readonly string[]): Point[] {
  const tiles: Point[] = []
  map.forEach((line, row) => {
    for (let column = 0; column < line.length; column++) {
      if (line[column] === ".") tiles.push({ x: column + 0.5, y: row + 0.5 })
    }
  })
  return tiles
}

/** A clump, and its twin across the middle, so that a room looks built and not scattered. */
function mirroredClump(random: Random, theme: Theme): Obstacle[] {
  const kind = random.pick(OBSTACLES[theme])
  const x = random.int(2, FLOOR - 2) + 0.5
  const y = random.int(2, FLOOR - 2) + 0.5
  const tiles: readonly (readonly [number, number])[] = random.pick(CLUMPS)
  return tiles.flatMap(([across, down]) => [
    { kind, x: x + across, y: y + down },
    { kind, x: SIDE - x - across, y: SIDE - y - down },
  ])
}

function mapOf(obstacles: readonly Obstacle[]): string[] {
  const wall = "#".repeat(SIDE)
  const rows = [wall, ...Array<string>(FLOOR).fill(`#${".".repeat(FLOOR)}#`), wall].map((row) => [...row])
  for (const { x, y } of obstacles) rows[Math.floor(y)]?.splice(Math.floor(x), 1, "#")
  return rows.map((row) => row.join(""))
}

function isConnected(map: readonly string[]): boolean {
  const field = new FlowField({ tiles: map, tileSize: 1, directions: 4 })
  field.setTarget({ x: MIDDLE, y: MIDDLE })
  return openTiles(map).every((tile) => field.distance(tile) < Infinity)
}

function drawWave(random: Random, { enemies }: RoomRow, threat: number, isFirst: boolean): EnemyKind[] {
  const wave: EnemyKind[] = []
  for (let left = threat; left > 0; ) {
    const kind = isFirst && wave.length === 0 ? (enemies[0] as EnemyKind) : random.pick(enemies)
    wave.push(kind)
    left -= ENEMIES[kind].threat
  }
  return wave
}
