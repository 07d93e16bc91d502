import type { Material } from "./material.ts"
import { type Part, part } from "./model.ts"
import { add, along, cross, curve, lerp, mix, multiply, subtract, TAU, unit, type Vec } from "./vector.ts"

export type Point2 = readonly [number, number]

/** Any smooth surface, given as a function of `u` and `v` from 0 to 1. */
export function sheet(material: Material, [columns, rows]: Point2, at: (u: number, v: number) => Vec): Part {
  const points: Vec[] = []
  const triangles: number[] = []
  for (let row = 0; row <= rows; row++) {
    for (let column = 0; column <= columns; column++) {
      const index = points.push(at(column / columns, row / rows)) - 1
      const below = index + columns + 1
      if (row < rows && column < columns) triangles.push(index, index + 1, below, index + 1, below + 1, below)
    }
  }
  const normals = points.map((): Vec => [0, 0, 0])
  for (let start = 0; start < triangles.length; start += 3) {
    const corners = triangles.slice(start, start + 3)
    const [a, b, c] = corners.map((index) => points[index]) as [Vec, Vec, Vec]
    const facing = cross(subtract(b, a), subtract(c, a))
    for (const index of corners) normals[index] = add(normals[index] as Vec, facing)
  }
  return part({ points, normals: normals.map(unit), triangles }, material)
}

/** A ball, or an egg if given three radii. */
export function ball(material: Material, centre: Vec, radius: number | Vec, sides = 18): Part {
  const radii: Vec = typeof radius === "number" ? [radius, radius, radius] : radius
  return sheet(material, [sides, Math.ceil(sides * 0.7)], (u, v) => {
    const ring = Math.sin(v * Math.PI)
    const outward: Vec = [-Math.sin(u * TAU) * ring, Math.cos(v * Math.PI), -Math.cos(u * TAU) * ring]
    return add(centre, multiply(outward, radii))
  })
}

/** Turns an outline of [radius, height] pairs about the y axis. Corners stay crisp unless `smooth`. */
export function lathe(material: Material, outline: readonly Point2[], smooth = false): Part {
  const points = outline.map(([radius, height]): Vec => [radius, height, 0])
  const crisp = points.slice(1).flatMap((end, index) => {
    return [0, 0.04, 0.96, 1].map((t) => mix(points[index] as Vec, end, t))
  })
  const rows = smooth ? points.length * 4 : crisp.length - 1
  return sheet(material, [32, rows], (u, v) => {
    const [radius, height] = smooth ? curve(points, v) : (crisp[Math.round(v * rows)] as Vec)
    return [-Math.sin(u * TAU) * radius, height, -Math.cos(u * TAU) * radius]
  })
}

/** An upright cylinder, or a cone if `top` differs from `radius`. */
export function drum(material: Material, foot: Vec, radius: number, height: number, top = radius): Part {
  const turned = lathe(material, [
    [0, 0],
    [radius, 0],
    [top, height],
    [0, height],
  ])
  return { ...turned, frame: { ...turned.frame, origin: foot } }
}

/** A closed tube curving through `path`. Several radii are spread evenly along it. */
export function tube(material: Material, path: readonly Vec[], radius: number | readonly number[]): Part {
  const radii = (typeof radius === "number" ? [radius, radius] : radius).map((each): Vec => [each, 0, 0])
  const steps = Math.min(96, (Math.max(path.length, radii.length) - 1) * 5)
  const rings: { centre: Vec; side: Vec; up: Vec; size: number }[] = []
  let up: Vec = [0.13, 0.21, -0.97]
  for (let step = -2; step <= steps + 2; step++) {
    const t = Math.min(steps, Math.max(0, step)) / steps
    const ahead = unit(subtract(curve(path, Math.min(1, t + 0.01)), curve(path, Math.max(0, t - 0.01))))
    // Carrying `up` from ring to ring stops the tube from twisting.
    const side = unit(cross(ahead, up))
    up = cross(side, ahead)
    const size = curve(radii, t)[0]
    const cap = ((step - t * steps) * Math.PI) / 4
    const centre = along(curve(path, t), ahead, Math.sin(cap) * size)
    rings.push({ centre, side, up, size: size * Math.cos(cap) })
  }
  return sheet(material, [12, rings.length - 1], (u, v) => {
    const ring = rings[Math.round(v * (rings.length - 1))] as (typeof rings)[number]
    const across = along(ring.centre, ring.side, Math.cos(u * TAU) * ring.size)
    return along(across, ring.up, Math.sin(u * TAU) * ring.size)
  })
}

/** A ring that faces +z. `sweep` gives the start and end of a partial ring, in turns from +x. */
export function hoop(
  material: Material,
  centre: Vec,
  radius: number,
  thickness: number,
  sweep: Point2 = [0, 1],
): Part {
  return sheet(material, [32, 8], (u, v) => {
    const angle = lerp(sweep[0], sweep[1], u) * TAU
    const reach = radius + Math.cos(v * TAU) * thickness
    return add(centre, [Math.cos(angle) * reach, Math.sin(angle) * reach, Math.sin(v * TAU) * thickness])
  })
}

/** Flat convex polygons. */
export function facets(material: Material, polygons: readonly (readonly Vec[])[]): Part {
  const points: Vec[] = []
  const normals: Vec[] = []
  const triangles: number[] = []
  for (const polygon of polygons) {
    const [a, b, c] = polygon as [Vec, Vec, Vec]
    const normal = unit(cross(subtract(b, a), subtract(c, a)))
    const first = points.length
    polygon.forEach((point, index) => {
      points.push(point)
      normals.push(normal)
      if (index > 1) triangles.push(first, first + index - 1, first + index)
    })
  }
  return part({ points, normals, triangles }, material)
}

/** An x, y outline drawn out from z = `back` to `front`. Its first point must see all the others. */
export function prism(material: Material, outline: readonly Point2[], back: number, front: number): Part {
  const cap = (z: number) => outline.map(([x, y]): Vec => [x, y, z])
  const sides = outline.map(([x, y], index): Vec[] => {
    const [nextX, nextY] = outline[(index + 1) % outline.length] as Point2
    return [
      [x, y, back],
      [nextX, nextY, back],
      [nextX, nextY, front],
      [x, y, front],
    ]
  })
  return facets(material, [cap(back), cap(front), ...sides])
}

/** A box with rounded edges, which catch the light. */
export function box(material: Material, centre: Vec, size: Vec, bevel = 0.008): Part {
  const radius = Math.min(bevel, Math.min(...size) / 2)
  const points: Vec[] = []
  const normals: Vec[] = []
  const triangles: number[] = []
  // Each face is a 4 by 4 grid whose outer ring bends round to meet its neighbours.
  for (let face = 0; face < 6; face++) {
    for (let cell = 0; cell < 16; cell++) {
      const column = cell % 4
      const row = Math.floor(cell / 4)
      const steps = [face < 3 ? 0 : 3, column, row]
      const byAxis = (values: readonly number[]): Vec => {
        const pick = (axis: number) => values[steps[(axis + face) % 3] as number] as number
        return [pick(0), pick(1), pick(2)]
      }
      const normal = unit(byAxis([-1, 0, 0, 1]))
      const corner = multiply(byAxis([-0.5, -0.5, 0.5, 0.5]), along(size, [2, 2, 2], -radius))
      const index = points.push(along(add(centre, corner), normal, radius)) - 1
      normals.push(normal)
      if (column < 3 && row < 3) triangles.push(index, index + 1, index + 4, index + 1, index + 5, index + 4)
    }
  }
  return part({ points, normals, triangles }, material)
}
