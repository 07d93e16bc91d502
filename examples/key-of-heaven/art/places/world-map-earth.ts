import { hash, oval, series } from "../../../shared/bake/picture/index.ts"
import { fillDown, halo, trace } from "../../../shared/bake/sheet/index.ts"
import { wrappedNoise } from "./coats.ts"
import { arch, type Pen, rect } from "./kit.ts"
import { builtOf, HEIGHT, type Landmarks, lights, NIGHT, ridge, WIDTH } from "./world-map-kit.ts"

const LAMPLIGHT = "#f8c870"

const outline = builtOf("#484460", NIGHT, "#8890b8")

function tower(pen: Pen, x: number, width: number, height: number, lamps = LAMPLIGHT): void {
  fillDown(pen, rect(x - width / 2, -height, width, height), [-height, 0], "#3c3c58", NIGHT)
  trace(pen, "#8890b8", `M${x - width / 2} 0V${-height}h${width}`, 1)
  for (let y = 7 - height; y < -8; y += 9) {
    for (let left = x - width / 2 + 4; left < x + width / 2 - 4; left += 7)
      if (hash(left, y) < 0.42) trace(pen, lamps, rect(left, y, 3, 4))
  }
}

export const EARTH_LANDMARKS: Landmarks = {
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

export function earth(pen: Pen): void {
  fillDown(pen, ridge(280, 70, 9), [210, 310], "#34365a", "#20223c")
  fillDown(pen, ridge(290, 26, 6), [280, 470], "#38464c", "#242e38", "#181820")
  for (let index = 0; index < 260; index++) {
    const [x, y] = [hash(index, 5) * WIDTH, 308 + hash(index, 6) * 150]
    if (wrappedNoise(x / WIDTH, y / HEIGHT, [14, 12]) > 0.5)
      trace(pen, "#121a20", `M${x - 5} ${y}l5 -17l5 17Z`)
  }
}
