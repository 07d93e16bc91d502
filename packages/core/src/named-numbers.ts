type Entry = [name: string, value: number]

/**
 * Named contributions to one number, such as drains or time scales. They are kept in name order,
 * so that the total depends on what is set and never on what was set before.
 *
 * @internal
 */
export class NamedNumbers {
  /** Each name with its number, in name order. It is a new list whenever a name comes or goes. */
  entries: Entry[] = []

  /** The number set under `name`, if any. */
  get(name: string): number | undefined {
    return this.entries.find((entry) => entry[0] === name)?.[1]
  }

  /** Sets a contribution, or with no value clears it. */
  set(name: string, value?: number): void {
    const entry = this.entries.find((entry) => entry[0] === name)
    if (value === undefined) {
      if (entry) this.entries = this.entries.filter((entry) => entry[0] !== name)
    } else if (entry) entry[1] = value
    else this.entries = [...this.entries, [name, value] as Entry].sort((a, b) => (a[0] < b[0] ? -1 : 1))
  }
}
