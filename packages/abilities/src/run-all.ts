import { rethrow } from "@wickwork/core"

/** Runs every step, and only then passes on what any of them threw. */
export function runAll<Item>(items: readonly Item[], step: (item: Item) => void): void {
  let errors: unknown[] | undefined
  for (const item of items) {
    try {
      step(item)
    } catch (error) {
      errors ??= []
      errors.push(error)
    }
  }
  if (errors) rethrow(errors)
}
