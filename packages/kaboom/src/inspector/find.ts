import { Clock, Collection, isSaveable, type Timer } from "@wickwork/core"
import { Weapon } from "@wickwork/weapons"
import { type Entry, entryOf } from "./readings.ts"

/** These hold no parts, and their forms copy whole maps and tables, so each is asked only once. */
const BULKY_KINDS = new Set(["Pool", "FlowField", "Space"])
const bulky = new WeakSet<object>()
/** How the packages name their own timers: "a Meter", "an Effects", "a group of Stalkers". */
const MECHANIC_NAME = /^an? (group of )?[A-Z]/

/** Whether it is a list or an object literal, as opposed to an instance of a class. */
export function isGroup(part: unknown): part is object {
  return Array.isArray(part) || (Boolean(part) && Object.getPrototypeOf(part) === Object.prototype)
}

/** Every mechanic among the parts, and what else waits on their clocks. The least nested come first. */
export function findMechanics(world: object): Entry[] {
  const entries: Entry[] = []
  const seen = new Set<unknown>()
  // Breadth first, so the hero is listed before a crowd. The list grows as it is walked.
  const waiting: [name: string, part: unknown][] = [["", world]]
  for (const [name, part] of waiting) {
    if (typeof part !== "object" || part === null || seen.has(part)) continue
    seen.add(part)
    const entry = entryOf(part, name || "world")
    if (entry) entries.push(entry)
    const members = part instanceof Weapon ? [["stats", part.stats]] : entry ? [] : membersOf(part)
    for (const [key, member] of members) waiting.push([name ? `${name}.${key}` : String(key), member])
  }

  for (const { name, part } of entries.filter(({ part }) => part instanceof Clock)) {
    for (const [looseName, loose] of looseOn(part as Clock, seen)) {
      entries.push(entryOf(loose, `${name} (${looseName})`) as Entry)
    }
  }
  return entries
}

/** The child clocks, and the game's own timers, that wait on a clock and are not `known`. Each comes with a name. */
export function* looseOn(clock: Clock, known: ReadonlySet<unknown>): Generator<[string, Clock | Timer]> {
  // The queue's own order changes whenever a timer fires, and rows should stay where they are.
  const timers = clock.timers.filter((timer) => !known.has(timer) && !known.has(timer.owner))
  for (const timer of timers.sort((a, b) => rankOf(a) - rankOf(b))) {
    const { owner, callback } = timer
    if (owner instanceof Clock) {
      // Such a clock serves one component, and is no more the game's concern than a meter's timer.
      if (owner.saved !== "timers") yield ["child", owner]
      yield* looseOn(owner, known)
    } else if (!MECHANIC_NAME.test(owner ?? "")) yield [owner ?? (callback.name || "unnamed"), timer]
  }
}

const ranks = new WeakMap<Timer, number>()

function rankOf(timer: Timer): number {
  if (!ranks.has(timer)) ranks.set(timer, timer.order)
  return ranks.get(timer) as number
}

function membersOf(part: object): [string, unknown][] {
  if (part instanceof Collection) {
    return [...part.members].map(([member, recipe], index) => {
      const { kind } = member as { kind?: unknown }
      return [`${typeof kind === "string" ? kind : recipe.kind}#${index}`, member]
    })
  }
  if (!isSaveable(part)) return isGroup(part) ? Object.entries(part) : []
  if (bulky.has(part)) return []
  const { kind, parts = {} } = part.saveForm()
  if (BULKY_KINDS.has(kind)) bulky.add(part)
  return Object.entries(parts)
}
