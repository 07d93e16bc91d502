import { lookUp } from "@wickwork/core"
import type { DrawUVQuadOpt, Quad, Texture } from "kaboom"
import type { Engine } from "../../shared/game.ts"
import { element } from "../../shared/ui/element.ts"
import { Sketch, upright } from "../../shared/view/sketch.ts"
import atlas from "../assets/pictures/atlas.json"
import commonUrl from "../assets/pictures/common.webp?url"

interface Frame {
  readonly x: number
  readonly y: number
  readonly width: number
  readonly height: number
}

export type Look = Partial<DrawUVQuadOpt>

/** How far a picture's middle is from each anchor, as shares of its width and height. */
const TO_MIDDLE = { topleft: { x: 0.5, y: 0.5 }, center: { x: 0, y: 0 }, bot: { x: 0, y: -0.5 } }

/** Pixels left off each edge of a frame, or filtering would draw a seam between tiles. */
const INSET = 0.4

/** Draws the named frames of one loaded picture. */
export class Sheet {
  readonly #k: Engine
  readonly #sketch: Sketch
  readonly #frames: Record<string, { tex: Texture; quad: Quad; width: number; height: number }> = {}

  constructor(k: Engine, name: keyof typeof atlas) {
    this.#k = k
    this.#sketch = Sketch.of(k)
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

  /** Adds a frame to the sketch, just as it is. That is much cheaper than `draw`, for the hundreds of a backdrop. */
  add(frame: string, x: number, y: number, anchor: keyof typeof TO_MIDDLE = "topleft"): void {
    const { tex, quad, width, height } = lookUp("frame", this.#frames, frame)
    const middle = TO_MIDDLE[anchor]
    this.#sketch.paint("#ffffff")
    this.#sketch.picture(tex, quad, upright(x + middle.x * width, y + middle.y * height, width, height))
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
