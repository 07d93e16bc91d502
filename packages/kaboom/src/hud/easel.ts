import type { EngineInternals } from "../engine.ts"
import { remember } from "../remember.ts"
import { type Lettering, letter } from "./lettering.ts"
import { Mesh } from "./mesh.ts"
import type { Rgb } from "./triangles.ts"

/** Seconds after which labels are laid out afresh, so that the old values of a reading do not pile up. */
const LABELS_LAST = 10

const easels = new WeakMap<EngineInternals, Easel>()

/** What all the widgets of one game share from frame to frame. */
export class Easel {
  readonly mesh: Mesh
  readonly parseColor: (hex: string) => Rgb
  readonly #k: EngineInternals
  #fonts: ((font: string | undefined) => (text: string) => Lettering | undefined) | undefined
  #edition = 0
  #staleAt = 0

  /** Made at the first draw, so that a game with no widgets pays nothing. */
  static of(k: EngineInternals): Easel {
    const easel = easels.get(k) ?? new Easel(k)
    easels.set(k, easel)
    return easel
  }

  private constructor(k: EngineInternals) {
    this.#k = k
    this.mesh = new Mesh(k)
    this.parseColor = remember((hex) => k.rgb(hex) as Rgb)
  }

  /** Forgets the labels if they are old, and returns how often it has. */
  refresh(): number {
    const now = this.#k.time()
    if (now >= this.#staleAt) {
      this.#staleAt = now + LABELS_LAST
      this.#fonts = undefined
      this.#edition++
    }
    return this.#edition
  }

  letteringOf(text: string, font: string | undefined): Lettering | undefined {
    this.#fonts ??= letterings(this.#k)
    return this.#fonts(font)(text)
  }
}

function letterings(k: EngineInternals) {
  return remember((font: string | undefined) => remember((text: string) => letter(k, text, font)))
}
