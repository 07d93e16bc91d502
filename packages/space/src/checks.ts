import { checkNumber } from "@wickwork/core"
import { type Body, FARTHEST, isCircle, type Point } from "./shapes.ts"

export function checkPoint(name: string, point: Point): void {
  if (isCoordinate(point?.x) && isCoordinate(point.y)) return
  checkNumber(`${name}.x`, point?.x, -FARTHEST, FARTHEST)
  checkNumber(`${name}.y`, point.y, -FARTHEST, FARTHEST)
}

export function isCoordinate(value: number): boolean {
  return typeof value === "number" && Math.abs(value) <= FARTHEST
}

export function isSize(value: number, least: number): boolean {
  return typeof value === "number" && value >= least && value <= FARTHEST
}

export function checkBody(name: string, body: Body, leastSize: number): void {
  checkPoint(name, body)
  if (isCircle(body)) checkNumber("radius", body.radius, leastSize, FARTHEST)
  else {
    checkNumber("width", body.width, leastSize, FARTHEST)
    checkNumber("height", body.height, leastSize, FARTHEST)
  }
}

export function checkFlag(name: string, value: boolean): boolean {
  if (typeof value === "boolean") return value
  throw new TypeError(`${name} must be true or false, got ${value}`)
}
