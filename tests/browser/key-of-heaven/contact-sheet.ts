// Runs in the page, whose canvas can write WebP and has the game's font.

export interface Shot {
  label: string
  /** As a data URL. */
  picture: string
}

export interface Layout {
  columns: number
  /** Of each cell, in pixels. */
  width: number
  height: number
}

const MOST_BYTES = 300_000
const LABEL = 26
const GAP = 4

/** Lays shots out with their labels, at the best quality that fits, and gives the WebP file in base 64. */
export async function contactSheet(
  shots: readonly Shot[],
  { columns, width, height }: Layout,
): Promise<string> {
  const canvas = Object.assign(document.createElement("canvas"), {
    width: columns * (width + GAP) - GAP,
    height: Math.ceil(shots.length / columns) * (height + LABEL),
  })
  const pen = canvas.getContext("2d") as CanvasRenderingContext2D
  const font = "700 17px Cinzel"
  await document.fonts.load(font)
  pen.fillStyle = "#0e0912"
  pen.fillRect(0, 0, canvas.width, canvas.height)
  Object.assign(pen, { font, fillStyle: "#f2c45c", imageSmoothingQuality: "high" })
  for (const [index, { label, picture }] of shots.entries()) {
    const image = Object.assign(new Image(), { src: picture })
    await image.decode()
    const [x, y] = [(index % columns) * (width + GAP), Math.floor(index / columns) * (height + LABEL)]
    pen.drawImage(image, x, y, width, height)
    pen.fillText(label, x + 6, y + height + 18, width - 12)
  }
  for (let quality = 80; quality > 0; quality -= 4) {
    const file = canvas.toDataURL("image/webp", quality / 100).split(",")[1] as string
    if (file.length * 0.75 <= MOST_BYTES) return file
  }
  throw new RangeError("The sheet is too large at any quality")
}
