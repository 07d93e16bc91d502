import { Clock } from "../time/clock.ts"
import { Timer } from "../time/timer.ts"
import { Collection } from "./collection.ts"
import { checkDepth, fieldsToJson, type Path, toJson } from "./json.ts"
import { FORMAT, FORMAT_KEY, isSaveable, KIND_KEY, nameOf, visitMembers } from "./parts.ts"
import { WorldClocks } from "./pending.ts"
import type { Json, OnlyParts, Parts, Saveable, Snapshot } from "./save-form.ts"
import type { TimerState } from "./time-checks.ts"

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
  return new Capture(parts).snapshot()
}

/** The holder of a part that is in no collection. Each member of a collection holds under a number of its own. */
const WORLD = 0
/** Stands for the holders in the list of a collection's members, until each is given its number. */
const EACH_MEMBER = -1

/** One walk of a world. */
class Capture {
  readonly #world: object
  readonly #path: Path = []
  readonly #clocks = new WorldClocks()
  readonly #pending = new Set<Timer>()
  /** The data of the pending timers. */
  readonly #armed: Snapshot[] = []
  readonly #heldByWorld: Saveable[] = []
  readonly #holders = new Map<Saveable, number>()
  #lastHolder = WORLD
  /** Keeping every path would be slow, so a second walk finds those of a part that has two holders. */
  readonly #shared: Saveable | undefined
  #sharedName = ""

  constructor(world: object, shared?: Saveable) {
    this.#world = world
    this.#shared = shared
  }

  snapshot(): Snapshot {
    const snapshot = { [FORMAT_KEY]: FORMAT, ...(this.#part(this.#world, WORLD) as Snapshot) }
    for (const part of this.#heldByWorld)
      if (this.#holders.has(part)) new Capture(this.#world, part).snapshot()
    this.#clocks.checkIncluded()
    this.#clocks.checkNoStrays(this.#pending)

    // Only the order matters. Numbering from 1 makes equal worlds give equal data.
    this.#armed.sort((a, b) => (a.order as number) - (b.order as number))
    this.#armed.forEach((timer, rank) => {
      timer.order = rank + 1
    })
    return snapshot
  }

  #part(part: unknown, holder: number): Json {
    const path = this.#path
    checkDepth(path.length, path)
    if (part instanceof Timer) {
      this.#noteHolder(part, holder)
      return this.#timer(part)
    }
    if (!isSaveable(part))
      return Array.isArray(part) ? this.#list(part, holder) : this.#group(part, {}, holder)

    const isCollection = part instanceof Collection
    this.#noteHolder(part, isCollection ? ++this.#lastHolder : holder)
    if (part instanceof Clock) this.#clocks.list(part, path)
    const form = part.saveForm()
    const data: Snapshot = {}
    data[KIND_KEY] = form.kind
    if (form.state) fieldsToJson(form.state, data, path)
    return form.parts ? this.#group(form.parts, data, isCollection ? EACH_MEMBER : holder) : data
  }

  /** Most parts are timers, and an object written out whole is several times as quick to make. */
  #timer(timer: Timer): Snapshot {
    this.#clocks.need(timer.clock, this.#path)
    const { left, order, duration, elapsed, run } = timer.saveForm().state as TimerState
    if (duration < 0) return { $kind: "Timer" }
    const path = this.#path
    const data = {
      $kind: "Timer",
      left: toJson(left, path),
      order,
      duration: toJson(duration, path),
      elapsed,
      run,
    }
    if (timer.active) {
      this.#pending.add(timer)
      this.#armed.push(data)
    }
    return data
  }

  #list(parts: unknown[], holder: number): Json[] {
    const list: Json[] = []
    visitMembers(parts, this.#path, (part) =>
      list.push(this.#part(part, holder === EACH_MEMBER ? ++this.#lastHolder : holder)),
    )
    return list
  }

  #group(group: unknown, into: Snapshot, holder: number): Snapshot {
    visitMembers(group, this.#path, (part, name) => {
      if (Object.hasOwn(into, name))
        throw new Error(`${nameOf(this.#path)} is both a part and a field of the state`)
      into[name] = this.#part(part, holder)
    })
    return into
  }

  /** A load builds each member of a collection anew, so a part that is also listed elsewhere would become two. */
  #noteHolder(part: Saveable, holder: number): void {
    const isShared = part === this.#shared
    if (holder === WORLD && !isShared) {
      this.#heldByWorld.push(part)
      return
    }
    if ((this.#holders.get(part) ?? holder) !== holder) {
      if (!isShared) new Capture(this.#world, part).snapshot()
      throw new Error(
        `Cannot save: ${nameOf(this.#path)} and ${this.#sharedName} are the same part. List a Collection, and what its members hold, only once`,
      )
    }
    this.#holders.set(part, holder)
    if (isShared) this.#sharedName = nameOf(this.#path)
  }
}
