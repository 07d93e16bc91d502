import { lookUp, type Random } from "@wickwork/core"
import type { Modifier } from "@wickwork/stats"

/** A number, or a range to draw it from. If both ends are whole, so is the draw. */
export type Roll = number | readonly [min: number, max: number]

/** A kind of part that can drop. */
export interface PartRecipe<Name extends string = string, Rarity extends string = string> {
  /** Which weight it drops by. */
  readonly rarity: Rarity
  /** Its modifiers, in which any number can be a range. */
  readonly modifiers: { readonly [Stat in Name]?: Roll | { readonly [Field in keyof Modifier]?: Roll } }
}

/** A part that dropped, as plain data. Give its `modifiers` to `setPart` or `preview`. */
export interface RolledPart<
  Name extends string = string,
  Kind extends string = string,
  Rarity extends string = string,
> {
  /** The name of its recipe. */
  kind: Kind
  /** The rarity of its recipe. */
  rarity: Rarity
  /** Its recipe's modifiers, with a number drawn for each range. */
  modifiers: { [Stat in Name]?: number | Modifier }
}

/**
 * Draws a rarity by weight, then one of its recipes, then a number for each range. A rarity with no recipe
 * is passed over, so one table of weights serves every slot.
 *
 * @example
 * ```ts
 * const drop = rollPart(random, { common: 9, rare: 1 }, {
 *   iron: { rarity: "common", modifiers: { damage: [8, 12], rate: 2 } },
 *   runic: { rarity: "rare", modifiers: { damage: { add: 12, percent: [10, 30] }, rate: 2 } },
 * })
 * sword.setPart("blade", drop.modifiers)
 * ```
 */
export function rollPart<Name extends string, Kind extends string, Rarity extends string>(
  random: Random,
  weights: Readonly<Record<Rarity, number>>,
  recipes: Readonly<Record<Kind, PartRecipe<Name, NoInfer<Rarity>>>>,
): RolledPart<Name, Kind, Rarity> {
  const kindsOf = new Map<Rarity, Kind[]>()
  for (const kind of Object.keys(recipes) as Kind[]) {
    const { rarity } = recipes[kind]
    const kinds = kindsOf.get(rarity)
    if (kinds) kinds.push(kind)
    else kindsOf.set(rarity, [kind])
  }
  const odds: [Rarity, number][] = []
  for (const name of kindsOf.keys()) odds.push([name, lookUp("rarity", weights, name)])
  const rarity = random.weighted(odds)
  const kind = random.pick(kindsOf.get(rarity) ?? [])
  return { kind, rarity, modifiers: draw(random, recipes[kind].modifiers) as never }
}

function draw(random: Random, recipe: unknown): unknown {
  if (Array.isArray(recipe)) {
    const [min, max] = recipe
    return recipe.every(Number.isInteger) ? random.int(min, max) : random.range(min, max)
  }
  if (!recipe || typeof recipe !== "object") return recipe
  const drawn: Record<string, unknown> = { ...recipe }
  for (const name in drawn) drawn[name] = draw(random, drawn[name])
  return drawn
}
