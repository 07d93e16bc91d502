import { Random } from "@wickwork/core"
import { type Body, type Point, Space, type Wall } from "@wickwork/space"
import fc from "fast-check"
import { seeded } from "../../support/promises.ts"

/** A random world, and the same world as plain lists. */
export interface Scene {
  space: Space
  size: number
  /** The closed walls, and every side of every solid tile. */
  edges: Wall[]
  inTile(point: Point): boolean
  /** Anywhere in or just outside the world: often on a corner, an edge or a wall. */
  spot(): Point
}

export const SIDE = 8

export function forSeeds(runs: number, test: (random: Random) => void): void {
  fc.assert(
    fc.property(fc.noShrink(fc.noBias(fc.nat())), (seed) => test(new Random(seed))),
    seeded(runs),
  )
}

export function wall(x1: number, y1: number, x2: number, y2: number): Wall<never> {
  return { from: { x: x1, y: y1 }, to: { x: x2, y: y2 } }
}

export function ring(corners: Point[]): Wall<never>[] {
  return corners.map((from, index) => ({ from, to: corners[(index + 1) % corners.length] as Point }))
}

export function rectangle(left: number, top: number, right: number, bottom: number): Wall<never>[] {
  return ring([at(left, top), at(right, top), at(right, bottom), at(left, bottom)])
}

export function at(x: number, y: number): Point {
  return { x, y }
}

export function along(from: Point, to: Point, share: number): Point {
  return at(from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share)
}

export function toward(from: Point, angle: number, length: number): Point {
  return at(from.x + Math.cos(angle) * length, from.y + Math.sin(angle) * length)
}

export function distance(from: Point, to: Point): number {
  return Math.hypot(to.x - from.x, to.y - from.y)
}

/** Walls touch, cross, overlap, line up and have no length. Some walls and tiles have been opened. */
export function randomScene(random: Random): Scene {
  const size = random.pick([1, 1, 16, 0.1, 37.3])
  const walls: Wall[] = []
  const corner = () => at(random.int(0, SIDE) * size, random.int(0, SIDE) * size)
  const spot = (): Point => {
    const kind = random.int(0, 4)
    if (kind === 0) return corner()
    if (kind === 1) return at((random.int(0, 2 * SIDE) / 2) * size, (random.int(0, 2 * SIDE) / 2) * size)
    if (kind === 2 && walls.length > 0) return onLineOf(random.pick(walls), [0, 1, 0.5, random.next()])
    return at(random.range(-1, SIDE + 1) * size, random.range(-1, SIDE + 1) * size)
  }
  const onLineOf = ({ from, to }: Wall, shares: number[]) => along(from, to, random.pick(shares))
  for (let count = random.pick([0, 1, 3, 8, 25]); count > 0; count--) {
    const kind = random.int(0, 5)
    const name = `wall${count}`
    const from = spot()
    if (kind === 0) walls.push({ from, to: random.chance(0.3) ? from : at(from.x, corner().y), name })
    else if (kind === 1) walls.push({ from, to: at(corner().x, from.y), name })
    else if (kind === 2 && walls.length > 0) {
      const other = random.pick(walls)
      walls.push({ from: onLineOf(other, [0, 0.25, 1]), to: onLineOf(other, [0, 0.75, 1, 1.5]), name })
    } else walls.push({ from, to: spot(), name })
  }
  const density = random.pick([0, 0, 0.1, 0.35])
  const solid = Array.from({ length: SIDE }, () => Array.from({ length: SIDE }, () => random.chance(density)))
  const tiles = solid.map((row) => row.map((isSolid) => (isSolid ? "#" : ".")).join(""))
  const space = new Space({ tileSize: size, walls, tiles: density > 0 ? tiles : [] })

  const edges = walls.filter(({ from, to, name = "" }) => {
    space.setWallOpen(name, random.chance(0.15))
    return !space.isWallOpen(name) && distance(from, to) > 0
  })
  for (const [row, cells] of solid.entries()) {
    for (let column = 0; column < SIDE; column++) {
      if (!cells[column]) continue
      cells[column] = random.chance(0.85)
      space.setTileOpen(column, row, !cells[column])
      if (!cells[column]) continue
      edges.push(...rectangle(column * size, row * size, (column + 1) * size, (row + 1) * size))
    }
  }
  const inTile = ({ x, y }: Point) => solid[Math.floor(y / size)]?.[Math.floor(x / size)] === true
  return { space, size, edges, inTile, spot }
}

/** How far a ray gets. The angle must be a random one, which grazes no corner. */
export function reachOfRay({ edges, inTile, size }: Scene, eye: Point, angle: number): number {
  if (inTile(toward(eye, angle, 1e-7 * size))) return 0
  const [x, y] = [Math.cos(angle), Math.sin(angle)]
  let reach = Infinity
  for (const { from, to } of edges) {
    const [wallX, wallY] = [to.x - from.x, to.y - from.y]
    const offLine = (from.x - eye.x) * wallY - (from.y - eye.y) * wallX
    if (Math.abs(offLine) <= 1e-9 * distance(from, to)) continue
    const ahead = offLine / (x * wallY - y * wallX)
    const share = ((from.x - eye.x) * y - (from.y - eye.y) * x) / (x * wallY - y * wallX)
    if (ahead > 0 && share >= 0 && share <= 1) reach = Math.min(reach, ahead)
  }
  return reach
}

/** The least gap between a body and any edge on its straight way to `end`. It is negative for an overlap. */
export function clearance(edges: Wall[], body: Body, end: Point = body): number {
  const [halfWidth, halfHeight] = halvesOf(body)
  const scaled = ({ x, y }: Point) => at((x - body.x) / halfWidth, (y - body.y) / halfHeight)
  const gap = "radius" in body ? roundGap : squareGap
  const [start, stop] = [scaled(body), scaled(end)]
  let least = Infinity
  for (const edge of edges) {
    const [from, to] = [scaled(edge.from), scaled(edge.to)]
    if (splits(from, to, start, stop) && splits(start, stop, from, to)) least = 0
    least = Math.min(least, gap(start, from, to), gap(stop, from, to))
    least = Math.min(least, gap(from, start, stop), gap(to, start, stop))
  }
  return (least - 1) * Math.min(halfWidth, halfHeight)
}

export function halvesOf(body: Body): [number, number] {
  return "radius" in body ? [body.radius, body.radius] : [body.width / 2, body.height / 2]
}

export function roundGap(point: Point, from: Point, to: Point): number {
  const dot = (point.x - from.x) * (to.x - from.x) + (point.y - from.y) * (to.y - from.y)
  return distance(point, along(from, to, within(dot / distance(from, to) ** 2)))
}

/** The same where distance is the longer of the two axes. It is least at an end, or where the axes tie. */
function squareGap(point: Point, from: Point, to: Point): number {
  const [x, y, stepX, stepY] = [point.x - from.x, point.y - from.y, to.x - from.x, to.y - from.y]
  const gapAt = (share: number) => Math.max(Math.abs(x - stepX * share), Math.abs(y - stepY * share))
  const ties = [within((x - y) / (stepX - stepY)), within((x + y) / (stepX + stepY))]
  return Math.min(gapAt(0), gapAt(1), ...ties.map(gapAt))
}

function within(share: number): number {
  return Math.max(0, Math.min(1, share || 0))
}

/** Whether two points are clearly on opposite sides of a line. */
export function splits(from: Point, to: Point, one: Point, other: Point): boolean {
  const side = ({ x, y }: Point) =>
    ((to.x - from.x) * (y - from.y) - (to.y - from.y) * (x - from.x)) / distance(from, to)
  return Math.min(side(one), side(other)) < -1e-9 && Math.max(side(one), side(other)) > 1e-9
}

/** Fails with its evidence. It is far cheaper than `expect`, for the inner loop of a property. */
export function demand(holds: boolean, claim: string, evidence: unknown): asserts holds {
  if (!holds) throw new Error(`Expected that ${claim}: ${JSON.stringify(evidence)}`)
}
