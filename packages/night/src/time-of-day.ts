import { checkNumber } from "@wickwork/core"

/** A time on the night's clock: an hour from 0 to 24, such as 22 or 3.5, or text such as `"03:30"`. */
export type TimeOfDay = number | `${number}:${number}`

export const MINUTES_IN_HOUR = 60
export const MINUTES_IN_DAY = 24 * MINUTES_IN_HOUR

/** Whole minutes since midnight. */
export function toMinutes(name: string, time: TimeOfDay): number {
  if (typeof time !== "string")
    return Math.round(checkNumber(name, time, 0, 24) * MINUTES_IN_HOUR) % MINUTES_IN_DAY
  const [, hours, minutes] = /^(\d\d?):([0-5]\d)$/.exec(time.trim()) ?? []
  const total = Number(hours) * MINUTES_IN_HOUR + Number(minutes)
  if (total <= MINUTES_IN_DAY) return total % MINUTES_IN_DAY
  throw new RangeError(`${name} must be a 24-hour time such as "03:30", got "${time}"`)
}

/** Minutes from one time of day until the next time that the clock shows another. */
export function minutesBetween(from: number, to: number): number {
  return (to - from + MINUTES_IN_DAY) % MINUTES_IN_DAY
}

/** Minutes since midnight, as `"22:05"`. */
export function label24(time: number): string {
  return `${twoDigits(Math.floor(time / MINUTES_IN_HOUR))}:${twoDigits(time % MINUTES_IN_HOUR)}`
}

/** Minutes since midnight, as `"10:05 PM"`. */
export function label12(time: number): string {
  const hour = Math.floor(time / MINUTES_IN_HOUR)
  return `${hour % 12 || 12}:${twoDigits(time % MINUTES_IN_HOUR)} ${hour < 12 ? "AM" : "PM"}`
}

function twoDigits(number: number): string {
  return String(number).padStart(2, "0")
}
