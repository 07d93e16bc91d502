/** Each piece is three numbers: the slope at which it starts, then the `base` and `tilt` of its line. */
const STRIDE = 3

/**
 * The nearest wall in each direction of a quarter turn.
 *
 * A direction is a slope, `aside / ahead`, from -1 to 1. Along any straight wall, nearness (`1 / ahead`) is
 * `base + tilt * slope`: a straight line. So what is seen is the upper outline of a set of lines, and walls
 * that cross or overlap need no special care.
 */
export class Horizon {
  count = 0
  #pieces = new Float64Array(64 * STRIDE)
  #fresh = new Float64Array(64 * STRIDE)
  #freshEnd = 0

  reset(from: number, to: number, nearness: number): void {
    this.count = 1
    this.#pieces[0] = from
    this.#pieces[1] = nearness
    this.#pieces[2] = 0
    this.#pieces[STRIDE] = to
  }

  /** Where a piece starts, which is where the one before it ends. */
  start(piece: number): number {
    return this.#pieces[piece * STRIDE] as number
  }

  nearness(piece: number, slope: number): number {
    return (this.#pieces[piece * STRIDE + 1] as number) + (this.#pieces[piece * STRIDE + 2] as number) * slope
  }

  /** Adds a wall that spans two slopes, wherever it is nearer than what is there. */
  add(fromSlope: number, toSlope: number, base: number, tilt: number): void {
    const from = Math.max(fromSlope, this.start(0))
    const to = Math.min(toSlope, this.start(this.count))
    if (from >= to) return
    let first = this.#pieceAt(from)
    while (!this.#improves(first, from, to, base, tilt)) if (this.start(++first) >= to) return

    this.#makeRoom()
    const pieces = this.#pieces
    this.#freshEnd = 0
    // The neighbours are rewritten too, so that pieces of one line join up.
    const begin = Math.max(0, first - 1)
    let piece = begin
    for (; piece < this.count && this.start(piece) <= to; piece++) {
      const start = this.start(piece)
      const end = this.start(piece + 1)
      const oldBase = pieces[piece * STRIDE + 1] as number
      const oldTilt = pieces[piece * STRIDE + 2] as number
      let low = Math.max(from, start)
      let high = Math.min(to, end)
      const leadLow = base + tilt * low - (oldBase + oldTilt * low)
      const leadHigh = base + tilt * high - (oldBase + oldTilt * high)
      if (low >= high || (leadLow <= 0 && leadHigh <= 0)) {
        this.#write(start, end, oldBase, oldTilt)
        continue
      }
      const crossing = Math.min(high, low + (high - low) * (leadLow / (leadLow - leadHigh)))
      if (leadLow < 0) low = crossing
      else if (leadHigh < 0) high = crossing
      this.#write(start, low, oldBase, oldTilt)
      this.#write(low, high, base, tilt)
      this.#write(high, end, oldBase, oldTilt)
    }
    this.#replace(begin, piece)
  }

  #improves(piece: number, from: number, to: number, base: number, tilt: number): boolean {
    const low = Math.max(from, this.start(piece))
    const high = Math.min(to, this.start(piece + 1))
    return base + tilt * low > this.nearness(piece, low) || base + tilt * high > this.nearness(piece, high)
  }

  #pieceAt(slope: number): number {
    let low = 0
    let high = this.count - 1
    while (low < high) {
      const middle = (low + high + 1) >> 1
      if (this.start(middle) <= slope) low = middle
      else high = middle - 1
    }
    return low
  }

  #write(start: number, end: number, base: number, tilt: number): void {
    const fresh = this.#fresh
    const at = this.#freshEnd
    if (start >= end || (at > 0 && fresh[at - 2] === base && fresh[at - 1] === tilt)) return
    fresh[at] = start
    fresh[at + 1] = base
    fresh[at + 2] = tilt
    this.#freshEnd += STRIDE
  }

  #replace(begin: number, end: number): void {
    const pieces = this.#pieces
    const at = begin * STRIDE
    const growth = this.#freshEnd / STRIDE - (end - begin)
    if (growth !== 0) pieces.copyWithin(at + this.#freshEnd, end * STRIDE, this.count * STRIDE + 1)
    for (let index = 0; index < this.#freshEnd; index++) pieces[at + index] = this.#fresh[index] as number
    this.count += growth
  }

  /** One wall can at most cut each piece in three. */
  #makeRoom(): void {
    const needed = (this.count * 3 + 1) * STRIDE
    if (needed <= this.#pieces.length) return
    const pieces = new Float64Array(needed * 2)
    pieces.set(this.#pieces)
    this.#pieces = pieces
    this.#fresh = new Float64Array(needed * 2)
  }
}
