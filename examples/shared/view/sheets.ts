import type { Point } from "@wickwork/kaboom"
import type { Asset, SpriteData } from "kaboom"
import type { Engine } from "../game.ts"
import { element } from "../ui/element.ts"
import { colorOf } from "./colors.ts"

/** A place on a sheet. The anchor is in pixels from the frame's top left corner. */
export interface Frame extends Point {
  readonly width: number
  readonly height: number
  readonly anchorX: number
  readonly anchorY: number
}

interface SheetIndex {
  readonly width: number
  readonly height: number
  readonly animations: Readonly<Record<string, { frames: number; fps: number; loop: boolean }>>
  readonly frames: Readonly<Record<string, Frame>>
}

/** What a game's baked `atlas.json` holds. */
export interface AtlasIndex {
  /** What to draw for each eighth of a turn, clockwise from the screen's right. */
  readonly facings: readonly { drawn: string; flip: boolean }[]
  readonly sheets: Readonly<Record<string, SheetIndex>>
}

/** One frame of one sheet. */
export interface Picture {
  readonly sheet: string
  readonly frame: string
  readonly flip?: boolean
}

export interface PictureStyle {
  scale?: number
  /** Radians, clockwise. */
  angle?: number
  /** Multiplies its height after it is turned, to lay it on sloping ground. */
  squash?: number
  color?: string
  opacity?: number
  /** Fills its outline with `color`, for a flash or an afterimage. */
  solid?: boolean
  /** Whether it ignores the camera. */
  fixed?: boolean
}

const SOLID = `vec4 frag(vec2 pos, vec2 uv, vec4 color, sampler2D tex) {
  return vec4(color.rgb, color.a * texture2D(tex, uv).a);
}`

/** Loads a game's baked sheets one at a time, picks frames of their animations, and draws them by their anchors. */
export class Sheets {
  readonly #k: Engine
  readonly #index: AtlasIndex
  readonly #urls: ReadonlyMap<string, string>
  readonly #loaded = new Map<string, { asset: Asset<SpriteData>; numbers: Map<string, number> }>()

  /** `urls` has the address of each sheet, under its name. */
  constructor(k: Engine, index: AtlasIndex, urls: ReadonlyMap<string, string>) {
    this.#k = k
    this.#index = index
    this.#urls = urls
    k.loadShader("solid", undefined, SOLID)
  }

  /** Starts a sheet loading, unless it has been asked for before. */
  load(sheet: string): Asset<SpriteData> {
    const known = this.#loaded.get(sheet)
    if (known) return known.asset
    const { width, height, frames } = this.#sheet(sheet)
    const quads = Object.values(frames).map((frame) =>
      this.#k.quad(frame.x / width, frame.y / height, frame.width / width, frame.height / height),
    )
    const asset = this.#k.loadSprite(sheet, this.#urls.get(sheet) ?? sheet, { frames: quads })
    this.#loaded.set(sheet, { asset, numbers: new Map(Object.keys(frames).map((name, at) => [name, at])) })
    return asset
  }

  frameOf({ sheet, frame }: Picture): Frame {
    const found = this.#sheet(sheet).frames[frame]
    if (!found) throw new RangeError(`The sheet "${sheet}" has no frame called "${frame}"`)
    return found
  }

  /** An animation `seconds` after it began. One that does not loop holds its last frame, unless `loop` is set. */
  animate(sheet: string, animation: string, seconds: number, loop?: boolean): Picture {
    return { sheet, frame: `${animation}-${this.#step(sheet, animation, seconds, loop)}` }
  }

  /** The same for a character, who faces `heading` radians clockwise from the screen's right. */
  pose(sheet: string, action: string, heading: number, seconds: number, loop?: boolean): Picture {
    const { facings } = this.#index
    const turn = Math.round((heading / (2 * Math.PI)) * facings.length) % facings.length
    const { drawn, flip } = facings.at(turn) as AtlasIndex["facings"][number]
    return { sheet, frame: `${action}-${drawn}-${this.#step(sheet, action, seconds, loop)}`, flip }
  }

  /** Draws a picture with its anchor at a point. Call it from an object with no position of its own. */
  draw(picture: Picture, at: Point, style: PictureStyle = {}): void {
    const k = this.#k
    const { scale = 1, angle = 0, squash = 1, color = "#ffffff", opacity = 1, solid, fixed = false } = style
    if (scale <= 0 || opacity <= 0) return
    const { width, height, anchorX, anchorY } = this.frameOf(picture)
    const { sprite, frame } = this.icon(picture)
    const isTurned = angle !== 0 || squash !== 1
    const corner = k.vec2(scale * (picture.flip ? anchorX - width : -anchorX), scale * -anchorY)
    if (isTurned) {
      // Kaboom turns after it scales, in whichever order they are pushed, so this gives it the whole matrix.
      const [cos, sin] = [Math.cos(angle), Math.sin(angle)]
      const across = [cos, sin * squash, 0, 0]
      const down = [-sin, cos * squash, 0, 0]
      k.pushTransform()
      k.pushMatrix(new k.Mat4([...across, ...down, 0, 0, 1, 0, at.x, at.y, 0, 1]))
    }
    k.drawUVQuad({
      tex: sprite.tex,
      quad: sprite.frames[frame],
      pos: isTurned ? corner : corner.add(at.x, at.y),
      width: width * scale,
      height: height * scale,
      flipX: picture.flip,
      color: colorOf(k, color),
      opacity: Math.min(1, opacity),
      shader: solid ? "solid" : undefined,
      fixed,
    })
    if (isTurned) k.popTransform()
  }

  /** A picture in the form that the engine and the HUD's widgets take. */
  icon(picture: Picture): { sprite: SpriteData; frame: number } {
    const loaded = this.#loaded.get(picture.sheet)
    if (!loaded?.asset.data) throw new Error(`The sheet "${picture.sheet}" has not loaded`)
    this.frameOf(picture)
    return { sprite: loaded.asset.data, frame: loaded.numbers.get(picture.frame) as number }
  }

  /** A square picture for a menu, one em wide and in the colour of the text. */
  glyph(picture: Picture): HTMLElement {
    const { x, y, width: side } = this.frameOf(picture)
    const { width, height } = this.#sheet(picture.sheet)
    const place = `${-x / side}em ${-y / side}em / ${width / side}em ${height / side}em`
    const glyph = element("i", { className: "glyph", ariaHidden: "true" })
    glyph.style.cssText =
      "display: inline-block; flex: none; width: 1em; height: 1em; background: currentColor"
    glyph.style.mask = `url("${this.#urls.get(picture.sheet)}") ${place}`
    return glyph
  }

  #sheet(name: string): SheetIndex {
    const sheet = this.#index.sheets[name]
    if (!sheet) throw new RangeError(`There is no sheet called "${name}"`)
    return sheet
  }

  #step(sheet: string, name: string, seconds: number, loop?: boolean): number {
    const animation = this.#sheet(sheet).animations[name]
    if (!animation) throw new RangeError(`The sheet "${sheet}" has no animation called "${name}"`)
    const step = Math.floor(Math.max(0, seconds) * animation.fps)
    return (loop ?? animation.loop) ? step % animation.frames : Math.min(step, animation.frames - 1)
  }
}
