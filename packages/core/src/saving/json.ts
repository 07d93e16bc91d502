import type { Json, Snapshot } from "./save-form.ts"

/** Far deeper than real data. It also stops data that contains itself. */
export const MAX_DEPTH = 200

const INFINITY_KEY = "$infinity"

/** Whether `value` is an object literal, as opposed to a list or an instance of a class. */
export function isRecord(value: unknown): value is Record<string, unknown> {
  if (typeof value !== "object" || value === null) return false
  const prototype = Object.getPrototypeOf(value)
  // Compared by depth, since data from a frame or a worker has its own Object.prototype.
  return prototype === Object.prototype || prototype === null || Object.getPrototypeOf(prototype) === null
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
  if (isLeaf(value)) return value
  // JSON would make 0 of -0.
  if (value === 0) return 0
  if (value === Infinity || value === -Infinity) return { [INFINITY_KEY]: Math.sign(value as number) }
  checkDepth(depth, path)
  if (!Array.isArray(value)) {
    if (isRecord(value)) return fieldsToJson(value, {}, path, depth)
    throw new TypeError(`Cannot save "${path}": ${describe(value)} is not plain data`)
  }
  const list: Json[] = []
  for (const item of value) list.push(isLeaf(item) ? item : toJson(item, `${path}.${list.length}`, depth + 1))
  return list
}

/** The same as {@link toJson} for the fields of an object, which it adds to `into`. */
export function fieldsToJson(record: object, into: Snapshot, path: string, depth = 0): Snapshot {
  for (const key of Object.keys(record)) {
    const item = (record as Record<string, unknown>)[key]
    if (item === undefined) continue
    const json = isLeaf(item) ? item : toJson(item, `${path}.${key}`, depth + 1)
    setField(into, isLikeInfinityKey(key) ? `$${key}` : key, json)
  }
  return into
}

/** Undoes {@link toJson}, as a copy. */
export function fromJson(json: unknown, path: string, depth = 0): unknown {
  if (typeof json !== "object" || json === null) return json
  checkDepth(depth, path)
  if (Array.isArray(json)) return json.map((item) => fromJson(item, path, depth + 1))
  if (INFINITY_KEY in json) return json[INFINITY_KEY] === -1 ? -Infinity : Infinity
  const record = {}
  for (const key of Object.keys(json)) {
    const item = fromJson((json as Snapshot)[key], path, depth + 1)
    setField(record, isLikeInfinityKey(key) ? key.slice(1) : key, item)
  }
  return record
}

/** Assigns a field, even one called `__proto__`, which `=` would take for the prototype. */
export function setField(object: object, key: string, value: unknown): void {
  if (key !== "__proto__") (object as Record<string, unknown>)[key] = value
  else Object.defineProperty(object, key, { value, writable: true, enumerable: true, configurable: true })
}

/** Whether JSON keeps `value` as it is. Most values are such, and need no path built for an error. */
function isLeaf(value: unknown): value is Json {
  if (typeof value === "number") return Number.isFinite(value) && !Object.is(value, -0)
  return typeof value === "string" || typeof value === "boolean" || value === null
}

/** Data with such a key of its own gains a `$` on the way out, and loses it on the way back. */
function isLikeInfinityKey(key: string): boolean {
  return key[0] === "$" && /^\$+infinity$/.test(key)
}

export function checkDepth(depth: number, path: string): void {
  if (depth > MAX_DEPTH) {
    throw new RangeError(`"${path.slice(0, 80)}" nests more than ${MAX_DEPTH} deep, or contains itself`)
  }
}
