import { Clock, load, type Parts, type Snapshot, save } from "@wickwork/core"
import { looseOn } from "./find.ts"

/** A snapshot, and the way back to it. */
export interface Kept {
  data: Snapshot
  restore(): void
}

export function keepParts(parts: object): Kept {
  const data = save(parts as Parts)
  return { data, restore: () => load(parts as Parts, data) }
}

/**
 * A scene has no list of its timers, so those that are pending are kept with it, callbacks and all.
 * Nor has it factories, so it can be restored only while it has the same objects.
 */
export function keepScene(partsNow: () => Record<string, object>): Kept {
  const parts = partsNow()
  const { data, restore } = keepParts(withLoose(parts))
  return {
    data,
    restore() {
      const present = partsNow()
      const change = changeBetween(parts, present)
      if (change) throw new Error(`Cannot restore: ${change} since the snapshot`)
      // A load would cancel the timers of any mechanic that it was not given. This throws, and names it.
      save(withLoose(present) as Parts)
      restore()
    },
  }
}

function withLoose(parts: Record<string, object>): object {
  const loose = [...looseOn(parts.scene as Clock, new Set())].map(([, part]) => part)
  return {
    ...parts,
    pending: loose.filter((part) => isSaved(part instanceof Clock ? part : part.clock, parts)),
  }
}

/** Whether a clock is the scene's, or hangs from it by no unsaved one. */
function isSaved(clock: Clock | undefined, parts: Record<string, object>): boolean {
  return clock === parts.scene || (Boolean(clock?.saved) && isSaved(clock?.link?.clock, parts))
}

/** The first game object to have come, gone, or changed its mechanics. */
function changeBetween(before: Record<string, object>, now: Record<string, object>): string | undefined {
  if (before.scene !== now.scene) return "the scene has changed"
  for (const name of Object.keys({ ...before, ...now })) {
    const [old, present] = [before[name], now[name]]
    if (!old) return `"${name}" has been added`
    if (!present) return `"${name}" has gone`
    const differs = (key: string) => Reflect.get(old, key) !== Reflect.get(present, key)
    if (Object.keys({ ...old, ...present }).some(differs)) return `the components of "${name}" have changed`
  }
  return undefined
}
