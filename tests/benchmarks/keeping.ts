import type { Runner } from "./race.ts"

export const JOBS = ["Saving", "Loading"] as const
export type Job = (typeof JOBS)[number]

/** A world that is saved as text, and loaded from it. */
export interface Kept {
  save(): string
  load(text: string): void
  /** A sum of its state, and a way to change it. */
  total(): number
  disturb(): void
}

/** Its work is what a changed world holds after the last text is loaded. */
export function keeping(world: Kept, job: Job): Runner {
  let text = world.save()
  return {
    step() {
      if (job === "Saving") text = world.save()
      else world.load(text)
    },
    work() {
      world.disturb()
      world.load(text)
      return world.total()
    },
  }
}

export function sum<Item>(items: Iterable<Item>, read: (item: Item) => number): number {
  return [...items].reduce((total, item) => total + read(item), 0)
}
