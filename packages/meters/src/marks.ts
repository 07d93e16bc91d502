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
  /** Its share of the max, or 0 for a fixed amount. */
  percent: number
  level: number
  /** Its place as declared, which breaks ties. */
  index: number
  /** Whether the meter is at or over it. */
  above: boolean
}

export function readMarks(levels: Readonly<Record<string, MeterLevel>> = {}, band: boolean): Mark[] {
  return Object.entries(levels).map(([name, given], index) => {
    const isPercent = /\d%$/.test(`${given}`)
    const level = checkNumber(name, isPercent ? +(given as string).slice(0, -1) : (given as number), 0)
    return { name, band, percent: isPercent ? level : 0, level, index, above: false }
  })
}

/** Sets the marks' levels for a max, and sorts them from the lowest up. Amounts and shares can change places. */
export function fitMarks(marks: Mark[], max: number): Mark[] {
  // 0% is 0 even of an infinite max.
  for (const mark of marks) if (mark.percent) mark.level = (mark.percent * max) / 100
  return marks.sort((a, b) => a.level - b.level || a.index - b.index)
}

/** The highest band whose floor is reached, or else the lowest. */
export function bandOf(marks: readonly Mark[]): string | undefined {
  let band: string | undefined
  for (const mark of marks) if (mark.band && (band === undefined || mark.above)) band = mark.name
  return band
}
