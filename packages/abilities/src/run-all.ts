/** Runs a step for every item, whatever any of them throws. Returns `errors`, with those added. */
export function runAll<Item>(
  items: readonly Item[],
  step: (item: Item, index: number) => void,
  errors: unknown[] = [],
): unknown[] {
  for (let index = 0; index < items.length; index++) {
    try {
      step(items[index] as Item, index)
    } catch (error) {
      errors.push(error)
    }
  }
  return errors
}
