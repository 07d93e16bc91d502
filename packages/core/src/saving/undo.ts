import { Collection } from "./collection.ts"
import { fromJson, toJson } from "./json.ts"
import { type Seen, strayTimers } from "./pending.ts"
import type { Saveable } from "./save-form.ts"

/**
 * Notes how a world stands before factories run in it, and returns a function that puts back what they
 * change: numbers drawn, things spawned, timers started.
 */
export function prepareUndo(seen: Seen): () => void {
  const world = new Map(seen)
  const pending = new Set(strayTimers(world))
  const parts = [...world.keys()] as Saveable[]
  const collections = parts
    .filter((part) => part instanceof Collection)
    .map((collection) => ({ collection, members: new Set(collection) }))
  const states = parts.map((part) => ({ part, text: textOf(part) }))

  return () => {
    for (const { collection, members } of collections) {
      for (const member of collection) if (!members.has(member)) collection.remove(member)
    }
    for (const timer of strayTimers(world)) if (!pending.has(timer)) timer.cancel()
    for (const { part, text } of states) {
      // Only what changed, since restoring replaces the objects inside plain data.
      if (text && text !== textOf(part)) part.saveForm().restore?.(fromJson(JSON.parse(text), "") as object)
    }
  }
}

function textOf(part: Saveable): string | undefined {
  try {
    return JSON.stringify(toJson(part.saveForm().state ?? {}, ""))
  } catch {
    // A world that cannot be saved, perhaps for a NaN, can still be loaded over.
    return undefined
  }
}
