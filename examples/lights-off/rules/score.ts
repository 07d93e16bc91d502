import { SCORING } from "../content/tuning.ts"

export interface Score {
  readonly forBattery: number
  readonly forTime: number
  readonly total: number
  /** Coins for beating par. */
  readonly bonusCoins: number
}

/** The score for a finish in `seconds`, with `charge` out of 100 left. */
export function scoreOf(par: number, seconds: number, charge: number): Score {
  const underPar = Math.max(0, par - seconds)
  const forBattery = Math.round(charge * SCORING.perCharge)
  const forTime = Math.round(underPar * SCORING.perSecond)
  const bonusCoins =
    underPar > 0 ? SCORING.bonusCoins + Math.floor(underPar / SCORING.secondsPerExtraCoin) : 0
  return { forBattery, forTime, total: forBattery + forTime, bonusCoins }
}
