import { describe, fromJson, isOwn, isRecord, type Path } from "./json.ts"
import { KIND_KEY, nameOf } from "./parts.ts"
import type { SaveForm } from "./save-form.ts"

export function refuse(path: Path, why: string, cause?: unknown): never {
  throw new Error(`Cannot load ${nameOf(path)}: ${why}`, { cause })
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error)
}

/** Takes a part's state out of its saved data, and checks it against the part's own form. */
export function readState(
  form: SaveForm,
  data: Record<string, unknown>,
  path: Path,
  accepts = form.accepts,
): object {
  if (data[KIND_KEY] !== form.kind) {
    refuse(
      path,
      `it is a ${form.kind} here, but ${data[KIND_KEY] ? `a ${data[KIND_KEY]}` : "a group"} in the save`,
    )
  }
  const state: Record<string, unknown> = {}
  const fields = (form.state ?? {}) as Record<string, unknown>
  for (const field in fields) {
    if (!isOwn.call(fields, field)) continue
    const present = fields[field]
    const saved = fromJson(data[field], path)
    if (!isSameType(saved, present)) {
      const found = saved === undefined ? "it is missing" : `the save has ${describe(saved)}`
      refuse([...path, field], `it must be ${typeOf(present)}, but ${found}`)
    }
    state[field] = saved
  }

  let accepted: boolean
  try {
    accepted = accepts?.call(form, state) ?? true
  } catch (error) {
    refuse(path, `the saved ${form.kind} is wrong: ${messageOf(error)}`, error)
  }
  if (!accepted) refuse(path, `this ${form.kind} cannot take ${JSON.stringify(state).slice(0, 200)}`)
  return state
}

function isSameType(saved: unknown, present: unknown): boolean {
  // Nearly every field is a number or a flag, and naming types is slow.
  if (saved === present || (Number.isFinite(saved) && Number.isFinite(present))) return true
  return typeOf(saved) === typeOf(present)
}

function typeOf(value: unknown): string {
  if (Array.isArray(value)) return "a list"
  if (isRecord(value)) return "an object"
  return value === null || Number.isNaN(value) ? "nothing" : `a ${typeof value}`
}
