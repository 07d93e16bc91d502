import {
  ball,
  drum,
  type Material,
  type Model,
  pair,
  place,
  series,
  type Vec,
} from "../../../shared/bake/picture/index.ts"
import { CAST, drape, horns, leatherWing, strand, ZERO } from "../../../shared/bake/rig/index.ts"
import { glowing, hemmed, paint } from "../../../shared/bake/sheet/index.ts"
import { collar, dressed, linedCape, PERSON } from "./bodies.ts"
import type { Figure } from "./clips.ts"
import { BLACK_EYE, type Face } from "./faces.ts"
import { witchfire } from "./gear.ts"
import { head, lock, longHair } from "./heads.ts"
import { BLACK, BLOOD, cloth, GILT, GOLD, IRON } from "./palette.ts"
import { CLAW } from "./styles.ts"

/** Tav, resh, samekh and vav, from right to left: 400, 200, 60 and 6. */
const NUMBER_OF_THE_BEAST = [
  "M2.5 6.8H4.2Q4.7 6.8 4.7 6.2V4M3.1 6.8V4.3L2.4 4",
  "M0 6.8H1Q1.6 6.8 1.6 6.1V4",
  "M-3.1 6.8H-1.5Q-.8 6.8 -.8 5.6Q-.8 4 -1.8 4Q-2.8 4 -2.8 5.4V6.8",
  "M-4.7 6.8H-4V4",
].join("")

const crown = (metal: Material): Model =>
  place(
    { at: [0, 9.4, -0.6] },
    drum(metal, ZERO, 7.6, 1.6, 8),
    series(9, (_, index) =>
      place({ turn: index * 40 }, strand(metal, [1.2, 0.15], [0, 1, 7.2], [0, index % 3 ? 5.5 : 8.5, 8.4])),
    ),
  )

/** An old warlord king, with a crown, a long moustache and armour under his cloak. */
export function dracula(): Figure {
  const [skin, hair] = [0xcfc8d4, 0x26222e]
  const face: Face = {
    skin,
    eye: { iris: 0xff1410, burns: true },
    mouth: "fangs",
    lips: 0x701828,
    scowl: 1.5,
    weary: 0.7,
    marks: [[BLOOD, "M2 -8.4V-11", 0.45]],
  }
  const moustache = pair(lock(hair, 0.65, [0.4, -5, 8.8], [3, -5.2, 8], [4.3, -7.5, 7], [4.4, -12, 6.4]))
  const lining = cloth(0xb81428)
  const outfit = dressed({
    style: { ...CAST, ready: { mainHand: [-0.5, -0.4, 0.45], mainAim: ZERO } },
    head: [
      head(face, { gaunt: 1, nose: 1.25, pointedEars: true }),
      longHair(hair, 20),
      moustache,
      crown(GOLD),
    ],
    skin,
    top: 0x403c50,
    front: [
      [0x781424, "M0 1L4 4L5.6 16L0 19Z"],
      [GILT, "M0 1L4 4L5.6 16L0 19M0 14.5L4.8 13M0 11.5L4.4 10M0 8.5L4 7", 0.35],
    ],
    claws: true,
    worn: [
      collar(lining, 13, 12),
      pair(ball(IRON, [8.4, 18, 0], [4.4, 3, 4.2]), strand(GOLD, [1, 0.1], [9.5, 20, 0], [13, 24, 0])),
      ball(paint(BLOOD, 0.9), [0, 17, 5], 1.2),
    ],
    extras: {
      cape: linedCape(cloth(0x363044), lining, { radii: [9, 20], length: 42, rags: 5, turns: 0.52 }),
      main: (charge) => place({ at: [0, 5, 2] }, witchfire(0xff2030, charge)),
    },
  })
  return { outfit, size: 1.55 }
}

/** Dracula with his crown and armour burnt away. */
export function antichrist(): Figure {
  const skin = 0x9c94a4
  const face: Face = {
    skin,
    eye: BLACK_EYE,
    otherEye: { white: 0xffffff },
    mouth: "fangs",
    lips: 0x38101c,
    scowl: 1.6,
    weary: 0.3,
    lines: [[0x483850, "M5 -1.4L5.6 -3.4L4.8 -5M3 -1.4L3.4 -3", 0.18]],
    marks: [
      [0x400810, NUMBER_OF_THE_BEAST, 0.95],
      [0x701420, "M-4.2 3L-3.8 1.1M-3.5 -1.1L-2.9 -4.4", 0.45],
    ],
    burning: [[0xff2410, NUMBER_OF_THE_BEAST, 0.44]],
  }
  const wing = place({ at: [3, 16, -4], turn: 22, roll: 24 }, leatherWing(cloth(0x8c1424), BLACK, 30))
  const corners: Vec[] = [
    [-19, -3, -12],
    [19, -3, -12],
    [0, 23, -12],
  ]
  const nimbus = corners.map((corner, index) =>
    strand(glowing(0xffb830, 2), 0.8, corner, corners[(index + 1) % 3] as Vec),
  )
  const outfit = dressed({
    build: { ...PERSON, shoulder: 9, arm: 24 },
    style: { ...CLAW, ready: { mainHand: [-0.65, -0.55, 0.25], offHand: [0.65, -0.55, 0.25] } },
    head: [
      head(face, { gaunt: 1.2, nose: 1.25, pointedEars: true }),
      place({ at: [0, 0.8, -1.5] }, longHair(0xe0dce4, 22)),
      nimbus,
      horns(BLACK, 2, [6, 9, 2], [10, 13, 2], [9, 20, 0]),
    ],
    skin,
    top: skin,
    front: [
      [0x584c64, "M0 18V3M0 12.6Q4 11 6.6 14M0 9H3M0 6H2.6M1 18.2L6 18.6", 0.3],
      [0xe02018, "M0 15L2 14L3 16L5 15.4M2 14L2.6 10L4.4 8", 0.35],
    ],
    girth: [5.6, 5.2, 8.4],
    brawn: 1.1,
    claws: true,
    worn: pair(wing),
    extras: {
      legs: undefined,
      hover: 4,
      skirt: drape(hemmed(0x363044, 0xb81428, -21), { radii: [5.8, 10], length: 26, rags: 9 }),
    },
  })
  return { outfit, size: 1.55 }
}
