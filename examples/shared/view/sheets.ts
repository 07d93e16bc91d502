import type { Point } from "@wickwork/kaboom"
import type { Asset, Quad, SpriteData } from "kaboom"
import type { Engine } from "../game.ts"
import { element } from "../ui/element.ts"
import { Sketch } from "./sketch.ts"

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

interface Loaded {
  asset: Asset<SpriteData>
  /** Each frame by name, with its number in the sprite. */
  frames: Map<string, { frame: Frame; number: number }>
}

/** Loads a game's baked sheets one at a time, picks frames of their animations, and draws them by their anchors. */
export class Sheets {
  readonly #k: Engine
  readonly #sketch: Sketch
  readonly #index: AtlasIndex
  readonly #urls: ReadonlyMap<string, string>
  readonly #loaded = new Map<string, Loaded>()

  /** `urls` has the address of each sheet, under its name. */
  constructor(k: Engine, index: AtlasIndex, urls: ReadonlyMap<string, string>) {
    this.#k = k
    this.#sketch = Sketch.of(k)
    this.#index = index
    this.#urls = urls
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
    const numbered = Object.entries(frames).map(([name, frame], number) => [name, { frame, number }] as const)
    this.#loaded.set(sheet, { asset, frames: new Map(numbered) })
    return asset
  }

  frameOf({ sheet, frame }: Picture): Frame {
    return this.#sheet(sheet).frames[frame] ?? noSuchFrame({ sheet, frame })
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

  /** Adds a picture to the sketch, with its anchor at a point. */
  draw(picture: Picture, at: Point, style: PictureStyle = {}): void {
    const { scale = 1, angle = 0, squash = 1, color = "#ffffff", opacity = 1, solid, fixed } = style
    if (scale <= 0 || opacity <= 0) return
    const { sprite, frame, number } = this.#find(picture)
    const left = picture.flip ? frame.anchorX - frame.width : -frame.anchorX
    const top = -frame.anchorY
    const cos = scale * Math.cos(angle)
    const sin = scale * Math.sin(angle)
    const placing = {
      x: at.x + left * cos - top * sin,
      y: at.y + (left * sin + top * cos) * squash,
      acrossX: frame.width * cos,
      acrossY: frame.width * sin * squash,
      downX: -frame.height * sin,
      downY: frame.height * cos * squash,
    }
    this.#sketch.paint(color, Math.min(1, opacity), solid)
    this.#sketch.picture(sprite.tex, sprite.frames[number] as Quad, placing, picture.flip, fixed)
  }

  /** A picture in the form that the engine and the HUD's widgets take. */
  icon(picture: Picture): { sprite: SpriteData; frame: number } {
    const { sprite, number } = this.#find(picture)
    return { sprite, frame: number }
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

  #find(picture: Picture): { sprite: SpriteData; frame: Frame; number: number } {
    const loaded = this.#loaded.get(picture.sheet)
    if (!loaded?.asset.data) throw new Error(`The sheet "${picture.sheet}" has not loaded`)
    const { frame, number } = loaded.frames.get(picture.frame) ?? noSuchFrame(picture)
    return { sprite: loaded.asset.data, frame, number }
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

function noSuchFrame({ sheet, frame }: Picture): never {
  throw new RangeError(`The sheet "${sheet}" has no frame called "${frame}"`)
}
