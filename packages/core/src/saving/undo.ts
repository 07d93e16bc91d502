import { Collection } from "./collection.ts"
import { fromJson, toJson } from "./json.ts"
import type { WorldClocks } from "./pending.ts"
import type { Json, Saveable } from "./save-form.ts"

/**
 * Notes how a world stands before factories run in it, and returns a function that puts back what they
 * change: numbers drawn, things spawned, timers started.
 */
export function prepareUndo(parts: readonly Saveable[], clocks: WorldClocks): () => void {
  const pending = new Set(clocks.pending())
  const collections = parts.filter((part) => part instanceof Collection)
  const members = new Set(collections.flatMap((collection) => [...collection]))
  const others = parts.filter((part) => !(part instanceof Collection))
  const states = others.map(stateOf)

  return () => {
    for (const collection of collections) {
      for (const member of collection) if (!members.has(member)) collection.remove(member)
    }
    for (const timer of clocks.pending()) if (!pending.has(timer)) timer.cancel()
    others.forEach((part, index) => {
      const state = states[index]
      // Only what changed, since restoring replaces the objects inside plain data.
      if (state && JSON.stringify(state) !== JSON.stringify(stateOf(part))) {
        part.saveForm().restore?.(fromJson(state, []) as object)
      }
    })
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
