import {
  ball,
  drawSprite,
  drum,
  flipped,
  hoop,
  lathe,
  type Material,
  type Model,
  place,
  series,
  TAU,
} from "../../../shared/bake/picture/index.ts"
import { boyHead, girlHead, type Mood } from "./heads.ts"
import { block, numbered, rod, type Sprites } from "./kit.ts"
import { BOLD, CORAL, CREAM, GOLD, glowing, paint, SLATE, STEEL, striped } from "./palette.ts"

/** Degrees that a limb swings forwards, bends at its middle, and spreads sideways. */
type Joint = readonly [swing: number, bend: number, spread?: number]

export interface Pose {
  /** Degrees from facing the viewer. */
  readonly turn?: number
  readonly lift?: number
  readonly lean?: number
  readonly sway?: number
  readonly stream?: number
  readonly mood?: Mood
  readonly legs: readonly [near: Joint, far: Joint]
  readonly farArm: Joint
  /** Pixels by which the near shoulder rises and the far one drops. */
  readonly shrug?: number
  /** Left out wherever the game draws the torch arm itself. */
  readonly nearArm?: Joint
}

interface Outfit {
  readonly sleeve: Material
  readonly trousers: Material
  readonly legRadius: number
  readonly skin: Material
  readonly body: Model
  readonly shoe: Model
  readonly head: (mood: Mood, sway: number, stream: number) => Model
}

const PYJAMAS = striped(0x2f74e0, 0xdcefff, 5, 1)
const RAINCOAT = paint(0xffc81e, 0.25)
const HIP = 20

export const BOY: Outfit = {
  sleeve: PYJAMAS,
  trousers: PYJAMAS,
  legRadius: 3.7,
  skin: paint(0xffc8a0, 0),
  body: [
    place(
      { size: [1, 1, 0.9] },
      lathe(
        PYJAMAS,
        [
          [0, -1],
          [8, -0.5],
          [8.4, 5],
          [7.8, 13],
          [6, 19.5],
          [0, 22],
        ],
        true,
      ),
    ),
    place({ at: [0, 19.8, 0.6], tilt: 104 }, hoop(CREAM, [0, 0, 0], 5, 1.6)),
    series(3, (t) => ball(GOLD, [-2, 4 + t * 10, 7.2 - t * 0.5], 1.1)),
  ],
  shoe: [ball(CORAL, [0, -0.6, 2], [3.5, 2.6, 5.6]), ball(CREAM, [0, 1.4, 5], 1.6)],
  head: (mood, sway) => boyHead(mood, sway),
}

export const GIRL: Outfit = {
  sleeve: RAINCOAT,
  trousers: paint(0x54468c),
  legRadius: 2.7,
  skin: paint(0xdc9c6c, 0),
  body: [
    lathe(
      RAINCOAT,
      [
        [0, -2],
        [10.2, -3],
        [9.8, 1],
        [7.6, 11],
        [5.8, 19],
        [0, 22],
      ],
      true,
    ),
    place({ at: [0, 19.8, 0], tilt: 100 }, hoop(RAINCOAT, [0, 0, 0], 5, 1.9)),
    ball(paint(0xf0a414, 0.2), [0, 17, -6], [6.4, 4.6, 4]),
    series(3, (t) => ball(SLATE, [-2.4, 3 + t * 11, 9 - t * 2.5], 1.1)),
    place({ turn: -75 }, block(paint(0xf0a414), [0, 1.5, 8.8], [5.5, 4.5, 1.6])),
  ],
  shoe: [ball(CORAL, [0, -0.8, 1.8], [3.2, 2.4, 5.2]), drum(CORAL, [0, -1, 0], 3.2, 7, 3.6)],
  head: (mood, sway, stream) => girlHead(mood, sway, stream),
}

/** Two segments hanging from the origin, with `end` at the tip. */
function jointed(
  cloth: Material,
  radius: number,
  span: number,
  [swing, bend, spread = 0]: Joint,
  end: Model,
): Model {
  const segment = rod(cloth, radius, [0, 0, 0], [0, 1 - span, 0])
  const lower = place({ at: [0, -span, 0], tilt: bend }, segment, place({ at: [0, -span, 0] }, end))
  return place({ tilt: -swing, roll: spread }, segment, lower)
}

/** The child stands on the origin. */
export function child(outfit: Outfit, pose: Pose): Model {
  const {
    turn = 62,
    lift = 0,
    shrug = 0,
    lean = 0,
    sway = 0,
    stream = 5,
    mood = "alert",
    legs,
    farArm,
    nearArm,
  } = pose
  const leg = (joint: Joint) =>
    place({ at: [4, HIP, 0] }, jointed(outfit.trousers, outfit.legRadius, 8.3, joint, outfit.shoe))
  const arm = (joint: Joint, rise: number) =>
    place(
      { at: [7, 17 + rise, 0] },
      jointed(outfit.sleeve, 2.7, 7.5, joint, ball(outfit.skin, [0, -1.6, 0], 3)),
    )
  // In a side view the head turns back towards the viewer, to show both eyes.
  const glance = turn < 90 ? -turn * 0.52 : 0
  const head = place(
    { at: [0, 31.5, 0.5], turn: glance, tilt: -lean * 0.7 - 3 },
    outfit.head(mood, sway, stream),
  )
  return place(
    { at: [0, lift, 0], turn },
    flipped(leg(legs[0])),
    leg(legs[1]),
    place(
      { at: [0, HIP, -lean * 0.25], tilt: lean },
      outfit.body,
      head,
      arm(farArm, -shrug),
      nearArm ? flipped(arm(nearArm, shrug)) : [],
    ),
  )
}

/** How far the torch's lens is from the shoulder. */
export const REACH = 28

/** Points along +x from the shoulder. */
export function torchArm({ sleeve, skin }: Outfit): Model {
  return place(
    { roll: -90 },
    rod(sleeve, 3, [0, 0, 3], [0, 9.5, 3]),
    ball(skin, [0.4, 14.5, 2.4], [3.4, 3.2, 3]),
    drum(CORAL, [0, 12, 0], 2.5, 10),
    drum(STEEL, [0, 21, 0], 2.6, 4, 4.6),
    drum(SLATE, [0, 25, 0], 4.8, 1.4),
    ball(glowing(0xfff0b0, 4), [0, REACH - 1.6, 0], [4.1, 1.8, 4.1]),
  )
}

function idle(frame: number): Pose {
  const breath = Math.sin((frame * TAU) / 4)
  const legs = [
    [-7, 0, 3],
    [10, 8, 3],
  ] as const
  return {
    legs,
    farArm: [14 + breath * 5, -20, 8],
    lean: breath * 1.6,
    sway: breath * 0.7,
    mood: frame === 3 ? "blink" : "alert",
  }
}

function run(frame: number): Pose {
  const phase = (frame * TAU) / 8
  // A knee folds most as its leg swings forwards under the body.
  const stride = (at: number): Joint => [10 + Math.sin(at) * 46, 14 + Math.max(0, Math.cos(at + 0.6)) * 82]
  return {
    turn: 70,
    lean: 9,
    lift: -Math.cos(phase * 2) * 0.9 - 0.2,
    sway: Math.sin(phase * 2),
    stream: 48,
    legs: [stride(phase), stride(phase + Math.PI)],
    farArm: [Math.sin(phase) * 62 - 8, -65, 10],
  }
}

function climb(frame: number): Pose {
  const reach = [1, 0.3, -1, -0.3][frame] as number
  const leg = (up: number): Joint => [42 + up * 42, 52 + up * 50, 10]
  const arm = (up: number): Joint => [-20, 0, 141 + up * 9]
  return {
    turn: 180 + reach * 6,
    lift: -1,
    sway: reach,
    shrug: reach * 2.6,
    legs: [leg(-reach), leg(reach)],
    nearArm: arm(reach),
    farArm: arm(-reach),
  }
}

function cheer(frame: number): Pose {
  const arm: Joint = [20, -15, 112 + frame * 20]
  const leg: Joint = [frame * 14, frame * 55, 6 + frame * 14]
  return {
    turn: 16,
    lift: frame * 5,
    sway: frame * 2 - 1,
    mood: "joy",
    legs: [leg, leg],
    nearArm: arm,
    farArm: arm,
  }
}

const JUMP: Pose = {
  lean: 3,
  sway: -1,
  stream: 15,
  legs: [
    [-22, 35],
    [72, 85],
  ],
  farArm: [-55, -30, 20],
}
const FALL: Pose = {
  lean: -4,
  sway: 2,
  stream: 95,
  mood: "gasp",
  legs: [
    [-14, 50, 10],
    [36, 26, 10],
  ],
  farArm: [105, -30, 35],
}

export function childSprites(who: string, outfit: Outfit): Sprites {
  const draw = (pose: Pose) =>
    drawSprite(child(outfit, pose), { width: 64, height: 80, origin: [32, 78.5] }, BOLD)
  const cycle = (name: string, count: number, poseAt: (frame: number) => Pose) =>
    numbered(
      `${who}-${name}`,
      series(count, (_, frame) => draw(poseAt(frame))),
    )
  return {
    ...cycle("idle", 4, idle),
    ...cycle("run", 8, run),
    [`${who}-jump`]: draw(JUMP),
    [`${who}-fall`]: draw(FALL),
    ...cycle("climb", 4, climb),
    ...cycle("cheer", 2, cheer),
    [`${who}-arm`]: drawSprite(torchArm(outfit), { width: 48, height: 24, origin: [6, 12] }, BOLD),
  }
}
