import {
  add,
  ball,
  box,
  decal,
  type Material,
  type Model,
  oval,
  pair,
  place,
  rgb,
  type Stroke,
  scale,
  series,
  tube,
  type Vec,
} from "../../../shared/bake/picture/index.ts"
import { CORAL, INK, paint } from "./palette.ts"

export type Mood = "alert" | "blink" | "gasp" | "joy"

/** Heads are centred on the origin and face +z. */
const SKULL: Vec = [12.6, 11.6, 11.6]
const MOUTH = 0x8c2a38

function eye(x: number, mood: Mood, iris: number): Stroke[] {
  if (mood === "blink") return [[INK, `M${x - 3} -1 q3 -2.4 6 0`, 1.2]]
  if (mood === "joy") return [[INK, `M${x - 2.8} -1.4 q2.8 5 5.6 0`, 1.4]]
  return [
    [INK, oval(x, 0, 3.65, 4.35)],
    [0xffffff, oval(x, -0.45, 3.35, 4)],
    [iris, oval(x + 0.8, -0.4, 2.35, 3.1)],
    [INK, oval(x + 0.9, -0.2, 1.65, 2.3)],
    [0xffffff, oval(x + 1.4, 1, 0.85)],
  ]
}

function mouth(mood: Mood): Stroke[] {
  if (mood === "gasp") return [[MOUTH, oval(0.3, -7.4, 1.7, 1.6)]]
  if (mood !== "joy") return [[MOUTH, "M-2.4 -6.6 q2.4 -1.9 4.8 0", 1.1]]
  return [
    [MOUTH, "M-4.2 -5 h8.4 q-0.6 -4.6 -4.2 -4.6 t-4.2 4.6Z"],
    [0xffffff, "M-2.8 -5.6 h5.6", 1],
  ]
}

function face(mood: Mood, tones: { skin: number; blush: number; iris: number; brow: number }): Model {
  const skin = paint(tones.skin, 0)
  const features = decal(tones.skin, 14, [
    [tones.blush, `${oval(-8, -5, 2.5, 1.5)} ${oval(8, -5, 2.5, 1.5)}`],
    ...eye(-4.9, mood, tones.iris),
    ...eye(4.9, mood, tones.iris),
    [tones.brow, "M-7.4 5.1 q2 1.3 4.4 1.1 M7.4 5.1 q-2 1.3 -4.4 1.1", 0.9],
    ...mouth(mood),
  ])
  const painted: Material = {
    colour: (point) => (point[2] > 0 ? features(point) : rgb(tones.skin)),
    // Stands in for the torch's bounce, which keeps the jaw out of the dark.
    sheen: scale(rgb(tones.blush), 0.25),
  }
  return [
    ball(painted, [0, 0, 0], SKULL, 40),
    ball(skin, [0, -3.5, 10.9], [1.4, 1.15, 1.3]),
    pair(ball(skin, [12.4, -2, 0.5], [1.9, 2.9, 2.3])),
  ]
}

function hairCap(hair: Material): Model {
  return [
    ball(hair, [0, 3.6, -2.4], [13.4, 10.6, 11.8], 32),
    ball(hair, [0, -1.5, -4.5], [11.6, 9.4, 8.8], 32),
  ]
}

/** `sway` lifts the hair as he moves, from -1 to 1. */
export function boyHead(mood: Mood, sway: number): Model {
  const hair = paint(0x8a4722, 0.08)
  const lock = (root: Vec, bend: Vec, tip: Vec) =>
    tube(hair, [root, bend, add(tip, [0, sway * 0.8, 0])], [3.6, 3, 0.5])
  return [
    face(mood, { skin: 0xffc8a0, blush: 0xfa9a86, iris: 0x2f74b8, brow: 0x6a3418 }),
    hairCap(hair),
    lock([-3, 11, 3], [1, 10.8, 8.5], [5, 8, 12.5]),
    lock([-6, 10, 2], [-5, 10, 7.5], [-2, 7, 11]),
    lock([3, 11, 2], [7.5, 10, 6], [12, 8, 8.5]),
    lock([-8, 8, 0], [-10.4, 6, 4], [-11, 1.5, 5.5]),
    lock([0, 10, -2], [1, 13.5, 1], [4, 16, 5]),
    lock([-1, 10, -2], [-3, 13.5, -4], [-4, 16.5, -7]),
    pair(
      lock([4, 9, -4], [8, 10.5, -7], [12, 12.5, -9]),
      lock([5, 3, -7], [8.5, 1.5, -10], [11.5, 1.5, -12]),
    ),
    [-50, -17, 17, 50].map((turn) =>
      place(
        { turn },
        lock([0, 9, -6], [0.5, 5, -12], [2, 0, -16]),
        lock([0, 2, -9.5], [0, -3, -11.4], [-1.5, -8.5, -12]),
      ),
    ),
  ]
}

/** `sway` swings the plaits, and `stream` is how many degrees they trail behind. */
export function girlHead(mood: Mood, sway: number, stream: number): Model {
  const hair = paint(0x53302e, 0.14)
  const plait = [
    series(4, (t, index) => ball(hair, [index % 2 ? 0.6 : -0.6, -t * 9, 0], 3 - t * 0.7)),
    pair(ball(CORAL, [1.7, -11.6, 0], [2.1, 1.6, 2])),
    tube(
      hair,
      [
        [0, -13, 0],
        [0, -16, 0],
      ],
      [1.6, 2, 0.6],
    ),
  ]
  return [
    face(mood, { skin: 0xdc9c6c, blush: 0xdc7460, iris: 0x4c8a48, brow: 0x3c2024 }),
    hairCap(hair),
    pair(
      tube(
        hair,
        [
          [2, 10, -6],
          [4.6, 4, -10.4],
          [9.5, -3.5, -6.5],
        ],
        [3, 4.2, 3],
      ),
      tube(
        hair,
        [
          [0.8, 11, 5.5],
          [6.5, 8.8, 6.6],
          [10.8, 3.5, 3.6],
        ],
        [2.8, 3.2, 1.4],
      ),
      place({ at: [11, -4, -4.5], roll: 14 + sway * 4, tilt: stream + sway * 10 }, plait),
    ),
    place({ at: [-7.5, 9.6, 8.6], roll: 35 }, box(CORAL, [0, 0, 0], [5.5, 2, 2.4], 1)),
  ]
}
