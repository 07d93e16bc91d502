import { Random } from "@wickwork/core"

/** The seed that `?seed=7` in the address asks for, which makes a game the same each time. */
export function seedInAddress(): number | undefined {
  const seed = Number.parseInt(new URLSearchParams(location.search).get("seed") ?? "", 10)
  return Number.isSafeInteger(seed) ? seed : undefined
}

export function freshSeed(): number {
  return new Random().int(0, 1e9)
}
