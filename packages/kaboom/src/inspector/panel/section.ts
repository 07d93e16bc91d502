import type { Entry } from "../readings.ts"
import type { ReadingGroup } from "../types.ts"
import { arrange, button, make, write } from "./dom.ts"
import { Row } from "./row.ts"

const MORE_ROWS = 25
/** Past this, the filter is the way to a row. */
const MOST_ROWS = 200

/** The rows of one kind. Only the first few are read and drawn, however many mechanics there are. */
export class Section {
  readonly element: HTMLDetailsElement
  readonly #group: ReadingGroup
  readonly #count = make("span", "count")
  readonly #list = make("ul")
  readonly #more: HTMLButtonElement
  #rows = new Map<object, Row>()
  #limit: number

  constructor(group: ReadingGroup, firstRows: number, refresh: () => void) {
    this.#group = group
    this.#limit = firstRows
    this.#more = button("", `List more ${group}`, () => {
      this.#limit = Math.min(this.#limit + MORE_ROWS, MOST_ROWS)
      refresh()
    })
    this.element = make("details", group, make("summary", "", group, this.#count), this.#list, this.#more)
    this.element.open = true
    this.element.ontoggle = refresh
  }

  update(all: Entry[]): void {
    const entries = all.filter(({ group }) => group === this.#group)
    const shown = this.element.open ? entries.slice(0, this.#limit) : []
    const rest = entries.length - shown.length
    this.element.hidden = entries.length === 0
    write(this.#count, String(entries.length))
    this.#more.hidden = rest === 0
    write(this.#more, this.#limit < MOST_ROWS ? `Show more (${rest})` : `${rest} more: filter to find them`)

    const rows = new Map<object, Row>()
    for (const entry of shown) {
      const row = this.#rows.get(entry.part) ?? new Row(entry.part)
      row.update(entry)
      rows.set(entry.part, row)
    }
    this.#rows = rows
    arrange(
      this.#list,
      [...rows.values()].map(({ element }) => element),
    )
  }
}
