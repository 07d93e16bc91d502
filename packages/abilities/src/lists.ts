// Each target keeps one of these lists, so they are made at their exact size. `filter` and a spread leave room
// to grow, and `concat` is several times slower on so few items.

/** A copy of a list, with an item at its end. */
export function withOneMore<Item>(list: readonly Item[], added: Item): Item[] {
  const copy = new Array<Item>(list.length + 1)
  for (let index = 0; index < list.length; index++) copy[index] = list[index] as Item
  copy[list.length] = added
  return copy
}

/** A copy of a list of effects, less the `count` that have ended. */
export function withoutEnded<Item extends { endedBy: unknown }>(
  list: readonly Item[],
  count: number,
): Item[] {
  const copy = new Array<Item>(list.length - count)
  let length = 0
  for (const item of list) if (!item.endedBy) copy[length++] = item
  return copy
}
