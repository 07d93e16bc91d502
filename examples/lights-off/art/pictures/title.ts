import type { Canvas } from "@napi-rs/canvas"
import {
  add,
  clouds,
  decal,
  develop,
  fraction,
  frameOf,
  type Material,
  type Model,
  type Placement,
  pair,
  place,
  pointIn,
  ramp,
  rgb,
  Stage,
  scale,
  series,
  type Vec,
} from "../../../shared/bake/picture/index.ts"
import { BOY, child, type Pose, REACH, torchArm } from "./children.ts"
import { exitDoor } from "./fixtures.ts"
import { hospital, wardWindow } from "./hospital.ts"
import { bed, dripStand, screen, skeleton, wheelchair } from "./hospital-furniture.ts"
import { block, TILE } from "./kit.ts"
import { MINT, paint } from "./palette.ts"

const HALF_WIDTH = 105
const HEIGHT = 165
const FAR = -420
/** The renderer's haze and soft shading expect about one unit to the metre. */
const METRES = 1 / 50

function corridor(): Model {
  const { wall, pattern, dado } = hospital()
  const paper = decal(wall, 24, pattern)
  const wallpaper: Material = {
    colour: (point) => {
      const [x, y] = point.map((each) => fraction(each / TILE) * TILE - 24) as [number, number]
      return scale(paper([x, y, 0]), 0.6 + clouds(point, 0.04, 0.3) * 0.7)
    },
  }
  const lino: Material = {
    colour: ([x, , z]) => rgb((Math.floor(x / 26) + Math.floor(z / 26)) % 2 ? 0x3c8884 : 0xc8ccb4),
    gloss: 0.1,
    mirror: 0.14,
  }
  const side = [
    block(wallpaper, [0, 0, -2], [900, HEIGHT + 4, 2]),
    series(18, (_, index) => place({ at: [index * TILE - 420, 0, 0] }, dado)),
  ]
  return [
    block(lino, [0, -2, 0], [HALF_WIDTH * 3, 2, 900], 0.1),
    block(paint(0x486868), [0, HEIGHT, 0], [HALF_WIDTH * 3, 2, 900]),
    block(wallpaper, [0, 0, FAR - 6], [HALF_WIDTH * 3, HEIGHT + 4, 2]),
    pair(
      place({ at: [HALF_WIDTH, 0, 0], turn: -90 }, side),
      [-330, -210, -90].map((z) => [
        block(MINT, [HALF_WIDTH, 0, z], [12, HEIGHT, 12]),
        block(MINT, [52, HEIGHT - 12, z], [106, 12, 12]),
      ]),
    ),
    place({ at: [0, 0, FAR] }, exitDoor()),
    place({ at: [-HALF_WIDTH + 2, 98, -150], turn: 90 }, wardWindow()),
    place({ at: [-80, 0, -150], turn: 90 }, bed()),
    place({ at: [84, 0, -270], turn: -60 }, screen()),
    place({ at: [88, 0, -70], turn: -40 }, dripStand()),
    place({ at: [78, 0, 22], turn: -130, size: 0.85 }, wheelchair()),
    place({ at: [66, 0, -48], turn: -35, size: 0.92 }, skeleton()),
  ]
}

export function titlePicture(): Canvas {
  const feet: Vec = [-52, 0, 72]
  const pose: Pose = {
    turn: 66,
    lean: -4,
    mood: "gasp",
    legs: [
      [-14, 8, 5],
      [22, 18, 5],
    ],
    farArm: [-25, -40, 20],
  }
  const arm: Placement = { at: add(feet, [-3, 35, 5]), turn: 38, roll: 8 }
  const alongBeam = (reach: number) => scale(pointIn(frameOf(arm), [reach, 0, 0]), METRES)
  const stage = new Stage({
    camera: {
      eye: scale([-14, 40, 215], METRES),
      target: scale([-8, 52, FAR], METRES),
      width: 1280,
      height: 720,
      focal: 900,
      centre: [925, 400],
    },
    set: place(
      { size: METRES },
      corridor(),
      place({ at: feet }, child(BOY, pose)),
      place(arm, torchArm(BOY)),
    ),
    ambient: [0.012, 0.022, 0.05],
    lights: [
      {
        at: alongBeam(REACH + 0.5),
        colour: rgb(0xffd898),
        power: 17,
        haze: 1.7,
        spot: { target: alongBeam(99), spread: 25 },
      },
      {
        at: scale(add(feet, [34, 52, 34]), METRES),
        colour: rgb(0xffd0a0),
        power: 1.1,
        fill: true,
        spot: { target: scale(add(feet, [0, 42, 0]), METRES), spread: 50 },
      },
      { at: scale([0, 110, FAR + 70], METRES), colour: rgb(0x80b8ff), power: 3, haze: 0.6 },
      { at: scale([-50, 105, 0], METRES), colour: rgb(0x6090ff), power: 0.7, fill: true },
    ],
  })
  const exposure = (u: number, v: number) => (0.14 + 0.86 * ramp(0.3, 0.52, u)) * (1 - 1.6 * (v - 0.5) ** 2)
  return develop(stage.picture(), { bloom: 0.35, exposure }).canvas
}
