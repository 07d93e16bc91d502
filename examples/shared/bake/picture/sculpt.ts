import type { Field } from "./fields.ts"
import type { Material } from "./material.ts"
import { type Part, part } from "./model.ts"
import { add, along, clamp, mix, scale, subtract, unit, type Vec } from "./vector.ts"

export interface Block {
  /** Opposite corners of a box that holds the whole solid, at most 512 grains on a side. */
  readonly from: Vec
  readonly to: Vec
  /** The smallest detail to keep. */
  readonly grain: number
}

const CORNERS = Array.from({ length: 8 }, (_, bits): Vec => [bits & 1, (bits >> 1) & 1, bits >> 2])
const MAX_SPAN = 512
const AXES = [1, 2, 4]

/** The cells that the surface may cross, found by halving so that empty space costs little. */
function cellsNear(field: Field, { from, to, grain }: Block): Vec[] {
  const cells: Vec[] = []
  const visit = (cell: Vec, span: number) => {
    const corner = along(from, cell, grain)
    if (corner[0] > to[0] || corner[1] > to[1] || corner[2] > to[2]) return
    // The margin is generous because bent fields overstate their distance.
    if (Math.abs(field(...along(corner, [0.5, 0.5, 0.5], span * grain))) > span * grain * 1.7) return
    for (const offset of CORNERS) {
      if (span === 2) cells.push(add(cell, offset))
      else visit(along(cell, offset, span / 2), span / 2)
    }
  }
  visit([0, 0, 0], MAX_SPAN)
  return cells
}

function normalAt(field: Field, [x, y, z]: Vec, step: number): Vec {
  const a = field(x + step, y - step, z - step)
  const b = field(x - step, y - step, z + step)
  const c = field(x - step, y + step, z - step)
  const d = field(x + step, y + step, z + step)
  return unit([a - b - c + d, c + d - a - b, b + d - a - c])
}

function opennessAt(field: Field, point: Vec, normal: Vec, grain: number): number {
  let open = 0
  for (const reach of [grain * 4, grain * 12])
    open += clamp(field(...along(point, normal, reach)) / reach) / 2
  return open
}

/** The mean of the places where the surface cuts a cell's edges, if it cuts any. */
function crossing(values: readonly number[]): Vec | undefined {
  let sum: Vec = [0, 0, 0]
  let count = 0
  for (let start = 0; start < 8; start++) {
    for (const axis of AXES) {
      const a = values[start] as number
      const b = values[start | axis] as number
      if (a < 0 === b < 0) continue
      sum = add(sum, mix(CORNERS[start] as Vec, CORNERS[start | axis] as Vec, a / (a - b)))
      count++
    }
  }
  return count > 0 ? scale(sum, 1 / count) : undefined
}

/** Turns a field into a mesh with one point in each cell that its surface crosses. */
export function sculpt(material: Material, field: Field, block: Block): Part {
  const { from, to, grain } = block
  const span = Math.max(...subtract(to, from)) / grain
  if (!(span > 0 && span <= MAX_SPAN))
    throw new RangeError(`A block must span 1 to ${MAX_SPAN} grains, not ${span}`)
  const strides = [1, 1024, 1024 * 1024] as const
  const keyOf = (cell: Vec) => cell[0] + cell[1] * strides[1] + cell[2] * strides[2]
  const samples = new Map<number, number>()
  const sample = (cell: Vec) => {
    let value = samples.get(keyOf(cell))
    if (value === undefined) {
      value = field(...along(from, cell, grain))
      samples.set(keyOf(cell), value)
    }
    return value
  }

  const points: Vec[] = []
  const indices = new Map<number, number>()
  for (const cell of cellsNear(field, block)) {
    const offset = crossing(CORNERS.map((corner) => sample(add(cell, corner))))
    if (offset) indices.set(keyOf(cell), points.push(along(from, add(cell, offset), grain)) - 1)
  }

  const triangles: number[] = []
  for (const [key, index] of indices) {
    strides.forEach((stride, axis) => {
      if ((samples.get(key) as number) < 0 === (samples.get(key + stride) as number) < 0) return
      const left = strides[(axis + 1) % 3] as number
      const down = strides[(axis + 2) % 3] as number
      const [b, c, d] = [left, left + down, down].map((offset) => indices.get(key - offset))
      if (b !== undefined && c !== undefined && d !== undefined) triangles.push(index, b, c, index, c, d)
    })
  }

  const normals = points.map((point) => normalAt(field, point, grain * 0.4))
  const openness = points.map((point, index) => opennessAt(field, point, normals[index] as Vec, grain))
  return part({ points, normals, triangles, openness }, material)
}
