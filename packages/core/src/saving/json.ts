import type { Json, Snapshot } from "./save-form.ts"

/** Far deeper than real data. It also stops data that contains itself. */
export const MAX_DEPTH = 200

const INFINITY_KEY = "$infinity"

/** The names that lead to where a walk is. It changes as the walk goes, and is joined only for an error. */
export type Path = (string | number)[]

/** In a `for...in`, V8 answers this without a look-up, which it does not do for `Object.hasOwn`. */
export const isOwn = Object.prototype.hasOwnProperty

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
export function toJson(value: unknown, path: Path, depth = 0): Json {
  if (Array.isArray(value)) {
    checkDepth(depth, path)
    const list = new Array<Json>(value.length)
    for (let index = 0; index < list.length; index++)
      list[index] = itemToJson(value[index], index, path, depth)
    return list
  }
  if (isLeaf(value)) return value
  // JSON would make 0 of -0.
  if (value === 0) return 0
  if (value === Infinity || value === -Infinity) return { [INFINITY_KEY]: Math.sign(value as number) }
  if (isRecord(value)) return fieldsToJson(value, {}, path, depth)
  throw new TypeError(`Cannot save "${path.join(".")}": ${describe(value)} is not plain data`)
}

/** The same as {@link toJson} for the fields of an object, which it adds to `into`. */
export function fieldsToJson(record: object, into: Snapshot, path: Path, depth = 0): Snapshot {
  checkDepth(depth, path)
  for (const key in record) {
    if (!isOwn.call(record, key)) continue
    const item = (record as Record<string, unknown>)[key]
    if (item === undefined) continue
    setField(into, isLikeInfinityKey(key) ? `$${key}` : key, itemToJson(item, key, path, depth))
  }
  return into
}

function itemToJson(item: unknown, key: string | number, path: Path, depth: number): Json {
  if (isLeaf(item)) return item
  path.push(key)
  const json = toJson(item, path, depth + 1)
  path.pop()
  return json
}

/** Undoes {@link toJson}, as a copy. */
export function fromJson(json: unknown, path: Path, depth = 0): unknown {
  if (typeof json !== "object" || json === null) return json
  checkDepth(depth, path)
  if (Array.isArray(json)) return json.map((item) => fromJson(item, path, depth + 1))
  const record = {}
  for (const key in json) {
    if (!isOwn.call(json, key)) continue
    const item = (json as Snapshot)[key]
    if (key === INFINITY_KEY) return item === -1 ? -Infinity : Infinity
    setField(record, isLikeInfinityKey(key) ? key.slice(1) : key, fromJson(item, path, depth + 1))
  }
  return record
}

/** Whether {@link fromJson} would only copy it. Looking takes far less time than copying. */
export function readsAsItIs(json: unknown, depth = 0): boolean {
  if (typeof json !== "object" || json === null) return true
  if (depth > MAX_DEPTH) return false
  if (Array.isArray(json)) {
    for (const item of json) if (!readsAsItIs(item, depth + 1)) return false
    return true
  }
  for (const key in json) {
    if (isLikeInfinityKey(key) || !readsAsItIs((json as Snapshot)[key], depth + 1)) return false
  }
  return true
}

/** Assigns a field, even one called `__proto__`, which `=` would take for the prototype. */
export function setField(object: object, key: string, value: unknown): void {
  if (key !== "__proto__") (object as Record<string, unknown>)[key] = value
  else Object.defineProperty(object, key, { value, writable: true, enumerable: true, configurable: true })
}

/** Whether JSON keeps `value` as it is. */
export function isLeaf(value: unknown): value is Json {
  if (typeof value === "number") return Number.isFinite(value) && !Object.is(value, -0)
  return typeof value === "string" || typeof value === "boolean" || value === null
}

/** Data with such a key of its own gains a `$` on the way out, and loses it on the way back. */
function isLikeInfinityKey(key: string): boolean {
  return key[0] === "$" && /^\$+infinity$/.test(key)
}

export function checkDepth(depth: number, path: Path): void {
  if (depth > MAX_DEPTH) {
    throw new RangeError(
      `"${path.join(".").slice(0, 80)}" nests more than ${MAX_DEPTH} deep, or contains itself`,
    )
  }
}
