import { Timer } from "../time/timer.ts"
import { Collection } from "./collection.ts"
import { checkDepth, fieldsToJson } from "./json.ts"
import { FORMAT, FORMAT_KEY, isSaveable, join, KIND_KEY, visitMembers } from "./parts.ts"
import { checkClocksIncluded, checkNoStrays, type Seen } from "./pending.ts"
import type { Json, OnlyParts, Parts, Saveable, Snapshot } from "./save-form.ts"
import { isUnstarted } from "./time-checks.ts"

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
  const memberLists = new Set<string>()

  const saveMembers = (group: unknown, into: Snapshot, path: string, depth: number): Snapshot => {
    visitMembers(group, path, (member, name) => {
      if (Object.hasOwn(into, name))
        throw new Error(`"${join(path, name)}" is both a part and a field of the state`)
      into[name] = savePart(member, join(path, name), depth + 1)
    })
    return into
  }

  const savePart = (part: unknown, path: string, depth: number): Json => {
    checkDepth(depth, path)
    if (!isSaveable(part)) {
      if (!Array.isArray(part)) return saveMembers(part, {}, path, depth)
      const list: Json[] = []
      visitMembers(part, path, (member, name) => list.push(savePart(member, join(path, name), depth + 1)))
      return list
    }
    const other = seen.get(part)
    if (other !== undefined) checkShareable(part, path, other, memberLists)
    seen.set(part, path)
    if (part instanceof Collection) memberLists.add(join(path, "members"))
    const form = part.saveForm()
    const data: Snapshot = {}
    data[KIND_KEY] = form.kind
    if (part instanceof Timer) {
      if (part.active) armed.push(data)
      else if (isUnstarted(form.state)) return data
    }
    if (form.state) fieldsToJson(form.state, data, path)
    return form.parts ? saveMembers(form.parts, data, path, depth) : data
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
function checkShareable(part: unknown, path: string, other: string, memberLists: Set<string>): void {
  const memberAt = (at: string) => {
    for (let member = at; member.includes("."); ) {
      const list = member.slice(0, member.lastIndexOf("."))
      if (memberLists.has(list)) return member
      member = list
    }
    return undefined
  }
  if (part instanceof Collection || memberAt(path) !== memberAt(other)) {
    throw new Error(
      `Cannot save: "${path}" and "${other}" are the same part. List a Collection, and what its members hold, only once`,
    )
  }
}
