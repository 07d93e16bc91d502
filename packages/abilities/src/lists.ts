// Each target keeps one of these lists, so they are made at their exact size. `filter` and a spread leave room
// to grow, and `concat` is several times slower on so few items.

/** A copy of a list, with an item at its end. */
export function withOneMore<Item>(list: readonly Item[], added: Item): Item[] {
  const copy = new Array<Item>(list.length + 1)
  for (let index = 0; index < list.length; index++) copy[index] = list[index] as Item
  copy[list.length] = added
  return copy
}

/** A copy of a list, less an item that is in it once. */
export function without<Item>(list: readonly Item[], removed: Item): Item[] {
  const copy = new Array<Item>(list.length - 1)
  let length = 0
  for (const item of list) if (item !== removed) copy[length++] = item
  return copy
}
