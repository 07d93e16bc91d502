import { checkNumber } from "@wickwork/core"

/** A level on a meter: an amount, or a share of the max such as `"25%"`. */
export type MeterLevel = number | `${number}%`

/** The share of an amount that counts as binary rounding. */
export const ROUNDING = 1e-12

/** A threshold, or the floor of a band. */
export interface Mark {
  name: string
  /** Whether it is the floor of a band. */
  band: boolean
  /** Its level on a meter of that max. */
  level(max: number): number
  /** Its place as declared, which breaks ties. */
  index: number
}

export function readMarks(levels: Readonly<Record<string, MeterLevel>> = {}, isBand: boolean): Mark[] {
  return Object.entries(levels).map(([name, level], index) => {
    const isPercent = /\d%$/.test(`${level}`)
    const amount = checkNumber(
      name,
      isPercent ? Number((level as string).slice(0, -1)) : (level as number),
      0,
    )
    // 0% is 0 even of an infinite max.
    return {
      name,
      band: isBand,
      index,
      level: (max) => (isPercent && amount ? (amount * max) / 100 : amount),
    }
  })
}

/** Where a meter stands among its marks. */
export interface Position {
  value: number
  max: number
  /** Whether it drained onto this exact value, and so counts as under a mark that is there. */
  fell: boolean
}

export function isAbove(mark: Mark, { value, max, fell }: Position): boolean {
  // Within rounding of a level is on it: 1 less 0.9 is not under 0.1.
  return value >= mark.level(max) * (fell ? 1 + ROUNDING : 1 - ROUNDING)
}

/** Sorts the marks from the lowest to the highest. Amounts and shares change places as the max changes. */
export function sortMarks(marks: Mark[], max: number): Mark[] {
  return marks.sort((a, b) => a.level(max) - b.level(max) || a.index - b.index)
}

/** The highest band whose floor is reached, or else the lowest. `marks` must be in order. */
export function bandAt(marks: readonly Mark[], position: Position): string | undefined {
  let band: string | undefined
  for (const mark of marks) if (mark.band && (band === undefined || isAbove(mark, position))) band = mark.name
  return band
}
