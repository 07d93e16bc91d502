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

/** Visits the named members of a group or list of parts, and returns how many there are. */
export function visitMembers(
  group: unknown,
  path: string,
  visit: (member: Part, name: string) => void,
): number {
  let count = 0
  if (Array.isArray(group)) {
    // A list is numbered without its functions, as it is saved.
    for (const member of group.filter((part) => typeof part !== "function")) visit(member, `${count++}`)
    return count
  }
  if (!isRecord(group)) {
    throw new TypeError(
      `${path ? `"${path}"` : "The world"} is ${describe(group)}, which is not a part. ` +
        "Keep the game's own data in an object marked with plain(), or give its class a saveForm()",
    )
  }
  for (const name of Object.keys(group)) {
    const member = group[name]
    if (typeof member === "function") continue
    if (name[0] === "$" || name === "__proto__")
      throw new TypeError(`The name of the part "${join(path, name)}" is reserved: choose another`)
    visit(member as Part, name)
    count++
  }
  return count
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
