import { hash, oval, series } from "../../../shared/bake/picture/index.ts"
import { fillDown, halo, polar, trace } from "../../../shared/bake/sheet/index.ts"
import { arch, type Pen, rect } from "./kit.ts"
import { builtOf, type Landmarks, lights, WIDTH } from "./world-map-kit.ts"

const marble = builtOf("#fff8e8", "#8884a8", "#383450")
const gilt = builtOf("#ffe898", "#b08030", "#58401c")
const SHADE = "#242444"

export const HEAVEN_LANDMARKS: Landmarks = {
  "west-wing": (pen) => {
    gilt(pen, "M-20 -26L-54 -50l-4 -12l-12 16l13 0ZM20 -26L54 -50l4 -12l12 16l-13 0Z")
    marble(pen, "M-44 0v-16h22v-48h-5L0 -90l27 26h-5v48h22V0Z")
    trace(pen, SHADE, arch(0, -66, 16, 48))
    lights(pen, "#90c0ff", `M-12 -28q5 -5 5 -14q0 -11 7 -11t7 11q0 9 5 14Z${oval(0, -25, 2.5)}`)
  },
  "south-wing": (pen) => {
    marble(pen, "M-50 0v-18h100V0Z")
    trace(pen, SHADE, series(6, (t) => arch(t * 80 - 40, -15, 5, 15)).join(""))
    for (let bough = 0; bough < 26; bough++) {
      const [x, y] = polar(bough * 0.382, Math.sqrt(bough) * 6.4)
      if (x < 14) trace(pen, bough % 3 ? "#78a848" : "#b8c860", oval(x * 1.2, y * 0.6 - 62, 10, 8))
    }
    marble(pen, "M-14 0Q0 -22 -8 -44l-12 -12L0 -46l20 -14l6 -20l0 18l20 -6l-22 12L8 -40Q2 -20 16 0Z")
    lights(pen, "#c0ff70", oval(-26, -60, 2.4) + oval(-8, -72, 2.4) + oval(36, -58, 2.4) + oval(8, -62, 2.4))
  },
  "east-wing": (pen) => {
    marble(pen, "M-30 -46a30 34 0 0 1 60 0ZM-2 -80l2 -12l2 12Z")
    marble(pen, "M-38 0v-40h-5v-7h86v7h-5V0ZM-58 0v-14l5 -6l5 6V0ZM58 0v-18l-5 -6l-5 6V0Z")
    trace(pen, SHADE, [-32, -22, 17, 27].map((x) => rect(x, -36, 5, 34)).join("") + rect(-12, -38, 24, 38))
    lights(pen, "#c098ff", "M-8 -33h16L-8 -5h16Z")
  },
  "north-wing": (pen) => {
    marble(pen, "M-5 -20V-62h10V-20Z")
    gilt(pen, `M-20 -70l18 3v-15h4v15l18 -3l-5 8h-30Z${oval(0, -85, 4)}`)
    marble(pen, "M-54 0v-52h6v6h6v-6h6v6h6v-6h6v22h7v-5h7v5h6v-5h8v5h6v-5h7v5h7v-22h6v6h6v-6h6v6h6v-6h6V0Z")
    trace(pen, "#b82438", "M-45 -38h12v20l-6 7l-6 -7ZM33 -38h12v20l-6 7l-6 -7Z")
    lights(pen, "#ffa050", arch(0, -22, 9, 22))
  },
  "holy-of-holies": (pen) => {
    const ray = (t: number) => `M0 -44l${polar(0.5 + t / 2, 110).join(" ")}`
    trace(pen, "#ffe8a038", series(13, ray).join(""), 4)
    marble(pen, "M-76 0v-16h16v-16h120v16h16V0Z")
    gilt(pen, "M-36 0v-62h-6L0 -86l42 24h-6V0Z")
    marble(pen, rect(-32, -60, 8, 60) + rect(24, -60, 8, 60))
    trace(pen, "#701c48", rect(-19, -56, 38, 56))
    lights(pen, "#fff8e0", `${oval(0, -36, 7)}M-3 -32h6l3 22h-12Z`)
  },
}

function cloudBank(pen: Pen, y: number, top: string, under: string): void {
  for (let index = 0; index < 130; index++) {
    const [x, size] = [hash(index, y) * WIDTH, 11 + hash(y, index, 1) * 15]
    const middle = y + index * 0.14 + Math.cos((x - 140) / 32) * 7
    fillDown(pen, oval(x, middle, size * 1.7, size), [middle - size, middle + size], top, under, `${under}00`)
  }
}

export function heaven(pen: Pen): void {
  fillDown(pen, rect(0, 0, WIDTH, 340), [0, 340], "#34364c", "#20223c", "#181a34", "#54486c")
  halo(pen, [1040, 50], 280, "#fff0c8a0", "#c8b8a030", "#c8b8a000")
  for (let index = 0; index < 90; index++)
    trace(pen, "#ffffff70", oval(hash(index) * WIDTH, 150 + hash(index, 1) * 110, 0.8))
  for (const x of [130, 545, 745, 1190])
    lights(
      pen,
      "#fff0c0",
      `M${x} 140${series(7, (_, step) => `l${hash(x, step) * 24 - 13} 9`).join("")}`,
      1.5,
    )
  cloudBank(pen, 88, "#60647e", "#383a54")
  cloudBank(pen, 116, "#a0a4bc", "#505470")
}
