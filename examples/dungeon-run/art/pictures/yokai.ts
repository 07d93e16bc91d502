import {
  add,
  aim,
  ball,
  box,
  drum,
  fraction,
  hoop,
  type Material,
  type Model,
  mix,
  multiply,
  once,
  oval,
  pair,
  place,
  ramp,
  rgb,
  type Stroke,
  scale,
  series,
  subtract,
} from "../../../shared/bake/picture/index.ts"
import {
  BRUTE,
  biped,
  CAST,
  chargeAt,
  drape,
  facePaint,
  fist,
  HUMAN,
  hopper,
  horns,
  type Mood,
  moodAt,
  plainLimb,
  SMASH,
  strand,
  wave,
  ZERO,
} from "../../../shared/bake/rig/index.ts"
import { glowing, hemmed, paint } from "../../../shared/bake/sheet/index.ts"
import { BONE, CRIMSON, DARK, GOLD, INK, IRON, LACQUER, PAPER, STRAW, WOOD } from "./palette.ts"
import { fire, ironClub, orb } from "./weapons.ts"

const HEX = 0xe040e8

const foxMask = once((mood: Mood): Model => {
  const mask = facePaint(0xfff6e2, 12, [
    [0xd42a2c, "M1.4 -1.4 Q4 4 9.4 3.6 Q8 -3 1.4 -1.4Z"],
    [INK, mood === "pained" ? "M2.6 -0.4 L7.6 1.4 L7 0Z" : "M2.2 -0.8 Q4.6 2.6 8.2 2.4 Q6.6 -1.8 2.2 -0.8Z"],
    [0xd42a2c, "M0 4 Q2.6 6 0 9.4Z"],
    [0xd42a2c, "M5 -4.2 L9 -3.2 M5 -6.2 L8 -6", 0.9],
  ])
  return [
    ball(mask, [0, 0, 2], [10, 10.4, 9], 28),
    strand(PAPER, [3.8, 1.7], [0, -4.4, 8], [0, -5.4, 14]),
    ball(DARK, [0, -4.8, 15.4], 1.3, 8),
    mood === "pained"
      ? []
      : pair(ball(glowing(mood === "fierce" ? HEX : 0xffc030, 2), [5, 0.6, 9.4], 1.1, 8)),
    pair(
      strand(PAPER, [3.8, 2.8, 0.3], [6, 7, 2], [9.4, 17.5, 2]),
      strand(CRIMSON, [2.2, 1.6, 0.2], [6.2, 8.6, 4.4], [9, 15.6, 3.2]),
    ),
    ball(paint(0x40265c), [0, 0.6, -3], [11.4, 11, 9.6]),
    [-7, 0, 7].map((x) =>
      strand(
        paint(0x40265c),
        [5, 4.4, 0.5],
        [x, 0, -6 + Math.abs(x) / 2],
        [x * 1.3, -10, -9],
        [x * 1.2, -22, -11],
      ),
    ),
  ]
})

const PLUM = paint(0x8c38a0)
export const hexer = biped({
  build: HUMAN,
  style: CAST,
  head: foxMask,
  torso: [
    ball(PLUM, [0, 11, 0], [8.6, 10.4, 6.6]),
    pair(strand(PAPER, 1.3, [4.4, 20, 2], [3, 16, 5.4], [0, 10, 6.8])),
    drum(GOLD, [0, 1, 0], 7.4, 5),
    pair(ball(GOLD, [4, 4, -8], [4, 3, 2], 10)),
  ],
  skirt: place(
    { at: [0, 2, 0] },
    drape(hemmed(0x5c2880, 0xf0e6cc, -22.5), { radii: [7.2, 13.5], length: 26 }),
  ),
  arm: (shoulder, elbow, wrist) => [
    strand(PLUM, [3.2, 4, 4.6], shoulder, elbow, mix(elbow, wrist, 0.5)),
    ball(PLUM, add(mix(elbow, wrist, 0.3), [0, -4.5, 0]), [3.8, 7, 4.4], 12),
  ],
  hand: ball(PAPER, ZERO, 2.6, 10),
  main: (charge) => [
    strand(WOOD, 1, [0, -5, 0], [0, 20, 0]),
    pair(
      series(4, (t, fold) =>
        place(
          { at: [2.6 + t * 3 + (fold % 2) * 1.6, 19 - t * 10, 0], roll: 25, turn: 30 },
          box(PAPER, ZERO, [3.4, 4, 1.2], 0.3),
        ),
      ),
    ),
    charge > 0 ? orb(HEX, [0, 25, 0], charge * 7) : [],
  ],
  off: (charge) => place({ at: [0, 3, 1] }, fire(HEX, 0xffd0ff, 3 + charge * 3, 0.5)),
})

const ONI_TONE = 0xd84434
const HIDE = paint(ONI_TONE, 0.08)
const MANE = paint(0xe8e4ec)
const TIGER: Material = {
  colour: ([x, y, z]) =>
    rgb(Math.sin(Math.atan2(x, z) * 11 + Math.sin(y * 0.55) * 1.3) > 0.5 ? 0x2a2030 : 0xf0a828),
}

const oniHead = once((mood: Mood): Model => {
  const gape = mood === "calm" ? 0 : 2
  const eye: Stroke[] =
    mood === "pained"
      ? [[INK, "M7.4 2.4 L2.6 0.4 L7.2 -0.8", 1.1]]
      : [
          [INK, "M1.2 0.4 L8.6 4 Q9 -2 4.8 -2 Q2 -2 1.2 0.4Z"],
          [0xffe040, "M2.2 0.3 L7.8 3 Q7.8 -1.2 4.8 -1.2 Q2.8 -1.2 2.2 0.3Z"],
          [INK, oval(4.7, 0.5, 0.95, 1.25)],
        ]
  const jaw = facePaint(ONI_TONE, 14, [
    [0x380c18, `M0 -4.6 L6.6 -4.2 Q6.4 ${-8 - gape} 0 ${-8 - gape}Z`],
    [0xfff6e2, "M0 -4.7 L5.6 -4.4 L5.2 -6 H0Z"],
    [0x380c18, "M0 -4.6 V-6 M1.9 -4.6 V-6 M3.7 -4.6 V-6", 0.3],
  ])
  return [
    ball(facePaint(ONI_TONE, 13, eye), ZERO, [10.4, 10.4, 10], 32),
    ball(jaw, [0, -6 - gape / 3, 2.4], [10, 5.6 + gape / 2, 8.6], 28),
    ball(HIDE, [0, -1.8, 10], [2.8, 1.7, 2], 12),
    horns(BONE, 1.3, [5, -7.6 - gape, 9], [6, -5, 10.6], [6.6, -1.8, 10.6]),
    horns(paint(0xf4d890, 0.2), 2.8, [5, 7.5, 4], [9, 13, 5], [8, 20, 4]),
    pair(
      strand(MANE, [1, 1.7, 0.3], [1.8, 2.4, 9.8], [6, 4.8, 8.2], [10.6, 7, 5]),
      strand(HIDE, [2.4, 0.3], [10, -0.5, 0], [15, 3, -1]),
      hoop(GOLD, [11.6, -4.4, 0.5], 2.2, 0.6),
    ),
    ball(MANE, [0, 2.6, -3.6], [10.8, 9.6, 9]),
    series(9, (t) =>
      place({ roll: (t - 0.5) * 220 }, strand(MANE, [4, 3, 0.3], [0, 6, -3], [0, 11, -6], [1, 15, -10])),
    ),
    series(4, (t) =>
      strand(
        MANE,
        [4, 3.4, 0.3],
        [(t - 0.5) * 10, 2, -9],
        [(t - 0.5) * 14, -4, -13],
        [(t - 0.5) * 16, -12, -15],
      ),
    ),
  ]
})

export const oni = biped({
  build: BRUTE,
  style: SMASH,
  head: (mood) => place({ at: [0, -1, 4] }, oniHead(mood)),
  torso: [
    ball(HIDE, [0, 20, -1], [16, 11.5, 10.5], 24),
    ball(paint(0xe86c4c), [0, 9, 2], [12.4, 11, 11], 24),
    ball(HIDE, [0, 9, -1], [13, 11, 10.4]),
    pair(ball(HIDE, [6.4, 20.5, 6], [7.4, 5.6, 5])),
    ball(paint(0x942820), [0, 7.4, 12.6], 0.9, 8),
    series(18, (_, twist) =>
      place({ turn: twist * 20 }, strand(STRAW, 1.8, [-2, 0.6, 12.2], [2, 2.6, 12.2])),
    ),
    series(9, (t) =>
      ball(
        LACQUER,
        [Math.cos(t * Math.PI) * 10.5, 28 - Math.sin(t * Math.PI) * 9, 5 + Math.sin(t * Math.PI) * 7],
        2.2,
        12,
      ),
    ),
  ],
  skirt: drape(TIGER, { radii: [13, 16.5], length: 12, rags: 4 }),
  arm: (shoulder, elbow, wrist) => [
    ball(HIDE, shoulder, 7.2),
    strand(HIDE, [5.4, 6, 4.4], shoulder, elbow),
    strand(HIDE, [4.6, 5.2, 3.6], elbow, wrist),
    aim(mix(elbow, wrist, 0.66), subtract(wrist, elbow), [
      hoop(IRON, ZERO, 4.2, 1.6),
      hoop(GOLD, [0, 0, -2], 4.6, 0.9),
    ]),
  ],
  hand: fist(HIDE, 4.8),
  legs: {
    leg: plainLimb(HIDE, HIDE, [6.8, 5.6, 4.2]),
    foot: [
      ball(HIDE, [0, 0, 2.4], [5.2, 3.2, 7.4]),
      [-3, 0, 3].map((x) => strand(BONE, [1.3, 0.3], [x, -0.6, 8], [x * 1.1, -2, 11])),
    ],
  },
  main: ironClub,
})

const lanternPaper = once((mood: Mood): Material => {
  const paper = mood === "fierce" ? 0xff6c38 : 0xffd484
  const eye: Stroke[] =
    mood === "pained"
      ? [[INK, "M9 23 L3.4 20 L9 17.6", 1.6]]
      : [
          [INK, "M2 20 L10.6 24.6 Q11.6 15.6 6.4 15.6 Q2.4 15.6 2 20Z"],
          [0xffffff, oval(6.2, 19, 1.7, 2)],
        ]
  const { colour } = facePaint(paper, 32, [...eye, [0x601018, "M0 11 L2.6 13 L5 11 L9.6 13.6 Q8 5.4 0 5.4Z"]])
  return {
    glow: 1.25,
    colour: (point) => {
      const rib = fraction(point[1] / 4.4) < 0.2 ? 0.7 : 1
      const rim = mix(rgb(0xffffff), rgb(0xe87848), ramp(5, 15, Math.abs(point[1] - 16)))
      return scale(multiply(typeof colour === "function" ? colour(point) : colour, rim), rib)
    },
  }
})

export const wisp = hopper({
  hover: 20,
  body: (moment) => {
    const lean = wave(moment.t)
    const alight = moment.action !== "death" || moment.t < 0.5
    const flames = [
      place({ at: [0, 31, 0] }, fire(0x38a8ff, 0xd8f8ff, 5.4 + chargeAt(moment) * 2, lean)),
      pair(place({ at: [19, 12 + lean * 2, -3] }, fire(0x38a8ff, 0xd8f8ff, 3, -lean))),
    ]
    return place(
      { tilt: -12 },
      ball(lanternPaper(moodAt(moment)), [0, 16, 0], [14, 16, 14], 28),
      drum(LACQUER, [0, -0.6, 0], 7.4, 3),
      drum(LACQUER, [0, 29, 0], 7.6, 3.2),
      place(
        { size: [1.6, 1, 1] },
        strand(CRIMSON, [1.6, 2, 1.2], [0, 8, 11], [lean * 0.5, 6, 16], [lean, -0.5, 17.5]),
      ),
      strand(CRIMSON, [0.6, 1, 2], ZERO, [-lean * 2, -8, -2]),
      alight ? flames : [],
    )
  },
})
