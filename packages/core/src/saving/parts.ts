import { describe, isRecord } from "./json.ts"
import type { Part, Saveable } from "./save-form.ts"

/** The version of the snapshot format, and the keys that the format keeps for itself. */
export const FORMAT = 1
export const FORMAT_KEY = "$wickwork"
export const KIND_KEY = "$kind"

export function isSaveable(part: unknown): part is Saveable {
  return typeof (part as Partial<Saveable> | undefined)?.saveForm === "function"
}

export function join(path: string, name: string): string {
  return path ? `${path}.${name}` : name
}

/** The named members of a group or list of parts. */
export function membersOf(group: unknown, path: string): [string, Part][] {
  if (!Array.isArray(group) && !isRecord(group)) {
    throw new TypeError(
      `${path ? `"${path}"` : "The world"} is ${describe(group)}, which is not a part. ` +
        "Keep the game's own data in an object marked with plain(), or give its class a saveForm()",
    )
  }
  const isKept = (part: unknown) => typeof part !== "function"
  // A list is numbered without its functions, as it is saved.
  const members = Array.isArray(group)
    ? Object.entries(group.filter(isKept))
    : Object.entries(group).filter(([, part]) => isKept(part))
  const reserved = members.find(([name]) => name.startsWith("$") || name === "__proto__")
  if (reserved)
    throw new TypeError(`The name of the part "${join(path, reserved[0])}" is reserved: choose another`)
  return members as [string, Part][]
}

/** Disposes of a part. One with no `dispose` of its own, and any group, passes it on to what it holds. */
export function disposePart(part: unknown): void {
  const { dispose } = (part ?? {}) as { dispose?: unknown }
  if (typeof dispose === "function") dispose.call(part)
  if (isSaveable(part)) {
    if (!dispose) disposePart(part.saveForm().parts)
  } else if (Array.isArray(part) || isRecord(part)) {
    for (const member of Object.values(part)) disposePart(member)
  }
}
