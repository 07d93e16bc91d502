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
 * is passed over, so one table of weights serves every slot. It reads all the recipes at each call: for many
 * drops from one table, use {@link partRoller}.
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
  return rollerOf<Name, Kind, Rarity>(recipes)(random, weights)
}

/**
 * Sorts recipes by rarity once, and returns a function that draws what {@link rollPart} would, in a time that does
 * not grow with their number. The weights may differ at each draw. The recipes are copied, so after changing
 * them, make another roller.
 *
 * @example
 * ```ts
 * const rollBlade = partRoller({
 *   iron: { rarity: "common", modifiers: { damage: [8, 12] } },
 *   runic: { rarity: "rare", modifiers: { damage: [14, 20] } },
 * })
 * sword.setPart("blade", rollBlade(random, { common: 9, rare: 1 }).modifiers)
 * ```
 */
export function partRoller<Name extends string, Kind extends string, Rarity extends string>(
  recipes: Readonly<Record<Kind, PartRecipe<Name, Rarity>>>,
): (random: Random, weights: Readonly<Record<Rarity, number>>) => RolledPart<Name, Kind, Rarity> {
  const copies = Object.entries<PartRecipe<Name, Rarity>>(recipes).map(([kind, { rarity, modifiers }]) => [
    kind,
    { rarity, modifiers: draw(undefined, modifiers) },
  ])
  return rollerOf(Object.fromEntries(copies))
}

function rollerOf<Name extends string, Kind extends string, Rarity extends string>(
  recipes: Readonly<Record<Kind, PartRecipe<Name, Rarity>>>,
) {
  const kindsOf = new Map<Rarity, Kind[]>()
  for (const kind of Object.keys(recipes) as Kind[]) {
    const { rarity } = recipes[kind]
    const kinds = kindsOf.get(rarity)
    if (kinds) kinds.push(kind)
    else kindsOf.set(rarity, [kind])
  }
  const odds: [Rarity, number][] = []
  for (const rarity of kindsOf.keys()) odds.push([rarity, 0])
  return (random: Random, weights: Readonly<Record<Rarity, number>>): RolledPart<Name, Kind, Rarity> => {
    for (const entry of odds) entry[1] = lookUp("rarity", weights, entry[0])
    const rarity = random.weighted(odds)
    const kind = random.pick(kindsOf.get(rarity) ?? [])
    return { kind, rarity, modifiers: draw(random, recipes[kind].modifiers) as never }
  }
}

/** A deep copy with a number drawn for each range. Without `random`, the ranges are copied too. */
function draw(random: Random | undefined, recipe: object): unknown {
  if (Array.isArray(recipe)) {
    if (!random) return [...recipe]
    const [min, max] = recipe
    return Number.isInteger(min) && Number.isInteger(max) ? random.int(min, max) : random.range(min, max)
  }
  const drawn: Record<string, unknown> = { ...recipe }
  for (const name in drawn) {
    const field = drawn[name]
    if (field && typeof field === "object") drawn[name] = draw(random, field)
  }
  return drawn
}
