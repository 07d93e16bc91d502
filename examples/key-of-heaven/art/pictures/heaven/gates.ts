import { type Canvas, createCanvas, type SKRSContext2D } from "@napi-rs/canvas"
import {
  ball,
  box,
  clouds,
  cracks,
  drum,
  flipped,
  hash,
  hoop,
  type Material,
  type Model,
  mix,
  noise,
  type Point2,
  pair,
  place,
  ramp,
  rgb,
  series,
} from "../../../../shared/bake/picture/index.ts"
import { type BipedPose, posed, strand, ZERO } from "../../../../shared/bake/rig/index.ts"
import { fillDown, halo, polar, polygon, trace } from "../../../../shared/bake/sheet/index.ts"
import { poseOf } from "../clips.ts"
import { hero } from "../hero.ts"
import { dramatic } from "../palette.ts"
import { EVERYWHERE, HEIGHT, put, STILL, WIDTH } from "../story.ts"
import { staringEye, TAR } from "./anatomy.ts"
import { lucifer } from "./lucifer.ts"
import { BRASS, OBSIDIAN, rays } from "./regalia.ts"
import { cloudBank, sunbeams } from "./skies.ts"
import { featherWing } from "./wings.ts"

const MARBLE: Material = {
  colour: ([x, y, z]) => {
    const vein = cracks(x / 46 + noise(x / 20, y / 20, z / 20) * 0.6, y / 80)
    const rot = ramp(0.45, 0.62, clouds([x, y, z], 0.014, 0.4))
    const stone = mix(rgb(0xd8d8e0), rgb(0x686878), rot * 0.7)
    return mix(stone, rgb(TAR), ramp(0.09, 0.02, vein) * rot)
  },
  gloss: 0.1,
}

const column = (x: number, height: number, radius: number): Model => [
  box(MARBLE, [x, 14, 20], [radius * 2.9, 28, radius * 2.9], 3),
  series(12, (_, index) => {
    const [across, deep] = polar(index / 12, radius * 0.8)
    return strand(MARBLE, radius * 0.26, [x + across, 28, 20 + deep], [x + across, height, 20 + deep])
  }),
  [28, height - 12].map((y) => drum(BRASS, [x, y, 20], radius * 1.15, 14, radius * 1.3)),
  box(MARBLE, [x, height + 10, 20], [radius * 3, 18, radius * 3], 3),
]

/** One half of the gate, hinged at the origin and reaching along -x. */
function gateLeaf(): Model {
  const bars = series(9, (t) => {
    const [x, top] = [-8 - t * 124, 236 + Math.sin(t * 1.5) * 100]
    return [
      strand(BRASS, 2.6, [x, 4, 0], [x, top, 0]),
      strand(BRASS, [2, 5.5, 0.3], [x, top, 0], [x, top + 20, 0]),
    ]
  })
  return [
    bars,
    [14, 70, 196, 226].map((y) => box(BRASS, [-68, y, 0], [136, 6, 7], 1)),
    [-24, -54, -84, -114].map((x) => [hoop(BRASS, [x, 211, 2], 13, 2), hoop(BRASS, [x, 42, 2], 15, 2)]),
    place({ at: [-68, 133, 4] }, hoop(BRASS, ZERO, 28, 3.4), rays(BRASS, 16, [28, 58], 5)),
  ]
}

/** A marble arch with a wing on either side, whose gates have been forced. It is measured in pixels. */
function gateway(): Model {
  const wing = featherWing({ root: 0xd0d0dc, tip: 0x201828 }, 400, {
    feathers: 20,
    ragged: 0.25,
    depth: 0.85,
  })
  const voussoirs = series(15, (t) =>
    place({ at: [0, 270, 20], roll: (t - 0.5) * 168 }, box(MARBLE, [0, 176, 0], [38, 52, 56], 3)),
  )
  return [
    pair(
      column(176, 250, 28),
      column(250, 190, 21),
      strand(MARBLE, [24, 9, 1], [250, 222, 20], [250, 310, 20]),
      place({ at: [190, 250, -50], roll: -12 }, wing),
    ),
    column(400, 130, 19),
    place({ at: [-400, -10, 0], roll: 11 }, column(0, 130, 19)),
    voussoirs,
    [150, 202].map((radius) => hoop(BRASS, [0, 270, 50], radius, 4.5, [0, 0.5])),
    place(
      { at: [0, 462, 62] },
      rays(BRASS, 20, [34, 78], 6),
      ball(OBSIDIAN, ZERO, [42, 42, 4]),
      place({ at: [0, 0, 6], size: 30 }, staringEye(0xe01810, BRASS)),
    ),
    place({ at: [160, 0, 60], turn: 66 }, gateLeaf()),
    flipped(place({ at: [164, -14, 70], turn: 64, roll: -13 }, gateLeaf())),
  ]
}

function stairs(pen: SKRSContext2D, [x, top]: Point2): void {
  for (let step = 0; step < 11; step++) {
    const [y, half, rise] = [top + step * 9 + step * step * 0.62, 290 + step * 19, 10 + step * 1.3]
    fillDown(
      pen,
      `M${x - half} ${y}h${half * 2}v${rise}h${-half * 2}Z`,
      [y, y + rise],
      "#8c8c9c",
      "#404050",
      "#242230",
    )
  }
  // The light from beyond the gate runs down the steps.
  fillDown(
    pen,
    `M${x - 70} ${top}h140L${x + 190} ${HEIGHT}H${x - 250}Z`,
    [top, HEIGHT],
    "#ff7048a0",
    "#e0302030",
  )
}

function lightning(pen: SKRSContext2D, [x, y]: Point2, steps: number, width: number): void {
  const path: Point2[] = [[x, y]]
  for (let step = 1; step <= steps; step++) {
    const [lastX, lastY] = path[step - 1] as Point2
    path.push([lastX + (hash(step, Math.round(x)) - 0.5) * 46, lastY + 10 + hash(step, steps) * 22])
  }
  const line = polygon(path).slice(0, -1)
  for (const [colour, spread] of [
    ["#90b0ff14", 9],
    ["#b0c8ff40", 3.4],
    ["#ffffff", 1],
  ] as const)
    trace(pen, colour, line, width * spread)
  if (width > 1.2) for (const fork of [4, 9]) lightning(pen, path[fork] as Point2, 10, width * 0.4)
}

/** Elias at the foot of the gates of Heaven, which Lucifer has forced. */
export function heavenPicture(): Canvas {
  const canvas = createCanvas(WIDTH, HEIGHT)
  const pen = canvas.getContext("2d")
  const [sill, heart]: [Point2, Point2] = [
    [680, 556],
    [680, 360],
  ]
  const light: Point2 = [heart[0] / WIDTH, 0.4]
  fillDown(pen, EVERYWHERE, [0, HEIGHT], "#141420", "#383c50", "#585c70")
  cloudBank(pen, {
    seed: 2,
    light,
    tones: [0x0c0c16, 0x303448, 0x787c94, 0xd8c8c8],
    cover: (_, v) => 0.78 - v * 0.3,
  })
  lightning(pen, [150, -10], 30, 2.8)
  lightning(pen, [1190, -10], 29, 2)
  halo(pen, heart, 330, "#fff0d0", "#ff7840f0", "#c0182880", "#a0182800")
  sunbeams(pen, heart, 760, "#ff9070")
  put(
    pen,
    place({ size: 1.55 }, lucifer().creature({ action: "wind-up", t: 0 })),
    [heart[0], heart[1] + 64],
    dramatic(0xff5030),
    "#480c14dc",
  )
  put(pen, gateway(), sill, dramatic(0x8898d0, 0.62))
  const floor = { light, tones: [0x14141e, 0x3c4054, 0x84889c, 0xe0c4c0] }
  cloudBank(pen, {
    ...floor,
    seed: 7,
    cover: (u, v) => ramp(0.6, 0.82, v) * ramp(0.05, 0.25, Math.abs(u - light[0])),
  })
  stairs(pen, sill)
  cloudBank(pen, {
    ...floor,
    seed: 11,
    cover: (u, v) => ramp(0.62, 0.95, v) * ramp(0.1, 0.3, Math.abs(u - light[0])),
  })
  const stance: BipedPose = {
    ...poseOf(hero(), STILL),
    head: [-30, 0, 0],
    mainFoot: [-0.2, 0, 0],
    offFoot: [0.2, 0, 0.1],
    mainHand: [-0.45, -0.84, 0],
    mainAim: [0, 0, 118],
  }
  put(
    pen,
    place({ size: 3.1, turn: 172 }, posed(hero().outfit, stance, { action: "walk", t: 0 })),
    [660, 700],
    dramatic(0xff6040, 0.6),
  )
  const rain = series(
    260,
    (_, index) => `M${hash(index, 1) * WIDTH} ${hash(index, 2) * HEIGHT}l-9 ${26 + hash(index, 3) * 14}`,
  )
  trace(pen, "#c8d4f030", rain.join(""), 1)
  return canvas
}
