import { type Canvas, createCanvas, type SKRSContext2D } from "@napi-rs/canvas"
import {
  hash,
  type Look,
  type Model,
  noise,
  oval,
  type Point2,
  place,
  ramp,
  series,
} from "../../../../shared/bake/picture/index.ts"
import { type BipedPose, posed, ZERO } from "../../../../shared/bake/rig/index.ts"
import { fillDown, halo, polygon, trace } from "../../../../shared/bake/sheet/index.ts"
import { poseOf } from "../clips.ts"
import { sword } from "../gear.ts"
import { hero, sister } from "../hero.ts"
import { dramatic, STEEL } from "../palette.ts"
import { EVERYWHERE, HEIGHT, put, STILL, WIDTH } from "../story.ts"
import { cloudBank, sunbeams } from "./skies.ts"

const HORIZON = 468
const SUN: Point2 = [790, 420]

/** The sun is behind the two of them, so that it shows only as a rim. */
const BACKLIT: Look = {
  ambient: [0.1, 0.085, 0.14],
  suns: [
    { from: [0.85, 0.25, -0.1], colour: [3.2, 1.8, 0.7], fill: true },
    { from: [-0.4, 0.7, 0.6], colour: [0.2, 0.15, 0.2] },
  ],
  ink: dramatic(0).ink,
}

/** Towers along the far bank, tallest on either side of the sun. */
function city(pen: SKRSContext2D, seed: number, tallest: number, ...colours: string[]): void {
  const towers = series(52, (t, index) => {
    const [x, half] = [t * WIDTH + hash(index, seed, 1) * 12, 9 + hash(index, seed, 2) * 8]
    const height =
      12 + hash(index, seed) ** 1.6 * tallest * ramp(30, 240, Math.abs(x - SUN[0])) * ramp(250, 600, x)
    const spire = hash(index, seed, 3) > 0.72 ? height * 0.4 : 0
    return `M${x - half} ${HORIZON}v${-height}h${half * 0.4}v-6l${half * 0.6} ${-spire}l${half * 0.6} ${spire}v6h${half * 0.4}V${HORIZON}Z`
  })
  fillDown(pen, towers.join(""), [HORIZON - tallest, HORIZON], ...colours)
}

function river(pen: SKRSContext2D): void {
  pen.save()
  pen.scale(1, -1)
  pen.drawImage(pen.canvas, 0, 0, WIDTH, HORIZON, 0, -HORIZON * 1.7, WIDTH, HORIZON * 0.7)
  pen.restore()
  fillDown(pen, `M0 ${HORIZON}H${WIDTH}V${HEIGHT}H0Z`, [HORIZON, HEIGHT], "#c8786c70", "#383c70d0")
  for (let index = 0; index < 190; index++) {
    const near = hash(index, 1) ** 1.5
    const spread = index % 3 ? 70 + near * 200 : WIDTH * 1.3
    const [x, y] = [SUN[0] + (hash(index, 2) - 0.5) * spread, HORIZON + 3 + near * 240]
    trace(pen, index % 3 ? "#fff0b880" : "#ffc8a030", oval(x, y, 8 + hash(index, 3) * 30, 0.6 + near * 1.4))
  }
}

const hillTop = (x: number): number => 612 + ((x - 330) / 560) ** 2 * 70 + noise(x / 70, 0, 0) * 12

function grass(pen: SKRSContext2D, colour: string, seed: number, lower: number): void {
  const blades = series(620, (_, index) => {
    const x = hash(index, seed) * 1100
    const [height, lean] = [9 + hash(index, seed, 1) * 22, hash(index, seed, 2) * 16 - 5]
    return `M${x} ${hillTop(x) + lower}q0 ${-height * 0.6} ${lean} ${-height}q${2 - lean} ${height * 0.4} ${3 - lean} ${height}Z`
  })
  trace(pen, colour, blades.join(""))
}

function driftingFeather(pen: SKRSContext2D, at: Point2, whim: number): void {
  pen.save()
  pen.translate(...at)
  pen.rotate(whim * 1.8 - 1.1)
  pen.scale(0.6 + whim * 0.6, 0.6 + whim * 0.6)
  trace(pen, "#fff8ec", "M-16 0Q-8 -6 4 -6l-2 3l7 -4Q20 -8 28 -15Q24 4 8 8l-4 -3l0 4Q-8 10 -16 0Z")
  trace(pen, "#e8b898", "M-26 -4Q4 10 24 -9", 1.2)
  pen.restore()
}

/** Hand in hand, with his sword left standing in the ground. */
function siblings(): Model {
  const easy: BipedPose = {
    ...poseOf(hero(), STILL),
    mainAim: ZERO,
    offAim: ZERO,
    hips: ZERO,
    mainHand: [-0.15, -0.92, 0],
    offHand: [0.15, -0.92, 0],
  }
  const elias = posed(
    { ...hero().outfit, main: undefined, off: undefined },
    { ...easy, head: [-4, -58, 0], mainHand: [-0.3, -0.93, 0] },
    STILL,
  )
  const miriam = posed(sister().outfit, { ...easy, head: [-14, -78, 0], offHand: [0.45, -0.82, 0] }, STILL)
  return [
    place({ turn: 166 }, elias, place({ at: [-28.6, 0, 0], size: sister().size }, miriam)),
    place({ at: [-27, 21, 0], roll: 187 }, sword(STEEL, 29)),
  ]
}

/** Elias and Miriam watch the sun rise over the city, as the last feathers come down. */
export function dawnPicture(): Canvas {
  const canvas = createCanvas(WIDTH, HEIGHT)
  const pen = canvas.getContext("2d")
  fillDown(pen, EVERYWHERE, [0, HORIZON], "#30487c", "#7c78a4", "#e89884", "#ffd08c")
  halo(pen, SUN, 520, "#fff0b8", "#ffc07860", "#ffa06818", "#ffa06800")
  cloudBank(pen, {
    seed: 4,
    light: [SUN[0] / WIDTH, SUN[1] / HEIGHT],
    tones: [0x484470, 0x9c688c, 0xf8a080, 0xfff0c0],
    cover: (u, v) => (0.46 + Math.abs(u - 0.6) * 0.2) * ramp(0.72, 0.3, v),
    flatness: 3,
  })
  sunbeams(pen, SUN, 820, "#fff0c0")
  halo(pen, SUN, 120, "#ffffff", "#fffce8", "#ffe8a860", "#ffe8a800")
  city(pen, 1, 190, "#a8788c", "#f0b088")
  city(pen, 2, 120, "#584868", "#b07878")
  river(pen)
  grass(pen, "#d8a050", 1, 4)
  const hill = polygon([
    [0, HEIGHT],
    ...series(60, (t): Point2 => [t * 1100, hillTop(t * 1100)]),
    [1100, HEIGHT],
  ])
  fillDown(pen, hill, [610, HEIGHT], "#54502c", "#1c2420", "#10141c")
  put(pen, place({ size: 6.6 }, siblings()), [340, 640], BACKLIT)
  for (const [row, colour] of ["#847434", "#585828", "#3c4424", "#28301e", "#18201a"].entries())
    grass(pen, colour, row + 2, 22 + row * 19)
  for (let index = 0; index < 7; index++)
    driftingFeather(pen, [640 + index * 84, 90 + hash(index, 7) * 220], hash(index, 9))
  return canvas
}
