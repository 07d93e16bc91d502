import { Clock } from "../time/clock.ts"
import { nextOrder, Timer } from "../time/timer.ts"
import { Collection, type Factories, type Recipe } from "./collection.ts"
import { checkDepth, describe, fromJson, isOwn, isRecord, type Path } from "./json.ts"
import { disposePart, FORMAT, FORMAT_KEY, isSaveable, KIND_KEY, visitMembers } from "./parts.ts"
import { WorldClocks } from "./pending.ts"
import { messageOf, readState, refuse } from "./read-state.ts"
import type { OnlyParts, Parts, Saveable, SaveForm } from "./save-form.ts"
import { acceptsClock, acceptsTimer, soundTimerState, type TimerState } from "./time-checks.ts"
import { prepareUndo } from "./undo.ts"

type Data = Record<string, unknown>

interface Rebuild {
  collection: Collection<Factories>
  recipes: unknown[]
  data: unknown
  path: Path
  built: Map<object, Recipe>
}

/**
 * Replaces the state of a world, built the ordinary way, with what `save` captured. Deadlines are re-armed,
 * timers that were not pending in the save are cancelled, and no event fires. If a part is missing or wrong,
 * it throws an error that names the part, and the world stays as it was.
 *
 * @example
 * ```ts
 * load({ clock, random, power }, JSON.parse(text))
 * ```
 */
export function load<World extends object>(
  parts: Parts | Saveable | (World & OnlyParts<World>),
  data: unknown,
): void {
  if (!isRecord(data)) refuse([], `the data must be what save() returned, got ${describe(data)}`)
  const format = data[FORMAT_KEY]
  if (typeof format !== "number")
    refuse([], `the data has no "${FORMAT_KEY}", so it did not come from save()`)
  if (format !== FORMAT) refuse([], `it has format ${format}, and this version of Wickwork reads ${FORMAT}`)

  const plan = new LoadPlan()
  try {
    plan.prepare(parts, data)
  } catch (error) {
    plan.abandon()
    throw error
  }
  plan.commit()
}

/** Checks all of the data first, so that committing cannot stop halfway. */
class LoadPlan {
  readonly #clocks = new WorldClocks()
  // Each part, and beside it its form and its saved state.
  readonly #parts: Saveable[] = []
  readonly #forms: (SaveForm | undefined)[] = []
  readonly #states: object[] = []
  /** The saved states of the timers that were pending. */
  readonly #armed: TimerState[] = []
  readonly #rebuilds: Rebuild[] = []
  #undoFactories: (() => void) | undefined

  prepare(parts: object, data: unknown): void {
    this.#visit(parts, data, [])
    if (this.#rebuilds.some(({ recipes }) => recipes.length > 0)) {
      this.#undoFactories = prepareUndo(this.#parts, this.#clocks)
    }
    // Members may hold collections of their own, which join this list as it is walked.
    for (const rebuild of this.#rebuilds) this.#build(rebuild)
    this.#clocks.checkIncluded()
  }

  /** Undoes what factories did, such as drawing random numbers. */
  abandon(): void {
    for (const { built } of this.#rebuilds) for (const member of built.keys()) disposePart(member)
    this.#undoFactories?.()
  }

  commit(): void {
    for (const { collection } of this.#rebuilds) collection.dispose()
    for (const { collection, built } of this.#rebuilds) {
      for (const [member, recipe] of built) collection.members.set(member, recipe)
    }
    // Those among the parts are armed again below. The last in a queue is the quickest to take out.
    for (const timer of this.#clocks.pending().reverse()) timer.cancel()

    for (const timer of this.#armed.sort((a, b) => a.order - b.order)) timer.order = nextOrder()
    this.#parts.forEach((part, index) => {
      const form = this.#forms[index] ?? part.saveForm()
      form.restore?.(this.#states[index] as object)
    })
  }

  #visit(part: object, data: unknown, path: Path): void {
    checkDepth(path.length, path)
    if (data === undefined) refuse(path, "it is missing from the save")
    if (typeof data !== "object" || data === null) refuse(path, `the save has ${describe(data)} in its place`)
    const record = data as Data
    if (part instanceof Timer) {
      this.#clocks.need(part.clock, path)
      const state = soundTimerState(record)
      // Most parts are timers, and their forms take less time to make when they are needed than to keep.
      if (state) this.#replace(part, undefined, state)
      else this.#visitSaveable(part, record, path, acceptsTimer)
      const saved = this.#states.at(-1) as TimerState
      if (saved.order > 0) this.#armed.push(saved)
    } else if (part instanceof Clock) {
      this.#clocks.list(part, path)
      this.#visitSaveable(part, record, path, acceptsClock)
    } else if (isSaveable(part)) this.#visitSaveable(part, record, path)
    else if (record[KIND_KEY]) refuse(path, `it is a group here, but a ${record[KIND_KEY]} in the save`)
    else this.#visitMembers(part, record, path)
  }

  #visitSaveable(part: Saveable, data: Data, path: Path, accepts?: SaveForm["accepts"]): void {
    const form = part.saveForm()
    const state = readState(form, data, path, accepts)
    this.#replace(part, form, state)
    if (part instanceof Collection) {
      const { recipes } = state as { recipes: unknown[] }
      const members = [...path, "members"]
      this.#rebuilds.push({ collection: part, recipes, data: data.members, path: members, built: new Map() })
    } else this.#visitMembers(form.parts || {}, data, path, state)
  }

  #replace(part: Saveable, form: SaveForm | undefined, state: object): void {
    this.#parts.push(part)
    this.#forms.push(form)
    this.#states.push(state)
  }

  #visitMembers(group: object, data: Data, path: Path, state?: object): void {
    let known = visitMembers(group, path, (member, name) =>
      this.#visit(member, isOwn.call(data, name) ? data[name] : undefined, path),
    )
    if (state) for (const field in state) if ((state as Data)[field] !== undefined) known++
    // Each member and field was found, so equal counts leave no room for another.
    if ((Array.isArray(data) ? data : Object.keys(data)).length === (state ? known + 1 : known)) return
    const names = new Set(Object.keys(state ?? {}))
    visitMembers(group, path, (_, name) => names.add(`${name}`))
    const other = Object.keys(data).find((name) => name[0] !== "$" && !names.has(name))
    if (other !== undefined) refuse([...path, other], "it is in the save, but not among the parts")
  }

  #build({ collection, recipes, data, path, built }: Rebuild): void {
    recipes.forEach((recipe, index) => {
      try {
        const { kind, args } = recipe as Recipe
        if (!Array.isArray(args)) throw new Error("its arguments are missing")
        built.set(collection.build(kind, fromJson(args, path) as unknown[]), { kind, args })
      } catch (error) {
        refuse([...path, index], messageOf(error), error)
      }
    })
    this.#visit([...built.keys()], data, path)
  }
}
