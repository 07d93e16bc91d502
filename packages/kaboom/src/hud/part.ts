import type { Texture } from "../batch/instances.ts"
import type { Mesh } from "./mesh.ts"
import { type Rgb, Triangles } from "./triangles.ts"

/** A piece of a widget's picture, kept from frame to frame with all that it was drawn from. */
export class Part {
  /** A new one starts wherever the texture changes. */
  readonly #layers: Triangles[] = []
  /** The layer being added to. Later ones are left from an earlier drawing, to be used again. */
  #top = -1
  #first: unknown
  #second: unknown
  #third: unknown
  #fourth: unknown
  /** The engine's colours that it used, and what they were, since a game may change one in place. */
  #colors: [live: Rgb, used: Rgb][] | undefined
  #isGood = false

  /** Whether it can stand for a drawing from these facts. */
  shows(first: unknown, second: unknown, third: unknown, fourth: unknown): boolean {
    return (
      this.#isGood &&
      first === this.#first &&
      second === this.#second &&
      third === this.#third &&
      fourth === this.#fourth &&
      !this.#colors?.some(hasChanged)
    )
  }

  /** Empties it, for a drawing from these facts. */
  restart(first: unknown, second: unknown, third: unknown, fourth: unknown): void {
    this.#first = first
    this.#second = second
    this.#third = third
    this.#fourth = fourth
    this.#colors = undefined
    this.#isGood = true
    this.#top = -1
  }

  /** Has it drawn afresh the next time. */
  expire(): void {
    this.#isGood = false
  }

  watch(color: Rgb): void {
    this.#colors ??= []
    this.#colors.push([color, { r: color.r, g: color.g, b: color.b }])
  }

  /** Where the next shape goes, or the next quads of `texture`. */
  trianglesFor(texture?: Texture): Triangles {
    const top = this.#top < 0 ? undefined : this.#layers[this.#top]
    if (top?.accepts(texture)) return top
    this.#top++
    const next = this.#layers[this.#top] ?? new Triangles()
    this.#layers[this.#top] = next
    next.clear()
    return next
  }

  addTo(mesh: Mesh): void {
    for (let at = 0; at <= this.#top; at++) mesh.add(this.#layers[at] as Triangles)
  }
}

function hasChanged({ 0: live, 1: used }: [Rgb, Rgb]): boolean {
  return live.r !== used.r || live.g !== used.g || live.b !== used.b
}
