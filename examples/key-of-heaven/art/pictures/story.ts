import { type Canvas, createCanvas, type SKRSContext2D } from "@napi-rs/canvas"
import {
  along,
  blend,
  blob,
  clouds,
  cracks,
  drawCutout,
  drawSprite,
  type Field,
  hash,
  type Look,
  limb,
  type Material,
  type Model,
  mix,
  noise,
  type Point2,
  place,
  ramp,
  rgb,
  scale,
  sculpt,
  subtract,
  type Vec,
} from "../../../shared/bake/picture/index.ts"
import {
  type BipedPose,
  bipedPose,
  CAST,
  posed,
  SLASH,
  strand,
  ZERO,
} from "../../../shared/bake/rig/index.ts"
import { fillDown, halo, paint, trace } from "../../../shared/bake/sheet/index.ts"
import { type Enemy, poseOf } from "./clips.ts"
import { dracula } from "./dracula.ts"
import { inferno, painted } from "./fire.ts"
import { hero, sister } from "./hero.ts"
import { dramatic } from "./palette.ts"

export const [WIDTH, HEIGHT] = [1280, 720]
export const STILL = { action: "idle", t: 0 } as const
export const EVERYWHERE = `M0 0H${WIDTH}V${HEIGHT}H0Z`

/** At ease and empty-handed, with the middle of the face at the origin. */
function sitting(figure: Enemy): Model {
  if ("creature" in figure) return place({ at: scale(figure.face ?? ZERO, -1) }, figure.creature(STILL))
  const outfit = {
    ...figure.outfit,
    main: undefined,
    off: undefined,
    legs: undefined,
    skirt: undefined,
    hover: 0,
  }
  const pose: BipedPose = {
    ...bipedPose(SLASH, STILL),
    hips: ZERO,
    spine: ZERO,
    head: [3, -3, 0],
    mainHand: [-0.2, -0.95, 0],
    offHand: [0.2, -0.95, 0],
  }
  const { leg, back, neck } = outfit.build
  return place({ at: [0, -leg - back - neck, 0] }, posed(outfit, pose, STILL))
}

/**
 * Head and shoulders, 360 by 440 on a clear ground, turned a little to the right.
 * A smaller `zoom` also lowers the face, to make room for a crown or horns.
 */
export function portrait(figure: Enemy, rim: number, zoom = 13.5): Canvas {
  const model = place({ size: zoom, turn: 15 }, sitting(figure))
  return drawSprite(
    model,
    { width: 360, height: 440, origin: [174, 180 + (13.5 - zoom) * 24], pitch: 2, samples: 4 },
    dramatic(rim),
  )
}

/** Draws a model with its origin at a pixel. A `wash` is a colour laid over it. */
export function put(pen: SKRSContext2D, model: Model, origin: Point2, look: Look, wash = "#00000000"): void {
  const { canvas, anchor } = drawCutout(model, look, { pitch: 4, samples: 4 })
  const brush = canvas.getContext("2d")
  brush.globalCompositeOperation = "source-atop"
  trace(brush, wash, `M0 0H${canvas.width}V${canvas.height}H0Z`)
  pen.drawImage(canvas, origin[0] - anchor[0], origin[1] - anchor[1])
}

/** Wisps of one colour over the whole picture. `density` gives their opacity at a place, from 0 to 1. */
export function mist(
  pen: SKRSContext2D,
  colour: Vec,
  seed: number,
  density: (u: number, v: number) => number,
): void {
  const layer = painted(WIDTH / 4, HEIGHT / 4, (u, v) => [
    colour,
    ramp(0.38, 0.72, clouds([u * 5, v * 11, seed], 1)) * density(u, v),
  ])
  pen.drawImage(layer, 0, 0, WIDTH, HEIGHT)
}

export function embers(pen: SKRSContext2D, left: number, width: number): void {
  for (let index = 0; index < 80; index++) {
    const at: Point2 = [left + hash(index, 1) * width, HEIGHT * (1 - hash(index, 2) ** 1.6)]
    halo(pen, at, 2 + hash(index, 3) * 4, "#ffe0a0", "#ff602090", "#ff602000")
  }
}

const lancet = (x: number, y: number, half: number, height: number) =>
  `M${x - half} ${y}v${-height}q0 ${-half * 1.3} ${half} ${-half * 2}q${half} ${half * 0.7} ${half} ${half * 2}v${height}Z`

export function spire(pen: SKRSContext2D, x: number, top: number, half: number, colour: string): void {
  const eaves = top + half * 5
  const pinnacles = [-1, 1].map(
    (side) => `M${x + side * half - 5} ${eaves + 30}l5 ${-half * 2 - 30}l5 ${half * 2 + 30}Z`,
  )
  for (const path of [
    `M${x - half} ${HEIGHT}V${eaves}h${half * 0.3}L${x} ${top}L${x + half * 0.7} ${eaves}H${x + half}V${HEIGHT}Z`,
    ...pinnacles,
  ])
    trace(pen, colour, path)
  trace(pen, colour, `M${x} ${top + 8}v-26m-7 8h14`, 2.5)
  for (const side of [-1, 1])
    trace(pen, "#ff9440b0", lancet(x + side * half * 0.35, eaves + half * 2, half * 0.14, half * 0.9))
}

function skyline(pen: SKRSContext2D, base: number, colour: string): void {
  for (let index = 0; index < 27; index++) {
    const [x, top] = [index * 48, base - hash(index, base) * 130]
    trace(pen, colour, `M${x} ${HEIGHT}V${top}h12v-12h22v12h16V${HEIGHT}Z`)
    for (let pane = 0; pane < (x > 560 ? 6 : 0); pane++)
      trace(
        pen,
        "#ffb06060",
        `M${x + 8 + (pane % 4) * 9} ${top + 14 + Math.floor(hash(pane, index) * 9) * 13}h3v5h-3Z`,
      )
  }
}

/** The hunter on a rooftop, facing Dracula, who towers over the city under a blood moon. */
export function titlePicture(): Canvas {
  const canvas = createCanvas(WIDTH, HEIGHT)
  const pen = canvas.getContext("2d")
  const moon: Point2 = [945, 235]
  fillDown(pen, EVERYWHERE, [0, 620], "#0a0814", "#1c0e22", "#4c1426", "#8c2824")
  halo(pen, moon, 520, "#ff5030c0", "#d0202850", "#a0182818", "#a0182800")
  halo(pen, moon, 232, "#ffd8a0", "#ffb478", "#f8784c", "#e04030")
  mist(pen, [40, 10, 28], 3, (_, v) => 0.75 - v * 0.6)
  const king = dracula()
  const glaring: BipedPose = { ...poseOf(king, STILL), head: [10, -6, 0], mainHand: [-0.25, -0.9, 0.1] }
  put(
    pen,
    place({ size: 13, turn: -6 }, posed({ ...king.outfit, main: undefined }, glaring, STILL)),
    [950, 945],
    dramatic(0xff5028, 0.6),
  )
  fillDown(pen, EVERYWHERE, [330, 640], "#5c162000", "#5c1620d0", "#7c2420")
  mist(pen, [190, 56, 40], 8, (_, v) => ramp(0.45, 0.75, v) * 0.7)
  for (const [x, top, half] of [
    [610, 370, 20],
    [668, 300, 26],
    [1150, 400, 20],
    [1232, 290, 30],
  ] as const)
    spire(pen, x, top, half, "#240e1c")
  skyline(pen, 640, "#2c101e")
  mist(pen, [200, 70, 44], 12, (_, v) => ramp(0.65, 0.9, v) * 0.5)
  skyline(pen, 735, "#160a16")
  fillDown(pen, "M480 720L600 668H1280V720Z", [668, 720], "#342434", "#0c0810")
  const stance: BipedPose = {
    ...poseOf(hero(), STILL),
    head: [-22, -20, 0],
    mainFoot: [-0.24, 0, 0],
    offFoot: [0.24, 0, 0.1],
    mainHand: [-0.45, -0.84, 0],
    mainAim: [0, 0, 122],
    offHand: [0.36, -0.88, 0],
    offAim: [170, -80, 0],
  }
  put(
    pen,
    place({ size: 4.7, turn: 162 }, posed(hero().outfit, stance, { action: "walk", t: 0 })),
    [770, 692],
    dramatic(0xff7a48, 0.6),
  )
  embers(pen, 600, 680)
  const shade = pen.createLinearGradient(0, 0, 680, 0)
  for (const [stop, alpha] of [
    [0, "e0"],
    [0.7, "a8"],
    [1, "00"],
  ] as const)
    shade.addColorStop(stop, `#0a0712${alpha}`)
  pen.fillStyle = shade
  pen.fillRect(0, 0, 680, HEIGHT)
  return canvas
}

type Finger = readonly [root: Vec, knuckle: Vec, joint: Vec, tip: Vec]

/** A clawed hand that reaches up from the origin, with lava in its cracks. */
function molochsHand(): { palm: Model; thumb: Model } {
  const hide: Material = {
    colour: ([x, y, z]) =>
      mix(
        [7, 0.9, 0.08],
        rgb(0x4c282c),
        ramp(0, 0.05, cracks(x * 0.16 + noise(x * 0.3, y * 0.3, z * 0.3), y * 0.1 + z * 0.08)),
      ),
    gloss: 0.15,
  }
  const fingers: Finger[] = [
    [
      [-9, 34, -4],
      [-19, 47, -3],
      [-19, 58, 4],
      [-11, 63, 9],
    ],
    [
      [-3, 37, -7],
      [-10, 53, -9],
      [-10, 66, -5],
      [-6, 74, 0],
    ],
    [
      [4, 37, -7],
      [11, 52, -8],
      [13, 64, -3],
      [8, 71, 3],
    ],
    [
      [9, 33, -3],
      [19, 43, 0],
      [19, 52, 7],
      [11, 56, 11],
    ],
  ]
  const thumb: Finger = [
    [-7, 24, 0],
    [-15, 32, 8],
    [-8, 39, 14],
    [5, 41, 14],
  ]
  const flesh = (digits: readonly Finger[], ...rest: Field[]): Model => {
    const bones = digits.flatMap(([root, knuckle, joint]) => [
      limb(root, knuckle, 3.8, 2.7),
      blob(knuckle, 3.4),
      limb(knuckle, joint, 2.7, 2.2),
      blob(joint, 2.7),
    ])
    return [
      sculpt(hide, blend(2, ...bones, ...rest), { from: [-28, -8, -16], to: [28, 72, 22], grain: 0.6 }),
      digits.map(([, knuckle, joint, tip]) =>
        strand(
          paint(0xb8a080, 0.4),
          [2.2, 1.5, 0.1],
          joint,
          along(mix(joint, tip, 0.5), subtract(joint, knuckle), 0.14),
          tip,
        ),
      ),
    ]
  }
  return {
    palm: flesh(fingers, limb([6, -14, 0], [0, 20, -2], 12, 7), blob([0, 30, -3], [12, 11, 6])),
    thumb: flesh([thumb], blob([-1, 27, 3], [10, 8, 5])),
  }
}

/** Moloch's hand drags the sister's soul down, while her brother reaches for her from the edge of the pit. */
export function molochPicture(): Canvas {
  const canvas = createCanvas(WIDTH, HEIGHT)
  const pen = canvas.getContext("2d")
  fillDown(pen, EVERYWHERE, [0, HEIGHT], "#08060e", "#1a0a16", "#581418")
  for (let x = 100; x < WIDTH; x += 216) {
    fillDown(pen, lancet(x, 600, 68, 340), [120, 600], "#04030a", "#1c0810")
    trace(pen, "#6c2c3040", lancet(x, 600, 76, 340), 7)
  }
  halo(pen, [780, 720], 640, "#ffc060", "#f04818a0", "#a0182038", "#a0182000")
  mist(pen, [24, 6, 14], 5, () => 0.5)
  halo(pen, [770, 220], 300, "#b0e8ffd0", "#60a0f050", "#60a0f000")
  const reaching: BipedPose = {
    ...bipedPose(CAST, STILL),
    spine: [10, 0, 12],
    head: [-4, 0, 6],
    mainHand: [-0.75, 0.05, 0.55],
    offHand: [-0.55, -0.1, 0.72],
  }
  const soul = place(
    { size: 6.6, roll: 14, turn: -24 },
    posed({ ...sister().outfit, legs: undefined }, reaching, STILL),
  )
  const [hand, wrist] = [molochsHand(), [850, 790] as const]
  const firelight = dramatic(0xff7030, 1.1)
  put(pen, place({ size: 9.4 }, hand.palm), wrist, firelight)
  put(pen, soul, [862, 500], dramatic(0x80d0ff, 1.6), "#88d0ff78")
  put(pen, place({ size: 9.4 }, hand.thumb), wrist, firelight)
  pen.drawImage(inferno(900, 240), 360, HEIGHT - 240)
  fillDown(
    pen,
    "M0 590L200 578L400 590L470 612L440 650L500 720H0ZM1280 600L1140 622L1160 660L1090 720H1280Z",
    [580, 720],
    "#40222a",
    "#0c060c",
  )
  const lunge: BipedPose = {
    ...poseOf(hero(), { action: "attack", t: 0 }),
    spine: [34, 10, 0],
    head: [-18, 0, 0],
    mainHand: [-0.1, -0.05, 0.8],
    offHand: [0.1, 0.2, 0.85],
  }
  put(
    pen,
    place(
      { size: 5.6, turn: 68 },
      posed({ ...hero().outfit, main: undefined, off: undefined }, lunge, { action: "dash", t: 0 }),
    ),
    [290, 592],
    dramatic(0xff7030, 0.9),
  )
  embers(pen, 380, 860)
  return canvas
}
