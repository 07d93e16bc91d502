import {
  ball,
  box,
  hash,
  type Model,
  once,
  oval,
  pair,
  place,
  series,
} from "../../../shared/bake/picture/index.ts"
import {
  ACTIONS,
  type Action,
  type Biped,
  type BipedPose,
  CAST,
  drape,
  poseAt,
  posed,
  SLASH,
  strand,
  ZERO,
} from "../../../shared/bake/rig/index.ts"
import { glowing, polar } from "../../../shared/bake/sheet/index.ts"
import { collar, dressed, jacket, mantle, necklace, SLIGHT } from "./bodies.ts"
import { acting, type Clip, type Clips, FIVE_VIEWS, type Figure, oneView, poseOf } from "./clips.ts"
import type { Face } from "./faces.ts"
import { crucifix, gun, sword, witchfire } from "./gear.ts"
import { head, lock, longHair, sweptHair } from "./heads.ts"
import { BONE, cloth, GILT, GOLD, IVORY, LEATHER, STEEL } from "./palette.ts"

const SKIN = 0xc98f68
const COAT = 0x3c5c78
const HAIR = 0x3a2620

/** A hunter in a long blue coat, with a priest's stole for a scarf. */
export const hero = once((): Figure => {
  const coat = cloth(COAT)
  const stole = cloth(IVORY)
  const face: Face = {
    skin: SKIN,
    eye: { iris: 0x6a8a50 },
    brows: 0x241612,
    mouth: "grim",
    lips: 0xa8685a,
    stubble: 0.62,
    marks: [[0xe4b49c, "M-6 -1.6L-3.4 -4.4M-5.4 -3.2L-4.4 -2.4", 0.3]],
  }
  const outfit = dressed({
    style: { ...SLASH, ready: { mainHand: [-0.3, -0.8, 0.2], mainAim: [112, -38, 0], offAim: [150, 0, 0] } },
    head: [
      head(face, { jaw: 1.04, gaunt: 0.2 }),
      sweptHair(HAIR, 0.5),
      series(5, (t, index) =>
        lock(
          index === 1 ? 0x9c9690 : HAIR,
          1.7,
          [3 - t * 2, 10.6, 3],
          [t * 10 - 4.6, 9.4, 7],
          [t * 13 - 7, 6.4, 8.4 - Math.abs(t - 0.5) * 3],
          [t * 14 - 8, 2.6 + hash(index) * 2.2, 8.8 - Math.abs(t - 0.5) * 4],
        ),
      ),
    ],
    skin: SKIN,
    top: COAT,
    front: [...jacket(0x38323c, 0x283c54), [0x5c3a28, "M0 1H8", 2], [GILT, "M0 1H.6", 1.6]],
    trousers: cloth(0x48424c),
    shoes: LEATHER,
    worn: [
      collar(coat, 5, 6.2),
      mantle(coat, 11.6),
      pair(
        place(
          { size: [1, 1, 0.5], at: [0, 0, 3.2] },
          strand(stole, 1.25, [3, 20.6, -2], [3.2, 18, 3.4], [3, 11, 4.6], [3.2, 3, 3.4]),
        ),
        place({ at: [3.05, 13, 6.2] }, crucifix(GOLD, 2.8)),
      ),
      place({ at: [0, 9, -4.6] }, crucifix(BONE, 8)),
    ],
    extras: {
      skirt: place({ at: [0, 3, 0] }, drape(coat, { radii: [5.8, 11], length: 24, turns: 0.76, rags: 1 })),
      main: () => sword(glowing(0xe8f0ff, 1.1), 29),
      off: () => gun(STEEL, 8),
    },
  })
  return { outfit, size: 1 }
})

export const sister = once((): Figure => {
  const skin = 0xdca482
  const face: Face = {
    skin,
    eye: { iris: 0x6a8a50 },
    brows: HAIR,
    scowl: -0.5,
    mouth: "grim",
    lips: 0xc06c68,
    weary: 0.15,
  }
  const outfit = dressed({
    build: SLIGHT,
    style: CAST,
    head: [head(face, { jaw: 0.72, nose: 0.55, fat: 0.08 }), longHair(0x54321f, 19)],
    skin,
    top: 0xe4dcd0,
    front: [
      [skin, oval(0, 21, 2.8, 3)],
      [COAT, "M0 17.6Q3 17.8 3.2 21M0 6H8", 0.7],
    ],
    girth: [5.2, 4.6, 6],
    brawn: 0.78,
    worn: [necklace(GOLD, 0.2, 15.5, 4.2), place({ at: [0, 14, 4.3] }, crucifix(GOLD, 2.8))],
    extras: { skirt: place({ at: [0, 3, 0] }, drape(cloth(0xe4dcd0), { radii: [5, 10], length: 23 })) },
  })
  return { outfit, size: 0.9 }
})

type Key = Partial<BipedPose>

/** The hero's way through some poses. `action` says how his coat moves. */
function through(keys: readonly Key[], action: Action, props: (t: number) => Partial<Biped> = () => ({})) {
  return (figure: Figure, t: number): Model => {
    const rest = poseOf(figure, { action: "idle", t: 0 })
    const pose = poseAt(rest, { idle: keys }, { action: "idle", t })
    return posed({ ...figure.outfit, ...props(t) }, pose, { action, t })
  }
}

/** A level sweep, with the arm straight out, so that the blade clears the body from every side. */
const SWEEP = [-100, -38, 28, 82].map((turn, index): Key => {
  const [ahead, across] = polar(turn / 360, 0.98)
  return {
    ...(index === 0 ? SLASH.wound : SLASH.struck),
    spine: [14, turn * 0.55, 0],
    mainHand: [across, -0.12, ahead],
    mainAim: [84 + index * 4, turn, 0],
  }
})

const AIM: Key = {
  spine: [2, -42, 0],
  offHand: [-0.08, 0.02, 1],
  offAim: [90, 0, 0],
  mainFoot: [-0.14, 0, -0.3],
  offFoot: [0.1, 0, 0.3],
}
const RECOIL: Key = { ...AIM, spine: [-5, -46, 0], offHand: [-0.05, 0.18, 0.82], offAim: [60, 0, 0] }
const RAISED: Key = {
  spine: [-8, 0, 0],
  head: [-30, 0, 0],
  mainHand: [-0.25, 0.95, 0.2],
  mainAim: ZERO,
  offHand: [0.85, 0.1, 0.3],
}
const BOWED: Key = {
  head: [10, 0, 0],
  mainHand: [0.36, -0.3, 0.5],
  mainAim: ZERO,
  offHand: [-0.3, -0.35, 0.5],
}
const KNEELING: Key = {
  hips: [0, -0.52, 0],
  mainFoot: [-0.05, 0, -0.5],
  offFoot: [0.08, 0, 0.3],
  mainHand: [-0.1, 0, 0.7],
  mainAim: [176, 0, 0],
  spine: [18, 0, 0],
  head: [20, 0, 0],
}

const EASY: Key = { mainHand: [-0.15, -0.85, 0.1], mainAim: ZERO, offAim: ZERO, offHand: [0.1, -0.85, 0.05] }
const DRAWING: Key = { ...EASY, mainHand: [0.26, 0.2, 0.42] }
const LIGHTING: Key = { ...DRAWING, head: [6, 0, 0], offHand: [-0.26, 0.05, 0.5] }
const EXHALING: Key = { ...EASY, mainHand: [-0.25, -0.4, 0.5], head: [-32, 0, 0] }

const cigarette = (ember: number): Model => [
  strand(glowing(0xffffff, 1.2), 0.7, [0, 1.5, 0], [2, 1.5, 5.5]),
  ember > 0 ? ball(glowing(0xff4a10, 2.5), [2.3, 1.5, 6.2], ember * 1.3, 8) : [],
]

function lightingUp(t: number): Partial<Biped> {
  const flame = place({ at: [0, 3.5, 1], size: 0.75 }, witchfire(0xffa028, 0))
  return {
    main: () => cigarette(t > 0.7 ? 1 : 0),
    off: () => [box(GOLD, [0, 1.5, 1], [2, 3, 1.4]), t > 0.5 && t < 0.9 ? flame : []],
  }
}

function smoking(figure: Figure, t: number): Model {
  const keys = [DRAWING, DRAWING, EXHALING, EXHALING, EXHALING, EASY, DRAWING]
  const man = through(keys, "idle", () => ({ main: () => cigarette(t < 0.25 ? 1.4 : 0.9), off: undefined }))(
    figure,
    t,
  )
  const age = (t - 0.25) / 0.6
  if (age < 0 || age > 1) return man
  const puffs = series(4, (along, index) =>
    ball(
      glowing(0xb8bcc8, 0.8),
      [3 + along * 4 + Math.sin(index * 2 + t * 9) * 1.5, 55 + age * 14 + along * 8, 8 + along * 3],
      (1.6 + along * 2.2) * (1.1 - age * 0.6),
      8,
    ),
  )
  return [man, puffs]
}

function falling(figure: Figure, t: number): Model {
  const dying = (at: number) => poseOf(figure, { action: "death", t: at })
  return through(
    [
      dying(0),
      { ...KNEELING, hips: [0, -0.3, 0] },
      KNEELING,
      { ...KNEELING, head: [35, 0, 10] },
      dying(0.66),
      dying(1),
    ],
    "death",
  )(figure, t)
}

const views = FIVE_VIEWS
const plain = (action: Action): Clip => ({ ...ACTIONS[action], views, model: acting(action) })

export const HERO_CLIPS: Clips = {
  idle: plain("idle"),
  walk: { ...plain("walk"), frames: 8, fps: 14 },
  dash: plain("dash"),
  hurt: plain("hurt"),
  strike: { frames: 4, fps: 18, loop: false, views, model: through(SWEEP, "walk") },
  shoot: { frames: 3, fps: 16, loop: false, views, model: through([AIM, RECOIL, AIM], "idle") },
  cast: { frames: 3, fps: 9, loop: false, views, model: through([BOWED, RAISED], "walk") },
  death: { frames: 6, fps: 5, loop: false, views: oneView("e"), model: falling },
  "light-up": {
    frames: 6,
    fps: 4,
    loop: false,
    views: oneView("se"),
    model: through([EASY, DRAWING, LIGHTING, LIGHTING, DRAWING], "idle", lightingUp),
  },
  smoke: { frames: 10, fps: 3, loop: true, views: oneView("se"), model: smoking },
}
