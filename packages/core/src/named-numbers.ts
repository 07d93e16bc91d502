/**
 * Named contributions to one number, such as drains or time scales. They are kept in name order,
 * so that the total depends on what is set and never on what was set before.
 *
 * @example
 * ```ts
 * const drains = new NamedNumbers()
 * drains.set("door", 0.4)
 * const total = drains.entries.reduce((sum, [, drain]) => sum + drain, 0)
 * ```
 */
export class NamedNumbers {
  /** Each name with its number, in name order. */
  entries: [name: string, value: number][] = []

  /** The number set under `name`, if any. */
  get(name: string): number | undefined {
    return this.entries.find((entry) => entry[0] === name)?.[1]
  }

  /** Sets a contribution, or with `undefined` clears it. Returns whether anything changed. */
  set(name: string, value: number | undefined): boolean {
    if (this.get(name) === value) return false
    const entries = this.entries.filter((entry) => entry[0] !== name)
    if (value !== undefined) entries.push([name, value])
    this.entries = entries.sort((a, b) => (a[0] < b[0] ? -1 : 1))
    return true
  }
}
