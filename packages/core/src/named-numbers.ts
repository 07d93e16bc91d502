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

  /** The entry of that name, if it is set. */
  find(name: string): Entry | undefined {
    for (const entry of this.entries) if (entry[0] === name) return entry
  }

  /** Sets a contribution, or with no value clears it. */
  set(name: string, value?: number): void {
    const entry = this.find(name)
    if (value === undefined) {
      if (entry) this.entries = without(this.entries, entry)
    } else if (entry) entry[1] = value
    else this.entries = [...this.entries, [name, value] as Entry].sort((a, b) => (a[0] < b[0] ? -1 : 1))
  }
}

// Apart from `set`, which would otherwise allocate this closure's variables at every call.
function without(entries: Entry[], entry: Entry): Entry[] {
  return entries.filter((other) => other !== entry)
}
