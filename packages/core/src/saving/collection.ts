import { lookUp } from "../check.ts"
import { isLeaf, toJson } from "./json.ts"
import { disposePart } from "./parts.ts"
import type { Json, Saveable, SaveForm } from "./save-form.ts"

/** For each kind of thing, a function that builds one from plain data and returns its parts. */
export type Factories = Record<string, (...args: never[]) => object>

/** How a member was made, which is how `load` makes it again. */
export interface Recipe {
  kind: string
  args: Json
}

/**
 * Things spawned during play. `load` disposes of the present members, and builds the saved ones through
 * the same factories, with the same arguments. So play a spawning sound beside `spawn`, not in the factory,
 * and return only parts that the member alone owns.
 *
 * @example
 * ```ts
 * const enemies = new Collection({
 *   bat: (x: number) => ({ at: plain({ x }), health: new Meter(clock, { max: 5 }) }),
 * })
 * const bat = enemies.spawn("bat", 120)
 * enemies.remove(bat)
 * ```
 */
export class Collection<Kinds extends Factories>
  implements Saveable, Iterable<ReturnType<Kinds[keyof Kinds]>>
{
  /** @internal */
  readonly members = new Map<object, Recipe>()
  readonly #factories: Kinds

  constructor(factories: Kinds) {
    this.#factories = factories
  }

  /** How many members there are. */
  get size(): number {
    return this.members.size
  }

  /** Builds a member and adds it. The arguments must be plain data. */
  spawn<Kind extends keyof Kinds & string>(
    kind: Kind,
    ...args: Parameters<Kinds[Kind]>
  ): ReturnType<Kinds[Kind]> {
    const recipe = { kind, args: args.every(isLeaf) ? args : argumentsToJson(kind, args) }
    const member = this.build(kind, args)
    this.members.set(member, recipe)
    return member as ReturnType<Kinds[Kind]>
  }

  /** Removes a member, and disposes of it and its parts. Returns whether it was one. */
  remove(member: ReturnType<Kinds[keyof Kinds]>): boolean {
    if (!this.members.delete(member)) return false
    disposePart(member)
    return true
  }

  /** The members, oldest first. It is safe to spawn and remove on the way. */
  [Symbol.iterator](): Iterator<ReturnType<Kinds[keyof Kinds]>> {
    return this.members.keys() as Iterator<ReturnType<Kinds[keyof Kinds]>>
  }

  /** Removes every member. */
  dispose(): void {
    for (const member of this) this.remove(member)
  }

  /** Describes this collection to `save` and `load`. */
  saveForm(): SaveForm {
    return {
      kind: "Collection",
      state: { recipes: [...this.members.values()] },
      parts: { members: [...this.members.keys()] },
    }
  }

  /** @internal */
  build(kind: string, args: unknown[]): object {
    return lookUp("kind", this.#factories, kind as keyof Kinds)(...(args as never[]))
  }
}

/** Arguments that were left out at the end stay left out. */
function argumentsToJson(kind: string, args: unknown[]): Json {
  const given = [...args]
  while (given.length > 0 && given.at(-1) === undefined) given.pop()
  return toJson(given, [`the arguments of ${kind}`])
}
