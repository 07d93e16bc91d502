/** Remembers each result, so that a slow sculpture is made on first use and never on import. */
export function once<Result, Key = void>(make: (key: Key) => Result): (key: Key) => Result {
  const made = new Map<Key, Result>()
  return (key) => {
    if (!made.has(key)) made.set(key, make(key))
    return made.get(key) as Result
  }
}
