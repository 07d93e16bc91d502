import type { MissionEvent } from "./events.ts"
import type { Hero } from "./hero.ts"

/** Lets his weapons learn from a tick's hits, and returns what last hit him. */
export function creditHits(hero: Hero, events: readonly MissionEvent[]): string {
  let last = ""
  for (const event of events) {
    if (event.type !== "hit") continue
    if (event.who.id === hero.id) last = event.tags[0] ?? ""
    else hero.arsenal.named(event.tags[0])?.credit(event.killed)
  }
  return last
}
