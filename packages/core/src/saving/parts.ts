import { describe, isOwn, isRecord, type Path } from "./json.ts"
import { plainForm } from "./plain.ts"
import type { Part, Saveable } from "./save-form.ts"

/** The version of the snapshot format, and the keys that the format keeps for itself. */
export const FORMAT = 1
export const FORMAT_KEY = "$wickwork"
export const KIND_KEY = "$kind"

export function isSaveable(part: unknown): part is Saveable {
  return typeof (part as Partial<Saveable> | undefined)?.saveForm === "function"
}

/** What an error calls the part at `path`. */
export function nameOf(path: Path, world = "the world"): string {
  return path.length > 0 ? `"${path.join(".")}"` : world
}

/** Visits the members of a group or list of parts, with `path` leading to each. Returns how many there are. */
export function visitMembers(
  group: unknown,
  path: Path,
  visit: (member: Part, name: string | number) => void,
): number {
  let count = 0
  if (Array.isArray(group)) {
    for (const member of group) {
      // A list is numbered without its functions, as it is saved.
      if (typeof member === "function") continue
      path.push(count)
      visit(member, count++)
      path.pop()
    }
    return count
  }
  if (!isRecord(group)) {
    throw new TypeError(
      `${nameOf(path, "The world")} is ${describe(group)}, which is not a part. ` +
        "Keep the game's own data in an object marked with plain(), or give its class a saveForm()",
    )
  }
  for (const name in group) {
    const member = group[name]
    if (!isOwn.call(group, name) || typeof member === "function") continue
    path.push(name)
    if (name[0] === "$" || name === "__proto__")
      throw new TypeError(`The name of the part ${nameOf(path)} is reserved: choose another`)
    visit(member as Part, name)
    path.pop()
    count++
  }
  return count
}

/** Disposes of a part. One with no `dispose` of its own, and any group, passes it on to what it holds. */
export function disposePart(part: unknown): void {
  const { dispose } = (part ?? {}) as { dispose?: unknown }
  if (typeof dispose === "function") dispose.call(part)
  if (isSaveable(part)) {
    // Plain data holds no parts, and its form would be built for nothing.
    if (!dispose && part.saveForm !== plainForm) disposePart(part.saveForm().parts)
  } else if (Array.isArray(part) || isRecord(part)) {
    for (const member of Object.values(part)) disposePart(member)
  }
}
