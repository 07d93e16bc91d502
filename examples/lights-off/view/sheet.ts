import { lookUp } from "@wickwork/core"
import type { DrawUVQuadOpt } from "kaboom"
import type { Engine } from "../../shared/game.ts"
import { element } from "../../shared/ui/element.ts"
import atlas from "../assets/pictures/atlas.json"
import commonUrl from "../assets/pictures/common.webp?url"

interface Frame {
  readonly x: number
  readonly y: number
  readonly width: number
  readonly height: number
}

export type Look = Partial<DrawUVQuadOpt>

/** Pixels left off each edge of a frame, or filtering would draw a seam between tiles. */
const INSET = 0.4

/** Draws the named frames of one loaded picture. */
export class Sheet {
  readonly #k: Engine
  readonly #frames: Record<string, DrawUVQuadOpt> = {}

  constructor(k: Engine, name: keyof typeof atlas) {
    this.#k = k
    const sprite = k.getSprite(name)?.data
    const [whole] = sprite?.frames ?? []
    if (!sprite || !whole) throw new Error(`The picture "${name}" is not loaded`)
    const { tex } = sprite
    for (const [frame, { x, y, width, height }] of Object.entries<Frame>(atlas[name])) {
      const quad = k.quad(
        whole.x + (x + INSET) / tex.width,
        whole.y + (y + INSET) / tex.height,
        (width - 2 * INSET) / tex.width,
        (height - 2 * INSET) / tex.height,
      )
      this.#frames[frame] = { tex, quad, width, height }
    }
  }

  /** Unless `look` gives an anchor, `x` and `y` are the top left corner. */
  draw(frame: string, x: number, y: number, look?: Look): void {
    const { tex, quad, width, height } = lookUp("frame", this.#frames, frame)
    this.#k.drawUVQuad({ tex, quad, width, height, pos: this.#k.vec2(x, y), ...look } as DrawUVQuadOpt)
  }
}

/** A pickup's picture for a menu or the HUD. The style sheet sizes it to the text. */
export function icon(frame: "coin-0" | "battery" | "key", label = ""): HTMLElement {
  const { x, y, width, height } = atlas.common[frame]
  const canvas = element("canvas", { className: "icon", width, height, role: "img", ariaLabel: label })
  canvas.ariaHidden = `${!label}`
  const sheet = element("img", { src: commonUrl })
  sheet.onload = () => canvas.getContext("2d")?.drawImage(sheet, -x, -y)
  return canvas
}
