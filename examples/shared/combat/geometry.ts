import type { Circle, Point } from "@wickwork/space"

/** An area of ground. Angles are radians, from +x towards +y. A cone and a lane start at `x`, `y`. */
export type Shape =
  | { kind: "circle"; x: number; y: number; radius: number }
  | { kind: "ring"; x: number; y: number; inner: number; radius: number }
  | { kind: "cone"; x: number; y: number; radius: number; angle: number; arc: number }
  | { kind: "lane"; x: number; y: number; length: number; width: number; angle: number }

export const DEGREES = Math.PI / 180

export function distance(from: Point, to: Point): number {
  const x = to.x - from.x
  const y = to.y - from.y
  return Math.sqrt(x * x + y * y)
}

export function angleTo(from: Point, to: Point): number {
  return Math.atan2(to.y - from.y, to.x - from.x)
}

/** The smaller angle between two directions, from 0 to pi. */
export function turnBetween(first: number, second: number): number {
  return Math.acos(Math.cos(first - second))
}

/** The shorter turn from one direction to another, from -pi to pi. */
export function signedTurn(from: number, to: number): number {
  return Math.atan2(Math.sin(to - from), Math.cos(to - from))
}

export function stepOf(angle: number, length: number): Point {
  return { x: Math.cos(angle) * length, y: Math.sin(angle) * length }
}

export function ahead(from: Point, angle: number, length: number): Point {
  return { x: from.x + Math.cos(angle) * length, y: from.y + Math.sin(angle) * length }
}

/** A copy of a position alone, fit for an event or a save. */
export function spot({ x, y }: Point): Point {
  return { x, y }
}

export function circle({ x, y }: Point, radius: number): Shape {
  return { kind: "circle", x, y, radius }
}

export function ring({ x, y }: Point, inner: number, radius: number): Shape {
  return { kind: "ring", x, y, inner, radius }
}

/** Eight angles, evenly all round. */
export function compassFrom(first: number): number[] {
  return Array.from({ length: 8 }, (_, index) => first + (index * Math.PI) / 4)
}

export function cone({ x, y }: Point, angle: number, radius: number, degrees: number): Shape {
  return { kind: "cone", x, y, radius, angle, arc: degrees * DEGREES }
}

export function lane({ x, y }: Point, angle: number, length: number, width: number): Shape {
  return { kind: "lane", x, y, length, width, angle }
}

/** Whether any of a body is in a shape. */
export function touches(shape: Shape, body: Circle): boolean {
  const gap = distance(shape, body)
  if (gap > (shape.kind === "lane" ? shape.length + shape.width : shape.radius) + body.radius) return false
  if (shape.kind === "circle") return true
  if (shape.kind === "ring") return gap + body.radius >= shape.inner

  const cos = Math.cos(shape.angle)
  const sin = Math.sin(shape.angle)
  const along = (body.x - shape.x) * cos + (body.y - shape.y) * sin
  const aside = Math.abs((body.y - shape.y) * cos - (body.x - shape.x) * sin)
  if (shape.kind === "lane") {
    return (
      along >= -body.radius && along <= shape.length + body.radius && aside <= shape.width / 2 + body.radius
    )
  }
  return gap <= body.radius || Math.atan2(aside, along) <= shape.arc / 2 + Math.asin(body.radius / gap)
}
