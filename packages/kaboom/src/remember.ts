/** Several screens' worth of labels. */
const MOST_KEPT = 500

/**
 * Keeps the answers of a dear function, but not `undefined`. It forgets them all when there are too many, as
 * there soon are for a reading that keeps changing.
 */
export function remember<Key, Answer>(work: (key: Key) => Answer): (key: Key) => Answer {
  const kept = new Map<Key, Answer>()
  return (key) => {
    const known = kept.get(key)
    if (known !== undefined) return known
    const answer = work(key)
    if (kept.size >= MOST_KEPT) kept.clear()
    kept.set(key, answer)
    return answer
  }
}
