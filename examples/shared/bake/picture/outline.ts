import type { Colour } from "./material.ts"
import { Picture } from "./picture.ts"
import type { Raster } from "./raster.ts"
import { mix, scale, series, TAU } from "./vector.ts"

export interface Ink {
  readonly colour: Colour
  /** In pixels. */
  readonly width: number
  /** How dark the lines are where one part passes in front of another, from 0 to 1. */
  readonly inner: number
  /** How far in front a part must be to earn such a line, in the model's units. */
  readonly gap: number
}

/** A copy of a picture with lines round its shapes. `raster` holds the same model at twice the size. */
export function outlined(picture: Picture, raster: Raster, ink: Ink): Picture {
  const { view, nearness, solid } = raster
  const ring = (count: number, reach: number) =>
    series(count, (_, index) => {
      const angle = (index * TAU) / count
      return [Math.round(Math.cos(angle) * reach), Math.round(Math.sin(angle) * reach)] as const
    })
  const outerTaps = [...ring(16, ink.width * 2), ...ring(8, ink.width)]
  const innerTaps = ring(8, ink.width * 1.4)

  const liesBehindAnEdge = (x: number, y: number, taps: typeof outerTaps) => {
    const here = y * view.width + x
    const limit = 1 / (nearness[here] as number) - ink.gap
    return taps.some(([across, down]) => {
      if (x + across < 0 || x + across >= view.width) return false
      const there = here + down * view.width + across
      return solid?.[there] !== solid?.[here] && 1 / (nearness[there] ?? 0) < limit
    })
  }

  const result = new Picture(picture.width, picture.height)
  picture.each((column, row) => {
    const colour = scale(picture.colour(column, row), 1 / (picture.coverage(column, row) || 1))
    for (let sample = 0; sample < 4; sample++) {
      const x = column * 2 + (sample & 1)
      const y = row * 2 + (sample >> 1)
      if (nearness[y * view.width + x] !== 0) {
        const darkness = liesBehindAnEdge(x, y, innerTaps) ? ink.inner : 0
        result.add(column, row, mix(colour, ink.colour, darkness), 0.25)
      } else if (liesBehindAnEdge(x, y, outerTaps)) result.add(column, row, ink.colour, 0.25)
    }
  })
  return result
}
