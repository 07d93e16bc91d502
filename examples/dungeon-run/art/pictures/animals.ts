import {
  ball,
  type Model,
  once,
  oval,
  pair,
  place,
  rgb,
  type Stroke,
  scale,
  series,
} from "../../../shared/bake/picture/index.ts"
import {
  beast,
  facePaint,
  flyer,
  hopper,
  horns,
  leatherWing,
  type Mood,
  moodAt,
  plainLimb,
  strand,
} from "../../../shared/bake/rig/index.ts"
import { glowing, paint } from "../../../shared/bake/sheet/index.ts"
import { BONE, DARK, INK, PAPER } from "./palette.ts"

const JELLY = 0x38b050

const slimeBody = once((mood: Mood): Model => {
  const eye: Stroke[] =
    mood === "pained"
      ? [[INK, "M11 21 L4.4 18 L11 15.4", 1.8]]
      : [
          [0x14502c, oval(7.4, 18.4, 4.8, 5.2)],
          [0xffffff, oval(7.4, 18.2, 4, 4.4)],
          [INK, oval(6.6, 17.8, 2.4, 3)],
          [0xffffff, oval(7.6, 19, 0.9)],
          [JELLY, mood === "fierce" ? "M1 18.4 L13 23 V26 H1Z" : "M1 20.6 L13 24 V26 H1Z"],
          [0x14502c, mood === "fierce" ? "M2.4 18.8 L12.2 22.8" : "M2.8 21 L11.6 23.6", 1.5],
        ]
  const mouth: Stroke[] = [
    [0x143c28, mood === "calm" ? "M0 10.6 L6.4 11.6 Q4.6 7 0 7Z" : "M0 12 L7.6 11.6 Q7 4.6 0 4.6Z"],
    [0xffffff, "M2 11.2 L5.2 11.4 L3.6 8.4Z"],
  ]
  const wet = { gloss: 0.4, polish: 160, sheen: scale(rgb(0xc8ff90), 0.7) }
  const plain = { ...paint(JELLY), ...wet }
  return [
    place(
      { at: [0, 1, 4], tilt: -16 },
      ball({ ...facePaint(JELLY, 32, [...eye, ...mouth]), ...wet }, [0, 15, 0], [20, 16, 19], 36),
    ),
    ball(plain, [0, 4.5, -1], [21.5, 5.5, 19], 24),
    strand(plain, [8, 4, 1.6], [0, 25, -1], [0.6, 32, -3], [4, 36, -6]),
    [60, 115, 170, 235, 295].map((turn) => place({ turn }, ball(plain, [0, 2.6, 19], [6, 3.2, 5], 12))),
  ]
})

export const slime = hopper({ body: (moment) => slimeBody(moodAt(moment)) })

const FUR_TONE = 0x64489c
const FUR = paint(FUR_TONE)
const PINK = paint(0xe88c9c)

export const bat = flyer({
  height: 42,
  shoulder: [5, -1, -2],
  wing: leatherWing(paint(0xb8447c), paint(0x483070), 31),
  body: once((mood: Mood) => {
    const eye: Stroke[] =
      mood === "pained"
        ? [[INK, "M6.6 8 L2.2 5.6 L6.6 4", 1.3]]
        : [
            [mood === "fierce" ? 0xff6040 : 0xffe040, "M1.2 5.4 L7.6 9 Q8 2.8 4.4 2.8 Q1.8 2.8 1.2 5.4Z"],
            [INK, oval(4.2, 5.2, 0.9, 1.7)],
          ]
    return [
      ball(FUR, [0, -6, -1], [6.6, 8.4, 6.2]),
      ball(paint(0xc8b0dc), [0, -5.6, 2], [4.6, 5.6, 4], 12),
      ball(
        facePaint(FUR_TONE, 16, [...eye, [0x280c20, oval(0, 0, 4.2, mood === "calm" ? 1 : 2)]]),
        [0, 5, 1.5],
        [9.4, 8.2, 8.2],
        24,
      ),
      ball(PINK, [0, 2.8, 9.4], [1.7, 1.2, 1.2], 8),
      horns(PAPER, 1.1, [2.5, 0.4, 8], [2.5, -3.6, 8.4]),
      pair(
        strand(FUR, [3.4, 3.4, 0.3], [5, 10, 0], [10, 21, 0]),
        strand(PINK, [1.8, 2, 0.2], [5.4, 11.6, 2.2], [9.2, 19, 1.4]),
        strand(FUR, [1.8, 0.9], [3, -12, -1], [4, -17, -2]),
      ),
    ]
  }),
})

const BRISTLE_TONE = 0x7c4c38
const BRISTLE = paint(BRISTLE_TONE)
const RIDGE = paint(0x3c2830)

export const boar = beast({
  build: { leg: 17, shoulder: [8.5, -7, 12], neck: [0, 1, 20] },
  body: [
    ball(BRISTLE, [0, 3, 7], [15, 16, 17], 24),
    ball(BRISTLE, [0, 0, -9], [12.6, 12.6, 15], 24),
    series(7, (t) => {
      const [y, z] = [17 - t * t * 8, 15 - t * 32]
      return [-3, 0, 3].map((x) =>
        strand(RIDGE, [3.6, 0.3], [x, y - 2, z], [x * 2, y + 9 - Math.abs(x) - t * 3, z - 5]),
      )
    }),
    pair(
      [0, 7, 14].map((z) =>
        strand(
          paint(0xd8b890),
          [0.4, 1.2, 0.3],
          [10.6 - z / 7, 12.6 - z / 2.6, 4 - z],
          [14.4 - z / 7, 5 - z / 5, 2 - z],
          [14 - z / 7, -2, 1 - z],
        ),
      ),
    ),
    strand(RIDGE, [1.2, 1, 2, 0.3], [0, 4, -23], [0, 9, -28], [2, 5, -32]),
  ],
  head: once((mood: Mood) => [
    ball(BRISTLE, [0, 0, 2], [11.6, 11.4, 11.6], 24),
    strand(paint(0x9c6848), [7.4, 5.2], [0, -3, 8], [0, -4.4, 15]),
    ball(PINK, [0, -4, 19], [5.6, 4.6, 2.4], 14),
    horns(BONE, 2.3, [5, -7, 13], [10.6, -4.6, 17], [11, 5, 19]),
    pair(
      ball(DARK, [2.1, -3.8, 21], [1.1, 1.6, 0.7], 8),
      ball(DARK, [6.6, 3.8, 9.6], [3, mood === "pained" ? 1 : 2.7, 2.4], 10),
      mood === "pained" ? [] : ball(glowing(mood === "fierce" ? 0xff3820 : 0xffc030), [7, 3.7, 10.6], 2, 10),
      strand(RIDGE, [1.2, 1.6], [3.4, 5.2, 11.6], [9, 7.8, 7.6]),
      strand(BRISTLE, [3.4, 3.2, 0.3], [7.5, 8, 0], [14, 15.5, -1]),
      strand(PINK, [1.6, 1.8, 0.2], [8.4, 9, 2.4], [13, 14.2, 0.8]),
    ),
  ]),
  leg: (hip, knee, hoof) => [
    plainLimb(BRISTLE, BRISTLE, [6, 3.8, 2.8])(hip, knee, hoof),
    ball(RIDGE, hoof, [3.4, 2.8, 3.8], 10),
  ],
})
