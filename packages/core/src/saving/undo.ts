import { Collection } from "./collection.ts"
import { fromJson, toJson } from "./json.ts"
import type { WorldClocks } from "./pending.ts"
import type { Json, Saveable } from "./save-form.ts"

/**
 * Notes how a world stands before factories run in it, and returns a function that puts back what they
 * change: numbers drawn, things spawned, timers started.
 */
export function prepareUndo(parts: readonly Saveable[], clocks: WorldClocks): () => void {
  const pending = clocks.pending()
  const notes = parts.map((part) => ({ part, was: part instanceof Collection ? [...part] : stateOf(part) }))

  return () => {
    for (const { part, was } of notes) {
      if (!(part instanceof Collection)) continue
      const members = new Set(was as object[])
      for (const member of part) if (!members.has(member)) part.remove(member)
    }
    const kept = new Set(pending)
    for (const timer of clocks.pending()) if (!kept.has(timer)) timer.cancel()
    for (const { part, was } of notes) {
      // Only what changed, since restoring replaces the objects inside plain data.
      if (part instanceof Collection || !was || JSON.stringify(was) === JSON.stringify(stateOf(part)))
        continue
      part.saveForm().restore?.(fromJson(was, []) as object)
    }
  }
}

function stateOf(part: Saveable): Json | undefined {
  try {
    return toJson(part.saveForm().state ?? {}, [])
  } catch {
    // A world that cannot be saved, perhaps for a NaN, can still be loaded over.
    return undefined
  }
}
