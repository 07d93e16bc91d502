import { checkNumber } from "@wickwork/core"

/** A level on a meter: an amount, or a share of the max such as `"25%"`. */
export type Level = number | `${number}%`

/** A threshold, or the floor of a band. */
export interface Mark {
  name: string
  isBand: boolean
  amount: number
  isPercent: boolean
}

export function readMarks(levels: Readonly<Record<string, Level>> = {}, isBand: boolean): Mark[] {
  return Object.entries(levels).map(([name, level]) => {
    const isPercent = /\d%$/.test(`${level}`)
    const amount = isPercent ? Number((level as string).slice(0, -1)) : (level as number)
    return { name, isBand, isPercent, amount: checkNumber(name, amount, 0) }
  })
}

export function levelOf(mark: Mark, max: number): number {
  return mark.isPercent ? (mark.amount * max) / 100 : mark.amount
}

/** Where a meter stands among its marks. */
export interface Position {
  value: number
  max: number
  /** Whether it drained onto this exact value, and so counts as under a mark that is there. */
  fell: boolean
}

export function isAbove(mark: Mark, { value, max, fell }: Position): boolean {
  const level = levelOf(mark, max)
  return value > level || (value === level && !(fell && level > 0))
}

/** The marks from the lowest to the highest. Amounts and shares change places as the max changes. */
export function inOrder(marks: readonly Mark[], max: number): Mark[] {
  return [...marks].sort((a, b) => levelOf(a, max) - levelOf(b, max))
}

/** The highest band whose floor is reached, or else the lowest. `marks` must be in order. */
export function bandAt(marks: readonly Mark[], position: Position): string | undefined {
  let band: string | undefined
  for (const mark of marks)
    if (mark.isBand && (band === undefined || isAbove(mark, position))) band = mark.name
  return band
}

/** The next level at which something happens: a mark, empty or full. */
export function nextLevel(marks: readonly Mark[], position: Position, rising: boolean): number {
  let next = rising ? position.max : 0
  for (const mark of marks) {
    if (isAbove(mark, position) === rising) continue
    next = (rising ? Math.min : Math.max)(next, levelOf(mark, position.max))
  }
  return next
}
