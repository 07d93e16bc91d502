type Entry = [name: string, value: number]

/**
 * Named contributions to one number, such as drains or time scales. They are kept in name order,
 * so that the total depends on what is set and never on what was set before.
 *
 * @internal
 */
export type NamedNumbers = readonly Entry[]

/** @internal The entry of that name, if it is set. */
export function findNamed(entries: NamedNumbers, name: string): Entry | undefined {
  // By index, since `for...of` allocates until V8's last compiler has been over it.
  for (let index = 0; index < entries.length; index++) {
    if ((entries[index] as Entry)[0] === name) return entries[index]
  }
}

/** @internal Sets a contribution, or with no value clears it. The list is a new one only if a name came or went. */
export function setNamed(entries: NamedNumbers, name: string, value?: number): NamedNumbers {
  const entry = findNamed(entries, name)
  if (value === undefined) return entry ? without(entries, entry) : entries
  if (!entry) return [...entries, [name, value] as Entry].sort((a, b) => (a[0] < b[0] ? -1 : 1))
  entry[1] = value
  return entries
}

// Apart from `setNamed`, which would otherwise allocate this closure's variables at every call.
function without(entries: NamedNumbers, entry: Entry): NamedNumbers {
  return entries.filter((other) => other !== entry)
}
