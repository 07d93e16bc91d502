import { Timer } from "../time/timer.ts"
import { Collection } from "./collection.ts"
import { checkDepth, toJson } from "./json.ts"
import { FORMAT, FORMAT_KEY, isSaveable, join, KIND_KEY, membersOf } from "./parts.ts"
import { checkClocksIncluded, checkNoStrays, type Seen } from "./pending.ts"
import type { Json, OnlyParts, Parts, Saveable, Snapshot } from "./save-form.ts"

/**
 * Captures a world as plain JSON data, and changes nothing. It throws if anything pending on the world's
 * clocks is not among the parts, so a save is never quietly incomplete. Inside a listener, it captures the
 * state as it stands, without the events that are still to be delivered.
 *
 * @example
 * ```ts
 * const text = JSON.stringify(save({ clock, random, power }))
 * ```
 */
export function save<World extends object>(parts: Parts | Saveable | (World & OnlyParts<World>)): Snapshot {
  const seen: Seen = new Map()
  const armed: Snapshot[] = []
  const collections: string[] = []

  const saveMembers = (group: unknown, into: Snapshot, path: string, depth: number): Snapshot => {
    for (const [name, member] of membersOf(group, path)) {
      if (Object.hasOwn(into, name))
        throw new Error(`"${join(path, name)}" is both a part and a field of the state`)
      into[name] = savePart(member, join(path, name), depth + 1)
    }
    return into
  }

  const savePart = (part: unknown, path: string, depth: number): Json => {
    checkDepth(depth, path)
    if (!isSaveable(part)) {
      const members = saveMembers(part, {}, path, depth)
      return Array.isArray(part) ? Object.values(members) : members
    }
    const other = seen.get(part)
    if (other !== undefined) checkShareable(part, path, other, collections)
    seen.set(part, path)
    if (part instanceof Collection) collections.push(path)
    const form = part.saveForm()
    const data: Snapshot = { [KIND_KEY]: form.kind, ...(toJson(form.state ?? {}, path) as Snapshot) }
    if (part instanceof Timer && part.active) armed.push(data)
    return saveMembers(form.parts ?? {}, data, path, depth)
  }

  const snapshot = { [FORMAT_KEY]: FORMAT, ...(savePart(parts, "", 0) as Snapshot) }
  checkClocksIncluded(seen)
  checkNoStrays(seen)

  // Only the order matters. Numbering from 1 makes equal worlds give equal data.
  armed.sort((a, b) => (a.order as number) - (b.order as number))
  armed.forEach((timer, rank) => {
    timer.order = rank + 1
  })
  return snapshot
}

/** A load builds each member of a collection anew, so one that is also listed elsewhere would become two. */
function checkShareable(part: unknown, path: string, other: string, collections: string[]): void {
  const memberAt = (at: string) => {
    const list = collections
      .map((name) => `${join(name, "members")}.`)
      .filter((name) => at.startsWith(name))
      .pop()
    return list && list + at.slice(list.length).split(".")[0]
  }
  if (part instanceof Collection || memberAt(path) !== memberAt(other)) {
    throw new Error(
      `Cannot save: "${path}" and "${other}" are the same part. List a Collection, and what its members hold, only once`,
    )
  }
}
