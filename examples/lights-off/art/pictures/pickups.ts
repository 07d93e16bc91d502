import {
  ball,
  decal,
  drawSprite,
  drum,
  hoop,
  lathe,
  type Model,
  type Point2,
  place,
  prism,
  series,
  TAU,
} from "../../../shared/bake/picture/index.ts"
import { block, disc, numbered, rod, type Sprites } from "./kit.ts"
import { BOLD, CORAL, CREAM, GOLD, paint, STEEL } from "./palette.ts"

function coin(): Model {
  const star = series(10, (_, index): Point2 => {
    const radius = index % 2 ? 3 : 6.8
    return [Math.sin((index * TAU) / 10) * radius, Math.cos((index * TAU) / 10) * radius]
  })
  return [
    disc(paint(0xe8901a, 0.2), [0, 0, -1.4], 10.5, 2.8),
    [-0.8, 0.8].map((z) => hoop(GOLD, [0, 0, z], 10, 1.7)),
    prism(paint(0xffec8a, 0.3), [[0, 0], ...star, [0, 6.8]], -2.2, 2.2),
  ]
}

function battery(): Model {
  const wrapper = decal(0x7ce030, 12, [
    [0x1c3a44, "M-12 -12 h24 v4 h-24Z"],
    [0x14602e, "M2 7 L-4 -1 H-0.4 L-2 -7 L4 1.4 H0.4Z", 1.4],
    [0xffffe0, "M2 7 L-4 -1 H-0.4 L-2 -7 L4 1.4 H0.4Z"],
  ])
  return place(
    { roll: -16 },
    lathe({ colour: wrapper, gloss: 0.25 }, [
      [0, -12],
      [7, -12],
      [7, 8],
      [0, 8],
    ]),
    drum(CREAM, [0, 7.5, 0], 7.1, 2.8),
    drum(STEEL, [0, 10, 0], 3, 2.8),
  )
}

function goldenKey(): Model {
  return place(
    { roll: -40 },
    hoop(GOLD, [-8, 0, 0], 5, 2.2),
    ball(CORAL, [-1.2, 0, 1], 2.6),
    rod(GOLD, 1.9, [-2, 0, 0], [14, 0, 0]),
    [7.5, 12.8].map((x) => block(GOLD, [x, -7, 0], [3.2, 7, 3], 0.8)),
  )
}

export function pickupSprites(): Sprites {
  const draw = (model: Model) => drawSprite(model, { width: 32, height: 32 }, BOLD)
  return {
    ...numbered(
      "coin",
      series(6, (_, frame) => draw(place({ turn: frame * 30 }, coin()))),
    ),
    battery: draw(battery()),
    key: draw(goldenKey()),
  }
}
