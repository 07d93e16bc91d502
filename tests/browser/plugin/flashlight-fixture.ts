/** Added to the plugin's test page: a grey room, and ways to read its pixels. */
import { Space } from "@wickwork/space"
import type { Fixture } from "./fixture.ts"

const { k, frame } = (window as unknown as { fixture: Fixture }).fixture

/** 400 by 300, with a door from 200, 120 to 240, 160. */
const space = new Space({ tileSize: 40, tiles: ["", "", "", ".....#"].map((row) => row.padEnd(10, ".")) })

function picture(): ImageData {
  const { width, height } = k.canvas
  const copy = new OffscreenCanvas(width, height).getContext("2d") as OffscreenCanvasRenderingContext2D
  copy.drawImage(k.canvas, 0, 0)
  return copy.getImageData(0, 0, width, height)
}

const room = {
  k,
  frame,
  space,
  /** Adds a floor whose grey is 100, and darkness over it. */
  build(ambient: string | number = 0) {
    k.add([k.rect(4000, 4000), k.pos(-2000, -2000), k.color(100, 100, 100)])
    return k.add([k.darkness({ ambient }), k.opacity(1), k.z(1)])
  },
  /** Draws a frame, and gives the red at each place, measured on a canvas 400 wide. */
  reds(...places: [x: number, y: number][]): number[] {
    frame()
    return room.read(0, places)
  },
  read(channel: number, places: [x: number, y: number][]): number[] {
    const { data, width } = picture()
    const pixel = (length: number): number => Math.floor((length * width) / 400)
    return places.map(([x, y]) => data[(pixel(y) * width + pixel(x)) * 4 + channel] ?? -1)
  },
  /** How many pixels are much darker or brighter than all four of their neighbours. */
  specks(): number {
    const { data, width, height } = picture()
    const red = (pixel: number): number => data[pixel * 4] ?? 0
    let count = 0
    for (let pixel = width; pixel < width * (height - 1); pixel++) {
      const around = [1, -1, width, -width].map((step) => red(pixel + step) - red(pixel))
      if (Math.min(...around) > 8 || Math.max(...around) < -8) count++
    }
    return count
  },
}

export type Room = typeof room
Object.assign(window, { room })
