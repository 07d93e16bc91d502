import {
  add,
  along,
  ball,
  blend,
  blob,
  cracks,
  curve,
  frameOf,
  lerp,
  type Material,
  type Model,
  mix,
  oval,
  type Placement,
  pair,
  place,
  pointIn,
  ramp,
  rgb,
  scale,
  sculpt,
  series,
  type Vec,
} from "../../../../shared/bake/picture/index.ts"
import {
  type Creature,
  type Limb,
  type Moment,
  moodAt,
  reach,
  strand,
  stride,
  wave,
  ZERO,
} from "../../../../shared/bake/rig/index.ts"
import { mottled, paint } from "../../../../shared/bake/sheet/index.ts"
import type { Face } from "../faces.ts"
import { head, lock, longHair } from "../heads.ts"
import { BONE, GILT } from "../palette.ts"
import { talons } from "./anatomy.ts"
import { dragonHead, eagleHead, lionHead, oxHead } from "./beast-heads.ts"
import { beatAt, type Form, hinged, wingsOf } from "./form.ts"
import { BRASS, diadem, flame, OBSIDIAN, pauldron, pennant } from "./regalia.ts"
import { boneWing, membrane, type Plumage } from "./wings.ts"

/** A leg with a heavy haunch and a clawed paw. */
const pawed =
  (hide: Material, claw: Material, girth: number, greave?: Material): Limb =>
  (root, joint, end) => [
    strand(hide, [girth, girth * 0.95, girth * 0.6], root, joint),
    strand(hide, [girth * 0.6, girth * 0.48], joint, end),
    greave ? strand(greave, [girth * 0.7, girth * 0.56], mix(joint, end, 0.15), mix(joint, end, 0.6)) : [],
    place({ at: add(end, [0, 1, 1]) }, talons(hide, claw, girth * 0.5)),
  ]

/** A deep chest, a narrow waist and haunches, along z. */
const barrel = (hide: Material): Model =>
  sculpt(
    hide,
    blend(6, blob([0, 2, 12], [13, 14, 14]), blob([0, 1, -4], [9, 9, 14]), blob([0, 1, -17], [11, 11, 11])),
    {
      from: [-18, -18, -32],
      to: [18, 21, 30],
      grain: 1.2,
    },
  )

/** How far necks are drawn back, from 1 for a wind-up to -1 for a strike. */
function rearing({ action, t }: Moment): number {
  if (action === "wind-up") return 0.5 + t / 2
  if (action === "attack") return t - 1
  if (action === "hurt") return 0.6
  return action === "death" ? -2 * t : wave(t, -0.25) * 0.08
}

/** Stands a trunk on four legs. In death it sinks on to its belly, since its wings would not let it roll. */
function quadruped(trunk: (moment: Moment) => Model, leg: Limb, length: number): Creature {
  const [wide, long] = [11, 15]
  return (moment) => {
    const { action, t } = moment
    const [rear, sunk] = [Math.max(-0.6, rearing(moment)), action === "death" ? t : 0]
    const body: Placement = {
      at: [0, lerp(length * 0.9 + 3 + rear * 4, 11, sunk), -rear * 5],
      tilt: -6 - rear * 13,
    }
    const legs = [-1, 1].map((side) =>
      [-1, 1].map((end) => {
        const step = action === "walk" ? scale(stride(t, side === end ? 0 : 0.5), length * 0.8) : ZERO
        const raised = end > 0 ? Math.max(0, rear - 0.2) * 22 : 0
        const foot = add([side * (wide + 4 + sunk * 11), 2 + raised, end * (long + 3) + raised / 2], step)
        const root = pointIn(frameOf(body), [side * wide, -2, end * long])
        return reach(leg, root, foot, length, [side * 0.5, 0, -end])
      }),
    )
    return [place(body, trunk(moment)), legs]
  }
}

/** The greatest of the four-headed beasts: white, barded in gold and six-winged, with a crown on each long neck. */
export function greatestBeast(): Form {
  const coat = mottled(0xf4ecdc, 0xd8c8ac, 7)
  const plumage: Plumage = { root: 0xdcb060, tip: 0xffffff }
  const king: Face = {
    skin: 0xe8d4bc,
    eye: { iris: 0xff3018, burns: true },
    mouth: "grim",
    scowl: 1.6,
    weary: 0.9,
  }
  const beard = series(5, (t) =>
    lock(0xf0ece4, 2.2, [t * 9 - 4.5, -9, 6], [t * 8 - 4, -14, 8], [t * 4 - 2, -21, 9]),
  )
  const heads: readonly (readonly [head: Model, at: Vec, turn: number])[] = [
    [oxHead(coat), [-30, 24, 27], -38],
    [lionHead(coat, 0xb86420), [-1, 16, 33], -14],
    [[head(king, { jaw: 1.15 }), longHair(0xf0ece4, 13), beard], [0, 46, 20], -14],
    [eagleHead(coat, { root: 0xfff8ec, tip: 0x8c5820 }), [28, 27, 22], 28],
  ]
  const crown = place(
    { at: [0, 7.6, 0] },
    diadem(BRASS, 6, 10),
    ball(paint(0xb01428), [0, 3, 0], [5.6, 4.6, 5.6], 10),
  )
  const body = [
    barrel(coat),
    pair(place({ at: [0, -14, 14] }, pauldron(BRASS, paint(0xb01428), 12, 8))),
    pair(place({ at: [11, 8, -8], turn: 90 }, pennant(0xb01428, GILT, [8, 22], oval(0, -9, 3)))),
    place({ at: [0, -5, 25] }, pennant(0xb01428, GILT, [7, 18])),
    strand(coat, [2.6, 1.6], [0, 4, -26], [10, 0, -38], [22, 6, -40], [26, 16, -34]),
    place({ at: [26, 15, -34] }, flame(3.4, 13)),
  ]
  const trunk = (moment: Moment): Model => {
    const rear = rearing(moment)
    const necks = heads.map(([face, rest, turn]) => {
      const at = add(rest, [0, rear * (2 + rest[1] * 0.2), -rear * 5])
      const bend: Vec = [at[0] * 0.7, at[1] * 0.55, at[2] - 10]
      return [
        strand(coat, [8, 5.4, 4.6], [rest[0] * 0.2, 5, 12], bend, add(at, [0, -2, -4])),
        place({ at, turn, tilt: -8, size: 0.86 }, face, crown),
      ]
    })
    const wing = { plumage, depth: 0.5, feathers: 9 }
    const wings = wingsOf(
      beatAt(moment),
      { ...wing, span: 54, roll: 24 },
      { ...wing, span: 62, roll: -12 },
      { ...wing, span: 54, roll: -48 },
    )
    return [body, necks, pair(place({ at: [6, 14, 2] }, wings))]
  }
  const creature = quadruped(trunk, pawed(coat, BRASS, 7.6, BRASS), 32)
  return { creature, size: 1.85, turn: 22, aura: 0xffc850, face: [0, 66, 24], zoom: 4.3, colossal: true }
}

/** Overlapping scales, which darken towards their edges. */
function scaly(hex: number, size: number): Material {
  const red = rgb(hex)
  return {
    colour: ([x, y, z]) =>
      scale(red, lerp(0.22, 1, ramp(0, 0.3, cracks((x + z * 0.5) / size, (y - z * 0.6) / size)))),
    gloss: 0.12,
    sheen: scale(red, 0.3),
  }
}

/** A neck or tail with a spiked ridge. */
function ridged(hide: Material, radii: readonly [number, number], path: readonly Vec[], outward: Vec): Model {
  const spikes = series(9, (t) => {
    const [at, radius] = [curve(path, t), lerp(...radii, t)]
    return strand(OBSIDIAN, [2.2, 0.1], along(at, outward, radius - 1), along(at, outward, radius + 6))
  })
  return [strand(hide, radii, ...path), spikes]
}

/** The red dragon, crowned, with a furnace in his throat. */
export function abaddon(): Form {
  const hide = scaly(0xa81418, 4.6)
  const belly = paint(0xd08038, 0.25)
  const maw = dragonHead(scaly(0xc01c1c, 2.6), OBSIDIAN)
  const web = membrane(0x200810, 0xd83818, 74)
  const spurs = series(3, (t) =>
    strand(
      OBSIDIAN,
      [2.8, 1.6, 0.1],
      [11 + t * 4, 8 - t * 6, 16],
      [17 + t * 4, 12 - t * 8, 16],
      [20 + t * 6, 20 - t * 11, 13],
    ),
  )
  const body = [barrel(hide), pair(spurs)]
  const trunk = (moment: Moment): Model => {
    const rear = rearing(moment)
    const top: Vec = [0, 48 + rear * (rear < 0 ? 19 : 3), 28 - rear * 9]
    const neck: Vec[] = [
      [0, 0, 15],
      [0, 14 + rear * 2, 23],
      [0, top[1] * 0.72, top[2] - 11],
      add(top, [0, -1, -4]),
    ]
    const plates = series(14, (t) => {
      const radius = lerp(10.5, 5.4, t)
      return ball(belly, add(curve(neck, t), [0, 0, radius * 0.68]), [radius * 0.72, 2.8, radius * 0.62], 10)
    })
    const frill = series(5, (t) => {
      const at = curve(neck, 0.35 + t * 0.55)
      return pair(strand(OBSIDIAN, [1.8, 0.1], add(at, [6 - t * 2, 0, -1]), add(at, [14 - t * 3, 5, -4])))
    })
    const swish = wave(moment.t) * 4
    const tail: Vec[] = [
      [0, 1, -22],
      [-10, -8, -38],
      [-26, -16, -30],
      [-36, -18, -6 + swish],
      [-42, -18, 16 + swish],
    ]
    const barb = place({ at: tail[4], roll: 30 }, strand(OBSIDIAN, [1, 3.4, 1.8, 0.1], ZERO, [0, 17, 0]))
    const gape = moodAt(moment) === "calm" ? 20 : 42
    const breath = moment.action === "attack" ? place({ at: [0, -7, 14], tilt: 108 }, flame(5, 26)) : []
    const beat = beatAt(moment)
    return [
      body,
      ridged(hide, [10.5, 5.4], neck, [0, 0.4, -0.9]),
      plates,
      frill,
      ridged(hide, [8, 1.6], tail, [0, 1, 0]),
      barb,
      place({ at: top, size: 1.2, tilt: 4 - Math.max(0, rear) * 20, turn: 14 }, maw(gape), breath),
      pair(place({ at: [6, 11, 6] }, hinged(beat, 12, boneWing(hide, 74, beat.open, web)))),
    ]
  }
  const creature = quadruped(trunk, pawed(hide, BONE, 8), 26)
  return { creature, size: 2.05, turn: 26, aura: 0xff7828, face: [6, 76, 32], zoom: 6.2, colossal: true }
}
