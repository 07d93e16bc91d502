import {
  add,
  along,
  ball,
  box,
  clouds,
  flipped,
  fraction,
  hoop,
  type Light,
  lerp,
  type Material,
  type Model,
  mix,
  multiply,
  noise,
  type Picture,
  type Placement,
  pair,
  place,
  ramp,
  rgb,
  type Scene,
  type Stage,
  scale,
  series,
  subtract,
  tube,
  unit,
} from "../../../../shared/bake/picture/index.ts"
import type { MonsterName } from "../../../content/monsters.ts"
import { BLINK, blinkEyes } from "../figures/blink.ts"
import { FIGURES, faceAt, facing, followSpots, type Mark } from "../figures/figures.ts"
import {
  AMBER,
  BLACK,
  BONE,
  BRASS,
  COPPER,
  GASLIGHT,
  glowing,
  IRON,
  LIMELIGHT,
  MAHOGANY,
  MARBLE,
  MOON,
  mottled,
  OXBLOOD,
  SOOT,
  STONE,
} from "../palette.ts"
import { CEILING, column, ground, type Opening, type WallStyle, wall } from "../props/architecture.ts"
import { bust, cobweb, painting, pedestal, waxHead } from "../props/exhibits.ts"
import { dial } from "../props/furniture.ts"
import { sconce } from "../props/lamps.ts"
import { chequer, masonry, NIGHT_GLASS, wallpaper } from "../props/surfaces.ts"
import { DESK_LAMP, desk } from "./desk.ts"
import { AREAS, behindPixel, CHAIR, covering } from "./office-layout.ts"
import { DUSK, gasLamp } from "./room.ts"

export type Side = "left" | "right"

const STYLE: WallStyle = { face: wallpaper(rgb(0x2c5148), rgb(0x667a56)), trim: MAHOGANY, dado: MAHOGANY }

/** The right wall, whose x runs towards the guard from the inner edge of its doorway. */
const SIDE_WALL: Placement = { at: behindPixel(1030, 533.3, 0.3), turn: -40 }
const DOORWAY = { x: 0.465, width: 0.93, top: 2.25 }
const PAD_Z = 0.36

const onSide = (side: Side, model: Model): Model => (side === "right" ? model : flipped(model))

function pad(): Model {
  const { width, height } = AREAS.rightPad
  const plate: Material = { ...BRASS, colour: mottled(rgb(0xb98f4c), 0.08, 0.6) }
  return covering(
    AREAS.rightPad,
    PAD_Z,
    box(plate, [0, 0, -5], [width, height, 8], 4),
    box({ colour: mottled(rgb(0x2a2c2a), 0.1), gloss: 0.05 }, [0, 0, -1], [width - 12, height - 12, 2], 1),
    hoop(plate, [0, 20, 0], 23, 3),
    ball({ colour: scale(OXBLOOD, 0.6), gloss: 0.6, polish: 70 }, [0, 20, 0], [21, 21, 8]),
    box(plate, [0, -33, 0], [62, 28, 1], 1),
    box(BLACK, [0, -33, 0.5], [58, 24, 1], 1),
    pair([-52, 52].map((y) => ball(plate, [28, y, 0], 2.5))),
  )
}

function sideOfRoom(): Model {
  const [x] = behindPixel(952, 300, 0.3)
  const passage = { ...STYLE, face: masonry(rgb(0x76705f), [0.3, 0.11]), dado: undefined }
  return [
    place(SIDE_WALL, wall(STYLE, [-0.5, 2.5], [DOORWAY])),
    box(MAHOGANY, [x, CEILING / 2, 0.14], [0.52, CEILING, 0.3], 0.02),
    [0.1, 0.98, 2.85].map((y) => box(MAHOGANY, [x, y, 0.15], [0.58, 0.08, 0.35], 0.02)),
    pad(),
    flipped(place({ at: [0.26 - x, 3.05, 0.2] }, cobweb(0.55))),
    tube(
      IRON,
      [
        [x + 0.17, 1.75, 0.31],
        [x + 0.17, CEILING, 0.31],
      ],
      0.014,
    ),
    place(
      { at: [3, 0, -2.2], turn: -20 },
      wall(
        passage,
        [-0.5, 5],
        [{ x: 1.55, width: 0.7, sill: 1.5, top: 3, arched: true, glass: { ...NIGHT_GLASS, glow: 0.1 } }],
      ),
    ),
    place({ at: [1.5, 0, -0.15], turn: 90 }, wall({ ...STYLE, face: STONE }, [0, 6])),
  ]
}

/** The hall beyond the arch, which only the entrance light reveals. */
function hall(): Model {
  const style = { ...STYLE, face: wallpaper(rgb(0x6a1a1c), rgb(0x933a2c)) }
  return [
    place({ at: [0, 0, -4.6] }, wall(style, [-2, 2], [{ x: 0, width: 1.3, top: 2.8, arched: true }])),
    box(BLACK, [0, 2, -6], [4, 4, 0.1]),
    pair(
      place({ at: [1.34, 0, -4.6], turn: -90 }, wall(style, [0, 4.4])),
      column(STONE, [1.25, 0, -2.1]),
      place({ at: [0.98, 0, -3.4], turn: -25 }, pedestal(1.15, bust(MARBLE))),
    ),
  ]
}

function notices(): Model {
  const paper: Material = {
    colour: (point) => {
      const [x, y] = point
      const printed =
        fraction(y * 28) < 0.35 && Math.abs(x) < 0.08 && Math.abs(y) < 0.12 && noise(x * 90, y * 28, 0) > 0.3
      return scale(BONE, printed ? 0.08 : 0.7 - clouds(point, 9) * 0.5)
    },
  }
  const notice = [box(paper, [0, 0, 0], [0.21, 0.3, 0.004]), ball(BRASS, [0, 0.13, 0.005], 0.008)]
  const key = [
    hoop(BRASS, [0, 0, 0], 0.02, 0.005),
    box(BRASS, [0, -0.07, 0], [0.009, 0.11, 0.009]),
    box(BRASS, [0.012, -0.11, 0], [0.025, 0.025, 0.006]),
  ]
  return [
    place({ at: [-1.33, 1.75, 0.01], roll: 4 }, notice),
    place({ at: [-1.35, 1.38, 0.015], roll: -7 }, notice),
    place({ at: [-1.33, 2.3, 0.03], size: 0.15 }, dial()),
    place({ at: [1.34, 2.15, 0], size: 0.36 }, painting(OXBLOOD, -25)),
    box(MAHOGANY, [1.34, 1.62, 0.01], [0.3, 0.07, 0.03]),
    series(3, (t) => place({ at: [lerp(1.25, 1.43, t), 1.58, 0.04], roll: t * 10 - 4 }, key)),
  ]
}

const LAMP_MARKS: readonly Placement[] = [328, 952].map((x) => ({ at: behindPixel(x, 128, 0.3) }))

export type Lighting = "gas" | "blackout" | "entrance"

function lightsFor(lighting: Lighting): Light[] {
  const passages = [-1, 1].map(
    (side): Light => ({ at: [side * 4.6, 2.6, -0.4], colour: MOON, power: 1.5, haze: 1.2 }),
  )
  if (lighting === "blackout") return [...passages, { at: [1.2, 2.6, 3.4], colour: MOON, power: 1.8 }]
  const office: Light[] = [
    ...passages,
    ...LAMP_MARKS.map((mark) => gasLamp(mark, 1.3).light),
    {
      at: add(DESK_LAMP, [0.03, 0.25, 0.06]),
      colour: GASLIGHT,
      power: 0.55,
      spot: { target: DESK_LAMP, spread: 80 },
    },
    { at: [0.82, 0.78, 2.62], colour: AMBER, power: 0.12, fill: true },
    { at: [0.3, 2.4, 3.9], colour: GASLIGHT, power: 2.6, spot: { target: [0, 0.5, 1.5], spread: 75 } },
  ]
  if (lighting === "gas") return office
  return [
    ...office,
    {
      at: [0, 2.3, -0.4],
      colour: LIMELIGHT,
      power: 17,
      haze: 0.4,
      spot: { target: [0, 1.7, -4], spread: 48 },
    },
  ]
}

export function office(lighting: Lighting, { withDesk = true } = {}): Scene {
  const lit = lighting !== "blackout"
  const arch: Opening = { x: 0, width: 2.04, top: 2.8, arched: true }
  const globe = lit ? glowing(AMBER, 4) : MARBLE
  const set = [
    ground(chequer(rgb(0x9a917c), rgb(0x3a1a18), 0.55)),
    box(STONE, [0, CEILING + 0.05, 0], [16, 0.1, 16]),
    wall(STYLE, [-2, 2], [arch]),
    place({ at: [0, 2.83, 0.1], tilt: 20, size: 0.75 }, waxHead(COPPER)),
    pair(sideOfRoom()),
    LAMP_MARKS.map((mark) => place(mark, sconce(globe))),
    // Unlit, the hall is swapped for plain darkness so that stray light cannot give Blink away.
    lighting === "entrance" ? hall() : box(glowing(MOON, 0.004), [0, 1.7, -1.3], [3, 3.4, 0.01]),
    notices(),
    withDesk ? desk(lit) : [],
  ]
  return { camera: CHAIR, set, lights: lightsFor(lighting), ambient: scale(DUSK, lit ? 0.6 : 0.25) }
}

export function shutter(side: Side): Model {
  const { x, width, top } = DOORWAY
  const slat: Material = {
    colour: (point) =>
      scale(
        mix(rgb(0x5c3a24), rgb(0x587a70), ramp(0.3, 0.55, clouds(point, 9, 0.2))),
        1.3 - clouds(point, 24),
      ),
    gloss: 0.25,
    polish: 26,
  }
  const chevrons: Material = {
    colour: (point) => scale(fraction((point[0] + point[1]) * 5) < 0.5 ? AMBER : SOOT, 1 - clouds(point, 16)),
  }
  const model = [
    box(IRON, [x, top / 2, -0.05], [width + 0.04, top, 0.02]),
    series(19, (t) => [
      box(slat, [x, lerp(0.24, top - 0.04, t), -0.03], [width + 0.04, 0.1, 0.05], 0.022),
      [0.1, width - 0.1].map((rivet) => ball(BRASS, [rivet, lerp(0.24, top - 0.04, t), 0], 0.013, 8)),
    ]),
    box(chevrons, [x, 0.1, -0.02], [width + 0.04, 0.2, 0.07]),
    box(chevrons, [x, 1.2, -0.02], [width + 0.04, 0.12, 0.07]),
    hoop(BRASS, [x, 0.95, 0.02], 0.08, 0.013),
    ball(BRASS, [x, 1.03, 0.01], 0.03),
  ]
  return onSide(side, place(SIDE_WALL, model))
}

/** Marks for the right doorway. The Dowager stoops in at its inner edge, so that two can share it. */
const DOOR_MARKS: Partial<Record<MonsterName, Mark>> = {
  alderman: { at: [3.4, 0, -0.3], cock: 10, size: 1.04 },
  clapper: { at: [3.35, 0, -0.2], cock: -20, size: 1.14 },
  dowager: { at: [2.82, -0.42, -0.18], roll: 2, cock: -25, size: 1.08 },
}

export function inDoorway(stage: Stage, monster: MonsterName, side: Side): Picture {
  const right = DOOR_MARKS[monster]
  if (!right) throw new Error(`The office doorways have no mark for ${monster}`)
  const sign = side === "right" ? 1 : -1
  const mark = facing(CHAIR, {
    ...right,
    at: multiply(right.at, [sign, 1, 1]),
    roll: (right.roll ?? 0) * sign,
  })
  const model = place(mark, FIGURES[monster].build({ cock: (mark.cock ?? 0) * sign }))
  const face = faceAt(monster, mark)
  // The door frame shades the usual follow spots, so one more shines straight through the opening.
  const at = along(add(face, [0, -0.45, 0]), unit(subtract(CHAIR.eye, face)), 1.4)
  const spill: Light = { at, colour: LIMELIGHT, power: 1.6, spot: { target: face, spread: 45 } }
  return stage.layer(model, { lights: [spill, ...followSpots(CHAIR, face, 0.35)] })
}

const BLINK_MARK: Mark = { at: [0, 3.2, -1.1], size: 1.6, cock: 16 }

export function inEntrance(stage: Stage, lit: boolean): Picture {
  const { cock } = BLINK_MARK
  if (!lit) return stage.layer(place(BLINK_MARK, blinkEyes({ cock })))
  const model = place(BLINK_MARK, BLINK.build({ lunge: true, scream: true, cock }))
  return stage.layer(model, { lights: followSpots(CHAIR, faceAt("blink", BLINK_MARK), 0.9) })
}
