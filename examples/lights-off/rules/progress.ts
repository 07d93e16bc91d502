import type { Level } from "../content/level.ts"
import { LEVELS } from "../content/levels.ts"
import { SHOP } from "../content/tuning.ts"
import type { Result, Supplies } from "./escape.ts"

/**
 * What lasts from level to level. Only a win or a purchase changes it. A try that is lost or left is void:
 * what it found is gone, and the spares and keys that it used come back.
 */
export interface Progress {
  readonly coins: number
  readonly spares: number
  readonly keys: number
  /** By the id of each level that is won. The two bests may come from different tries. */
  readonly best: Readonly<Record<string, { readonly score: number; readonly seconds: number }>>
  /** The ids of the levels whose key has been carried out. Each is found once, which keeps keys rare. */
  readonly keysTaken: readonly string[]
}

export type Ware = keyof typeof SHOP

export const NO_PROGRESS: Progress = { coins: 0, spares: 0, keys: 0, best: {}, keysTaken: [] }

/** The first level is open, and each win opens the next. A level that was won as a guest is open too. */
export function isUnlocked(progress: Progress, level: Level): boolean {
  const index = LEVELS.findIndex(({ id }) => id === level.id)
  const before = LEVELS[index - 1]
  return before ? before.id in progress.best || level.id in progress.best : index === 0
}

/** The first level that is not yet won, or the last once all are. */
export function currentLevel(progress: Progress): Level {
  return LEVELS.find(({ id }) => !(id in progress.best)) ?? (LEVELS.at(-1) as Level)
}

export function suppliesFor({ spares, keys, keysTaken }: Progress, level: Level): Supplies {
  return { spares, keys, keyTaken: keysTaken.includes(level.id) }
}

/**
 * Banks a win. A guest in someone else's game plays on the host's supplies, so with `ownSupplies` false the
 * coins and the score count, and spares and keys stay as they were.
 */
export function afterWin(progress: Progress, result: Result, { ownSupplies = true } = {}): Progress {
  const { level, score, seconds } = result
  const before = progress.best[level]
  const best = {
    score: Math.max(score.total, before?.score ?? 0),
    seconds: Math.min(seconds, before?.seconds ?? Infinity),
  }
  return {
    ...progress,
    ...(ownSupplies && suppliesAfter(progress, result)),
    coins: progress.coins + result.coins + score.bonusCoins,
    best: { ...progress.best, [level]: best },
  }
}

function suppliesAfter({ spares, keys, keysTaken }: Progress, result: Result): Partial<Progress> {
  const found = keysTaken.includes(result.level) ? 0 : result.keysTaken
  return {
    spares: Math.max(0, spares - result.sparesUsed),
    keys: Math.max(0, keys + found - result.keysUsed),
    keysTaken: found > 0 ? [...keysTaken, result.level] : keysTaken,
  }
}

/** Why the shop would refuse, or `undefined` if it would not. */
export function purchaseBlockedBy(progress: Progress, ware: Ware): "full" | "coins" | undefined {
  const { price, stock, most } = SHOP[ware]
  if (progress[stock] >= most) return "full"
  return progress.coins < price ? "coins" : undefined
}

/** A refused purchase returns the very same progress. */
export function afterBuying(progress: Progress, ware: Ware): Progress {
  if (purchaseBlockedBy(progress, ware)) return progress
  const { price, stock } = SHOP[ware]
  return { ...progress, coins: progress.coins - price, [stock]: progress[stock] + 1 }
}
