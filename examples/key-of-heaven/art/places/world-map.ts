import type { Canvas } from "@napi-rs/canvas"
import { type Cutout, hash, oval, series } from "../../../shared/bake/picture/index.ts"
import { drawing, fillDown, halo, polygon, trace } from "../../../shared/bake/sheet/index.ts"
import { LEVELS } from "../../content/levels.ts"
import { wrappedNoise } from "./coats.ts"
import { aglow, arch, type Pen, pentagram, rect, write } from "./kit.ts"

const [WIDTH, HEIGHT] = [1280, 720]
const NIGHT = "#14121e"
const LAMPLIGHT = "#f8c870"

/** The outline of land below an uneven skyline. */
function ridge(y: number, height: number, peaks: number): string {
  const rise = (t: number) =>
    wrappedNoise(t, 0, [peaks, 1], y) * 0.75 + wrappedNoise(t, 0, [peaks * 5, 1], y) * 0.25
  return polygon([
    [0, HEIGHT],
    ...series(200, (t) => [t * WIDTH, y - rise(t) * height] as const),
    [WIDTH, HEIGHT],
  ])
}

function tower(pen: Pen, x: number, width: number, height: number, lamps = LAMPLIGHT): void {
  fillDown(pen, rect(x - width / 2, -height, width, height), [-height, 0], "#3c3c58", NIGHT)
  trace(pen, "#8890b8", `M${x - width / 2} 0V${-height}h${width}`, 1)
  for (let y = 7 - height; y < -8; y += 9) {
    for (let left = x - width / 2 + 4; left < x + width / 2 - 4; left += 7)
      if (hash(left, y) < 0.42) trace(pen, lamps, rect(left, y, 3, 4))
  }
}

function outline(pen: Pen, path: string): void {
  fillDown(pen, path, [-90, 0], "#484460", NIGHT)
  trace(pen, "#8890b8", path, 1)
}

const lights = (pen: Pen, colour: string, path: string, width?: number) =>
  aglow(pen, colour, () => trace(pen, colour, path, width))

/** Each stands on the origin, which is just above its level's stop. */
const LANDMARKS: Readonly<Record<string, (pen: Pen) => void>> = {
  "drug-house": (pen) => {
    outline(pen, "M-36 0v-40h-7l38 -30l14 10v-12h9v20l20 14h-6v38ZM40 0v-16h4v16ZM48 0v-13h4v13Z")
    lights(pen, "#c8d060", rect(-25, -34, 12, 13) + rect(10, -34, 12, 13) + oval(-4, -51, 4))
  },
  "meat-plant": (pen) => {
    outline(pen, "M-52 0v-32l22 -14v14l22 -14v14l22 -14v14h6l2 -52h9l2 52h4l2 -40h8l2 40v32Z")
    for (let puff = 0; puff < 6; puff++)
      halo(pen, [26 - puff * 8, -92 - puff * 6], 10 + puff * 3, "#a0909850", "#a0909800")
    lights(pen, "#f05040", series(6, (t) => rect(t * 80 - 44, -22, 8, 9)).join(""))
  },
  "office-tower": (pen) => {
    tower(pen, -26, 26, 64)
    tower(pen, 4, 42, 138)
    lights(pen, "#d8e4ff", "M40 -200l-18 24l10 2l-26 34", 2)
  },
  "neon-streets": (pen) => {
    tower(pen, -32, 30, 48, "#50d8ff")
    tower(pen, 32, 30, 58, "#50d8ff")
    tower(pen, 0, 40, 38, "#ff60c8")
    lights(pen, "#ff60c8", "M0 -44C-30 -66 -10 -82 0 -67C10 -82 30 -66 0 -44Z", 2.5)
  },
  "bone-cave": (pen) => {
    outline(pen, "M-64 0l20 -40l12 -6l14 -34l22 -10l20 22l10 28l14 8l16 32Z")
    lights(
      pen,
      "#60e880",
      "M-22 -52l16 8l-14 6ZM22 -52l-16 8l14 6ZM-18 0l3 -24l5 10l5 -13l5 12l5 -12l5 13l5 -10l3 24Z",
    )
  },
  "new-york": (pen) => {
    for (const [x, height] of [
      [-46, 50],
      [44, 62],
      [-24, 80],
      [22, 72],
      [0, 104],
    ] as const)
      tower(pen, x, 24, height)
    outline(pen, "M-8 -104l3 -14h3l2 -24l2 24h3l3 14Z")
    lights(pen, "#ff5048", rect(-30, -36, 20, 13) + rect(14, -46, 16, 20))
  },
  "church-grounds": (pen) => {
    outline(pen, "M-42 0v-66l11 -48l11 48v14l20 -26l20 26v-14l11 -48l11 48v66Z")
    lights(
      pen,
      "#c080ff",
      oval(0, -46, 9) + arch(0, -28, 8, 28) + arch(-31, -60, 3, 20) + arch(31, -60, 3, 20),
    )
  },
  undercroft: (pen) => {
    outline(pen, "M-54 0L0 -82L54 0Z")
    lights(pen, "#ff4038", `M-15 -40Q0 -54 15 -40Q0 -26 -15 -40Z${oval(0, -40, 3) + arch(0, -22, 8, 22)}`, 2)
  },
}

function heaven(pen: Pen): void {
  fillDown(pen, rect(0, 0, WIDTH, 340), [0, 340], "#484860", "#20223c", "#181a34", "#54486c")
  halo(pen, [640, 30], 300, "#fff0c890", "#c8b8a030", "#c8b8a000")
  for (let index = 0; index < 90; index++)
    trace(pen, "#ffffff70", oval(hash(index) * WIDTH, 150 + hash(index, 1) * 110, 0.8))
  for (const x of [240, 440, 640, 840, 1040]) {
    const top = x === 640 ? 14 : 56
    const spires = [-30, -16, 0, 16, 30].map((side) => arch(x + side, top + Math.abs(side) * 1.3, 8, 100))
    fillDown(pen, spires.join(""), [top, 140], "#e8dcc0a0", "#e8dcc000")
  }
  for (let index = 0; index < 150; index++) {
    pen.setTransform(2.4, 0, 0, 1, hash(index, 2) * WIDTH, 112 + hash(index, 3) * 44)
    halo(pen, [0, 0], 16 + hash(index, 4) * 18, index % 3 ? "#8884a038" : "#20203450", "#6c688400")
  }
  pen.resetTransform()
}

function earth(pen: Pen): void {
  fillDown(pen, ridge(280, 70, 9), [210, 310], "#34365a", "#20223c")
  fillDown(pen, ridge(290, 26, 6), [280, 470], "#38464c", "#242e38", "#181820")
  for (let index = 0; index < 260; index++) {
    const [x, y] = [hash(index, 5) * WIDTH, 308 + hash(index, 6) * 150]
    if (wrappedNoise(x / WIDTH, y / HEIGHT, [14, 12]) > 0.5)
      trace(pen, "#121a20", `M${x - 5} ${y}l5 -17l5 17Z`)
  }
}

function hell(pen: Pen): void {
  fillDown(pen, ridge(474, 22, 20), [450, 520], "#080408", "#180810")
  fillDown(pen, ridge(520, 44, 46), [480, HEIGHT], "#280a10", "#701810", "#c04814")
  for (let index = 0; index < 7; index++) {
    const x = 1130 - index * 165
    const keep = [-22, 0, 22].map((side) => `M${x + side - 9} 660V${590 + Math.abs(side)}l9 -34l9 34V660Z`)
    trace(pen, "#240a10", keep.join(""))
    trace(pen, "#f07028a0", arch(x, 596, 3, 14))
  }
  fillDown(pen, ridge(660, 44, 22), [620, HEIGHT], "#240a10", "#100408")
  fillDown(pen, ridge(706, 26, 9), [680, HEIGHT], "#e86018", "#701810")
  fillDown(pen, ridge(722, 30, 13), [690, HEIGHT], "#1c080c", "#100408")
  pen.translate(1120, 492)
  pen.scale(1, 0.35)
  lights(pen, "#ff4030", pentagram(60), 2.5)
  pen.resetTransform()
}

export function worldMap(): Canvas {
  const picture: Cutout = drawing(WIDTH, HEIGHT, (pen) => {
    pen.resetTransform()
    heaven(pen)
    earth(pen)
    hell(pen)
    const stops = LEVELS.filter((level) => level.id in LANDMARKS)
    const road = `M${stops.map(({ stop }) => `${stop.x} ${stop.y}`).join("L")}`
    trace(pen, "#100e18", road, 9)
    pen.setLineDash([2, 9])
    trace(pen, "#d8c090", road, 3)
    pen.setLineDash([])
    for (const { id, stop } of stops) {
      pen.setTransform(1, 0, 0, 1, stop.x, stop.y - 14)
      halo(pen, [0, -30], 90, "#a8a0d030", "#a8a0d000")
      LANDMARKS[id]?.(pen)
      trace(pen, NIGHT, oval(0, 14, 17, 10))
      trace(pen, "#d8c090", oval(0, 14, 17, 10), 2)
    }
    pen.resetTransform()
    for (const [realm, y] of [
      ["HEAVEN", 60],
      ["EARTH", 250],
      ["HELL", 540],
    ] as const)
      write(pen, "#e8dcc090", realm, [70, y, 28], "scrawl")
  })
  return picture.canvas
}
