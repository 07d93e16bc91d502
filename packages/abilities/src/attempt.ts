/** Calls a method that runs the game's code, and returns `errors` with anything that it threw. It makes no closure. */
export function attempt<Owner, Argument>(
  method: (this: Owner, argument: Argument) => unknown,
  owner: Owner,
  argument: Argument,
  errors: unknown[] | undefined,
): unknown[] | undefined {
  try {
    method.call(owner, argument)
    return errors
  } catch (error) {
    return withOneMore(errors, error)
  }
}

/** Adds to a list that is made only when it is first needed. */
export function withOneMore<Item>(list: Item[] | undefined, item: Item): Item[] {
  list?.push(item)
  return list ?? [item]
}
