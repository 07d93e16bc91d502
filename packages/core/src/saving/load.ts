import { nextOrder, Timer } from "../time/timer.ts"
import { Collection, type Factories, type Recipe } from "./collection.ts"
import { checkDepth, describe, fromJson, isRecord } from "./json.ts"
import { disposePart, FORMAT, FORMAT_KEY, isSaveable, join, KIND_KEY, visitMembers } from "./parts.ts"
import { checkClocksIncluded, type Seen, strayTimers } from "./pending.ts"
import { messageOf, readState, refuse } from "./read-state.ts"
import type { OnlyParts, Parts, Saveable, SaveForm } from "./save-form.ts"
import { inFull, timeCheckOf } from "./time-checks.ts"
import { prepareUndo } from "./undo.ts"

interface Replacement {
  form: SaveForm
  saved: object
}

interface Ordered {
  order: number
}

interface Rebuild {
  collection: Collection<Factories>
  recipes: unknown[]
  data: unknown
  path: string
  depth: number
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
  if (!isRecord(data)) refuse("", `the data must be what save() returned, got ${describe(data)}`)
  const format = data[FORMAT_KEY]
  if (typeof format !== "number")
    refuse("", `the data has no "${FORMAT_KEY}", so it did not come from save()`)
  if (format !== FORMAT) refuse("", `it has format ${format}, and this version of Wickwork reads ${FORMAT}`)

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
  readonly #seen: Seen = new Map()
  readonly #replacements: Replacement[] = []
  /** The saved states of the timers that were pending. */
  readonly #armed: Ordered[] = []
  readonly #rebuilds: Rebuild[] = []
  #undoFactories: (() => void) | undefined

  prepare(parts: object, data: unknown): void {
    this.#visit(parts, data, "", 0)
    if (this.#rebuilds.length > 0) this.#undoFactories = prepareUndo(this.#seen)
    // Members may hold collections of their own, which join this list as it is walked.
    for (const rebuild of this.#rebuilds) this.#build(rebuild)
    checkClocksIncluded(this.#seen)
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
    for (const timer of strayTimers(this.#seen)) timer.cancel()

    for (const timer of this.#armed.sort((a, b) => a.order - b.order)) timer.order = nextOrder()
    for (const { form, saved } of this.#replacements) form.restore?.(saved)
  }

  #visit(part: object, data: unknown, path: string, depth: number): void {
    checkDepth(depth, path)
    if (data === undefined) refuse(path, "it is missing from the save")
    if (typeof data !== "object" || data === null) refuse(path, `the save has ${describe(data)} in its place`)
    const record = data as Record<string, unknown>
    if (!isSaveable(part)) {
      if (record[KIND_KEY]) refuse(path, `it is a group here, but a ${record[KIND_KEY]} in the save`)
      this.#visitMembers(part, record, {}, path, depth)
      return
    }

    this.#seen.set(part, path)
    const form = part.saveForm()
    const saved = readState(form, inFull(record), path, timeCheckOf(part))
    if (part instanceof Collection) {
      const { recipes } = saved as { recipes: unknown[] }
      this.#rebuilds.push({ collection: part, recipes, data: record.members, path, depth, built: new Map() })
    } else {
      this.#replacements.push({ form, saved })
      if (part instanceof Timer && (saved as Ordered).order > 0) this.#armed.push(saved as Ordered)
      this.#visitMembers(form.parts, record, saved, path, depth)
    }
  }

  #visitMembers(
    group: object | undefined,
    data: Record<string, unknown>,
    state: object,
    path: string,
    depth: number,
  ): void {
    const visit = (member: object, name: string) =>
      this.#visit(member, Object.hasOwn(data, name) ? data[name] : undefined, join(path, name), depth + 1)
    const count = group ? visitMembers(group, path, visit) : 0
    const others = Object.keys(data).filter((name) => name[0] !== "$" && !Object.hasOwn(state, name))
    // Each member was found, so equal counts leave no room for another.
    if (others.length <= count) return
    const known = new Set<string>()
    visitMembers(group ?? {}, path, (_, name) => known.add(name))
    refuse(
      join(path, others.find((name) => !known.has(name)) as string),
      "it is in the save, but not among the parts",
    )
  }

  #build({ collection, recipes, data, path, depth, built }: Rebuild): void {
    recipes.forEach((recipe, index) => {
      try {
        const { kind, args } = recipe as Recipe
        if (!Array.isArray(args)) throw new Error("its arguments are missing")
        built.set(collection.build(kind, fromJson(args, path) as unknown[]), { kind, args })
      } catch (error) {
        refuse(join(path, `members.${index}`), messageOf(error), error)
      }
    })
    this.#visit([...built.keys()], data, join(path, "members"), depth + 1)
  }
}
