import { hash, oval, series } from "../../../shared/bake/picture/index.ts"
import { fillDown, halo, tongue, trace } from "../../../shared/bake/sheet/index.ts"
import type { Sin } from "../../content/level.ts"
import { LEVELS } from "../../content/levels.ts"
import { arch, type Pen, pentagram, rect } from "./kit.ts"
import { builtOf, HEIGHT, type Landmarks, lights, ridge } from "./world-map-kit.ts"

/** The light that hangs over each sin's land. */
const GLOWS: Readonly<Record<Sin, string>> = {
  sloth: "#d8a860",
  gluttony: "#88d038",
  greed: "#ffd040",
  lust: "#f058c8",
  envy: "#58e0b0",
  wrath: "#ff4020",
  pride: "#88d0ff",
}

const sand = builtOf("#c09860", "#483020", "#e8c890")
const rot = builtOf("#486830", "#101808", "#90c058")
const gold = builtOf("#ffe070", "#80500c", "#fff0a8")
const flesh = builtOf("#a84098", "#280c30", "#f098e0")
const jet = builtOf("#20302c", "#020404", "#88c8b0")
const basalt = builtOf("#601818", "#140406", "#f06038")
const ice = builtOf("#e8f8ff", "#305890", "#e8f8ff")

/** The SVG path of a tower with a pointed roof. */
const spire = (x: number, half: number, height: number, roof: number): string =>
  `M${x - half} 0V${-height}h-2L${x} ${-height - roof}L${x + half + 2} ${-height}h-2V0Z`

const deadTree = (x: number): string => `M${x} -8v-20l-8 -12m8 12l6 -9l-1 -10m1 10l8 -4M${x} -20l-11 -5`

export const HELL_LANDMARKS: Landmarks = {
  "sloth-kingdom": (pen) => {
    sand(pen, "M-42 0Q-20 -30 4 -12Q24 -30 48 0Z")
    trace(
      pen,
      "#f0e0c0",
      series(4, (t) => `M${t * 24 - 26} -8q-7 ${t * 8 - 24} 6 ${t * 10 - 34}`).join(""),
      2.4,
    )
    trace(pen, "#20140c", deadTree(24), 3)
  },
  "sloth-castle": (pen) => {
    sand(pen, "M-36 0l-6 -58l7 -3l2 6l8 -2l8 22l4 -44l-2 -10l20 -18l14 24l-4 6l2 44l10 -18l14 6L34 0Z")
    trace(
      pen,
      "#f8f0e0b0",
      "M12 -76L36 -48M12 -60L28 -52M13 -68q6 4 9 3q-3 5 -2 9M-14 -74L-38 -58M-15 -58L-26 -52M-26 -66q4 8 11 8",
      1,
    )
    lights(pen, GLOWS.sloth, `M-9 -62q4 4 7 0M2 -61q4 4 7 0${arch(0, -24, 7, 24)}`, 2)
  },
  "gluttony-kingdom": (pen) => {
    rot(pen, "M-38 0l6 -26l10 -6l8 14l10 -26l14 4l8 22l12 -4L38 0Z")
    trace(pen, "#a8b880", deadTree(-22), 2)
    lights(
      pen,
      GLOWS.gluttony,
      oval(2, -6, 16, 4) + series(7, (t, index) => oval(t * 36 - 8, -48 - hash(index) * 18, 1.2)).join(""),
    )
  },
  "gluttony-castle": (pen) => {
    rot(pen, spire(-24, 7, 62, 16) + spire(24, 7, 62, 16) + spire(0, 9, 78, 22))
    rot(pen, "M-30 0C-58 -36 -28 -66 0 -66S58 -36 30 0Z")
    lights(
      pen,
      GLOWS.gluttony,
      `M-24 -34l6 9l6 -9l6 9l6 -9l6 9l6 -9l6 9l6 -9Q20 -6 0 -6T-24 -34Z${oval(-11, -48, 3) + oval(11, -48, 3)}`,
    )
  },
  "greed-kingdom": (pen) => {
    gold(pen, "M-22 0Q-8 -44 2 -44T30 0ZM-40 0Q-26 -40 -6 0ZM8 0Q26 -34 40 0Z")
    lights(pen, "#fff8d0", "M2 -62v16M-6 -54h16M-26 -36v10M-31 -31h10M26 -32v8M22 -28h8", 1.4)
  },
  "greed-castle": (pen) => {
    const dome = (x: number, half: number, y: number) =>
      `M${x - half} 0V${y}c${-half} ${-half * 1.4} ${half} ${-half * 1.8} ${half} ${-half * 3}c0 ${half * 1.2} ${half * 2} ${half * 1.6} ${half} ${half * 3}V0Z`
    gold(pen, rect(-30, -34, 60, 34) + dome(-29, 7, -48) + dome(29, 7, -48))
    gold(pen, dome(0, 14, -62))
    trace(
      pen,
      "#48280c",
      arch(0, -26, 8, 26) + oval(0, -46, 8) + arch(-29, -40, 3, 14) + arch(29, -40, 3, 14),
    )
  },
  "lust-kingdom": (pen) => {
    flesh(pen, "M-38 0Q-36 -30 -16 -42Q-26 -22 -16 -8Q0 -20 14 -8Q28 -24 20 -48Q40 -30 38 0Z")
    lights(pen, "#e0a0ff", "M6 -82l-10 24l9 1l-8 34", 2)
    trace(pen, "#200828", oval(0, -86, 24, 7) + oval(-8, -92, 12, 7) + oval(10, -91, 9, 6))
  },
  "lust-castle": (pen) => {
    flesh(pen, "M-36 0V-30L-42 -62L-26 -42L-20 -58L0 -30L20 -58L26 -42L42 -62L36 -30V0Z")
    flesh(
      pen,
      "M-20 0Q-8 -40 -14 -70C-40 -76 -38 -102 -20 -108C-28 -94 -18 -84 0 -84S28 -94 20 -108C38 -102 40 -76 14 -70Q8 -40 20 0Z",
    )
    lights(pen, GLOWS.lust, `M0 -50C-18 -64 -6 -74 0 -65C6 -74 18 -64 0 -50Z${arch(0, -26, 7, 26)}`)
  },
  "envy-kingdom": (pen) => {
    jet(pen, "M-38 0l2 -30l12 18l6 -42l12 40l8 -16l8 18l14 -34l2 32l10 -8L38 0Z")
    lights(pen, "#ffffff", "M-6 -96l12 22l-9 4l10 18l-5 20M6 -74l14 10", 2)
  },
  "envy-castle": (pen) => {
    jet(pen, "M-36 0l-4 -76l20 30l4 -30L0 -112l16 36l4 30l20 -30L36 0Z")
    fillDown(pen, oval(0, -50, 12, 22), [-72, -28], "#d0fff0", "#208868")
    lights(pen, GLOWS.envy, oval(0, -50, 12, 22) + arch(0, -20, 6, 20), 1.6)
    trace(pen, "#020404", "M4 -70l-7 16l7 6l-6 18M-3 -54l-8 2", 1.4)
  },
  "wrath-kingdom": (pen) => {
    basalt(pen, "M-40 0Q-18 -18 -10 -46l10 4l10 -4Q18 -18 40 0Z")
    lights(
      pen,
      "#ff8828",
      "M-7 -45h14M0 -42l-5 14l5 10l-8 16M-2 -22l14 16M-2 -52l-8 -14M2 -54l1 -20M6 -52l9 -12",
      2.6,
    )
  },
  "wrath-castle": (pen) => {
    for (const x of [-27, 0, 27]) {
      pen.save()
      pen.translate(x, x ? -62 : -82)
      lights(pen, "#ff9030", tongue(7, 26, x / 70))
      pen.restore()
    }
    basalt(
      pen,
      "M-38 0l3 -46l-6 -20l10 8h8l8 -8l-2 26h6v-26l-8 -22l13 10h12l13 -10l-8 22v26h6l-2 -26l8 8h8l10 -8l-6 20L38 0Z",
    )
    lights(pen, GLOWS.wrath, `M-9 -60l7 5l-7 2ZM9 -60l-7 5l7 2Z${arch(0, -28, 10, 28)}`)
  },
  "pride-kingdom": (pen) => {
    ice(pen, "M-40 0l16 -34l9 14l15 -38l14 34l9 -16L40 0ZM0 -58l-4 34l8 24")
    trace(
      pen,
      "#ffffff",
      series(16, (t, index) => oval(t * 76 - 38, -36 - hash(index, 3) * 50, 1.1)).join(""),
    )
  },
  "pride-castle": (pen) => {
    ice(pen, spire(-32, 5, 38, 28) + spire(32, 5, 38, 28) + spire(-18, 7, 58, 36) + spire(18, 7, 58, 36))
    ice(pen, spire(0, 10, 78, 50))
    trace(
      pen,
      "#080c20",
      arch(0, -28, 7, 28) + arch(0, -70, 3, 22) + arch(-18, -50, 2, 16) + arch(18, -50, 2, 16),
    )
  },
}

export function hell(pen: Pen): void {
  fillDown(pen, ridge(474, 22, 20), [450, 520], "#080408", "#180810")
  fillDown(pen, ridge(520, 44, 46), [480, HEIGHT], "#1c080c", "#38100c", "#581c10")
  for (const { id, sin, stop } of LEVELS) {
    if (id in HELL_LANDMARKS)
      halo(pen, [stop.x, 580], 100, `${GLOWS[sin]}78`, `${GLOWS[sin]}30`, `${GLOWS[sin]}00`)
  }
  fillDown(pen, ridge(604, 20, 26), [585, HEIGHT], "#180a10c0", "#14080c", "#100408")
  fillDown(pen, ridge(700, 24, 9), [676, HEIGHT], "#f87820", "#701810")
  fillDown(pen, ridge(722, 30, 13), [690, HEIGHT], "#1c080c", "#100408")
  pen.translate(1150, 484)
  pen.scale(1, 0.35)
  lights(pen, "#ff4030", pentagram(52), 2.5)
  pen.resetTransform()
}
