import { checkNumber } from "../check.ts"
import type { Saveable, SaveForm } from "../saving/save-form.ts"

const WORD = 0x1_0000_0000
const GOLDEN = 0x9e3779b9 | 0

type Weighted<Item> = readonly [item: Item, weight: number]

/**
 * Seeded random numbers (xoshiro128**): the same seed gives the same results on every JavaScript engine.
 * They are not fit for secrets.
 *
 * @example
 * ```ts
 * const random = new Random(42)
 * random.int(1, 20)
 * random.weighted([["sword", 1], ["coin", 9]])
 * ```
 */
export class Random implements Saveable {
  // Numbers from the start, or Chromium would allocate for each word that needs all 32 bits.
  #a = 0
  #b = 0
  #c = 0
  #d = 0

  /** With no seed, each generator is different. */
  constructor(seed: number | string = Math.random()) {
    const text = typeof seed === "string" ? seed : String(checkNumber("seed", seed))
    let a = GOLDEN
    let b = Math.imul(2, GOLDEN)
    let c = Math.imul(3, GOLDEN)
    let d = Math.imul(4, GOLDEN)
    // In one loop, so that the processor works on all four at once.
    for (let index = 0; index < text.length; index++) {
      const code = text.charCodeAt(index)
      a = mix(a ^ code)
      b = mix(b ^ code)
      c = mix(c ^ code)
      d = mix(d ^ code)
    }
    this.#a = a
    this.#b = b
    this.#c = c
    // The generator would stay at a state of all zeros.
    this.#d = d || 1
  }

  /** A number from 0 up to, but not including, 1. */
  next(): number {
    return (this.#nextWord() >>> 0) / WORD
  }

  /** A number from `min` up to, but not including, `max`. */
  range(min: number, max: number): number {
    checkNumber("max", max, checkNumber("min", min))
    return min + this.next() * (max - min)
  }

  /** A whole number from `min` to `max`, both included, each as likely as any other. */
  int(min: number, max: number): number {
    if (!Number.isSafeInteger(min) || !Number.isSafeInteger(max)) {
      throw new RangeError(`int() takes whole numbers, got ${min} and ${max}`)
    }
    return min + this.#below(checkNumber("max", max, min, min + WORD - 1) - min + 1)
  }

  /** True with the given probability. 0 or less is never, and 1 or more is always. */
  chance(probability: number): boolean {
    return checkNumber("probability", probability) > this.next()
  }

  /** One of the items, each as likely as any other. */
  pick<Item>(items: readonly Item[]): Item {
    if (items.length === 0) throw new RangeError("pick() needs at least one item, got an empty list")
    return items[this.#below(items.length)] as Item
  }

  /** One of the items, each as likely as its share of the weights. A weight of 0 is never picked. */
  weighted<const Item>(items: readonly (readonly [item: Item, weight: number])[]): Item {
    let total = 0
    for (let index = 0; index < items.length; index++) {
      const weight = (items[index] as Weighted<Item>)[1]
      // Called only to throw, since a call for each weight would take as long as the rest.
      if (!(Number.isFinite(weight) && weight >= 0)) checkNumber("weight", weight, 0)
      total += weight
    }
    if (!(total > 0 && total < Infinity)) {
      throw new RangeError(`The weights must add up to a finite number above 0, got ${total}`)
    }
    const draw = this.next() * total
    let reached = 0
    for (let index = 0; ; index++) {
      const entry = items[index] as Weighted<Item>
      reached += entry[1]
      if (draw < reached || reached === total) return entry[0]
    }
  }

  /** A copy of the items in random order. */
  shuffle<Item>(items: Iterable<Item>): Item[] {
    const shuffled = [...items]
    for (let index = shuffled.length - 1; index > 0; index--) {
      const other = this.#below(index + 1)
      const item = shuffled[index] as Item
      shuffled[index] = shuffled[other] as Item
      shuffled[other] = item
    }
    return shuffled
  }

  /** A new generator, seeded from this one. From then on, drawing from either leaves the other alone. */
  fork(): Random {
    return new Random(`${this.next()},${this.next()},${this.next()},${this.next()}`)
  }

  /** Describes this generator to `save` and `load`. */
  saveForm(): SaveForm {
    const state = { a: this.#a, b: this.#b, c: this.#c, d: this.#d }
    return {
      kind: "Random",
      state,
      accepts: ({ a, b, c, d }) => (a | b | c | d) !== 0,
      restore: (saved) => {
        this.#a = saved.a
        this.#b = saved.b
        this.#c = saved.c
        this.#d = saved.d
      },
    } satisfies SaveForm<typeof state>
  }

  /** Signed, so that V8 can return it without allocating. */
  #nextWord(): number {
    const a = this.#a
    const b = this.#b
    const c = this.#c ^ a
    const d = this.#d ^ b
    this.#a = a ^ d
    this.#b = b ^ c
    this.#c = c ^ (b << 9)
    this.#d = rotate(d, 11)
    return Math.imul(rotate(Math.imul(b, 5), 7), 9)
  }

  /** A whole number under `count`. */
  #below(count: number): number {
    for (;;) {
      const draw = this.#nextWord() >>> 0
      // As exact as `%`, which is several times slower past 31 bits.
      const multiple = Math.floor(draw / count) * count
      // Draws past the last whole multiple of `count` would favour the low results.
      if (multiple + count <= WORD) return draw - multiple
    }
  }
}

function rotate(word: number, bits: number): number {
  return (word << bits) | (word >>> (32 - bits))
}

/** Scatters the bits of a word, so that seeds that are nearly alike, such as 1 and 2, give unrelated states. */
function mix(word: number): number {
  const once = Math.imul(word ^ (word >>> 16), 0x21f0aaad)
  const twice = Math.imul(once ^ (once >>> 15), 0x735a2d97)
  return twice ^ (twice >>> 15)
}
