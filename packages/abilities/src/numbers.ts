import { type Amount, checkNumber, checkWhole } from "@wickwork/core"

/** A fixed number under `least` is a mistake, and throws. A stat may be debuffed there, and is clamped. */
export function readAmount(name: string, amount: Amount, least = 0, most?: number): number {
  return typeof amount === "object" && amount
    ? Math.max(least, checkNumber(name, amount.value, undefined, most))
    : checkNumber(name, amount, least, most)
}

export function checkCount(name: string, count: number, least = 1, most = Infinity): number {
  return checkWhole(name, count, least, most)
}

/** How much of `length` has passed, from 0 to 1. What never ends stays at 0. */
export function progressOf(left: number, length: number): number {
  if (left === 0) return 1
  return left < length ? 1 - left / length : 0
}
