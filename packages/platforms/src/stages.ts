import { checkNumber, MICROS } from "@wickwork/core"

/** How long a platform takes to decay, and through which stages. */
export type DecayStages<Stage extends string> =
  | {
      /** Seconds from the start of decay until it is gone. */
      duration: number
      /** The names of stages that share the duration equally. Default: one, called `"decaying"`. */
      stages?: readonly Stage[]
    }
  | {
      /** Leave it out: it is the sum of the stages. */
      duration?: undefined
      /** Each stage in order, with its length in seconds. */
      stages: Readonly<Record<Stage, number>>
    }

/** A stage, with when it begins and ends in microseconds of decay. */
export interface Span<Stage extends string> {
  readonly name: Stage
  readonly start: number
  readonly end: number
}

export function readStages<Stage extends string>({ duration, stages }: DecayStages<Stage>): Span<Stage>[] {
  if (stages !== undefined && (typeof stages !== "object" || stages === null)) {
    throw new TypeError(`stages must be a list of names or a table of lengths, got ${JSON.stringify(stages)}`)
  }
  const ends = isList(stages) || !stages ? sharedEqually(duration, stages) : asGiven(duration, stages)
  if (ends.length === 0) throw new RangeError("stages must name at least one stage, got none")
  let start = 0
  // Each end is rounded from the exact total, so rounding never adds up.
  return ends.map(([name, seconds]) => {
    const span = { name, start, end: Math.round(seconds * MICROS) }
    start = span.end
    return span
  })
}

function isList<Stage>(stages: unknown): stages is readonly Stage[] {
  return Array.isArray(stages)
}

function sharedEqually<Stage extends string>(
  duration: number | undefined,
  names: readonly Stage[] = ["decaying" as Stage],
) {
  const total = checkNumber("duration", duration as number, 1 / MICROS)
  return names.map((name, index): [Stage, number] => {
    if (typeof name !== "string")
      throw new TypeError(`A stage's name must be text, got ${JSON.stringify(name)}`)
    return [name, (total * (index + 1)) / names.length]
  })
}

function asGiven<Stage extends string>(
  duration: number | undefined,
  lengths: Readonly<Record<Stage, number>>,
) {
  if (duration !== undefined)
    throw new RangeError(`Give stages with lengths or a duration, not both: got a duration of ${duration}`)
  let total = 0
  return Object.entries<number>(lengths).map(([name, seconds]): [Stage, number] => {
    // JavaScript lists such keys in rising order, whatever order they were written in.
    if (/^\d+$/.test(name))
      throw new RangeError(`A stage with a length cannot be called "${name}": use a word`)
    total += checkNumber(`The length of ${name}`, seconds, 1 / MICROS)
    return [name as Stage, total]
  })
}
