import type { Context } from "./engines.ts"

/** Past any texture coordinate that the engines use. */
const FIRST_MARK = 1000
/** A corner has eight numbers, and this one is across the texture. */
const [STRIDE, ACROSS] = [8, 2]

/** Calls `action` with the corners of each draw that a widget makes. They hold only until it returns. */
export function watchCorners(k: Pick<Context, "canvas">, action: (corners: Float32Array) => void): void {
  let uploaded: Float32Array = new Float32Array(0)
  Object.assign(k.canvas.getContext("webgl") as object, {
    bufferData: (_target: number, numbers: Float32Array) => (uploaded = numbers),
    drawArrays: (_mode: number, _first: number, count: number) =>
      action(uploaded.subarray(0, count * STRIDE)),
  })
}

/**
 * Returns a function that runs `frame`, and lists each piece of text sent to WebGL in it, without the copies
 * that make an outline. It knows a piece by a mark that it puts in place of its letters' texture coordinates.
 */
export function watchText(k: Pick<Context, "formatText" | "canvas">, frame: () => void): () => string[] {
  const { formatText } = k
  const texts: string[] = []
  k.formatText = (options) => {
    const layout = formatText(options)
    const mark = FIRST_MARK + texts.push(layout.chars.map(({ ch }) => ch).join("")) - 1
    for (const { quad } of layout.chars) Object.assign(quad, { x: mark, w: 0 })
    return layout
  }

  let written: string[] = []
  const read = (corners: unknown): void => {
    if (!(corners instanceof Float32Array)) return
    for (let at = ACROSS; at < corners.length; at += STRIDE) {
      const text = texts[Math.round(corners[at] as number) - FIRST_MARK]
      if (text && text !== written.at(-1)) written.push(text)
    }
  }
  watchCorners(k, read)
  Object.assign(k.canvas.getContext("webgl") as object, {
    bufferSubData: (_target: number, _offset: number, corners: unknown) => read(corners),
  })
  return () => {
    written = []
    frame()
    return written
  }
}
