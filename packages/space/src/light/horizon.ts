/** How many directions keep a piece from which to search. */
const BOOKMARKS = 256
const FEW_PIECES = 128

/** A class of its own, since an object literal shares its layout with others that may not hold fractions. */
class Stretch {
  from = Number.NaN
  to = Number.NaN
  base = Number.NaN
  tilt = Number.NaN
}

/** A stretch of the horizon that lies along one wall. It ends where the next one starts. */
export class Piece {
  // NaN marks them as holding fractions.
  start = Number.NaN
  base = Number.NaN
  tilt = Number.NaN
  previous: Piece = this
  next: Piece = this
  /** Its place in the pool. */
  index = 0

  nearness(slope: number): number {
    return this.base + this.tilt * slope
  }

  /** Whether all of it is at least that near. */
  isWithin(nearness: number): boolean {
    return this.nearness(this.start) >= nearness && this.nearness(this.next.start) >= nearness
  }
}

/**
 * The nearest wall in each direction of a quarter turn.
 *
 * A direction is a slope, `aside / ahead`, from -1 to 1. Along any straight wall, nearness (`1 / ahead`) is
 * `base + tilt * slope`: a straight line. So what is seen is the upper outline of a set of lines, and walls
 * that cross or overlap need no special care.
 */
export class Horizon {
  readonly first = new Piece()
  /** Follows the last piece, and only marks where that ends. */
  readonly end = new Piece()
  /** The wall for `add`. Fields, because passing a fraction to a function allocates. */
  readonly wall = new Stretch()
  #used = 1
  /** Walls come roughly in order, so a search starts where the last one did. */
  #recent = this.first
  readonly #pool = [this.first]
  /** A piece near each direction. One that is out of date only makes for a longer search. */
  readonly #bookmarks = new Int32Array(BOOKMARKS)

  /** Makes `wall`, which faces the eye, all that there is. */
  reset(): void {
    const { first, end, wall } = this
    first.start = wall.from
    first.base = wall.base
    first.tilt = 0
    first.next = end
    end.start = wall.to
    end.previous = first
    this.#used = 1
    this.#recent = first
  }

  /** Adds `wall`, between its two slopes, wherever it is nearer than what is there. */
  add(): void {
    const { base, tilt } = this.wall
    const from = Math.max(this.wall.from, this.first.start)
    const to = Math.min(this.wall.to, this.end.start)
    if (!(from < to)) return
    let piece = this.#recent
    // A long horizon is too slow to search from end to end in each strip.
    const direction = this.#used > FEW_PIECES ? ((from + 1) * (BOOKMARKS / 2)) & (BOOKMARKS - 1) : 0
    const bookmark = this.#bookmarks[direction] as number
    if (direction > 0 && bookmark < this.#used) {
      const marked = this.#pool[bookmark] as Piece
      if (Math.abs(marked.start - from) < Math.abs(piece.start - from)) piece = marked
    }
    while (piece.start > from) piece = piece.previous
    while (piece.next.start <= from) piece = piece.next
    this.#bookmarks[direction] = piece.index
    // This piece may be joined to the one before it, which stays.
    this.#recent = piece.previous

    for (let next = piece.next; piece.start < to; piece = next, next = piece.next) {
      // Quicker than `Math.max` and `Math.min`, which must look out for NaN and -0.
      let low = from
      let high = to
      if (piece.start > from) low = piece.start
      if (next.start < to) high = next.start
      const leadLow = base + tilt * low - piece.nearness(low)
      const leadHigh = base + tilt * high - piece.nearness(high)
      if (leadLow <= 0 && leadHigh <= 0) continue
      if (leadLow < 0 || leadHigh < 0) {
        const crossing = Math.min(high, low + (high - low) * (leadLow / (leadLow - leadHigh)))
        if (leadLow < 0) low = crossing
        else high = crossing
        if (low >= high) continue
      }
      if (high < next.start) this.#split(piece).start = high
      if (low > piece.start) {
        piece = this.#split(piece)
        piece.start = low
      }
      piece.base = base
      piece.tilt = tilt
      this.#joinToPrevious(piece)
    }
  }

  /** Puts a copy of a piece after it. */
  #split(piece: Piece): Piece {
    if (this.#used === this.#pool.length) this.#pool.push(new Piece())
    const copy = this.#pool[this.#used] as Piece
    copy.index = this.#used++
    copy.base = piece.base
    copy.tilt = piece.tilt
    copy.previous = piece
    copy.next = piece.next
    piece.next.previous = copy
    piece.next = copy
    return copy
  }

  #joinToPrevious(piece: Piece): void {
    const { previous, next } = piece
    if (previous === piece || previous.base !== piece.base || previous.tilt !== piece.tilt) return
    previous.next = next
    next.previous = previous
    // A search from a bookmark on this piece walks back into the list.
    piece.start = Infinity
  }
}
