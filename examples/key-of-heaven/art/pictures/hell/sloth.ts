import {
  ball,
  blend,
  blob,
  box,
  drum,
  flipped,
  hash,
  type Material,
  type Model,
  mix,
  pair,
  place,
  ramp,
  rgb,
  type Stroke,
  scale,
  series,
  type Vec,
} from "../../../../shared/bake/picture/index.ts"
import { type Biped, drape, SMASH, strand, ZERO } from "../../../../shared/bake/rig/index.ts"
import { glowing, mottled, paint } from "../../../../shared/bake/sheet/index.ts"
import type { Face } from "../faces.ts"
import { crucifix } from "../gear.ts"
import { head, lock } from "../heads.ts"
import { BONE, cloth, IRON, STEEL } from "../palette.ts"
import { CLAW } from "../styles.ts"
import {
  brawny,
  carved,
  chain,
  EBONY,
  GULLET,
  HORN,
  hocked,
  leathery,
  ringedHorn,
  spike,
  talons,
} from "./anatomy.ts"
import { type Fiend, upright } from "./fiend.ts"

const SILK = glowing(0xe0e4e8, 0.75)

/** A fan of cobweb between two threads that start at the origin. */
function cobweb(first: Vec, last: Vec): Model {
  const spoke = (t: number) => mix(first, last, t)
  const thread = (...path: Vec[]) => strand(SILK, 0.2, ...path)
  return [
    series(4, (t) => thread(ZERO, spoke(t))),
    [0.4, 0.68, 0.96].map((out) =>
      thread(...series(7, (t, index) => scale(spoke(t), out * (index % 2 ? 0.88 : 1)))),
    ),
  ]
}

/** Belphegor, who dozes until he is roused, and Belial, who never sleeps. */
function brothers(skin: number, isRoused: boolean): readonly [Model, Model] {
  const eye = { iris: 0xffb020, burns: true }
  const build = isRoused ? { gaunt: 1.4 } : { fat: 0.7 }
  const creases: Stroke = [
    0x40344c,
    "M1.8 -1.6Q3.8 -3.4 6 -1.4M2 -3.8Q4.4 -5.4 4.2 -9M0 4.6Q3 5.4 5.4 4.4M0 6.4Q3 7 4.6 6.2",
    0.28,
  ]
  const face: Face = { skin, eye, mouth: "gaping", lips: 0x54405c, weary: 0.85, lines: [creases] }
  const lids = pair(place({ at: [3.6, 0.9, 7.2], roll: -14 }, ball(paint(0x686078), ZERO, [2.4, 1, 1.3], 10)))
  const beard = series(7, (t, index) =>
    lock(
      0xd8d8dc,
      1.5,
      [t * 12 - 6, -10.5 + Math.abs(t - 0.5) * 6, 6],
      [t * 11 - 5.5, -16, 9],
      [t * 8 - 4, -22 - hash(index) * 8, 12],
    ),
  )
  const belphegor = [
    head(
      { ...face, brows: 0xd8d8dc, scowl: isRoused ? 1.6 : -0.9 },
      { ...build, nose: 1.7, pointedEars: true },
    ),
    isRoused ? [] : lids,
    place({ size: isRoused ? [0.7, 0.85, 0.9] : 1 }, beard),
    pair(ringedHorn(HORN, 3, [4.5, 8, 1], [9, 12, -1], [13.5, 8, -1], [13, 1, 2], [10.5, -1, 6])),
  ]
  const belial = [
    head(
      { ...face, eye: { ...eye, iris: 0xff4020 }, mouth: "fangs", scowl: 1.9 },
      { ...build, jaw: 1.25, pointedEars: true },
    ),
    pair(
      ringedHorn(EBONY, 2.7, [4.5, 8, 1], [8.5, 13, 1], [8, 19, 0], [5, 24, 1]),
      spike(BONE, 1.1, [3.4, -8.6, 7.4], [4.8, -6, 9.6], [5, -2.6, 9.8]),
    ),
  ]
  return [belphegor, belial]
}

export function belphegor(): Fiend {
  const skin = leathery(0x5c5c70, 0x88849c)
  const [sleeper, watcher] = brothers(0xb0a8b8, false)
  const bulk = blend(
    1.5,
    blob([0, 23, -5], [17, 12, 12]),
    blob([16, 23, -1], 7.4),
    blob([7.5, 14.5, 6], [8.6, 6.4, 6.6]),
    blob([0, 7, 2], [17.5, 6, 14]),
    blob([0, 0, 4], [19.5, 6, 15.5]),
    blob([5, -5, 9], [10, 4.5, 9]),
  )
  const rock = mottled(0x8c7c68, 0x5c544c, 4)
  const millstone = place(
    { at: [0, 31, 0], turn: 62, tilt: 80, size: 1.1 },
    drum(rock, [0, -4, 0], 10, 8),
    drum(GULLET, [0, -4.2, 0], 2.8, 8.4),
    series(8, (_, index) => place({ turn: index * 45 }, box(paint(0x38302c), [0, 0, 6.4], [0.7, 8.3, 5]))),
  )
  const flail = [chain(paint(0x9c8878, 0.4), 2.2, 6, [0, 3, 0], [0, 21, 0]), millstone]
  const stake = paint(0x5c4838)
  const heads = [
    place({ at: [-8, -1.5, 9], size: 0.8, roll: 14, turn: -10 }, sleeper),
    place({ at: [8, 1, 8], size: 0.8, roll: -8, turn: 10 }, watcher),
  ]
  const outfit: Biped = {
    build: { leg: 17, arm: 29, back: 26, neck: 3, shoulder: 18, hip: 9 },
    style: {
      ...SMASH,
      ready: { mainHand: [-0.25, -0.9, 0.1], mainAim: [0, -68, 96], offHand: [0.3, -0.92, 0.2] },
      wound: { ...SMASH.wound, head: [-20, 0, 0], mainHand: [-0.2, 0.7, 0], mainAim: [-70, 0, -25] },
    },
    head: () => heads,
    torso: [
      carved(skin, bulk, 38),
      ball(GULLET, [0, 0.5, 19.2], [1.4, 0.8, 0.6], 8),
      spike(stake, 2.6, [10, 30, -9], [16, 41, -11], [17, 50, -11], [24, 56, -11]),
      spike(stake, 1.8, [14, 36, -10], [24, 37, -9], [33, 43, -9]),
      place({ at: [15, 38, -10] }, cobweb([6, 15, -1], [17, 4, 1])),
      place(
        { at: [-12, 38, -10], roll: 20, tilt: -10 },
        box(rock, ZERO, [12, 16, 3.5], 1),
        ball(rock, [0, 8, 0], [6, 5, 1.8], 12),
        place({ at: [0, 4.5, 1.8] }, crucifix(GULLET, 8)),
      ),
      place({ at: [-17, 31, -6] }, cobweb([-3, 13, -4], [-8, -3, 4])),
      place({ at: [17, 21, 8] }, cobweb([-13, -17, 11], [1, -20, 8])),
    ],
    arm: brawny(skin, 5.8, 6.2),
    hand: [talons(skin, HORN, 4.8), drum(IRON, [0, 3, 0], 5, 3)],
    legs: { leg: brawny(skin, 7, 6.5), foot: talons(skin, HORN, 4.6) },
    skirt: drape(cloth(0x6c5838), { radii: [17, 19], length: 11, rags: 5, turns: 0.7 }),
    main: () => flail,
  }
  return { ...upright(() => outfit), size: 1.7, pit: 26, zoom: 8.6, rim: 0xe0c080 }
}

export function belphegorRoused(): Fiend {
  const sinew: Material = { ...cloth(0x883c48), gloss: 0.2 }
  const [sleeper, watcher] = brothers(0xb8b0c0, true)
  const edge = { ...STEEL, colour: ([, y]: Vec) => mix(rgb(0x883c48), rgb(0xe0dcd0), ramp(-2, 12, y)) }
  const blade = [
    place(
      { size: [1, 1, 0.35] },
      strand(edge, [1.8, 3.6, 3, 2, 0.1], [0, -3, 0], [-3, 10, 0], [-1, 24, 0], [7, 37, 0]),
    ),
    spike(edge, 1.5, ZERO, [-6, -6, 0]),
  ]
  const heads = [
    place({ at: [-7, 0, 0], size: 0.6, roll: 12, turn: -8 }, sleeper),
    place({ at: [7, 1, 0], size: 0.6, roll: -12, turn: 8 }, watcher),
  ]
  const outfit: Biped = {
    build: { leg: 35, arm: 23, back: 25, neck: 13, shoulder: 11, hip: 4.4 },
    style: {
      ready: {
        hips: [0, -0.18, -0.1],
        mainFoot: [-0.2, 0, -0.25],
        offFoot: [0.2, 0, 0.2],
        mainHand: [-0.75, -0.3, 0.1],
        offHand: [0.75, -0.3, 0.1],
        mainAim: [15, 0, 158],
        offAim: [15, 0, -158],
      },
      wound: {
        ...CLAW.wound,
        hips: [0, -0.36, -0.2],
        spine: [10, 0, 0],
        mainHand: [-0.8, 0.4, -0.2],
        offHand: [0.95, 0.6, -0.2],
        mainAim: [-20, 0, 20],
        offAim: [-20, 0, -20],
      },
      struck: { ...CLAW.struck, mainAim: [100, 35, 0], offAim: [100, -35, 0] },
      spent: {
        ...CLAW.spent,
        mainHand: [-0.8, -0.3, 0.4],
        offHand: [0.8, -0.3, 0.4],
        mainAim: [105, -55, 0],
        offAim: [105, 55, 0],
      },
    },
    head: () => heads,
    torso: [
      ball(GULLET, [0, 17, -1], [7, 7, 4]),
      ball(glowing(0xff6018, 2), [0, 15.5, 2], 3.4),
      pair(
        series(4, (t) =>
          strand(
            HORN,
            [0.9, 1, 0.5],
            [0, 14 + t * 10, -5],
            [6 + t * 3, 12 + t * 10, -1],
            [5 + t * 2, 10 + t * 10, 4],
            [3.4 - t * 2.6, 11 + t * 10, 6],
          ),
        ),
        place({ at: [3.6, 2, 0], roll: -25 }, ball(HORN, ZERO, [2.6, 4, 3.4], 10)),
      ),
      strand(sinew, [3, 1.8, 2.6], [0, 0, 1], [0, 12, -2]),
      pair(
        strand(sinew, 2.3, [1, 23, 0], [5.5, 31, 0]),
        strand(sinew, [2, 3.4], [2, 24, -1], [10.5, 23.5, 0]),
        spike(HORN, 1.8, [11, 24, -1], [20, 30, -4]),
        spike(HORN, 1.4, [12, 22, -1], [21, 23, -4]),
      ),
      series(4, (t) => spike(BONE, 1.4, [0, 8 + t * 13, -4], [0, 11 + t * 16, -11])),
    ],
    arm: brawny(sinew, 2.3, 2.4),
    hand: ball(BONE, ZERO, 2.4, 8),
    legs: { leg: hocked(sinew, 3.7), foot: talons(sinew, BONE, 2.6) },
    skirt: drape(cloth(0x8c88a0), { radii: [5.4, 9], length: 13, rags: 12 }),
    cape: drape(leathery(0x5c5c70, 0x88849c), { radii: [7, 15], length: 26, rags: 18, turns: 0.4 }),
    main: () => blade,
    off: () => flipped(blade),
  }
  return { ...upright(() => outfit, 8), size: 1.65, zoom: 11, rim: 0xff9040 }
}
