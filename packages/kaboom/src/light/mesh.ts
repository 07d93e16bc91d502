import type { Beam } from "@wickwork/space"
import { Upload } from "../batch/upload.ts"
import type { Point } from "../engine.ts"
import { FULL_TURN } from "./options.ts"

/**
 * A corner is x and y from the eye, then `lit` and `whole`, whose ratio fades across a shadow's soft edge, then
 * how deep it is in a wall, from 0 to 1.
 */
export const CORNER_SIZE = 5

/** How fast a shadow's soft edge widens, away from the corner that casts it. */
const PENUMBRA = 0.14
/** The sine of an angle too small to matter. */
const STRAIGHT = 1e-6
/** Keeps the join at a sharp corner from growing a spike. */
const LONGEST_MITRE = 1.5

/** A class of its own, since an object literal shares its layout with others that may not hold fractions. */
class Spot {
  x = 0
  y = 0
  /** How deep it is in a wall, from 0 to 1. */
  depth = 0
}

/** A stretch of the fan's far edge, from the eye, and the strip of light inside its wall. */
class Edge {
  readonly from = new Spot()
  readonly to = new Spot()
  /** Its aim, of length 1. */
  readonly along = new Spot()
  length = 0
  /** It runs straight towards or away from the eye, so it is the side of a shadow and not a wall. */
  isShadow = false
  /** The strip's ends lean to meet its neighbours', so a corner is lit once and has no notch. */
  fromLean = 0
  toLean = 0
}

const EYE = /* @__PURE__ */ new Spot()

/** The triangles of one light: its fan, a strip inside each wall that it lands on, and soft shadow edges. */
export class Mesh {
  readonly corners = new Upload()
  /** How many corners are in use. */
  count = 0
  /** Each light uses these again, so that a frame makes no garbage. */
  readonly #edges: Edge[] = []
  readonly #near = new Spot()
  readonly #deep = new Spot()
  #wallDepth = 0
  /** How far `#move` goes along a wall, and into it. Fields, because passing a fraction allocates. */
  #forward = 0
  #inward = 0

  /** A light that nothing blocks: a few triangles that just cover its cone. */
  open({ aim, spread, range }: Required<Beam>): void {
    this.count = 0
    const steps = Math.ceil(spread / (Math.PI / 6))
    const step = spread / steps
    const reach = range / Math.cos(step / 2)
    const last = this.#near
    const next = this.#deep
    last.depth = next.depth = 0
    for (let index = 0; index <= steps; index++) {
      last.x = next.x
      last.y = next.y
      next.x = Math.cos(aim - spread / 2 + index * step) * reach
      next.y = Math.sin(aim - spread / 2 + index * step) * reach
      if (index > 0) this.#triangle(EYE, last, next)
    }
  }

  /** A light that has been cast. */
  shadowed(eye: Point, points: readonly Point[], { spread, range }: Required<Beam>, wallDepth: number): void {
    const allRound = spread === FULL_TURN
    this.count = 0
    this.#wallDepth = wallDepth
    const edges = this.#edges
    const count = this.#findEdges(eye, points)
    for (let index = 0; index < count; index++) {
      const edge = edges[index] as Edge
      if (edge.isShadow) continue
      const { from, to } = edge
      const before = allRound || index > 0 ? edges[(index || count) - 1] : undefined
      const after = index + 1 < count ? edges[index + 1] : allRound ? edges[0] : undefined
      const nearFrom = before?.isShadow ? nearer(before.from, from) : from
      const nearTo = after?.isShadow ? nearer(after.to, to) : to
      // The slice is split at the corners that it grazes. Triangles that do not share corners leave pinholes.
      this.#triangle(EYE, nearFrom, nearTo)
      if (nearFrom !== from) this.#triangle(nearFrom, from, nearTo)
      if (nearTo !== to) this.#triangle(nearTo, from, to)
      const inReach = (from.x + to.x) ** 2 + (from.y + to.y) ** 2 < (2 * range * 0.98) ** 2
      if (wallDepth === 0 || (!inReach && nearFrom === from && nearTo === to)) continue
      edge.fromLean = edge.toLean = 0
      if (before) mitre(before, edge)
      if (after) mitre(edge, after)
      if (inReach) this.#wall(edge)
      if (nearFrom !== from) this.#penumbra(nearFrom, from, edge, -1)
      if (nearTo !== to) this.#penumbra(nearTo, to, edge, 1)
    }
  }

  /** Fills the list of edges, joining stretches that lie in one line, and counts them. */
  #findEdges(eye: Point, points: readonly Point[]): number {
    const edges = this.#edges
    const { x: eyeX, y: eyeY } = eye
    let count = 0
    let last: Edge | undefined
    for (let index = 1; index < points.length; index++) {
      if (count === edges.length) edges.push(new Edge())
      const edge = edges[count] as Edge
      const { from, to, along } = edge
      from.x = last ? last.to.x : (points[0] as Point).x - eyeX
      from.y = last ? last.to.y : (points[0] as Point).y - eyeY
      to.x = (points[index] as Point).x - eyeX
      to.y = (points[index] as Point).y - eyeY
      const length = Math.sqrt((to.x - from.x) ** 2 + (to.y - from.y) ** 2)
      if (length < STRAIGHT) continue
      along.x = (to.x - from.x) / length
      along.y = (to.y - from.y) / length
      if (last && isInLine(last.along, along)) {
        last.to.x = to.x
        last.to.y = to.y
        last.length += length
      } else {
        edge.length = length
        edge.isShadow = from.x * along.y - from.y * along.x <= STRAIGHT * Math.sqrt(from.x ** 2 + from.y ** 2)
        last = edge
        count++
      }
    }
    return count
  }

  #triangle(first: Spot, second: Spot, third: Spot): void {
    this.#corner(first)
    this.#corner(second)
    this.#corner(third)
  }

  #wall(edge: Edge): void {
    const { from, to, along } = edge
    this.#sink(edge, false)
    this.#forward = edge.fromLean * this.#inward
    const deepFrom = this.#move(this.#near, from, along)
    this.#forward = edge.toLean * this.#inward
    const deepTo = this.#move(this.#deep, to, along)
    this.#triangle(from, to, deepTo)
    this.#triangle(from, deepTo, deepFrom)
  }

  /** Spills a fading sliver into the shadow that runs from the corner `near` to `far`, an end of the edge. */
  #penumbra(near: Spot, far: Spot, edge: Edge, side: number): void {
    const { along } = edge
    const shadow = Math.sqrt((near.x - far.x) ** 2 + (near.y - far.y) ** 2)
    this.#forward = side * Math.min(shadow * PENUMBRA, this.#wallDepth)
    this.#inward = 0
    const dark = this.#move(this.#near, far, along)
    this.#corner(near, 0, 0)
    this.#corner(far)
    this.#corner(dark, 0)

    this.#sink(edge, true)
    this.#forward = 0
    const deepDark = this.#move(this.#deep, dark, along)
    this.#corner(far)
    this.#corner(dark, 0)
    this.#corner(deepDark, 0)
    this.#corner(far)
    this.#corner(deepDark, 0)
    this.#sink(edge, false)
    this.#corner(this.#move(this.#near, far, along))
  }

  /** Sets how deep a wall's strip goes, with or without the sliver beside it. A short one ends where its ends meet. */
  #sink({ length, fromLean, toLean }: Edge, withSliver: boolean): void {
    const whole = withSliver ? length + Math.abs(this.#forward) : length
    this.#inward = this.#wallDepth
    if (fromLean > toLean) this.#inward = Math.min(this.#inward, whole / (fromLean - toLean))
  }

  #move(into: Spot, { x, y }: Spot, along: Spot): Spot {
    into.x = x + along.x * this.#forward + along.y * this.#inward
    into.y = y + along.y * this.#forward - along.x * this.#inward
    into.depth = this.#inward / this.#wallDepth
    return into
  }

  #corner({ x, y, depth }: Spot, lit = 1, whole = 1): void {
    const at = this.count++ * CORNER_SIZE
    this.corners.reserve(at + CORNER_SIZE)
    const corners = this.corners.numbers
    corners[at] = x
    corners[at + 1] = y
    corners[at + 2] = lit
    corners[at + 3] = whole
    corners[at + 4] = depth
  }
}

/** Leans the ends at which two walls join: how far along them the join moves, for each pixel of depth. */
function mitre(first: Edge, second: Edge): void {
  if (first.isShadow || second.isShadow) return
  const lean = -cross(first.along, second.along) / (1 + dot(first.along, second.along) + STRAIGHT)
  second.fromLean = Math.max(-LONGEST_MITRE, Math.min(LONGEST_MITRE, lean))
  first.toLean = -second.fromLean
}

function isInLine(a: Spot, b: Spot): boolean {
  return Math.abs(a.x * b.y - a.y * b.x) < STRAIGHT && dot(a, b) > 0
}

function nearer(a: Spot, b: Spot): Spot {
  return a.x ** 2 + a.y ** 2 < b.x ** 2 + b.y ** 2 ? a : b
}

function cross(a: Spot, b: Spot): number {
  return a.x * b.y - a.y * b.x
}

function dot(a: Spot, b: Spot): number {
  return a.x * b.x + a.y * b.y
}
