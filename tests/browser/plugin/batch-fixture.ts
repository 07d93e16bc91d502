/** Added to the plugin's test page: sprites to draw both ways, and a way to compare the pictures. */
import { Random } from "@wickwork/core"
import { Pool } from "@wickwork/space"
import type { Fixture } from "./fixture.ts"

const { k, frame } = (window as unknown as { fixture: Fixture }).fixture

/** Four frames of 16 by 12 that differ, with no symmetry, and with clear and half-clear parts. */
function sheet(): string {
  const canvas = Object.assign(document.createElement("canvas"), { width: 64, height: 12 })
  const pen = canvas.getContext("2d") as CanvasRenderingContext2D
  for (const [index, color] of ["#ffffff", "#ff9040", "#40ff90", "#9040ff"].entries()) {
    pen.fillStyle = color
    pen.fillRect(index * 16, 0, 16, 5)
    pen.fillRect(index * 16, 0, 4 + index, 12)
    pen.fillStyle = `${color}80`
    pen.fillRect(index * 16 + 9, 7, 7, 5)
  }
  return canvas.toDataURL()
}

function picture(): Uint8ClampedArray {
  frame()
  const { width, height } = k.canvas
  const copy = new OffscreenCanvas(width, height).getContext("2d") as OffscreenCanvasRenderingContext2D
  copy.drawImage(k.canvas, 0, 0)
  return copy.getImageData(0, 0, width, height).data
}

function differing(one: Uint8ClampedArray, other: Uint8ClampedArray): number {
  let count = 0
  for (let at = 0; at < one.length; at += 4) {
    if ([0, 1, 2, 3].some((part) => Math.abs((one[at + part] ?? 0) - (other[at + part] ?? 0)) > 3)) count++
  }
  return count
}

const swarm = {
  k,
  frame,
  Pool,
  sheet,
  picture,
  differing,
  async load() {
    const uneven = [k.quad(0, 0, 0.5, 1), k.quad(0.5, 0, 0.125, 0.5), k.quad(0.75, 0, 0.25, 1)]
    const cut = { x: 16, y: 0, width: 48, height: 12, sliceX: 3 }
    const assets = [
      k.loadSprite("sheet", sheet(), { sliceX: 4 }),
      k.loadSprite("uneven", sheet(), { frames: uneven }),
      k.loadSpriteAtlas(sheet(), { cut }),
    ]
    await Promise.all(assets.map((asset) => new Promise((done) => asset.onLoad(done))))
    frame()
  },
  /** Overlapping items of every look, in a 400 by 300 field. */
  scatter(count = 150, left = 0): Pool {
    const random = new Random(count)
    const pool = new Pool()
    for (let index = 0; index < count; index++) {
      pool.spawn({
        x: left + 400 * random.next(),
        y: 300 * random.next(),
        frame: index % 3,
        rotation: random.pick([0, 7 * random.next()]),
        scale: random.pick([1, -1.5, 3 * random.next()]),
        tint: random.pick([0xffffff, Math.floor(0xffffff * random.next())]),
        opacity: random.pick([1, random.next()]),
      })
    }
    return pool
  },
  /** What a batch should draw, by `drawSprite`. */
  drawEach(pool: Pool, sprite: string, opacity = 1): void {
    pool.forEach((item) => {
      k.drawSprite({
        sprite,
        anchor: "center",
        pos: k.vec2(item.x, item.y),
        frame: item.frame,
        angle: k.rad2deg(item.rotation),
        scale: item.scale,
        color: k.rgb(item.tint >> 16, (item.tint >> 8) & 255, item.tint & 255),
        opacity: item.opacity * opacity,
      })
    })
  },
  /** Shows each object alone. Gives how many pixels the second covers, and the share of them that differ. */
  compare(ours: { hidden: boolean }, theirs: { hidden: boolean }, before = () => {}) {
    const show = (shown?: object) => {
      for (const object of [ours, theirs]) object.hidden = object !== shown
      before()
      return picture()
    }
    const [expected, actual, empty] = [show(theirs), show(ours), show()]
    const covered = differing(expected, empty)
    return { covered, wrong: differing(actual, expected) / covered }
  },
}

export type Swarm = typeof swarm
Object.assign(window, { swarm })
