import {
  ball,
  blend,
  blob,
  box,
  type Colour,
  carve,
  drum,
  hash,
  lathe,
  lerp,
  limb,
  type Material,
  type Model,
  mirrored,
  once,
  type Point2,
  place,
  prism,
  repaint,
  rgb,
  scale,
  sculpt,
  series,
  TAU,
  tube,
  type Vec,
} from "../../../../shared/bake/picture/index.ts"
import { drapery, drip, grasp, HEAD_BLOCK } from "../figures/anatomy.ts"
import {
  AMBER,
  BONE,
  BRASS,
  COPPER,
  IRON,
  LINEN,
  MAHOGANY,
  mottled,
  PLUSH,
  SOOT,
  STONE,
  WAX,
} from "../palette.ts"
import { fire } from "./furniture.ts"

const blankHead = once(() => {
  const head = blend(
    0.18,
    blob([0, 0.3, 0], [0.76, 0.85, 0.85]),
    blob([0, -0.35, 0.2], [0.58, 0.7, 0.6]),
    limb([0, 0.2, 0.76], [0, -0.2, 0.98], 0.04, 0.09),
    limb([0, -0.5, -0.1], [0, -1.45, -0.1], 0.38),
    mirrored(blob([0.76, 0, 0], [0.08, 0.2, 0.12])),
  )
  const carved = carve(
    0.08,
    head,
    mirrored(blob([0.3, 0.15, 0.8], [0.18, 0.12, 0.22])),
    blob([0, -0.55, 0.8], [0.22, 0.04, 0.2]),
  )
  return sculpt(WAX, carved, { ...HEAD_BLOCK, grain: 0.045 })
})

/** An unfinished head, standing on its neck. */
export const waxHead = (material = WAX): Model =>
  place({ at: [0, 0.2, 0], size: 0.12 }, repaint(material, blankHead()))

export function bust(material: Material, coat = material): Model {
  return [
    lathe(material, [
      [0.11, 0],
      [0.1, 0.03],
      [0.05, 0.06],
      [0.07, 0.14],
    ]),
    ball(coat, [0, 0.22, -0.01], [0.24, 0.14, 0.12]),
    place({ at: [0, 0.28, 0] }, waxHead(material)),
  ]
}

export function pedestal(height: number, top: Model = []): Model {
  return [
    box(STONE, [0, height / 2, 0], [0.32, height, 0.32]),
    [0.06, height - 0.04].map((y) => box(STONE, [0, y, 0], [0.42, 0.1, 0.42], 0.02)),
    box(BRASS, [0, height * 0.7, 0.16], [0.18, 0.08, 0.01]),
    place({ at: [0, height, 0] }, top),
  ]
}

/** A portrait in a gilt frame. The sitter is a bust pressed almost flat, which passes for paint. */
export function painting(backdrop: Colour, turn: number): Model {
  const skin: Material = { colour: rgb(0xb49a72) }
  const sitter = [
    ball({ colour: SOOT }, [0, 0.07, 0], [0.27, 0.26, 0.12]),
    place({ at: [0, 0.27, 0], turn }, waxHead(skin), ball({ colour: SOOT }, [0, 0.26, -0.03], 0.105)),
  ]
  const bar = (long: number) => [
    box(BRASS, [0, 0, 0.04], [long, 0.09, 0.08], 0.03),
    ball(BRASS, [long / 2 - 0.04, 0, 0.06], 0.065),
    ball(BRASS, [0, 0, 0.06], [0.1, 0.05, 0.04]),
  ]
  return [
    box({ colour: mottled(backdrop, 4) }, [0, 0, 0.01], [0.7, 0.95, 0.02]),
    place({ at: [0, -0.28, 0.025], size: [1.05, 1, 0.2] }, sitter),
    [0, 180].map((roll) =>
      place(
        { roll },
        place({ at: [0, 0.48, 0] }, bar(0.8)),
        place({ at: [-0.36, 0, 0], roll: 90 }, bar(1.04)),
      ),
    ),
  ]
}

/** An exhibit under a dust sheet. */
export function shrouded(): Model {
  const outline: Point2[] = [
    [0, 1.75],
    [0.11, 1.68],
    [0.13, 1.5],
    [0.26, 1.36],
    [0.27, 0.9],
    [0.3, 0.4],
    [0.38, 0],
  ]
  return place(
    { size: [1, 1, 0.75] },
    drapery({ colour: mottled(rgb(0x8b8878), 3, 0.5, 0.3) }, outline, { folds: 11, depth: 0.2 }),
  )
}

/** Posts along x, with velvet rope between them. */
export function ropes(count: number, step = 1.2): Model {
  const post = lathe(BRASS, [
    [0.14, 0],
    [0.03, 0.06],
    [0.02, 0.8],
    [0.045, 0.84],
    [0.045, 0.89],
    [0, 0.92],
  ])
  const rope = tube(
    PLUSH,
    series(7, (t): Vec => [t * step, 0.78 - t * (1 - t), 0]),
    0.024,
  )
  return series(count, (_, index) => place({ at: [index * step, 0, 0] }, post, index < count - 1 ? rope : []))
}

export function coffin(): Model {
  const outline: Point2[] = [
    [-0.17, 0],
    [0.17, 0],
    [0.34, 1.4],
    [0.2, 1.9],
    [-0.2, 1.9],
    [-0.34, 1.4],
  ]
  return [
    prism(MAHOGANY, outline, 0, 0.3),
    place({ at: [0, 0.08, 0], size: [0.82, 0.92, 1] }, prism(LINEN, outline, 0.1, 0.305)),
    place(
      { at: [0.62, 0, 0.2], turn: -35 },
      prism(MAHOGANY, outline, 0, 0.05),
      crucifix(0.4, [0, 1.2, 0.06]),
    ),
  ]
}

export function crucifix(tall: number, at: Vec): Model {
  return place(
    { at, size: tall },
    box(BRASS, [0, 0.5, 0], [0.09, 1, 0.06]),
    box(BRASS, [0, 0.7, 0], [0.55, 0.09, 0.06]),
  )
}

/** A boiler of molten wax over a fire. */
export function vat(): Model {
  return [
    lathe(
      COPPER,
      [
        [0.3, 0.35],
        [0.66, 0.55],
        [0.72, 0.9],
        [0.64, 1.2],
        [0.72, 1.27],
        [0.6, 1.26],
      ],
      true,
    ),
    drum({ colour: mottled(AMBER, 6, 0.6), glow: 2 }, [0, 1.2, 0], 0.62, 0.04),
    series(4, (_, index) =>
      place(
        { turn: index * 90 + 40 },
        tube(
          IRON,
          [
            [0, 0.6, 0.66],
            [0, 0.3, 0.74],
            [0, 0, 0.8],
          ],
          0.04,
        ),
      ),
    ),
    series(22, (_, index) =>
      place({ turn: index * 47 }, drip(WAX, [0, 1.26, 0.72], 0.1 + hash(index) * 0.45, 0.02)),
    ),
    place({ at: [0, 0, 0.3] }, fire(9, 0.7)),
    grasp(WAX, [0.1, 1.4, 0.2], [0.1, 1, 0.3], 0.2, 0.08),
    tube(
      WAX,
      [
        [0.05, 1.2, 0.15],
        [0.1, 1.4, 0.2],
      ],
      [0.04, 0.028],
    ),
  ]
}

/** A spare limb hung up to set, from a cord of the given length. */
export function hangingArm(cord: number): Model {
  return [
    tube(
      IRON,
      [
        [0, 0, 0],
        [0, -cord, 0],
      ],
      0.006,
    ),
    tube(
      WAX,
      [
        [0, -cord, 0],
        [0.04, -cord - 0.28, 0],
        [0, -cord - 0.55, 0.03],
      ],
      [0.05, 0.04, 0.025],
    ),
    grasp(WAX, [0, -cord - 0.55, 0.03], [0, -1, 0.2], 0.15, 0.08),
  ]
}

/** A web across the corner between +x and -y. */
export function cobweb(span: number): Model {
  const silk: Material = { colour: scale(BONE, 0.6), translucency: 1 }
  const knot = (spoke: number, reach: number): Vec => {
    const angle = (spoke * TAU) / 24
    return scale([Math.cos(angle), -Math.sin(angle), 0], reach * span * (1 - Math.sin(angle * 2) * 0.25))
  }
  return series(7, (_, spoke) => [
    tube(silk, [[0, 0, 0], knot(spoke, 1)], 0.0016),
    series(6, (t, ring) => {
      if (spoke === 6 || hash(spoke, ring) < 0.15) return []
      const reach = lerp(0.2, 0.92, t)
      return tube(silk, [knot(spoke, reach), knot(spoke + 0.5, reach * 0.93), knot(spoke + 1, reach)], 0.0012)
    }),
  ])
}
