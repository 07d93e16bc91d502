import type { Modifier } from "@wickwork/stats"
import { inWords, ruleOf } from "../wording.ts"
import type { Breakdown, StatTooltipStyle } from "./stat-tooltip.ts"
import { entryFor } from "./widget.ts"

const NO_RULE: Modifier = {}

/** One line of a tooltip. It puts its text together again only when a piece of it has changed. */
export class Line {
  name = ""
  amount = ""
  /** Which way it moves the value: 1, -1 or 0. */
  direction = 0
  #title = ""
  #percent: number | undefined
  #multiply: number | undefined
  #override: number | undefined
  #prefix = ""
  #digits = ""

  setName(title: string, rule = NO_RULE): this {
    const { percent, multiply, override } = rule
    const isSameRule = percent === this.#percent && multiply === this.#multiply && override === this.#override
    if (isSameRule && title === this.#title) return this
    this.#title = title
    this.#percent = percent
    this.#multiply = multiply
    this.#override = override
    this.name = title + ruleOf(rule)
    return this
  }

  setAmount(prefix: string, digits: string, direction: number): void {
    this.direction = direction
    if (prefix === this.#prefix && digits === this.#digits) return
    this.#prefix = prefix
    this.#digits = digits
    this.amount = prefix + digits
  }

  setShare(share: number, style: StatTooltipStyle): void {
    this.setAmount(share < 0 ? "-" : "+", style.format(Math.abs(share)), Math.sign(share))
  }
}

/** What a tooltip says. The style is asked at each update, since its functions may change their answers. */
export class Panel {
  /** It has no name, since a hidden tooltip is measured too, and its `label` may have no answer then. */
  readonly heading = new Line()
  /** Those past `length` are left from a longer breakdown. */
  readonly lines: Line[] = []
  length = 0

  update(breakdown: Breakdown, style: StatTooltipStyle): this {
    const { base, sources, clamped } = breakdown
    this.#head(breakdown, style)
    this.length = 0
    // A weapon's stats start from 0, which is not worth a line.
    if (base !== 0 || (sources.length === 0 && clamped === 0))
      this.#nextLine().setName(style.baseLabel).setAmount("", style.format(base), 0)
    this.#listSources(breakdown, style)
    if (clamped !== 0) this.#nextLine().setName(style.limitLabel).setShare(clamped, style)
    return this
  }

  #head({ value, current = value }: Breakdown, style: StatTooltipStyle): void {
    const before = style.format(current)
    const after = style.format(value)
    if (before === after) this.heading.setAmount("", after, 0)
    else this.heading.setAmount(`${before} → `, after, Math.sign(value - current))
  }

  #listSources({ sources }: Breakdown, style: StatTooltipStyle): void {
    const room = sources.length > style.maxSources ? Math.floor(style.maxSources) - 1 : sources.length
    let listed = 0
    let rest = 0
    for (const each of sources) {
      if (listed < room) {
        const title = entryFor(style.names, each.source) ?? inWords(each.source)
        this.#nextLine().setName(title, each).setShare(each.share, style)
        listed++
      } else rest += each.share
    }
    if (listed < sources.length)
      this.#nextLine()
        .setName(`… (${sources.length - listed})`)
        .setShare(rest, style)
  }

  #nextLine(): Line {
    const line = this.lines[this.length] ?? new Line()
    this.lines[this.length++] = line
    return line
  }
}
