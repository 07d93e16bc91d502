import type { EngineInternals } from "../engine.ts"
import { remember } from "../remember.ts"
import { type Lettering, letter } from "./lettering.ts"
import { Mesh, type Rgb } from "./mesh.ts"
import type { Paint } from "./style.ts"

/** Seconds after which labels are laid out afresh, so that the old values of a reading do not pile up. */
const LABELS_LAST = 10

const easels = new WeakMap<EngineInternals, Easel>()

/** What all the widgets of one game share from frame to frame. */
export class Easel {
  readonly mesh: Mesh
  readonly #parse: (hex: string) => Rgb
  #fonts: ((font: string | undefined) => (text: string) => Lettering | undefined) | undefined
  #staleAt = 0

  /** Made at the first draw, so that a game with no widgets pays nothing. */
  static of(k: EngineInternals): Easel {
    const easel = easels.get(k) ?? new Easel(k)
    easels.set(k, easel)
    if (k.time() >= easel.#staleAt) {
      easel.#staleAt = k.time() + LABELS_LAST
      easel.#fonts = remember((font) => remember((text) => letter(k, text, font)))
    }
    return easel
  }

  private constructor(k: EngineInternals) {
    this.mesh = new Mesh(k)
    this.#parse = remember((hex) => k.rgb(hex) as Rgb)
  }

  colorOf(paint: Paint): Rgb {
    return typeof paint === "string" ? this.#parse(paint) : (paint as Rgb)
  }

  letteringOf(text: string, font: string | undefined): Lettering | undefined {
    return text ? this.#fonts?.(font)(text) : undefined
  }
}
