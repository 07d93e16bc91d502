import { checkNumber, lookUp } from "@wickwork/core"
import type { PlatformOptions } from "./platform-types.ts"
import { readStages, type Span } from "./stages.ts"

const DECAYS = { touch: "touch", creation: "creation", standing: "standing" } as const

/** A platform's options, checked and with the defaults filled in. The platforms of a field share one. */
export class Rules<Stage extends string> {
  readonly spans: readonly Span<Stage>[]
  /** Microseconds of decay from intact to gone. */
  readonly length: number
  readonly decay: keyof typeof DECAYS
  readonly respawn: number

  constructor(options: PlatformOptions<Stage>) {
    this.spans = readStages(options)
    this.length = (this.spans.at(-1) as Span<Stage>).end
    this.decay = lookUp("decay", DECAYS, options.decay ?? "touch")
    this.respawn = checkNumber("respawn", options.respawn ?? Infinity, 0, Infinity)
  }
}

let latest: Rules<string> | undefined

/** A level makes many platforms that are alike. With one copy of their rules, those stay in the processor's cache. */
export function sharedRules<Stage extends string>(options: PlatformOptions<Stage>): Rules<Stage> {
  const rules = new Rules(options)
  if (!latest || !areAlike(latest, rules)) latest = rules
  return latest as Rules<Stage>
}

function areAlike(a: Rules<string>, b: Rules<string>): boolean {
  return (
    a.decay === b.decay &&
    a.respawn === b.respawn &&
    a.spans.length === b.spans.length &&
    a.spans.every(({ name, end }, index) => name === b.spans[index]?.name && end === b.spans[index].end)
  )
}
