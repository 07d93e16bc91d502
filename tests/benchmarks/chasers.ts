import { Random } from "@wickwork/core"
import { FlowField, type Point } from "@wickwork/space"
import { Path } from "rot-js"
import type { Garbage } from "./garbage.ts"
import type { Growth } from "./growth.ts"
import { count, type Race, type Runner } from "./race.ts"

/** A fifth of the cells are walls. The target keeps to the middle row, which every chaser can reach. */
function level(side: number, chaserCount: number) {
  const random = new Random(2)
  const middle = side / 2
  const cells = Uint8Array.from({ length: side * side }, (_, cell) =>
    Number(Math.floor(cell / side) === middle || random.chance(0.8)),
  )
  cells[(middle + 1) * side + middle] = 0
  const isOpen = (column: number, row: number) =>
    column >= 0 && column < side && row >= 0 && row < side && cells[row * side + column] === 1
  const grid = { columns: side, rows: side, tileSize: 1, isOpen }
  const field = new FlowField(grid)
  field.setTarget({ x: 0.5, y: middle + 0.5 })
  const chasers: Point[] = []
  while (chasers.length < chaserCount) {
    const [column, row] = [random.int(0, side - 1), random.int(0, side - 1)]
    const chaser = { x: column + 0.5, y: row + 0.5 }
    if (isOpen(column, row) && field.distance(chaser) < Infinity) chasers.push(chaser)
  }
  // Off the target's row, so that it is never shut in a wall.
  const door = { column: middle, row: middle + 1 }
  const setDoor = (open: boolean) => {
    cells[door.row * side + door.column] = Number(open)
  }
  return { grid, chasers, door, setDoor }
}

/** What happens in each frame. The target's pace is in tiles. */
const PLOTS = {
  "the target in a new tile each frame": { pace: 1, swings: false },
  "the target moving a tenth of a tile each frame": { pace: 0.1, swings: false },
  "a door opening or closing each frame": { pace: 0, swings: true },
}

interface Chase {
  side: number
  chaserCount: number
  directions: 4 | 8
  plot: keyof typeof PLOTS
}

// With four directions, the work is the length of every route. With eight, rot-js cuts corners and counts a
// diagonal as one step, so its routes differ, and the work is how many chasers were given a step to take.

function flowField({ side, chaserCount, directions, plot }: Chase): Runner {
  const { grid, chasers, door } = level(side, chaserCount)
  const { pace, swings } = PLOTS[plot]
  const field = new FlowField({ ...grid, directions })
  const target = { x: 0, y: side / 2 + 0.5 }
  const way = { x: 0, y: 0 }
  let frame = 0
  let work = 0
  return {
    step() {
      target.x = (0.5 + frame++ * pace) % side
      field.setTarget(target)
      if (swings) field.setTileOpen(door.column, door.row, frame % 2 === 0)
      let steps = 0
      for (const chaser of chasers) {
        field.direction(chaser, way)
        steps += directions === 4 ? field.distance(chaser) : Number(way.x !== 0 || way.y !== 0)
      }
      work += steps
    },
    work: () => work,
  }
}

/** One search serves every chaser, and is kept until the target changes tile or the door moves. */
function rotDijkstra({ side, chaserCount, directions: topology, plot }: Chase): Runner {
  const { grid, chasers, setDoor } = level(side, chaserCount)
  const { pace, swings } = PLOTS[plot]
  let shared: InstanceType<typeof Path.Dijkstra> | undefined
  let [frame, work, steps, searchedFrom] = [0, 0, 0, 0]
  const countStep = () => steps++
  return {
    step() {
      const column = Math.floor((0.5 + frame++ * pace) % side)
      if (swings) setDoor(frame % 2 === 0)
      if (!shared || swings || column !== searchedFrom) {
        searchedFrom = column
        shared = new Path.Dijkstra(column, side / 2, grid.isOpen, { topology })
        // A search that stops at a chaser never expands that cell, which makes later routes too long.
        // Asking first for a cell off the map runs it to the end.
        shared.compute(-1, -1, countStep)
      }
      for (const { x, y } of chasers) {
        steps = -1
        shared.compute(Math.floor(x), Math.floor(y), countStep)
        work += topology === 4 ? steps : Number(steps > 0)
      }
    },
    work: () => work,
  }
}

function race(chase: Chase, steps: number, goal: number): Race {
  const { side, chaserCount, directions, plot } = chase
  return {
    job: `${count(chaserCount)} chasers on a ${side} by ${side} grid, in ${directions} directions, with ${plot}`,
    steps,
    ours: () => flowField(chase),
    peers: { "rot-js": () => rotDijkstra(chase) },
    goal,
  }
}

const SMALL: Chase = { side: 16, chaserCount: 10, directions: 4, plot: "the target in a new tile each frame" }
const LARGE: Chase = { ...SMALL, side: 128, chaserCount: 1000 }

export const chasers: Race[] = [
  race(SMALL, 256, 2),
  race({ ...SMALL, directions: 8 }, 256, 2),
  race(LARGE, 3, 15),
  race({ ...LARGE, directions: 8 }, 3, 15),
  race({ ...LARGE, plot: "the target moving a tenth of a tile each frame" }, 10, 15),
  race({ ...LARGE, plot: "a door opening or closing each frame" }, 3, 15),
]

export const chaserGrowth: Growth[] = [
  {
    job: "A search of a `FlowField`, by its tiles",
    size: 16_000,
    steps: 20,
    start: (tiles) => flowField({ ...SMALL, side: 2 * Math.round(Math.sqrt(tiles) / 2), directions: 8 }),
    needs: 10,
  },
]

export const chaserGarbage: Garbage[] = [
  {
    job: "A search, and 10 chasers",
    steps: 5000,
    start: () => flowField({ ...SMALL, directions: 8 }),
    goal: 100,
  },
]
