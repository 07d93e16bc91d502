import type { Point } from "../engine.ts"

/**
 * A corner is x and y from the eye, then `lit` and `whole`, whose ratio fades across a shadow's soft edge, then
 * how deep it is in a wall, from 0 to 1.
 */
export const CORNER_SIZE = 5

const EYE: Point = { x: 0, y: 0 }
/** How fast a shadow's soft edge widens, away from the corner that casts it. */
const PENUMBRA = 0.14
/** The sine of an angle too small to matter. */
const STRAIGHT = 1e-6
/** Keeps the join at a sharp corner from growing a spike. */
const LONGEST_MITRE = 1.5

/** A stretch of the fan's far edge, from the eye. */
interface Edge {
  from: Point
  to: Point
  /** Its aim, of length 1. */
  along: Point
  length: number
  /** It runs straight towards or away from the eye, so it is the side of a shadow and not a wall. */
  isShadow: boolean
}

/** The light inside a wall. Its ends lean to meet its neighbours', so a corner is lit once and has no notch. */
interface Strip {
  fromLean: number
  toLean: number
  depth: number
}

/** The triangles of one light: its fan, a strip inside each wall that it lands on, and soft shadow edges. */
export class Mesh {
  corners = new Float32Array(CORNER_SIZE * 3 * 128)
  /** How many corners are in use. */
  count = 0

  /** A light that nothing blocks: a few triangles that just cover its cone. */
  open(aim: number, spread: number, range: number): void {
    this.count = 0
    const steps = Math.ceil(spread / (Math.PI / 6))
    const step = spread / steps
    const reach = range / Math.cos(step / 2)
    const rim = (index: number): Point => {
      const angle = aim - spread / 2 + index * step
      return { x: Math.cos(angle) * reach, y: Math.sin(angle) * reach }
    }
    for (let index = 0; index < steps; index++) this.#triangle(EYE, rim(index), rim(index + 1))
  }

  /** A light that has been cast. */
  shadowed(eye: Point, points: readonly Point[], range: number, wallDepth: number, allRound: boolean): void {
    this.count = 0
    const edges = edgesOf(eye, points)
    const neighbour = (index: number): Edge | undefined =>
      edges[allRound ? (index + edges.length) % edges.length : index]
    edges.forEach((edge, index) => {
      if (edge.isShadow) return
      const { from, to } = edge
      const [before, after] = [neighbour(index - 1), neighbour(index + 1)]
      const nearFrom = before?.isShadow ? nearer(before.from, from) : from
      const nearTo = after?.isShadow ? nearer(after.to, to) : to
      // The slice is split at the corners that it grazes. Triangles that do not share corners leave pinholes.
      this.#triangle(EYE, nearFrom, nearTo)
      if (nearFrom !== from) this.#triangle(nearFrom, from, nearTo)
      if (nearTo !== to) this.#triangle(nearTo, from, to)
      if (wallDepth === 0) return
      const strip = { fromLean: mitre(before, edge), toLean: -mitre(edge, after), depth: wallDepth }
      const inReach = Math.hypot(from.x + to.x, from.y + to.y) / 2 < range * 0.98
      if (inReach) this.#wall(edge, strip)
      if (nearFrom !== from) this.#penumbra(nearFrom, from, edge, -1, strip)
      if (nearTo !== to) this.#penumbra(nearTo, to, edge, 1, strip)
    })
  }

  #triangle(first: Point, second: Point, third: Point): void {
    this.#corner(first)
    this.#corner(second)
    this.#corner(third)
  }

  #wall({ from, to, along, length }: Edge, strip: Strip): void {
    const depth = depthOf(strip, length)
    const deepFrom = moved(from, along, strip.fromLean * depth, depth)
    const deepTo = moved(to, along, strip.toLean * depth, depth)
    this.#corner(from)
    this.#corner(to)
    this.#corner(deepTo, 1, 1, depth / strip.depth)
    this.#corner(from)
    this.#corner(deepTo, 1, 1, depth / strip.depth)
    this.#corner(deepFrom, 1, 1, depth / strip.depth)
  }

  /** Spills a fading sliver into the shadow that runs from the corner `near` to `far`, an end of the edge. */
  #penumbra(near: Point, far: Point, { along, length }: Edge, side: number, strip: Strip): void {
    const width = Math.min(Math.hypot(far.x - near.x, far.y - near.y) * PENUMBRA, strip.depth)
    const dark = moved(far, along, side * width, 0)
    this.#corner(near, 0, 0)
    this.#corner(far)
    this.#corner(dark, 0)

    const [farDepth, darkDepth] = [depthOf(strip, length), depthOf(strip, length + width)]
    const deepDark = moved(dark, along, 0, darkDepth)
    this.#corner(far)
    this.#corner(dark, 0)
    this.#corner(deepDark, 0, 1, darkDepth / strip.depth)
    this.#corner(far)
    this.#corner(deepDark, 0, 1, darkDepth / strip.depth)
    this.#corner(moved(far, along, 0, farDepth), 1, 1, farDepth / strip.depth)
  }

  #corner({ x, y }: Point, lit = 1, whole = 1, depth = 0): void {
    const at = this.count++ * CORNER_SIZE
    if (at === this.corners.length) {
      const grown = new Float32Array(at * 2)
      grown.set(this.corners)
      this.corners = grown
    }
    const { corners } = this
    corners[at] = x
    corners[at + 1] = y
    corners[at + 2] = lit
    corners[at + 3] = whole
    corners[at + 4] = depth
  }
}

/** Joins stretches that lie in one line. */
function edgesOf(eye: Point, points: readonly Point[]): Edge[] {
  const edges: Edge[] = []
  let from: Point | undefined
  for (const point of points) {
    const to = { x: point.x - eye.x, y: point.y - eye.y }
    from ??= to
    const [x, y] = [to.x - from.x, to.y - from.y]
    const length = Math.sqrt(x * x + y * y)
    if (length < STRAIGHT) continue
    const along = { x: x / length, y: y / length }
    const last = edges.at(-1)
    if (last && Math.abs(cross(last.along, along)) < STRAIGHT && dot(last.along, along) > 0) {
      last.to = to
      last.length += length
    } else {
      const isShadow = cross(from, along) <= STRAIGHT * Math.sqrt(dot(from, from))
      edges.push({ from, to, along, length, isShadow })
    }
    from = to
  }
  return edges
}

/** How far along `second` the join of two walls moves, for each pixel of depth. */
function mitre(first: Edge | undefined, second: Edge | undefined): number {
  if (!first || !second || first.isShadow || second.isShadow) return 0
  const lean = -cross(first.along, second.along) / (1 + dot(first.along, second.along) + STRAIGHT)
  return Math.max(-LONGEST_MITRE, Math.min(LONGEST_MITRE, lean))
}

/** A short strip ends where its leaning ends meet. */
function depthOf({ fromLean, toLean, depth }: Strip, length: number): number {
  return fromLean > toLean ? Math.min(depth, length / (fromLean - toLean)) : depth
}

/** Moves a point along a wall, and into it. */
function moved({ x, y }: Point, along: Point, forward: number, depth: number): Point {
  return { x: x + along.x * forward + along.y * depth, y: y + along.y * forward - along.x * depth }
}

function nearer(a: Point, b: Point): Point {
  return dot(a, a) < dot(b, b) ? a : b
}

function cross(a: Point, b: Point): number {
  return a.x * b.y - a.y * b.x
}

function dot(a: Point, b: Point): number {
  return a.x * b.x + a.y * b.y
}
