import { oval, place, series } from "../../../shared/bake/picture/index.ts"
import { drape, horns } from "../../../shared/bake/rig/index.ts"
import { mottled, paint } from "../../../shared/bake/sheet/index.ts"
import { collar, dressed, jacket, linedCape, mantle, necktie, SLIGHT } from "./bodies.ts"
import type { Figure } from "./clips.ts"
import { BLACK_EYE, BLEEDING_PENTAGRAM, type Face, pentagram } from "./faces.ts"
import { gun } from "./gear.ts"
import { cowl, head, lock, sweptHair, wolfHead } from "./heads.ts"
import { BLOOD, BONE, cloth, INK, IVORY } from "./palette.ts"
import { CLAW, GUNPLAY, SHAMBLE } from "./styles.ts"

function zombie(): Figure {
  const skin = 0x8fa878
  const flesh = mottled(skin, 0x6a7c5c, 3)
  const face: Face = {
    skin,
    eye: { iris: 0xd8e0a0, burns: true },
    mouth: "gaping",
    lips: BLOOD,
    weary: 0.9,
    marks: [[BLOOD, oval(4, 6.5, 3, 2.4)]],
  }
  const outfit = dressed({
    style: SHAMBLE,
    head: head(face, { gaunt: 1, nose: 0.4 }),
    skin,
    top: 0xb0a484,
    front: [
      [0x701418, "M0 20L3 18L2 14L4.6 11L2 6L0 3Z"],
      [IVORY, "M0 14L2.4 13M0 11.6L3 10.6M0 9L2 8", 0.8],
    ],
    forearms: flesh,
    trousers: mottled(0x4c5a74, 0x4a4040, 5),
    shoes: flesh,
    brawn: 0.85,
    extras: { skirt: drape(cloth(0xb0a484), { radii: [5.8, 7], length: 5, rags: 5 }) },
  })
  return { outfit, size: 0.98, stoop: 14 }
}

function lycan(): Figure {
  const [fur, mane] = [0x77706c, 0x443c40]
  const outfit = dressed({
    build: { leg: 24, arm: 28, back: 21, neck: 6, shoulder: 10.5, hip: 4.4 },
    style: CLAW,
    head: place({ size: 1.25, tilt: 10, at: [0, 2, 2] }, wolfHead(0x968c84, mane)),
    skin: mane,
    top: fur,
    front: [[0xc8b498, "M0 2L3 8L6 16L0 20Z"]],
    girth: [5.6, 6, 10],
    brawn: 1.3,
    claws: true,
    shoes: cloth(mane),
    worn: [
      series(9, (t, index) =>
        lock(
          mane,
          2.8,
          [((index % 3) - 1) * 4, 21 - t * 11, -3],
          [((index % 3) - 1) * 6, 21 - t * 13, -8],
          [((index % 3) - 1) * 7, 18 - t * 14, -12],
        ),
      ),
      lock(mane, 3, [0, 0, -3], [0, -6, -9], [2, -14, -12], [3, -20, -11]),
    ],
  })
  return { outfit, size: 1.08, stoop: 22 }
}

function vampire(): Figure {
  const skin = 0xd4d4e8
  const face: Face = {
    skin,
    eye: { iris: 0xff1818, burns: true },
    mouth: "fangs",
    lips: BLOOD,
    weary: 0.8,
    scowl: 1.4,
  }
  const outfit = dressed({
    build: SLIGHT,
    style: CLAW,
    head: [head(face, { gaunt: 1, jaw: 0.85, pointedEars: true }), sweptHair(0x24202e, 0.2)],
    skin,
    top: 0x5c3c80,
    front: [...jacket(IVORY, 0x30203c), necktie(BLOOD)],
    girth: [5, 4.4, 6.4],
    brawn: 0.8,
    claws: true,
    trousers: cloth(0x383044),
    worn: collar(cloth(0xa01c38), 7, 8),
    extras: {
      cape: linedCape(cloth(0x4c3468), cloth(0xa01c38), { radii: [6, 14], length: 30, rags: 9, turns: 0.5 }),
    },
  })
  return { outfit, size: 1, stoop: 8 }
}

function goon(): Figure {
  const red = cloth(0xb02424)
  const mask: Face = {
    skin: IVORY,
    eye: BLACK_EYE,
    mouth: "grin",
    lips: INK,
    weary: 1,
    marks: BLEEDING_PENTAGRAM,
  }
  const outfit = dressed({
    style: GUNPLAY,
    head: [head(mask, { gaunt: 1 }), cowl(red, red), horns(BONE, 2, [7, 8, 1], [11, 12, 1], [10, 18, 2])],
    skin: 0xc8987c,
    top: 0x484450,
    front: [[0xe03030, `${pentagram(4, 9)}${oval(0, 9, 4.2)}`, 0.7]],
    girth: [6.2, 6.4, 8],
    brawn: 1.1,
    trousers: cloth(0x545044),
    worn: mantle(red, 12, 1),
    extras: { main: () => gun(paint(0x9098a4, 0.5), 14) },
  })
  return { outfit, size: 0.96 }
}

export const GRUNTS = { zombie, lycan, vampire, goon }
