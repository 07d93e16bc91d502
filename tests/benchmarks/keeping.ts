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

/** Its work is what a changed world holds after a load. The timed step is the only save, or the only load. */
export function keeping(world: Kept, job: Job): Runner {
  return job === "Saving" ? saving(world) : loading(world)
}

function saving(world: Kept): Runner {
  let text = ""
  return {
    step() {
      text = world.save()
    },
    work() {
      world.disturb()
      world.load(text)
      return world.total()
    },
  }
}

function loading(world: Kept): Runner {
  const text = world.save()
  world.disturb()
  return { step: () => world.load(text), work: world.total }
}

export function sum<Item>(items: Iterable<Item>, read: (item: Item) => number): number {
  return [...items].reduce((total, item) => total + read(item), 0)
}
