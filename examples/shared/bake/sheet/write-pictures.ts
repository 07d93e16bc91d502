import { existsSync } from "node:fs"
import { mkdir, readFile, writeFile } from "node:fs/promises"
import type { Canvas } from "@napi-rs/canvas"
import { type Atlas, type Cutout, packAtlas, type Rect } from "../picture/index.ts"
import { type Animation, FACINGS } from "../rig/index.ts"
import type { Sprites } from "./drawing.ts"

/** At 100 the encoder is lossless, which tiles need if they are to meet without a seam. */
export const LOSSLESS = 100
export const LOSSY = 90
const EDGE_LEVELS = 4

/** A place on a sheet. The anchor is in pixels from the frame's top left corner. */
export interface AnchoredFrame extends Rect {
  readonly anchorX: number
  readonly anchorY: number
}

export interface SheetIndex {
  readonly width: number
  readonly height: number
  readonly animations: Readonly<Record<string, Animation>>
  readonly frames: Readonly<Record<string, AnchoredFrame>>
}

/** The format of `atlas.json`. */
export interface PictureIndex {
  /** For a heading on the ground, in eighths of a turn clockwise from the screen's right. */
  readonly facings: typeof FACINGS
  readonly sheets: Record<string, SheetIndex>
}

export interface Sheet {
  /** A sprite that is given under several names is stored once. */
  readonly draw: () => Sprites
  readonly quality: number
  readonly animations?: SheetIndex["animations"]
  /** Lays the sprites out. They are packed tightly unless this is given. */
  readonly pack?: (sprites: Readonly<Record<string, Canvas>>) => Atlas
}

export interface Album {
  readonly sheets: Readonly<Record<string, Sheet>>
  /** Whole pictures, which the index leaves out. */
  readonly pictures: Readonly<Record<string, () => Canvas>>
  readonly pictureQuality?: number
}

/** WebP keeps opacity without loss, so an edge with fewer levels makes a much smaller file. */
export function withPlainEdges(sprite: Cutout): Cutout {
  const pen = sprite.canvas.getContext("2d")
  const image = pen.getImageData(0, 0, sprite.canvas.width, sprite.canvas.height)
  const step = 255 / EDGE_LEVELS
  image.data.set(
    image.data.map((value, index) => (index % 4 === 3 ? Math.round(value / step) * step : value)),
  )
  pen.putImageData(image, 0, 0)
  return sprite
}

export function mapValues<From, To>(
  record: Readonly<Record<string, From>>,
  change: (value: From, key: string) => To,
) {
  return Object.fromEntries(Object.entries(record).map(([key, value]) => [key, change(value, key)]))
}

async function write(folder: URL, name: string, canvas: Canvas, quality: number): Promise<void> {
  await writeFile(new URL(`${name}.webp`, folder), await canvas.encode("webp", quality))
}

async function writeSheet(folder: URL, name: string, sheet: Sheet): Promise<SheetIndex> {
  const { draw, quality, animations = {}, pack = packAtlas } = sheet
  const sprites = draw()
  const storedAs = new Map(Object.entries(sprites).map(([frame, sprite]) => [sprite, frame]))
  const { canvas, frames } = pack(
    Object.fromEntries([...storedAs].map(([sprite, frame]) => [frame, sprite.canvas])),
  )
  await write(folder, name, canvas, quality)
  const anchored = mapValues(sprites, (sprite) => ({
    ...(frames[storedAs.get(sprite) as string] as Rect),
    anchorX: sprite.anchor[0],
    anchorY: sprite.anchor[1],
  }))
  return { width: canvas.width, height: canvas.height, animations, frames: anchored }
}

/** Writes `<name>.webp` for each sheet and picture whose name contains `filter`, and `atlas.json`. */
export async function writePictures(folder: URL, album: Album, filter = ""): Promise<void> {
  const { sheets, pictures, pictureQuality = LOSSY } = album
  const names = Object.keys({ ...sheets, ...pictures })
  if (!names.some((name) => name.includes(filter)))
    throw new Error(`No picture is called "${filter}". Known: ${names.join(", ")}`)

  await mkdir(folder, { recursive: true })
  const file = new URL("atlas.json", folder)
  const kept = filter && existsSync(file) ? JSON.parse(await readFile(file, "utf8")).sheets : {}
  const index: PictureIndex = { facings: FACINGS, sheets: kept }
  for (const [name, sheet] of Object.entries(sheets)) {
    if (name.includes(filter)) index.sheets[name] = await writeSheet(folder, name, sheet)
  }
  // One line to a frame keeps the file small and its changes readable.
  const text = JSON.stringify(index, null, 1).replace(/\{[^{}]*\}/g, (leaf) => leaf.replace(/\s/g, ""))
  await writeFile(file, `${text}\n`)
  for (const [name, draw] of Object.entries(pictures)) {
    if (name.includes(filter)) await write(folder, name, draw(), pictureQuality)
  }
}
