import { Meter } from "@wickwork/meters"
import type { Entry } from "../readings.ts"
import type { ReadingDetail } from "../types.ts"
import { make, write } from "./dom.ts"
import { Graph } from "./graph.ts"

/** The summaries of mechanics to which nothing is happening. */
const QUIET = /^(idle|none|intact)$/
/** The end of a path, with any index or remark: "mana", "casts.0", "scene (k.onTick)". */
const OWN_NAME = /[^.]*(\.\d+)?( \(.*)?$/

/** One mechanic in the list. */
export class Row {
  readonly element = make("li")
  readonly #path = make("bdi")
  readonly #name = make("span")
  readonly #summary = make("span", "summary")
  readonly #fill = make("div")
  readonly #bar = make("div", "bar", this.#fill)
  readonly #details = make("div", "details")
  readonly #graph: Graph | undefined
  #shownDetails = ""

  constructor(part: object) {
    this.#graph = part instanceof Meter ? new Graph(part) : undefined
    const heading = make(
      "div",
      "heading",
      make("span", "name", make("span", "path", this.#path), this.#name),
      this.#summary,
    )
    this.element.append(make("div", "text", heading, this.#bar, this.#details))
    if (this.#graph) this.element.append(this.#graph.element)
  }

  update({ name, read }: Entry): void {
    const { summary, fraction, details } = read()
    const split = name.search(OWN_NAME)
    this.element.title = name
    write(this.#path, name.slice(0, split))
    write(this.#name, name.slice(split))
    write(this.#summary, summary)
    this.element.classList.toggle("quiet", QUIET.test(summary))
    this.#bar.hidden = fraction === undefined
    this.#fill.style.scale = `${fraction ?? 0} 1`
    this.#graph?.update()

    const text = JSON.stringify(details)
    if (text === this.#shownDetails) return
    this.#shownDetails = text
    const modifiedFirst = [...details].sort((a, b) => Number(!a.sources) - Number(!b.sources))
    this.#details.replaceChildren(...modifiedFirst.map(detailLine))
  }
}

function detailLine({ name, value, sources }: ReadingDetail): HTMLElement {
  const line = make("span", sources ? "explained" : "", `${name} `, make("b", "", value))
  if (sources) line.append(make("small", "", ` = ${sources}`))
  return line
}
