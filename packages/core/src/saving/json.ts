import type { Json } from "./save-form.ts"

/** Far deeper than real data. It also stops data that contains itself. */
export const MAX_DEPTH = 200

const INFINITY_KEY = "$infinity"
// Data with such a key of its own gains a `$` on the way out, and loses it on the way back.
const LIKE_INFINITY_KEY = /^\$+infinity$/

/** Whether `value` is an object literal, as opposed to a list or an instance of a class. */
export function isRecord(value: unknown): value is Record<string, unknown> {
  if (typeof value !== "object" || value === null) return false
  const prototype = Object.getPrototypeOf(value)
  // Compared by depth, since data from a frame or a worker has its own Object.prototype.
  return prototype === null || Object.getPrototypeOf(prototype) === null
}

/** What an error calls a value. */
export function describe(value: unknown): string {
  if (Array.isArray(value)) return "a list"
  if (typeof value === "function") return "a function"
  if (typeof value === "string") return JSON.stringify(value.slice(0, 40))
  if (typeof value !== "object" || value === null) return String(value)
  return isRecord(value) ? "an object" : `a ${value.constructor?.name}`
}

/** Copies plain data into a form that survives JSON, and refuses what JSON would silently change. */
export function toJson(value: unknown, path: string, depth = 0): Json {
  if (value === null || typeof value === "string" || typeof value === "boolean") return value
  if (typeof value === "number" && !Number.isNaN(value)) {
    // Adding 0 turns -0 into the 0 that JSON would make of it.
    return Number.isFinite(value) ? value + 0 : { [INFINITY_KEY]: Math.sign(value) }
  }
  checkDepth(depth, path)
  if (Array.isArray(value))
    return Array.from(value, (item, index) => toJson(item, `${path}.${index}`, depth + 1))
  if (!isRecord(value)) throw new TypeError(`Cannot save "${path}": ${describe(value)} is not plain data`)
  return Object.fromEntries(
    Object.entries(value)
      .filter(([, item]) => item !== undefined)
      .map(([key, item]) => [
        LIKE_INFINITY_KEY.test(key) ? `$${key}` : key,
        toJson(item, `${path}.${key}`, depth + 1),
      ]),
  )
}

/** Undoes {@link toJson}, as a copy. */
export function fromJson(json: unknown, path: string, depth = 0): unknown {
  if (typeof json !== "object" || json === null) return json
  checkDepth(depth, path)
  if (Array.isArray(json)) return json.map((item) => fromJson(item, path, depth + 1))
  if (INFINITY_KEY in json) return json[INFINITY_KEY] === -1 ? -Infinity : Infinity
  return Object.fromEntries(
    Object.entries(json).map(([key, item]) => [
      LIKE_INFINITY_KEY.test(key) ? key.slice(1) : key,
      fromJson(item, path, depth + 1),
    ]),
  )
}

export function checkDepth(depth: number, path: string): void {
  if (depth > MAX_DEPTH) {
    throw new RangeError(`"${path.slice(0, 80)}" nests more than ${MAX_DEPTH} deep, or contains itself`)
  }
}
