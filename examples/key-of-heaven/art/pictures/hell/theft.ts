import { type Canvas, createCanvas, type SKRSContext2D } from "@napi-rs/canvas"
import {
  ball,
  box,
  hash,
  hoop,
  type Material,
  type Model,
  oval,
  place,
  ramp,
  series,
} from "../../../../shared/bake/picture/index.ts"
import { type BipedPose, drape, posed, strand, ZERO } from "../../../../shared/bake/rig/index.ts"
import { fillDown, glowing, halo, polygon, trace } from "../../../../shared/bake/sheet/index.ts"
import { poseOf } from "../clips.ts"
import { lucifer } from "../heaven/lucifer.ts"
import { hero, sister } from "../hero.ts"
import { cloth, dramatic, GOLD } from "../palette.ts"
import { EVERYWHERE, HEIGHT, mist, put, STILL, WIDTH } from "../story.ts"
import { spike } from "./anatomy.ts"

const KEY_GOLD: Material = { ...GOLD, colour: [2.4, 1.3, 0.16] }

/** The key of Heaven, which stands on its bow. The blue in it is what was taken from Miriam. */
const keyOfHeaven = (): Model => [
  hoop(KEY_GOLD, [0, 0, 0], 3.6, 0.8),
  ball(glowing(0x70c8ff, 2), ZERO, [2.6, 2.6, 1]),
  series(8, (_, index) => place({ roll: index * 45 }, spike(KEY_GOLD, 0.7, [0, 4, 0], [0, 6.4, 0]))),
  strand(KEY_GOLD, 0.85, [0, 4, 0], [0, 22, 0]),
  [7.5, 9].map((y) => ball(KEY_GOLD, [0, y, 0], [1.6, 0.6, 1.6])),
  [15.5, 18, 20.5].map((y, index) =>
    box(KEY_GOLD, [index % 2 ? 1.6 : 2.6, y, 0], [index % 2 ? 3 : 5, 1.6, 1], 0.3),
  ),
]

/** Rows of ice pillars, which grow smaller and paler towards the light at `x`. */
function colonnade(pen: SKRSContext2D, x: number): void {
  for (const depth of [0.3, 0.44, 0.64, 0.92, 1.3]) {
    for (const side of [-1, 1]) {
      const [middle, half, foot] = [x + side * depth * 640, depth * 40, 470 + depth * 90]
      const facet = (from: number, to: number) =>
        `M${middle + from * half * side} 0H${middle + to * half * side}V${foot}H${middle + from * half * side}Z`
      fillDown(pen, facet(-1, 1), [0, foot], "#0a1024", `hsl(218 50% ${30 - depth * 16}%)`)
      fillDown(pen, facet(-1, -0.45), [0, foot], "#a8d0f070", "#4878b060")
      for (let shard = 0; shard < 6; shard++) {
        const [root, tall] = [middle + (shard - 2.5) * half * 0.6, half * (1 + hash(shard, middle) * 2.6)]
        const lean = (shard - 2.5) * half * 0.25
        fillDown(
          pen,
          `M${root - half * 0.35} ${foot + 4}l${half * 0.35 + lean} ${-tall}L${root + half * 0.35} ${foot + 4}Z`,
          [foot - tall, foot],
          "#90c0e8",
          "#182850",
        )
      }
    }
  }
}

const KNEELING: Partial<BipedPose> = {
  hips: [0, -0.56, 0],
  mainFoot: [-0.1, 0, -0.6],
  offFoot: [0.2, 0, -0.6],
  spine: [-2, 0, 0],
  head: [-5, 30, 6],
  mainHand: [-0.1, -0.5, 0.76],
  offHand: [-0.05, -0.55, 0.8],
}

const SWOONING: Partial<BipedPose> = {
  spine: [0, 0, -16],
  head: [0, 0, -14],
  mainHand: [-0.5, -0.68, 0.25],
  offHand: [-0.3, -0.62, 0.35],
}

function brotherAndSister(): Model {
  const elias = posed(
    {
      ...hero().outfit,
      main: undefined,
      off: undefined,
      skirt: place({ size: [1.2, 0.55, 1.3] }, hero().outfit.skirt ?? []),
    },
    { ...poseOf(hero(), STILL), ...KNEELING },
    STILL,
  )
  const gown = place(
    { at: [0, 3, 0], roll: 8, size: [0.8, 1, 0.8] },
    drape(cloth(0xe4dcd0), { radii: [6, 9], length: 31 }),
  )
  const miriam = posed(
    { ...sister().outfit, legs: undefined, skirt: gown },
    { ...poseOf(sister(), STILL), ...SWOONING },
    STILL,
  )
  return [elias, place({ at: [27, 0, 13], roll: 66, size: 0.9 }, miriam)]
}

/** Lucifer rises through the broken roof with the key, and leaves Elias holding Miriam on the ice. */
export function theftPicture(): Canvas {
  const canvas = createCanvas(WIDTH, HEIGHT)
  const pen = canvas.getContext("2d")
  const light = 860
  fillDown(pen, EVERYWHERE, [0, HEIGHT], "#101830", "#1c3058", "#305080", "#060a18")
  fillDown(pen, `M0 490H${WIDTH}V${HEIGHT}H0Z`, [490, HEIGHT], "#385888", "#14203c", "#060a14")
  colonnade(pen, light)
  mist(pen, [130, 170, 220], 6, (_, v) => ramp(0.5, 0.7, v) * ramp(0.95, 0.72, v) * 0.6)
  halo(pen, [light, 20], 620, "#fff4d0", "#ffc860a0", "#e0903830", "#e0903800")
  pen.filter = "blur(5px)"
  for (let ray = 0; ray < 16; ray++) {
    const x = light + (hash(ray, 1) - 0.6) * 1500
    fillDown(
      pen,
      polygon([
        [light, -140],
        [x, 640],
        [x + 30 + hash(ray, 2) * 90, 640],
      ]),
      [0, 640],
      "#fff0c038",
      "#ffe0a000",
    )
  }
  trace(pen, "#040818c0", oval(350, 528, 200, 20))
  pen.filter = "none"
  const thief = place({ size: 4.2, turn: -16, roll: -5 }, lucifer().creature({ action: "wind-up", t: 1 }))
  put(pen, thief, [light - 20, 495], dramatic(0xffd070, 1.5))
  halo(pen, [light - 84, 100], 120, "#2870e0f0", "#3888f090", "#60b0ff00")
  put(pen, place({ size: 5.2, roll: 30 }, keyOfHeaven()), [light - 78, 124], dramatic(0xffd070, 1.3))
  halo(pen, [350, 400], 280, "#80b8ff50", "#80b8ff00")

  put(pen, place({ size: 6.6, turn: 12 }, brotherAndSister()), [300, 525], dramatic(0xffd890, 1.15))
  for (let flake = 0; flake < 110; flake++)
    halo(
      pen,
      [hash(flake, 4) * WIDTH, hash(flake, 5) * HEIGHT],
      1.5 + hash(flake, 6) * 3,
      "#ffffffc0",
      "#ffffff00",
    )
  return canvas
}
