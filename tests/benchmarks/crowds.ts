import { Random } from "@wickwork/core"
import { type Circle, FlowField, Neighbours, type Point } from "@wickwork/space"
import Flatbush from "flatbush"
import KDBush from "kdbush"
import { Path } from "rot-js"
import { count, type Race, type Runner } from "./race.ts"

const LARGEST = 10
/** Each circle has this much ground, and so overlaps one other on average. */
const GROUND = 800
const KD_NODE = 32
const FLAT_NODE = 8

interface Mover extends Circle {
  id: number
  dx: number
  dy: number
}

type Meet = (first: Mover, second: Mover) => void
/** Rebuilds an index, and reports each overlapping pair once. */
type Finder = (movers: Mover[], meet: Meet) => () => void

function moving(size: number, finder: Finder): Runner {
  const random = new Random(1)
  const side = Math.sqrt(size * GROUND)
  const movers = Array.from({ length: size }, (_, id) => ({
    id,
    x: random.range(0, side),
    y: random.range(0, side),
    radius: random.range(6, LARGEST),
    dx: random.range(-2, 2),
    dy: random.range(-2, 2),
  }))
  // A sum over who met whom, so that equal work means the same pairs.
  let met = 0
  const find = finder(movers, (first, second) => {
    met = (met + (first.id + 1) * (second.id + 7)) & 0xfffffff
  })
  return {
    step() {
      for (const mover of movers) {
        mover.x += mover.dx
        mover.y += mover.dy
        if (mover.x < 0 || mover.x > side) mover.dx = -mover.dx
        if (mover.y < 0 || mover.y > side) mover.dy = -mover.dy
      }
      find()
    },
    work: () => met,
  }
}

function overlap(first: Circle, second: Circle): boolean {
  const dx = first.x - second.x
  const dy = first.y - second.y
  const touching = first.radius + second.radius
  return dx * dx + dy * dy <= touching * touching
}

const byPairs: Finder = (movers, meet) => {
  const crowd = new Neighbours<Mover>()
  return () => {
    crowd.update(movers)
    crowd.forEachPair(meet)
  }
}

const byQueries: Finder = (movers, meet) => {
  const crowd = new Neighbours<Mover>()
  let asking = movers[0] as Mover
  const visit = (other: Mover) => {
    if (other.id > asking.id) meet(asking, other)
  }
  return () => {
    crowd.update(movers)
    for (asking of movers) crowd.forEachOverlap(asking, visit)
  }
}

// Both peers reuse their memory, have their fastest node size, and are asked in the order of their own
// index, which is kindest to the cache and the branch predictor.

const kdbush: Finder = (movers, meet) => {
  const found = new Uint32Array(movers.length)
  const index = new KDBush(movers.length, KD_NODE)
  return () => {
    // It has no public way to start again, and a new index would allocate.
    index._pos = 0
    for (const { x, y } of movers) index.add(x, y)
    index.finish()
    for (const id of index.ids) {
      const mover = movers[id] as Mover
      const hits = index.withinInto(mover.x, mover.y, mover.radius + LARGEST, found)
      for (let hit = 0; hit < hits; hit++) {
        const other = movers[found[hit] as number] as Mover
        if (other.id > id && overlap(mover, other)) meet(mover, other)
      }
    }
  }
}

const flatbush: Finder = (movers, meet) => {
  const index = new Flatbush(movers.length, FLAT_NODE)
  let asking = movers[0] as Mover
  const visit = (id: number) => {
    if (id > asking.id && overlap(asking, movers[id] as Mover)) meet(asking, movers[id] as Mover)
    return false
  }
  return () => {
    index._pos = 0
    for (const { x, y, radius } of movers) index.add(x - radius, y - radius, x + radius, y + radius)
    index.finish()
    for (let leaf = 0; leaf < movers.length; leaf++) {
      asking = movers[index._indices[leaf] as number] as Mover
      const { x, y, radius } = asking
      index.search(x - radius, y - radius, x + radius, y + radius, visit)
    }
  }
}

/** A fifth of the cells are walls. Chasers and the target's stops are cell centres with a way between them. */
function level(side: number, chaserCount: number) {
  const random = new Random(2)
  const middle = side / 2
  const cells = Uint8Array.from({ length: side * side }, (_, cell) =>
    Number(Math.floor(cell / side) === middle || random.chance(0.8)),
  )
  const isOpen = (column: number, row: number) =>
    column >= 0 && column < side && row >= 0 && row < side && cells[row * side + column] === 1
  const grid = { columns: side, rows: side, tileSize: 1, isOpen }
  const stops = Array.from({ length: side }, (_, column) => ({ x: column + 0.5, y: middle + 0.5 }))
  const field = new FlowField(grid)
  field.setTarget(stops[0] as Point)
  const chasers: Point[] = []
  while (chasers.length < chaserCount) {
    const [column, row] = [random.int(0, side - 1), random.int(0, side - 1)]
    const chaser = { x: column + 0.5, y: row + 0.5 }
    if (isOpen(column, row) && field.distance(chaser) < Infinity) chasers.push(chaser)
  }
  return { grid, stops, chasers }
}

// With four directions, the work is the length of every route. With eight, rot-js cuts corners and counts a
// diagonal as one step, so its routes differ, and the work is how many chasers were given a step to take.

function flowField(side: number, chaserCount: number, directions: 4 | 8): Runner {
  const { grid, stops, chasers } = level(side, chaserCount)
  const field = new FlowField({ ...grid, directions })
  const way = { x: 0, y: 0 }
  let frame = 0
  let work = 0
  return {
    step() {
      field.setTarget(stops[frame++ % side] as Point)
      for (const chaser of chasers) {
        field.direction(chaser, way)
        work += directions === 4 ? field.distance(chaser) : Number(way.x !== 0 || way.y !== 0)
      }
    },
    work: () => work,
  }
}

function rotDijkstra(side: number, chaserCount: number, topology: 4 | 8): Runner {
  const { grid, stops, chasers } = level(side, chaserCount)
  let frame = 0
  let work = 0
  let steps = 0
  const countStep = () => steps++
  return {
    step() {
      const target = stops[frame++ % side] as Point
      const shared = new Path.Dijkstra(Math.floor(target.x), Math.floor(target.y), grid.isOpen, { topology })
      // A search that stops at a chaser never expands that cell, which makes later routes too long.
      // Asking first for a cell off the map runs it to the end.
      shared.compute(-1, -1, countStep)
      for (const { x, y } of chasers) {
        steps = -1
        shared.compute(Math.floor(x), Math.floor(y), countStep)
        work += topology === 4 ? steps : Number(steps > 0)
      }
    },
    work: () => work,
  }
}

function circles(job: string, size: number, finder: Finder, goal: number): Race {
  return {
    job: `${job} among ${count(size)} moving circles`,
    steps: 100_000 / size,
    ours: () => moving(size, finder),
    peers: { kdbush: () => moving(size, kdbush), flatbush: () => moving(size, flatbush) },
    goal,
  }
}

function chase(side: number, chasers: number, directions: 4 | 8, goal: number): Race {
  return {
    job: `${count(chasers)} chasers on a ${side} by ${side} grid, in ${directions} directions`,
    steps: 2 ** 17 / side ** 2,
    ours: () => flowField(side, chasers, directions),
    peers: { "rot-js": () => rotDijkstra(side, chasers, directions) },
    goal,
  }
}

export const crowds: Race[] = [
  circles("Every overlapping pair", 100, byPairs, 2),
  circles("Every overlapping pair", 5000, byPairs, 4),
  circles("A query for each", 100, byQueries, 2),
  circles("A query for each", 5000, byQueries, 4),
  chase(16, 10, 4, 2),
  chase(16, 10, 8, 2),
  chase(128, 1000, 4, 15),
  chase(128, 1000, 8, 15),
]
